"""The conditions of one or more runs, side by side."""

from collections.abc import Callable, Sequence
from functools import cached_property

import pandas as pd

from debatesim.analysis.moves import Moves, Series, SeriesKey, series_of
from debatesim.analysis.sampling import Bounds, Estimate, Sampling, sampling_of
from debatesim.analysis.tables import Tables
from debatesim.debate.controls import added_controls
from debatesim.debate.debate import Debate
from debatesim.design.condition import Condition
from debatesim.design.topics import Item, Topic
from debatesim.support.errors import InputError, suggest

_MOST_VALUES = 40


class Pooled:
    """With several runs, a condition is labelled `run: condition`."""

    def __init__(self, tables: Sequence[Tables]) -> None:
        runs = [own.run for own in tables]
        if len({run.folder.resolve() for run in runs}) != max(len(runs), 1):
            raise InputError("Name at least one run, and each run once.")
        distinct = len({run.folder.name for run in runs}) == len(runs)
        self.runs = {
            f"{run.folder.name if distinct else run.folder}: " if len(runs) > 1 else "": run
            for run in runs
        }
        self.tables = dict(zip(self.runs, tables, strict=True))
        self._samplings: dict[tuple[str, ...], Sampling] = {}
        self.conditions: dict[str, Condition] = {
            prefix + name: condition
            for prefix, run in self.runs.items()
            for name, condition in run.design.conditions.items()
        }
        # Added controls are in no table. They only give other conditions their baseline.
        self.added: dict[str, Condition] = {
            prefix + name: condition
            for prefix, run in self.runs.items()
            for name, condition in added_controls(run.design).items()
        }
        self.control_of: dict[str, str] = {
            prefix + name: prefix + condition.control
            for prefix, run in self.runs.items()
            for name, condition in run.design.conditions.items()
            if condition.control
        }
        self.with_added = self.conditions | self.added
        self.of_messages = any(condition.message for condition in self.conditions.values())
        if self.of_messages and not all(c.message for c in self.conditions.values()):
            raise InputError("A message experiment cannot be set beside debates. Name one kind.")

    def sampling(self, *names: str) -> Sampling:
        if names not in self._samplings:
            self._samplings[names] = sampling_of([self.with_added[name] for name in names])
        return self._samplings[names]

    @cached_property
    def repetitions(self) -> int:
        return max(condition.repetitions for condition in self.with_added.values())

    def topic(self, condition: str, topic: str) -> Topic:
        return next(own for own in self.with_added[condition].topics if own.name == topic)

    def item(self, condition: str, topic: str, item: str) -> Item:
        return next(own for own in self.topic(condition, topic).measures if own.name == item)

    @cached_property
    def answers(self) -> pd.DataFrame:
        """Answers to items with a scale, and indexes."""
        return self._stack(lambda own: _of_finished(own.scores, own.run.debates))

    @cached_property
    def added_answers(self) -> pd.DataFrame:
        return self._stack(lambda own: _of_finished(own.control_scores, own.run.controls))

    @cached_property
    def first_answers(self) -> pd.DataFrame:
        """Those of turn 0, from debates under way too."""
        return self._stack(lambda own: own.scores[own.scores["turn"] == 0])

    @cached_property
    def series(self) -> dict[SeriesKey, Series]:
        """With those of the added controls."""
        own, added = (
            series_of(answers, self.with_added, self.item)
            for answers in (self.answers, self.added_answers)
        )
        return own | added

    @cached_property
    def all_moves(self) -> dict[SeriesKey, Moves]:
        return {key: series.moves() for key, series in self.series.items()}

    @cached_property
    def moves(self) -> dict[SeriesKey, Moves]:
        """Without those of the added controls."""
        return {key: own for key, own in self.all_moves.items() if key[0] in self.conditions}

    def estimate(self, moves: Moves, what: str = "change") -> Estimate:
        found = self.sampling(*moves.conditions).estimate(getattr(moves, what))
        for changes in moves.personas.values() if what in ("change", "least", "most") else ():
            found = found.widened(changes.var() / len(changes), len(changes) - 1)
        return found

    def bounds(self, moves: Moves) -> Bounds:
        change = self.estimate(moves)
        if moves.complete:
            return Bounds(change.mean, change, change)
        return Bounds(change.mean, self.estimate(moves, "least"), self.estimate(moves, "most"))

    @cached_property
    def surveys(self) -> pd.DataFrame:
        return self._stack(lambda own: own.surveys)

    @cached_property
    def turns(self) -> pd.DataFrame:
        return self._stack(lambda own: own.turns)

    @cached_property
    def defaults(self) -> pd.DataFrame:
        return self._stack(lambda own: own.defaults)

    def split(self, answers: pd.DataFrame, by: str) -> pd.DataFrame:
        """These answers, with a covariate's value in place of each respondent's group."""
        values = pd.Series(pd.NA, answers.index, dtype="str")
        for prefix, run in self.runs.items():
            if not run.design.panel:
                raise InputError(f"`by` names a column of a panel, and {run.folder} holds none.")
            people = run.design.panel.people
            columns = {name.lower(): name for name in people[0].covariates}
            if (
                column := columns.get(by.lower()) or columns.get(by.lower().removeprefix("panel_"))
            ) is None:
                raise InputError(
                    f"`by`: the run has no column '{by}'. {suggest(by, columns)} To add a column, "
                    "list it under 'keep' in the panel file and repeat the run's command."
                )
            names = [prefix + name for name in (*run.design.conditions, *run.design.controls)]
            cells = {person.id: person.covariates[column] or "(blank)" for person in people}
            values = values.mask(answers["condition"].isin(names), answers["persona"].map(cells))
        if values.nunique() > _MOST_VALUES:
            raise InputError(f"`by`: '{by}' has over {_MOST_VALUES} values. Group them into fewer.")
        return answers.assign(group=values)

    def _stack(self, table_of: Callable[[Tables], pd.DataFrame]) -> pd.DataFrame:
        tables = {prefix: table_of(own) for prefix, own in self.tables.items()}
        labelled = [t.assign(condition=prefix + t["condition"]) for prefix, t in tables.items()]
        return pd.concat(labelled, ignore_index=True)


def _of_finished(scores: pd.DataFrame, debates: Sequence[Debate]) -> pd.DataFrame:
    # Debates under way are left out where others are finished: otherwise early and late turns
    # would average different personas, and the difference would look like change.
    panels = {debate.key[:2] for debate in debates if debate.finished}
    keys = [debate.key for debate in debates if debate.finished or debate.key[:2] not in panels]
    kept = pd.DataFrame(keys, columns=["condition", "topic", "repetition"])
    return scores.merge(kept.astype(scores.dtypes[kept.columns]))
