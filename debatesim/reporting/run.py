"""A stored run, as users hold it."""

import copy
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import cast

import numpy as np
import pandas as pd

from debatesim.analysis import means
from debatesim.analysis.columns import with_covariates, with_levels
from debatesim.analysis.estimators import validity
from debatesim.analysis.estimators.participants import participants
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.scores import stacked_scores
from debatesim.analysis.tables import INTERNAL, Tables
from debatesim.reporting import export, transcripts
from debatesim.reporting.codebook import codebook
from debatesim.reporting.findings import NO_MATH
from debatesim.reporting.ids import with_ids
from debatesim.reporting.methods import paragraphs
from debatesim.reporting.replacing import refuse_to_replace
from debatesim.reporting.results import RESULT_TABLES
from debatesim.reporting.results.against_people import FEWEST, AgainstPeople, rests_on_few
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.summary import findings_of
from debatesim.storage.stored_run import StoredRun
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

_TABLES = ["surveys", "turns", "links", "defaults", "trajectories", "summary", "known_groups"]
_TABLES += ["control_surveys", "control_turns", "ballots", "scores", "participants"]


class Run:
    """The results in a run folder at the moment it was opened. Make one with `open_run`."""

    def __init__(self, folder: Path, stored: StoredRun | None = None) -> None:
        self.folder = folder
        self.stored = stored or StoredRun(folder)
        self.tables = Tables(self.stored)
        self.measures: dict[str, pd.Series[float]] = {}  # a user's, for each reply

    def __repr__(self) -> str:
        return f"<Run {self.folder}: {self.stored.progress}>"

    @property
    def finished(self) -> bool:
        return self.stored.finished

    @property
    def figure_path(self) -> Path:
        """Where `run` saves the figure."""
        return self.stored.path_for("trajectories.png")

    @property
    def surveys(self) -> pd.DataFrame:
        """One row for each answer. A missing score is NaN, and `status` says why."""
        return self._with_covariates(self._with_levels(_shown(self.tables.surveys)))

    @property
    def scores(self) -> pd.DataFrame:
        """One row for each score of the debates and of their controls. See `debatesim.scores`."""
        return scores(self)

    @property
    def turns(self) -> pd.DataFrame:
        """One row for each reply. `copies` is the turn of an earlier one that it repeats."""
        turns = _shown(self.tables.turns).assign(**self.measures)
        return self._with_covariates(self._with_levels(turns))

    @property
    def control_surveys(self) -> pd.DataFrame:
        """As `surveys`, for the controls that debatesim added."""
        return self._with_covariates(_shown(self.tables.control_surveys))

    @property
    def control_turns(self) -> pd.DataFrame:
        """As `turns`, for the controls that debatesim added."""
        return self._with_covariates(_shown(self.tables.control_turns))

    @property
    def ballots(self) -> pd.DataFrame:
        """One row for each voter and option of a vote. `votes` sums them up."""
        return self._with_covariates(self._with_levels(self.tables.ballots))

    @property
    def participants(self) -> pd.DataFrame:
        """One row for each person who took a seat in a browser, and whether they finished."""
        return self._with_levels(participants(self.stored))

    @property
    def votes(self) -> pd.DataFrame:
        """Each vote's tally and swing, with their intervals and verdicts."""
        return self.table("votes")

    @property
    def links(self) -> pd.DataFrame:
        """The pairs of seats that hear each other, in debates where not all do."""
        return self._with_levels(self.tables.links)

    @property
    def defaults(self) -> pd.DataFrame:
        """The default agent's score on each model of each condition, before any debate."""
        return self._with_levels(self.tables.defaults)

    @property
    def trajectories(self) -> pd.DataFrame:
        """Each group's mean score at each turn with its 95% interval: the plotted numbers."""
        return self._means(means.trajectories)

    @property
    def summary(self) -> pd.DataFrame:
        """Each group's mean before and after, and its change, and the part beyond its control."""
        return self._means(means.summary)

    def _means(self, table_of: Callable[[Pooled], pd.DataFrame]) -> pd.DataFrame:
        study = pooled([self])
        table = table_of(study)
        if study.of_messages:  # only the table `messages` allows for a judgement that all share
            table[table.filter(regex="(^|_)(low|high)$").columns] = float("nan")
        return self._with_levels(table)

    @property
    def known_groups(self) -> pd.DataFrame:
        """Whether groups that should differ did so before anyone spoke, in each condition."""
        return self._with_levels(validity.checks(pooled([self])))

    def transcript(
        self, condition: str | None = None, topic: str | None = None, repetition: int | None = None
    ) -> str:
        """The debates, or some of them, as readable text with the scores."""
        return transcripts.transcript(self.stored, condition, topic, repetition)

    def export(
        self, table: str, out: str | Path, format: str | None = None, ids: bool = False
    ) -> None:
        """Save a table as csv, jsonl, parquet, xlsx, md or tex, as the name ends.

        `table` is one of this class's, one of `analyze`'s, or "codebook". An earlier export is
        replaced, and no other file is. `ids` is as in `table`.
        """
        save_table([self], table, Path(out), format, ids)

    def methods(self) -> str:
        """A few paragraphs for a paper: models, design, prompts, survey, analysis, exclusions."""
        return "\n\n".join(paragraphs(self.tables))

    def measure(self, name: str, function: Callable[[str], float | None]) -> "Run":
        """This run with a further column in `turns`: `function` of each reply's text.

        `plot(run, measure=name)` draws it. The run folder does not change.
        """
        if name in self.turns and name not in self.measures:
            raise InputError(f"The table of turns has a column '{name}'. Choose another name.")
        values = [function(said) if said else None for said in self.tables.turns["text"]]
        for value in values:
            if not (value is None or isinstance(value, Real | np.bool_)):
                raise InputError(
                    f"The measure '{name}' gave {value!r:.60}. Return a number, or None."
                )
        measured = copy.copy(self)
        measured.measures = self.measures | {name: pd.Series(values, dtype=float)}
        return measured

    def table(self, name: str, ids: bool = False) -> pd.DataFrame:
        """Any table that `export` saves. `ids` joins participants' ids to a table of seats."""
        if ids:
            return with_ids(self.table(name), self.folder, everyone=name == "participants")
        if name == "codebook":
            described = {"surveys": self.surveys, "turns": self.turns, "links": self.links}
            described |= {"ballots": self.ballots, "scores": self.scores}
            return codebook(self.stored, described, self.measures)
        if name in _TABLES:
            return cast(pd.DataFrame, getattr(self, name))
        known = [*_TABLES, "codebook", *(result.name for result in RESULT_TABLES)]
        if name not in known:
            raise InputError(f"There is no table '{name}'. {suggest(name, known)}")
        found = findings_of(pooled([self]), Arguments())
        if name not in found.keys():  # noqa: SIM118 (not a dict)
            raise InputError(f"The table '{name}' does not apply to {self.folder}.")
        return cast(pd.DataFrame, found[name])

    def _with_levels(self, table: pd.DataFrame) -> pd.DataFrame:
        return with_levels(table, self.stored.design.conditions)

    def _with_covariates(self, table: pd.DataFrame) -> pd.DataFrame:
        return with_covariates(table, self.stored.design.panel)

    def _repr_html_(self) -> str:
        screen = findings_of(pooled([self]), Arguments()).screen
        assert screen
        return f'<div class="{NO_MATH}">{screen.as_html()}</div>'


def _shown(table: pd.DataFrame) -> pd.DataFrame:
    return table.drop(columns=list(INTERNAL))


def open_run(folder: "str | Path | Run") -> Run:
    """Read a run folder, or a zip file of one, finished or not."""
    return folder if isinstance(folder, Run) else Run(Path(folder))


def scores(*runs: Run | str | Path) -> pd.DataFrame:
    """One row for each score that the results rest on, in the debates and in their controls.

    `arm` is "treatment" or "control", and a control has the `condition` and the factors' levels of
    the debate that it is a control for. `change` is the score less the same agent's at the start.
    With several runs, `condition` and `debate` begin with the run's name. No column is empty.
    """
    return stacked_scores(pooled(runs))


def table_of(runs: Sequence[Run], name: str, ids: bool = False) -> pd.DataFrame:
    if ids and len(runs) > 1:
        raise InputError("`ids` joins the ids of one run's participants. Name one run.")
    if name == "scores" and not ids:
        return scores(*runs)
    if len(runs) > 1:
        raise InputError(f"Only the table 'scores' holds several runs. For '{name}', name one.")
    return runs[0].table(name, ids)


def save_table(runs: Sequence[Run], name: str, out: Path, format: str | None, ids: bool) -> None:
    found = table_of(runs, name, ids)
    refuse_to_replace(out, chain([found], *map(_every_table, runs)))
    is_by_person = name.removeprefix("control_") in ("surveys", "turns", "ballots", "scores")
    personal = is_by_person and any(run.stored.design.panel for run in runs)
    personal |= any(run.stored.manifest.scores_are_answers for run in runs)  # `moves` lists them
    if name == AgainstPeople.name and rests_on_few(found):
        log.warning("Rows of fewer than %d `people` can give away their answers.", FEWEST)
        personal = True
    export.save(found, out, format, private=personal or ids)


def _every_table(run: Run) -> Iterator[pd.DataFrame]:
    yield from map(run.table, [*_TABLES, "codebook"])
    for result in RESULT_TABLES:
        empty = pd.DataFrame(columns=result.columns.split())
        yield with_levels(empty, run.stored.design.conditions)


def pooled(runs: Iterable[str | Path | Run]) -> Pooled:
    return Pooled([open_run(run).tables for run in runs])
