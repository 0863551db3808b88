"""What each message did to each reader, and the mean over readers with its bounds."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from debatesim.analysis.far_moves import allowing_for_far_moves
from debatesim.analysis.moves import bounded_sum, rounding_of
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import Estimate, Floats

_SEAT = ["repetition", "seat", "group", "persona"]


@dataclass(frozen=True)
class Effects:
    """Each array has a row for each message, and a column for each seat.

    `least` and `most` allow for missing scores, and are NaN only where an answer is not yet due.
    """

    names: list[str]  # of the messages' conditions
    seats: pd.DataFrame
    values: Floats
    least: Floats
    most: Floats
    span: float  # of the scale
    rounding: float  # the variance that its steps give an effect

    def of_group(self, group: str) -> "Effects":
        kept = (self.seats["group"] == group).to_numpy()
        values, least, most = (array[:, kept] for array in (self.values, self.least, self.most))
        return replace(self, seats=self.seats[kept], values=values, least=least, most=most)

    @cached_property
    def _groups(self) -> NDArray[np.intp]:
        return np.asarray(self.seats.groupby("group").ngroup(), np.intp)

    @cached_property
    def _personas(self) -> NDArray[np.intp]:
        return np.asarray(self.seats.groupby(["group", "persona"]).ngroup(), np.intp)

    @cached_property
    def _strata(self) -> NDArray[np.intp]:
        """The groups. Those of one persona show no spread alone, and are taken together."""
        sizes = self.seats.groupby("group")["persona"].transform("nunique").to_numpy()
        return np.where(sizes > 1, self._groups, -1)

    def agents(self, message: int) -> int:
        """The personas who have a score."""
        return len(set(self._personas[~np.isnan(self.values[message])]))

    def mean(self, message: int) -> float:
        """Each group keeps its share of the seats, however many of it answer. NaN if none does."""
        values, due = self.values[message], ~np.isnan(self.least[message])
        total = 0.0
        for group in set(self._groups[due]):
            seats = values[due & (self._groups == group)]
            if np.isnan(seats).all():
                return math.nan
            total += np.nanmean(seats) * len(seats)
        return total / due.sum() if due.any() else math.nan

    def errors(self, values: Floats) -> tuple[Floats, float]:
        """Each persona's part in the error of the mean, and the degrees of freedom.

        A persona answers alike in all its seats, so it is the unit that is sampled. The groups'
        shares are fixed by the design, so a difference between groups is no error.
        """
        parts, due = np.zeros(self._personas.max() + 1), ~np.isnan(values)
        variances, freedoms = [], []
        for stratum in set(self._strata[due]):
            seats = due & (self._strata == stratum)
            if (count := len(set(self._personas[seats]))) > 1:
                deviations = values[seats] - values[seats].mean()
                sums = np.bincount(self._personas[seats], deviations, len(parts))
                scaled = sums / due.sum() * math.sqrt(count / (count - 1))
                parts += scaled
                variances.append(float(scaled @ scaled))
                freedoms.append(count - 1)
        if sum(variances) < 1e-18:
            return parts, sum(freedoms) or math.nan
        # Satterthwaite's rule
        return parts, sum(variances) ** 2 / float((np.square(variances) / freedoms).sum())

    def estimate(self, values: Floats, seen: Floats) -> Estimate:
        """`seen` is `values` without the ends that stand in for missing scores."""
        if np.isnan(values).all():
            return Estimate()
        parts, freedom = self.errors(values)
        count = len(set(self._personas[~np.isnan(values)]))
        found = Estimate(float(np.nanmean(values)), math.hypot(*parts), freedom, count)
        by_persona = np.asarray(pd.Series(seen).groupby(self._personas).mean(), np.float64)
        return allowing_for_far_moves(found, by_persona, self.span, self.rounding)


def effects_in(study: Pooled) -> Iterator[tuple[str, str, Effects]]:
    """For each topic, item and set of messages that share a control."""
    rivals = defaultdict(list)
    for name, control in study.control_of.items():
        rivals[control].append(name)
    answers = pd.concat([study.answers, study.added_answers])
    for control, names in rivals.items():
        compared = answers[answers["condition"].isin([control, *names])]
        for topic, item in compared[["topic", "item"]].drop_duplicates().to_numpy():
            rows = compared[(compared["topic"] == topic) & (compared["item"] == item)]
            answered = set(rows["condition"][rows["turn"] == 1])
            read = [name for name in names if name in answered]
            if read and control in answered:
                yield topic, item, _effects(study, rows, control, read)


def _effects(study: Pooled, answers: pd.DataFrame, control: str, names: list[str]) -> Effects:
    conditions = pd.Index([control, *names])
    answers = answers[answers["condition"].isin(conditions)]
    seats = answers[_SEAT].drop_duplicates()
    # By survey, condition and seat.
    scores = np.full((2, len(conditions), len(seats)), np.nan)
    all_pairs, asked = scores.copy(), np.zeros(scores.shape, bool)
    cells = (
        answers["turn"].to_numpy(),
        conditions.get_indexer(pd.Index(answers["condition"])),
        answers.groupby(_SEAT, sort=False).ngroup().to_numpy(),
    )
    scores[cells], all_pairs[cells], asked[cells] = answers["score"], answers["all_pairs"], True
    item = study.item(control, *answers[["topic", "item"]].iloc[0])
    changes = np.array(
        [bounded_sum([-1, 1], scores[:, n], all_pairs[:, n], item) for n in range(len(conditions))]
    )
    change, least, most = np.where(asked[1], changes.swapaxes(0, 1), np.nan)
    effects = change[1:] - change[0], least[1:] - most[0], most[1:] - least[0]
    # An effect rests on four scores.
    rounding = 4 * rounding_of(study.with_added[control], item, answers["method"].iloc[-1])
    return Effects(names, seats, *effects, item.ends[1] - item.ends[0], rounding)
