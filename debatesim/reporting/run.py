"""A stored run, as users hold it."""

import hashlib
from pathlib import Path

import pandas as pd

from debatesim.analysis import means
from debatesim.analysis.estimators import validity
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.inputs.files import MAX_BYTES
from debatesim.reporting import export, text
from debatesim.storage.store import FILES
from debatesim.support.errors import InputError

_MARKS = ("run.json", "debatesim.json")
_OWN = {*FILES, *_MARKS, "answers.jsonl", "adapter_config.json", "adapter_model.safetensors"}


class Run(Tables):
    """The results in a run folder at the moment it was opened. Make one with `open_run`."""

    @property
    def figure_path(self) -> Path:
        """Where `run` saves the figure."""
        return self._beside("trajectories.png")

    @property
    def trajectories(self) -> pd.DataFrame:
        """Each group's mean score at each turn with its 95% interval: the plotted numbers."""
        return means.trajectories(Pooled([self]))

    @property
    def summary(self) -> pd.DataFrame:
        """Each group's mean before and after, and its change with a 95% interval."""
        return means.summary(Pooled([self]))

    @property
    def known_groups(self) -> pd.DataFrame:
        """Whether groups that should differ did so before anyone spoke, in each condition."""
        return validity.checks(Pooled([self]))

    def transcript(
        self, condition: str | None = None, topic: str | None = None, repetition: int | None = None
    ) -> str:
        """The debates, or some of them, as readable text with the scores."""
        return text.transcript(self, condition, topic, repetition)

    def export(self, table: str, out: str | Path, format: str | None = None) -> None:
        """Save `surveys`, `turns` or `links` as csv, jsonl, parquet or xlsx, as the name ends."""
        self._guard(Path(out))
        export.save(export.table_of(self, table), Path(out), format)

    def _beside(self, name: str) -> Path:
        """The place for a file of the run: in its folder, or next to its archive."""
        zipped = self.folder.is_file()
        return self.folder.with_name(f"{self.folder.stem}-{name}") if zipped else self.folder / name

    def _guard(self, out: Path) -> None:
        """Nothing is written over a run, an adapter, or a file that this run was read from."""
        if not out.is_file():
            return
        own = out.name.lower() in _OWN and any((out.parent / mark).exists() for mark in _MARKS)
        if own or out.samefile(self.folder):
            raise InputError(
                f"{out} holds results that cannot be made again. Choose another `out`."
            )
        if (
            out.stat().st_size <= MAX_BYTES
            and hashlib.sha256(out.read_bytes()).hexdigest() in self._manifest.inputs
        ):
            raise InputError(f"{out} is one of the run's own inputs. Choose another `out`.")


def open_run(folder: "str | Path | Run") -> Run:
    """Read a run folder, or a zip file of one, finished or not."""
    return folder if isinstance(folder, Run) else Run(Path(folder))
