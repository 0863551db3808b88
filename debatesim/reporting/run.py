"""A stored run, as users hold it."""

import copy
import html
from collections.abc import Callable, Iterator
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import cast

import numpy as np
import pandas as pd

from debatesim.analysis import means
from debatesim.analysis.columns import with_levels
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators import ESTIMATORS, validity
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.reporting import export, text, transcripts
from debatesim.reporting.codebook import codebook
from debatesim.reporting.findings import NO_MATH, as_html
from debatesim.reporting.methods import paragraph
from debatesim.reporting.replacing import refuse_to_replace
from debatesim.reporting.sections import findings
from debatesim.support.errors import InputError, suggest

_TABLES = ["surveys", "turns", "links", "defaults", "trajectories", "summary", "known_groups"]
_TABLES += ["control_surveys", "control_turns"]


class Run(Tables):
    """The results in a run folder at the moment it was opened. Make one with `open_run`."""

    @property
    def figure_path(self) -> Path:
        """Where `run` saves the figure."""
        return self._beside("trajectories.png")

    @property
    def trajectories(self) -> pd.DataFrame:
        """Each group's mean score at each turn with its 95% interval: the plotted numbers."""
        return with_levels(means.trajectories(Pooled([self])), self._design.conditions)

    @property
    def summary(self) -> pd.DataFrame:
        """Each group's mean before and after, and its change, and the part beyond its control."""
        return with_levels(means.summary(Pooled([self])), self._design.conditions)

    @property
    def known_groups(self) -> pd.DataFrame:
        """Whether groups that should differ did so before anyone spoke, in each condition."""
        return with_levels(validity.checks(Pooled([self])), self._design.conditions)

    def transcript(
        self, condition: str | None = None, topic: str | None = None, repetition: int | None = None
    ) -> str:
        """The debates, or some of them, as readable text with the scores."""
        return transcripts.transcript(self, condition, topic, repetition)

    def export(self, table: str, out: str | Path, format: str | None = None) -> None:
        """Save a table as csv, jsonl, parquet, xlsx, md or tex, as the name ends.

        `table` is one of this class's, one of `analyze`'s, or "codebook". An earlier export is
        replaced, and no other file is.
        """
        found = self._table(table)
        refuse_to_replace(Path(out), chain([found], self._every_table()))
        personal = bool(self._design.panel) and table in ("surveys", "turns")
        export.save(found, Path(out), format, private=personal)

    def methods(self) -> str:
        """A paragraph for a paper: models, design, prompts, survey, sample size and exclusions."""
        return paragraph(self)

    def measure(self, name: str, function: Callable[[str], float | None]) -> "Run":
        """This run with a further column in `turns`: `function` of each reply's text.

        `plot(run, measure=name)` draws it. The run folder does not change.
        """
        if name in self.turns and name not in self._measures:
            raise InputError(f"The table of turns has a column '{name}'. Choose another name.")
        values = [function(said) if said else None for said in self._turns["text"]]
        for value in values:
            if not (value is None or isinstance(value, Real | np.bool_)):
                raise InputError(
                    f"The measure '{name}' gave {value!r:.60}. Return a number, or None."
                )
        measured = copy.copy(self)
        measured._measures = self._measures | {name: pd.Series(values, dtype=float)}
        return measured

    def _table(self, name: str) -> pd.DataFrame:
        if name == "codebook":
            return codebook(self)
        if name in _TABLES:
            return cast(pd.DataFrame, getattr(self, name))
        known = [*_TABLES, "codebook", *(estimator.name for estimator in ESTIMATORS)]
        if name not in known:
            raise InputError(f"There is no table '{name}'. {suggest(name, known)}")
        found = findings(Pooled([self]), Arguments())
        if name not in found.keys() or found[name].empty:  # noqa: SIM118 (not a dict)
            raise InputError(f"The table '{name}' has no rows for {self.folder}.")
        return cast(pd.DataFrame, found[name])

    def _every_table(self) -> Iterator[pd.DataFrame]:
        """One at a time, as the analysis takes a while."""
        yield from map(self._table, [*_TABLES, "codebook"])
        yield from (section.table for section in findings(Pooled([self]), Arguments())._sections)

    def _repr_html_(self) -> str:
        notes = [
            repr(self)[1:-1],
            *text.check_sentences(self.known_groups, self._design.conditions),
            *text.aids(self),
            *text.cautions(self),
        ]
        paragraphs = "".join(f"<p>{html.escape(note)}</p>" for note in notes)
        return f'<div class="{NO_MATH}">{paragraphs}{as_html(self.summary)}</div>'

    def _beside(self, name: str) -> Path:
        """The place for a file of the run: in its folder, or next to its archive."""
        zipped = self.folder.is_file()
        return self.folder.with_name(f"{self.folder.stem}-{name}") if zipped else self.folder / name


def open_run(folder: "str | Path | Run") -> Run:
    """Read a run folder, or a zip file of one, finished or not."""
    return folder if isinstance(folder, Run) else Run(Path(folder))
