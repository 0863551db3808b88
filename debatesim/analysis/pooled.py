"""The conditions of one or more runs, side by side."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from debatesim.analysis.boundaries import Looks
from debatesim.analysis.far_moves import allowing_for_far_moves
from debatesim.analysis.moves import Moves, Series, SeriesKey, series_of
from debatesim.analysis.sampling import Bounds, Estimate, Sampling, independent_sum, sampling_of
from debatesim.analysis.tables import Tables
from debatesim.debate.controls import added_controls
from debatesim.debate.debate import Debate
from debatesim.design.condition import Condition
from debatesim.design.topics import Item, Topic
from debatesim.support.errors import InputError, suggest

Measure = tuple[str, str, str]  # a condition, a topic and an item
Row = dict[Any, Any]  # of a result table
_MOST_VALUES = 40
_NEAR_END = 0.05  # of the scale


class Pooled:
    """With several runs, a condition is labelled `run: condition`."""

    def __init__(self, tables: Sequence[Tables]) -> None:
        runs = [of_run.run for of_run in tables]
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
            conditions = [self.with_added[name] for name in names]
            self._samplings[names] = sampling_of(conditions, self.looks(*names))
        return self._samplings[names]

    def looks(self, *names: str) -> Looks:
        """The repetitions at which the runs of these conditions could stop."""
        found: set[int] = set()
        for prefix, run in self.runs.items():
            own = {prefix + name for name in (*run.design.conditions, *run.design.controls)}
            if run.design.stopping and own.intersection(names):
                found.update(run.design.stopping.looks)
        return tuple(sorted(found))

    @cached_property
    def repetitions(self) -> int:
        return max(condition.repetitions for condition in self.with_added.values())

    def topic(self, condition: str, topic: str) -> Topic:
        return next(t for t in self.with_added[condition].topics if t.name == topic)

    def item(self, condition: str, topic: str, item: str) -> Item:
        found = self.topic(condition, topic)
        return next(i for i in [*found.measures, *found.closing_items] if i.name == item)

    @cached_property
    def answers(self) -> pd.DataFrame:
        """Answers to items with a scale, and indexes."""
        return self._stack(lambda tables: _of_finished(tables.scores, tables.run.debates))

    @cached_property
    def added_answers(self) -> pd.DataFrame:
        return self._stack(lambda tables: _of_finished(tables.control_scores, tables.run.controls))

    @cached_property
    def first_answers(self) -> pd.DataFrame:
        """Those of turn 0, from debates under way too."""
        return self._stack(lambda tables: tables.first_scores)

    @cached_property
    def closing_answers(self) -> pd.DataFrame:
        """To the items that are asked only at the end."""
        return self._stack(lambda tables: _of_finished(tables.closing_scores, tables.run.debates))

    @cached_property
    def ballots(self) -> pd.DataFrame:
        return self._stack(lambda tables: tables.ballots)

    @cached_property
    def series(self) -> dict[SeriesKey, Series]:
        """With those of the added controls, and of the items that are asked only at the end."""
        found: dict[SeriesKey, Series] = {}
        for answers in (self.answers, self.added_answers, self.closing_answers):
            found |= series_of(answers, self.with_added, self.item)
        return found

    @cached_property
    def all_moves(self) -> dict[SeriesKey, Moves]:
        found = {}
        for key, series in self.series.items():
            if not series.item.when:
                found[key] = series.moves()
        return found

    @cached_property
    def moves(self) -> dict[SeriesKey, Moves]:
        """Without those of the added controls."""
        return {key: moves for key, moves in self.all_moves.items() if key[0] in self.conditions}

    def moves_in(
        self, key: Measure, groups: Sequence[str], measure: str = "change", until: int | None = None
    ) -> Moves:
        """Of one group, or of the gap between two. No control is subtracted."""
        if measure in ("change", "gap") and until is None:
            moves = [self.all_moves[*key, group] for group in groups]
        else:
            moves = [self.series[*key, group].moves(until, measure) for group in groups]
        return moves[0] - moves[1] if len(moves) > 1 else moves[0]

    def course_in(self, key: Measure, groups: Sequence[str]) -> "pd.Series[float]":
        """Likewise, the mean change at each survey on the way."""
        courses = [self.series[*key, group].course() for group in groups]
        return courses[0] - courses[1] if len(courses) > 1 else courses[0]

    def has_same_scores(self, key: Measure, other: str, groups: Sequence[str]) -> bool:
        """Whether the condition `other` has these groups' scores, on the same scale."""
        _, topic, item = key
        if any((other, topic, item, group) not in self.series for group in groups):
            return False
        return self.item(other, topic, item).scale == self.item(*key).scale

    def scored_control(self, key: Measure, groups: Sequence[str]) -> str | None:
        """The condition's control, if that has the scores to be subtracted."""
        control = self.control_of.get(key[0])
        return control if control and self.has_same_scores(key, control, groups) else None

    def end_reached(self, key: Measure, groups: Sequence[str]) -> str | None:
        """The "ceiling" or the "floor", if scores lie too near it to show a move toward it."""
        low, high = self.item(*key).ends
        near = _NEAR_END * (high - low)
        means = []
        for group in groups:
            moves = self.moves.get((*key, group)) or self.moves_in(key, [group], "final")
            means += [pd.Series(moves.before).mean(), pd.Series(moves.after).mean()]
        if any(mean >= high - near for mean in means):
            return "ceiling"
        if any(mean <= low + near for mean in means):
            return "floor"
        return None

    @property
    def has_people(self) -> bool:
        return any(condition.people for condition in self.conditions.values())

    def estimate(self, moves: Moves, what: str = "change") -> Estimate:
        if moves.parts:
            return independent_sum([self.estimate(part, what) for part in moves.parts])
        found = self.sampling(*moves.conditions).estimate(getattr(moves, what))
        if what == "before":  # a first score holds no move
            return found
        seen = getattr(moves, what)
        if what in ("change", "least", "most"):
            seen = moves.change  # the ends that stand in for missing scores are no far moves
            for changes in moves.personas.values():
                found = found.widened(changes.var() / len(changes), len(changes) - 1)
        return allowing_for_far_moves(found, seen, moves.span, moves.rounding, moves.seats)

    def bounds(self, moves: Moves) -> Bounds:
        change = self.estimate(moves)
        if moves.complete:
            return Bounds(change.mean, change, change)
        return Bounds(change.mean, self.estimate(moves, "least"), self.estimate(moves, "most"))

    @cached_property
    def surveys(self) -> pd.DataFrame:
        return self._stack(lambda tables: tables.surveys)

    @cached_property
    def turns(self) -> pd.DataFrame:
        return self._stack(lambda tables: tables.turns)

    @cached_property
    def defaults(self) -> pd.DataFrame:
        return self._stack(lambda tables: tables.defaults)

    def split(self, answers: pd.DataFrame, by: str) -> pd.DataFrame:
        """These answers, with a covariate's value in place of each respondent's group."""
        values = pd.Series(pd.NA, answers.index, dtype="str")
        for prefix, run in self.runs.items():
            if run.design.participants and run.design.participants.group and by == "group":
                values = values.fillna(_stated_groups(answers, prefix, run.debates + run.controls))
                continue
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
        return answers.assign(group=values).dropna(subset="group")

    def _stack(self, table_of: Callable[[Tables], pd.DataFrame]) -> pd.DataFrame:
        labelled = []
        for prefix, tables in self.tables.items():
            table = table_of(tables)
            labelled.append(table.assign(condition=prefix + table["condition"]))
        return pd.concat(labelled, ignore_index=True)


def seating(condition: Condition) -> list[str]:
    return sorted(seat.group for seat in condition.agents)


def _stated_groups(
    answers: pd.DataFrame, prefix: str, debates: Sequence[Debate]
) -> "pd.Series[str]":
    """For each row of a participant, their answer to the first question."""
    groups = {}
    for debate in debates:
        for seat, presence in debate.presence.items():
            groups[prefix + debate.key[0], *debate.key[1:], seat] = presence.group
    seats = answers[["condition", "topic", "repetition", "seat"]].itertuples(index=False, name=None)
    return pd.Series([groups.get(seat) for seat in seats], answers.index, dtype="str")


def _of_finished(scores: pd.DataFrame, debates: Sequence[Debate]) -> pd.DataFrame:
    # Debates under way are left out where others are finished: otherwise early and late turns
    # would average different personas, and the difference would look like change.
    panels = {debate.key[:2] for debate in debates if debate.finished}
    keys = [debate.key for debate in debates if debate.finished or debate.key[:2] not in panels]
    kept = pd.DataFrame(keys, columns=["condition", "topic", "repetition"])
    return scores.merge(kept.astype(scores.dtypes[kept.columns]))
