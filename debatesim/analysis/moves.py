"""How a group moved in each debate. Gaps and contrasts are differences of these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
import pandas as pd

from debatesim.analysis.sampling import Floats
from debatesim.design.experiment import Condition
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

    @property
    def complete(self) -> bool:
        return np.allclose(self.least, self.most, equal_nan=True)

    def __sub__(self, other: "Moves") -> "Moves":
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
        )


def mean_of(several: Sequence[Moves]) -> Moves:
    """Repetition by repetition, over conditions."""
    arrays = ("before", "after", "change", "early", "least", "most")
    means = {name: np.mean([getattr(m, name) for m in several], axis=0) for name in arrays}
    personas = {
        group: pd.concat([m.personas[group] for m in several if group in m.personas], axis=1).mean(
            axis=1
        )
        for group in {group for m in several for group in m.personas}
    }
    conditions = tuple(dict.fromkeys(name for m in several for name in m.conditions))
    return Moves(conditions, **means, personas=personas)


def moves_of(
    answers: pd.DataFrame,
    conditions: Mapping[str, Condition],
    item_of: Callable[[str, str, str], Item],
) -> dict[SeriesKey, Moves]:
    count, found = max(c.repetitions for c in conditions.values()), {}
    columns = {
        name: answers[name].to_numpy()
        for name in ("repetition", "seat", "turn", "score", "persona")
    }
    for place, rows in answers.groupby(SERIES, sort=False).indices.items():
        key = cast(SeriesKey, place)
        condition, (low, high) = conditions[key[0]], item_of(*key[:3]).ends
        repetition, seat, turn, score, persona = (column[rows] for column in columns.values())
        seats, seat = np.unique(seat, return_inverse=True)
        # By survey, repetition and seat. An answer that is not yet due is not a missing one.
        scores = np.full((3, count, len(seats)), np.nan)
        asked = np.zeros(scores.shape, bool)
        for n, at in enumerate((0, condition.turns, len(condition.agents))):
            cells = n, repetition[turn == at] - 1, seat[turn == at]
            scores[cells], asked[cells] = score[turn == at], True
        before, after, early = scores
        change = after - before
        least, most = (
            np.where(asked[1], np.nan_to_num(after, nan=a) - np.nan_to_num(before, nan=b), np.nan)
            for a, b in ((low, high), (high, low))
        )
        both = 0 * change
        values = (before + both, after + both, change, early - before, least, most)
        personas = {}
        if len(seats) >= len(set(persona)) > 1:
            changes = pd.Series(change[repetition - 1, seat]).groupby(persona).mean().dropna()
            personas = {key[3]: changes} if len(changes) > 1 else {}
        before, after, change, early, least, most = map(_over_seats, values)
        found[key] = Moves(key[:1], before, after, change, early, least, most, personas)
    order = answers[SERIES].drop_duplicates().itertuples(index=False, name=None)
    return {key: found[key] for key in order}


def _over_seats(values: Floats) -> Floats:
    return np.ma.masked_invalid(values).mean(axis=1).filled(np.nan)
