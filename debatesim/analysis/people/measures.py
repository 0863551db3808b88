"""How near each predictor comes to the people."""

import math
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from debatesim.analysis.people.jackknife import Rows
from debatesim.analysis.sampling import Floats

SIMULATED = ("agents", "calibrated")
BASELINES = ("group_mean", "no_change", "regression")
ALL = "(all)"
_STILL = 0.5  # a move of less would round to the same answer

Key = tuple[str, str, str]  # measure, group, predictor


class Measures:
    """Of one wave. Only people with every figure count, so predictors meet the same people."""

    def __init__(self, rows: pd.DataFrame, wave: str) -> None:
        columns = {name: f"{name}_{wave}" for name in ("people", *SIMULATED, *BASELINES)}
        needed = ["people_before", "agents_before", columns["people"], columns["agents"]]
        rows = rows.dropna(subset=needed)
        # A guess that cannot be made for most, for lack of other tables, is left out.
        columns = {k: c for k, c in columns.items() if c in rows and rows[c].notna().mean() > 0.8}
        self.rows = rows = rows.dropna(subset=list(columns.values()))
        self._now = {name: rows[column].to_numpy(float) for name, column in columns.items()}
        # A baseline starts from a person's own answer, and an agent from its own.
        self._then = {
            name: rows[f"{name if name in SIMULATED else 'people'}_before"].to_numpy(float)
            for name in columns
            if wave == "after"
        }
        self._groups = rows["group"].to_numpy()
        self._items = pd.factorize(rows["item"])[0]
        self._cells = rows.groupby(["item", "group"]).ngroup().to_numpy()

    def __call__(self, kept: Rows) -> dict[Key, float]:
        found = dict(self._accuracy(kept))
        if not self._items.any():  # levels of different items do not add up
            found |= self._by_group(kept)
        return found

    def _accuracy(self, kept: Rows) -> Iterator[tuple[Key, float]]:
        real, items, cells = self._now["people"][kept], self._items[kept], self._cells[kept]
        errors = {name: _root_mean(own[kept] - real) for name, own in self._now.items()}
        for name, own in ((name, own[kept]) for name, own in self._now.items()):
            if name != "people":
                yield ("error", ALL, name), errors[name]
                yield ("r", ALL, name), _r(_centred(own, items), _centred(real, items))
            # Left out of its own fit, a group's mean runs against each member's answer.
            if name not in ("people", "group_mean"):
                yield ("r_within", ALL, name), _r(_centred(own, cells), _centred(real, cells))
            for ours in SIMULATED if name in BASELINES else ():
                if ours in errors:
                    yield (f"error_minus_{name}", ALL, ours), errors[ours] - errors[name]
            if name in SIMULATED:
                spreads = [_root_mean(_centred(values, cells)) for values in (own, real)]
                yield ("spread_ratio", ALL, name), spreads[0] / (spreads[1] or math.nan)
            if self._then and name in ("people", "agents"):
                still = np.abs(own - self._then[name][kept]) < _STILL
                yield ("unmoved", ALL, name), float(still.mean())

    def _by_group(self, kept: Rows) -> dict[Key, float]:
        found: dict[Key, float] = {}
        groups = sorted(set(self._groups[kept]))
        for name in filter(self._now.__contains__, ("people", *SIMULATED)):
            for group in groups:
                own = kept & (self._groups == group)
                now = self._now[name][own]
                if self._then:
                    then = self._then[name][own]
                    found["change", group, name] = now.mean() - then.mean()
                    found["spread_change", group, name] = _spread(now) - _spread(then)
                else:
                    found["mean", group, name] = now.mean()
                    found["spread", group, name] = _spread(now)
                if self._then and name != "people":
                    off = found["change", group, name] - found["change", group, "people"]
                    found["change_minus_people", group, name] = off
            for pair in combinations(groups, 2) if self._then else ():
                # With the higher group first, so that a narrowing is negative.
                high, low = sorted(
                    pair, key=lambda g: -self._then["people"][self._groups == g].mean()
                )
                apart = found["change", high, name] - found["change", low, name]
                found["gap_change", f"{high} - {low}", name] = apart
        return found


def _root_mean(values: Floats) -> float:
    return math.sqrt(values @ values / len(values))


def _spread(values: Floats) -> float:
    return float(values.std(ddof=1)) if len(values) > 1 else math.nan


def _centred(values: Floats, cells: np.ndarray) -> Floats:
    means = np.bincount(cells, values) / np.maximum(np.bincount(cells), 1)
    centred: Floats = values - means[cells]
    return centred


def _r(one: Floats, other: Floats) -> float:
    scale = math.sqrt((one @ one) * (other @ other))
    return float(one @ other / scale) if scale > 1e-9 else math.nan
