"""A stored run, as users hold it."""

from pathlib import Path

import pandas as pd

from debatesim.analysis import means
from debatesim.analysis.estimators import validity
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.reporting import export, text


class Run(Tables):
    """The results in a run folder at the moment it was opened. Make one with `open_run`."""

    @property
    def figure_path(self) -> Path:
        """Where `run` saves the figure."""
        return self.folder / "trajectories.png"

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
        export.save(export.table_of(self, table), Path(out), format)


def open_run(folder: "str | Path | Run") -> Run:
    """Read a run folder, finished or not."""
    return folder if isinstance(folder, Run) else Run(Path(folder))
