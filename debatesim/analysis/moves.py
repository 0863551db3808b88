"""How a group moved in each debate. Gaps and contrasts are differences of these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
import pandas as pd

from debatesim.analysis.sampling import Floats
from debatesim.design.condition import Condition
from debatesim.design.topics import Item

SERIES = ["condition", "topic", "item", "group"]
SeriesKey = tuple[str, str, str, str]


@dataclass(frozen=True)
class Moves:
    """Each array has an entry a repetition: the mean of the group's seats in that debate."""

    conditions: tuple[str, ...]
    before: Floats  # this and the next two among agents with both scores
    after: Floats
    change: Floats
    early: Floats  # the change in the first cycle
    least: Floats  # the change if every missing score lay at one end of the scale
    most: Floats  # and at the other
    # Where the same personas sit in every debate, debates cannot show how personas differ. This
    # has each one's mean change then, by group.
    personas: Mapping[str, "pd.Series[float]"]
    start: int = 0  # the turn from which it counts
    since_turn_0: "Moves | None" = None  # where that is a fork's turn

    @property
    def whole(self) -> "Moves":
        return self.since_turn_0 or self

    @property
    def complete(self) -> bool:
        return np.allclose(self.least, self.most, equal_nan=True)

    def __sub__(self, other: "Moves") -> "Moves":
        if self.start != other.start:  # as with a fork and the run that it came from
            return self.whole - other.whole
        personas = {**other.personas, **self.personas}
        for group in self.personas.keys() & other.personas.keys():
            personas[group] = self.personas[group].sub(other.personas[group]).dropna()
        return Moves(
            tuple(dict.fromkeys(self.conditions + other.conditions)),
            self.before - other.before,
            self.after - other.after,
            self.change - other.change,
            self.early - other.early,
            self.least - other.most,
            self.most - other.least,
            {group: changes for group, changes in personas.items() if len(changes) > 1},
            self.start,
            self.whole - other.whole if self.start else None,
        )


def mean_of(several: Sequence[Moves]) -> Moves:
    """Repetition by repetition, over conditions."""
    if len(several) == 1:
        return several[0]
    if len({moves.start for moves in several}) > 1:
        return mean_of([moves.whole for moves in several])
    arrays = ("before", "after", "change", "early", "least", "most")
    means = {name: np.mean([getattr(m, name) for m in several], axis=0) for name in arrays}
    personas = {
        group: pd.concat([m.personas[group] for m in several if group in m.personas], axis=1).mean(
            axis=1
        )
        for group in {group for m in several for group in m.personas}
    }
    conditions = tuple(dict.fromkeys(name for m in several for name in m.conditions))
    start = several[0].start
    whole = mean_of([moves.whole for moves in several]) if start else None
    return Moves(conditions, **means, personas=personas, start=start, since_turn_0=whole)


class Series:
    """One group's scores on one item, in one condition."""

    def __init__(
        self, key: SeriesKey, columns: Sequence[Any], condition: Condition, item: Item, count: int
    ) -> None:
        self._key, self._condition, self._item, self._count = key, condition, item, count
        self._repetition, seat, self._turn, self._score, self._persona = columns
        self._seat = np.unique(seat, return_inverse=True)[1]
        # What happened before a fork is not the condition's doing.
        history = condition.fork.shared if condition.fork else 0
        self.start = int(self._turn[self._turn <= history].max(initial=0))

    def course(self) -> "pd.Series[float]":
        """The mean change at each survey between the start and the end."""
        means = pd.Series(self._score).groupby(self._turn).mean()
        between = (means.index > self.start) & (means.index < self._condition.turns)
        return means[between] - means.get(self.start, np.nan)

    def moves(self, until: int | None = None) -> Moves:
        end = self._condition.turns if until is None else until
        found = self._between(self.start, end)
        return replace(found, since_turn_0=self._between(0, end)) if self.start else found

    def _between(self, start: int, end: int) -> Moves:
        repetition, seat, (low, high) = self._repetition, self._seat, self._item.ends
        # By survey, repetition and seat. An answer that is not yet due is not a missing one.
        scores = np.full((3, self._count, seat.max() + 1), np.nan)
        asked = np.zeros(scores.shape, bool)
        for n, turn in enumerate((start, end, start + len(self._condition.agents))):
            rows = self._turn == turn
            cells = n, repetition[rows] - 1, seat[rows]
            scores[cells], asked[cells] = self._score[rows], True
        before, after, early = scores
        change = after - before
        least, most = (
            np.where(asked[1], np.nan_to_num(after, nan=a) - np.nan_to_num(before, nan=b), np.nan)
            for a, b in ((low, high), (high, low))
        )
        personas = {}
        if seat.max() + 1 >= len(set(self._persona)) > 1:
            changes = pd.Series(change[repetition - 1, seat]).groupby(self._persona).mean().dropna()
            personas = {self._key[3]: changes} if len(changes) > 1 else {}
        paired = [np.where(np.isnan(change), np.nan, own) for own in (before, after)]
        values = (*paired, change, early - before, least, most)
        before, after, change, early, least, most = map(_over_seats, values)
        return Moves(self._key[:1], before, after, change, early, least, most, personas, start)


def series_of(
    answers: pd.DataFrame,
    conditions: Mapping[str, Condition],
    item_of: Callable[[str, str, str], Item],
) -> dict[SeriesKey, Series]:
    """In the order of their first rows."""
    count, found = max(c.repetitions for c in conditions.values()), {}
    columns = [answers[n].to_numpy() for n in ("repetition", "seat", "turn", "score", "persona")]
    for place, rows in sorted(answers.groupby(SERIES).indices.items(), key=lambda e: e[1][0]):
        key = cast(SeriesKey, place)
        own = [column[rows] for column in columns]
        found[key] = Series(key, own, conditions[key[0]], item_of(*key[:3]), count)
    return found


def _over_seats(values: Floats) -> Floats:
    return np.ma.masked_invalid(values).mean(axis=1).filled(np.nan)
