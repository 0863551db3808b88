"""How a group moved in each debate. Gaps and contrasts are differences of these."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
import pandas as pd

from debatesim.analysis.sampling import Floats
from debatesim.design.condition import Condition
from debatesim.design.topics import Item
from debatesim.survey.numeric import Written
from debatesim.survey.paired_written import PairedWritten

SERIES = ["condition", "topic", "item", "group"]
SeriesKey = tuple[str, str, str, str]
_NEGLIGIBLE = 0.01  # of the scale: pairs that can hide no more than this of a mean are ignored
# For each measure, the weights of the first survey (0), the last (1) and that after one cycle (2).
_WEIGHTS = {
    "change": {0: -1, 1: 1},
    "early": {0: -1, 1: -1, 2: 2},
    "final": {1: 1},
}


@dataclass(frozen=True)
class Moves:
    """Each array has an entry a repetition: the mean of the group's seats in that debate."""

    conditions: tuple[str, ...]
    before: Floats  # this and the next two among agents with both scores
    after: Floats
    change: Floats
    early: Floats  # the change in the first cycle
    least: Floats  # the least that the change could be, given missing scores and pairs
    most: Floats
    # Where the same personas sit in every debate, debates cannot show how personas differ. This
    # has each one's mean change then, by group.
    personas: Mapping[str, "pd.Series[float]"]
    span: float  # of the scale, or as much of it as one condition's debate counts for
    start: int = 0  # the turn from which it counts
    since_turn_0: "Moves | None" = None  # where that is a fork's turn
    # Conditions share their agents, but each has people of its own.
    sample: str = ""  # the condition whose participants these are
    parts: tuple["Moves", ...] = ()  # of a sum over several samples, which is then not paired
    rounding: float = 0  # the variance that comes of answering in whole steps of a scale
    seats: int = 1  # of the group in one debate

    @property
    def whole(self) -> "Moves":
        return self.since_turn_0 or self

    @property
    def complete(self) -> bool:
        if self.parts:
            return all(part.complete for part in self.parts)
        return np.allclose(self.least, self.most, equal_nan=True)

    def __sub__(self, other: "Moves") -> "Moves":
        return weighted_sum([(1, self), (-1, other)])


def weighted_sum(terms: Sequence[tuple[float, Moves]]) -> Moves:
    """Repetition by repetition, with a part for each sample if there are several."""
    by_sample = defaultdict(list)
    for weight, moves in terms:
        for part in moves.parts or [moves]:
            by_sample[part.sample].append((weight, part))
    parts = [replace(_paired_sum(own), sample=sample) for sample, own in by_sample.items()]
    return parts[0] if len(parts) == 1 else replace(_paired_sum(terms), parts=tuple(parts))


def _paired_sum(terms: Sequence[tuple[float, Moves]]) -> Moves:
    starts = {moves.start for _, moves in terms}
    since_turn_0 = None
    if any(starts):
        since_turn_0 = weighted_sum([(weight, moves.whole) for weight, moves in terms])
        if len(starts) > 1:  # as with a fork and the run that it came from
            return since_turn_0
    sums: dict[str, Any] = defaultdict(float)
    personas: dict[str, Any] = defaultdict(float)
    for weight, moves in terms:
        for name in ("before", "after", "change", "early"):
            sums[name] += weight * getattr(moves, name)
        sums["least"] += np.minimum(weight * moves.least, weight * moves.most)
        sums["most"] += np.maximum(weight * moves.least, weight * moves.most)
        for group, changes in moves.personas.items():
            personas[group] = (personas[group] + weight * changes).dropna()
    return Moves(
        tuple(dict.fromkeys(name for _, moves in terms for name in moves.conditions)),
        **sums,
        personas={group: changes for group, changes in personas.items() if len(changes) > 1},
        span=max(abs(weight) * moves.span for weight, moves in terms),
        start=starts.pop(),
        since_turn_0=since_turn_0,
        rounding=sum(weight**2 * moves.rounding for weight, moves in terms),
        seats=min(moves.seats for _, moves in terms),
    )


def mean_of(several: Sequence[Moves]) -> Moves:
    """Repetition by repetition, over conditions."""
    return weighted_sum([(1 / len(several), moves) for moves in several])


def bounded_sum(
    weights: Sequence[float], scores: Floats, all_pairs: Floats, item: Item
) -> tuple[Floats, Floats, Floats]:
    """A weighted sum of surveys, and the least and the most that it could be.

    The first axis of `scores` and `all_pairs` has a survey for each weight. A missing score could
    lie anywhere on the scale. A pair that was left out could mean that the agent is undecided.
    """
    low, high = item.ends
    value, undecided = np.tensordot(weights, scores, 1), np.tensordot(weights, all_pairs, 1)
    least, most = np.zeros(value.shape), np.zeros(value.shape)
    for weight, survey in zip(weights, scores, strict=True):
        ends = [weight * np.nan_to_num(survey, nan=end) for end in (low, high)]
        least += np.minimum(*ends)
        most += np.maximum(*ends)
    hidden = np.nan_to_num(undecided - value)
    if abs(hidden).sum() > _NEGLIGIBLE * (high - low) * np.isfinite(value).sum():
        least += hidden.clip(max=0)
        most += hidden.clip(min=0)
    return value, least, most


class Series:
    """One group's scores on one item, in one condition."""

    def __init__(
        self, key: SeriesKey, columns: Sequence[Any], condition: Condition, item: Item, count: int
    ) -> None:
        self._key, self._condition, self.item, self._count = key, condition, item, count
        self._repetition, seat, self._turn, self._score, self._all_pairs = columns[:5]
        self._persona, self._cycle, self._turns_left, self._method = columns[5:]
        self._seat = np.unique(seat, return_inverse=True)[1]
        # What happened before a fork is not the condition's doing.
        history = condition.fork.shared if condition.fork else 0
        self.start = int(self._turn[self._turn <= history].max(initial=0))

    def course(self) -> "pd.Series[float]":
        """The mean change at each survey between the start and the end."""
        means = pd.Series(self._score).groupby(self._turn).mean()
        between = (means.index > self.start) & (means.index < self._condition.turns)
        return means[between] - means.get(self.start, np.nan)

    def moves(self, until: int | None = None, measure: str = "change") -> Moves:
        """With a hypothesis's `measure`, that takes the place of the change."""
        end = self._condition.turns if until is None else until
        found = self._between(self.start, end, measure)
        return replace(found, since_turn_0=self._between(0, end, measure)) if self.start else found

    def _a_cycle_after(self, turn: int) -> "np.typing.NDArray[np.bool_]":
        """The rows at the same place in the next cycle."""
        surveyed = np.flatnonzero(self._turn == turn)
        if not len(surveyed):
            return np.zeros(len(self._turn), bool)
        cycle, turns_left = self._cycle[surveyed[0]], self._turns_left[surveyed[0]]
        return np.logical_and(self._cycle == cycle + 1, self._turns_left == turns_left)

    def _between(self, start: int, end: int, measure: str) -> Moves:
        repetition, seat = self._repetition, self._seat
        # By survey, repetition and seat. An answer that is not yet due is not a missing one.
        scores = np.full((3, self._count, seat.max() + 1), np.nan)
        all_pairs, asked = scores.copy(), np.zeros(scores.shape, bool)
        surveys_rows = self._turn == start, self._turn == end, self._a_cycle_after(start)
        for n, rows in enumerate(surveys_rows):
            cells = n, repetition[rows] - 1, seat[rows]
            scores[cells], all_pairs[cells] = self._score[rows], self._all_pairs[rows]
            asked[cells] = True
        before, after, early = scores
        surveys, weights = list(_WEIGHTS[measure]), list(_WEIGHTS[measure].values())
        change, least, most = bounded_sum(weights, scores[surveys], all_pairs[surveys], self.item)
        least[~asked[1]] = most[~asked[1]] = np.nan
        personas = {}
        if seat.max() + 1 >= len(set(self._persona)) > 1 and not self._condition.people:
            changes = pd.Series(change[repetition - 1, seat]).groupby(self._persona).mean().dropna()
            personas = {self._key[3]: changes} if len(changes) > 1 else {}
        paired = [np.where(np.isnan(change), np.nan, own) for own in (before, after)]
        values = (*paired, change, early - before, least, most)
        before, after, change, early, least, most = map(_over_seats, values)
        low, high = self.item.ends
        figures = before, after, change, early, least, most
        found = Moves(self._key[:1], *figures, personas, high - low, start)
        variance = rounding_of(self._condition, self.item, self._method[0])
        rounding = sum(weight**2 for weight in weights) * variance
        sample = self._key[0] if self._condition.people else ""
        seats = int(asked.sum(axis=2).max(initial=1))
        return replace(found, sample=sample, rounding=rounding, seats=seats)


def rounding_of(condition: Condition, item: Item, method: str) -> float:
    """The variance that whole steps give one score. 0 where it comes of probabilities."""
    (low, high), shown, step = item.ends, condition.survey.range, 0.0
    if condition.people:
        step = item.step
    elif method == Written.name:
        step = (high - low) / (shown[1] - shown[0]) if shown else item.step
    elif method == PairedWritten.name and item.pairs:
        step = (high - low) / (2 * len(item.pairs))  # each is asked in both orders
    return step**2 / 12


def series_of(
    answers: pd.DataFrame,
    conditions: Mapping[str, Condition],
    item_of: Callable[[str, str, str], Item],
) -> dict[SeriesKey, Series]:
    """In the order of their first rows."""
    count, found = max(c.repetitions for c in conditions.values()), {}
    names = ("repetition", "seat", "turn", "score", "all_pairs", "persona", "cycle", "turns_left")
    columns = [answers[name].to_numpy() for name in (*names, "method")]
    for place, rows in sorted(answers.groupby(SERIES).indices.items(), key=lambda e: e[1][0]):
        key = cast(SeriesKey, place)
        own = [column[rows] for column in columns]
        found[key] = Series(key, own, conditions[key[0]], item_of(*key[:3]), count)
    return found


def _over_seats(values: Floats) -> Floats:
    return np.ma.masked_invalid(values).mean(axis=1).filled(np.nan)
