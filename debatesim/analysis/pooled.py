"""The conditions of one or more runs, side by side."""

from collections.abc import Sequence
from functools import cached_property

import pandas as pd

from debatesim.analysis.moves import Moves, SeriesKey, moves_of
from debatesim.analysis.sampling import Estimate, Sampling, sampling_of
from debatesim.analysis.tables import Tables
from debatesim.debate.debate import Debate
from debatesim.design.experiment import Condition
from debatesim.design.topics import Item
from debatesim.support.errors import InputError, suggest

_MOST_VALUES = 40


class Pooled:
    """With several runs, a condition is labelled `run: condition`."""

    def __init__(self, runs: Sequence[Tables]) -> None:
        if len({run.folder.resolve() for run in runs}) != max(len(runs), 1):
            raise InputError("Name at least one run, and each run once.")
        distinct = len({run.folder.name for run in runs}) == len(runs)
        self.runs = {
            f"{run.folder.name if distinct else run.folder}: " if len(runs) > 1 else "": run
            for run in runs
        }
        self._samplings: dict[tuple[str, ...], Sampling] = {}
        self.conditions: dict[str, Condition] = {
            prefix + name: condition
            for prefix, run in self.runs.items()
            for name, condition in run._design.conditions.items()
        }
        # Added controls are in no table. They only give other conditions their baseline.
        self.added: dict[str, Condition] = {
            prefix + name: condition
            for prefix, run in self.runs.items()
            for name, condition in run._design.added.items()
        }
        self.control_of: dict[str, str] = {
            prefix + name: prefix + condition.control
            for prefix, run in self.runs.items()
            for name, condition in run._design.conditions.items()
            if condition.control
        }
        self._every = self.conditions | self.added

    def sampling(self, *names: str) -> Sampling:
        if names not in self._samplings:
            self._samplings[names] = sampling_of([self._every[name] for name in names])
        return self._samplings[names]

    @cached_property
    def repetitions(self) -> int:
        return max(condition.repetitions for condition in self._every.values())

    def item(self, condition: str, topic: str, item: str) -> Item:
        topics = self._every[condition].topics
        return next(i for t in topics if t.name == topic for i in t.measures if i.name == item)

    @cached_property
    def answers(self) -> pd.DataFrame:
        """Answers to items with a scale, and indexes."""
        return self._stack([_rated(run._scores, run._debates) for run in self.runs.values()])

    @cached_property
    def added_answers(self) -> pd.DataFrame:
        runs = self.runs.values()
        return self._stack([_rated(run._control_scores, run._controls) for run in runs])

    @cached_property
    def first_answers(self) -> pd.DataFrame:
        """Those of turn 0, from debates under way too."""
        return self._stack([run._scores[run._scores["turn"] == 0] for run in self.runs.values()])

    @cached_property
    def moves(self) -> dict[SeriesKey, Moves]:
        return moves_of(self.answers, self._every, self.item)

    @cached_property
    def all_moves(self) -> dict[SeriesKey, Moves]:
        """With those of the added controls."""
        return self.moves | moves_of(self.added_answers, self._every, self.item)

    def estimate(self, moves: Moves, what: str = "change") -> Estimate:
        found = self.sampling(*moves.conditions).estimate(getattr(moves, what))
        for changes in moves.personas.values() if what in ("change", "least", "most") else ():
            found = found.widened(changes.var() / len(changes), len(changes) - 1)
        return found

    @cached_property
    def surveys(self) -> pd.DataFrame:
        return self._stack([run._surveys for run in self.runs.values()])

    @cached_property
    def turns(self) -> pd.DataFrame:
        return self._stack([run._turns for run in self.runs.values()])

    @cached_property
    def defaults(self) -> pd.DataFrame:
        return self._stack([run._defaults for run in self.runs.values()])

    def split(self, by: str) -> pd.DataFrame:
        """The answers, with a covariate's value in place of each respondent's group."""
        values = pd.Series(pd.NA, self.answers.index, dtype="str")
        for prefix, run in self.runs.items():
            if not run._design.panel:
                raise InputError(f"`by` names a column of a panel, and {run.folder} holds none.")
            people = run._design.panel.people
            columns = {name.lower(): name for name in people[0].covariates}
            if (
                column := columns.get(by.lower()) or columns.get(by.lower().removeprefix("panel_"))
            ) is None:
                raise InputError(
                    f"`by`: the run has no column '{by}'. {suggest(by, columns)} To add a column, "
                    "list it under 'keep' in the panel file and repeat the run's command."
                )
            own = self.answers["condition"].isin([prefix + name for name in run._design.conditions])
            cells = {person.id: person.covariates[column] or "(blank)" for person in people}
            values = values.mask(own, self.answers["persona"].map(cells))
        if values.nunique() > _MOST_VALUES:
            raise InputError(f"`by`: '{by}' has over {_MOST_VALUES} values. Group them into fewer.")
        return self.answers.assign(group=values)

    def _stack(self, tables: list[pd.DataFrame]) -> pd.DataFrame:
        pairs = zip(self.runs, tables, strict=True)
        labelled = [table.assign(condition=prefix + table["condition"]) for prefix, table in pairs]
        return pd.concat(labelled, ignore_index=True)


def _rated(scores: pd.DataFrame, debates: Sequence[Debate]) -> pd.DataFrame:
    # Debates under way are left out where others are finished: otherwise early and late turns
    # would average different personas, and the difference would look like change.
    panels = {debate.key[:2] for debate in debates if debate.finished}
    keys = [debate.key for debate in debates if debate.finished or debate.key[:2] not in panels]
    kept = pd.DataFrame(keys, columns=["condition", "topic", "repetition"])
    return scores.merge(kept.astype(scores.dtypes[kept.columns]))
