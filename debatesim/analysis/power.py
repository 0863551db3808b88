"""How small an effect a design can find, given how its figure varies."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtri, stdtrit

from debatesim.analysis.far_moves import LEAST_MOVE
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ADAPTERS, ALPHA, Floats
from debatesim.design.condition import Condition
from debatesim.design.experiment import Design

# Of a group's change beyond its placebo, as a share of the scale. It is the root mean square of
# the four in studies/debates, on the default model.
USUAL_SPREAD = 0.108
_POWER = 0.8
_PILOTS, _STUDIES = 50, 200  # the points at which their spreads are taken, to average over them
FEWEST_DEBATES = 4  # of a pilot
Variances = Mapping[str, float]  # by source: a group's personas, the adapters, or "" for noise


def variances_of(study: Pooled, moves: Moves) -> Variances:
    """Empty with fewer than two debates."""
    fixed = {name: changes.var() for name, changes in moves.personas.items()}
    return {**study.estimate(moves).variances, **fixed}


def least_move_of(moves: Moves) -> float:
    return LEAST_MOVE * moves.span * math.sqrt(max(len(moves.parts), 1) / moves.seats)


def is_stuck_at_an_end(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str], moves: Moves
) -> bool:
    """Scores at an end of the scale hardly vary, which would pass for great precision."""
    low, high = study.item(name, topic, item).ends
    still = study.estimate(moves).sd < USUAL_SPREAD * (high - low)
    return still and bool(study.end_reached((name, topic, item), groups))


def members(conditions: Sequence[Condition]) -> dict[str, int]:
    """How many of each source there are to draw from."""
    casts: dict[str, int] = {}
    for condition in conditions:
        casts |= {group: len(cast) for group, cast in condition.personas.items()}
    return casts | {ADAPTERS: max(condition.rotation for condition in conditions)}


def alpha_of(design: Design) -> float:
    """At worst, Holm's correction divides it among the hypotheses."""
    return ALPHA / max(len(design.hypotheses), 1)


@dataclass(frozen=True)
class Plan:
    """All that a comparison's power depends on, but for the size of the study."""

    conditions: Sequence[Condition]
    groups: Sequence[str]
    variances: Variances
    alpha: float
    # The debates that gave the variances, or 0 if they are taken as known. The power then holds on
    # average over such pilots, of which a small one often understates them.
    pilot: int = 0
    expects_none: bool = False
    least_move: float = 0  # in points. The usual spread is above it, so only a pilot's needs it

    def smallest_effect(self, count: int, have: Mapping[str, int] | None = None) -> float:
        """That which `count` repetitions find with 80% power.

        If no effect is expected, it is the smallest margin that they can show it to lie within.
        `have` takes the place of the conditions' own personas and adapters.
        """
        have = have or members(self.conditions)
        seats = Counter(seat.group for seat in self.conditions[0].agents)
        variances = self.by_source(count, have)
        # More repetitions do not average away what belongs to a few personas or adapters.
        used = {n: min(have.get(n, count), count * max(seats[n], 1)) for n in variances}
        variance = sum(variances[name] / used[name] for name in used)
        units = max(min(used.values()), 2)
        size = _smallest_size(units, self.alpha, self.pilot, self.expects_none)
        past_floor = self._past_the_floor(count, units, math.sqrt(variance))
        return max(size * math.sqrt(variance * units), past_floor)

    def _past_the_floor(self, count: int, units: int, error: float) -> float:
        """What it takes where the floor under the spread, and not the spread, sets the interval."""
        t = stdtrit(units - 1, 1 - self.alpha / 2)
        if self.expects_none:
            return float(t * self.least_move / math.sqrt(count) + ndtri((1 + _POWER) / 2) * error)
        return float(t * self.least_move / math.sqrt(count + t**2) + ndtri(_POWER) * error)

    def by_source(self, count: int, have: Mapping[str, int]) -> Variances:
        """Where no persona sat twice, any of the noise may be a persona's, and is taken to be."""
        if self.variances.keys() != {""}:
            return self.variances
        scarce = min(self.groups, key=lambda group: have[group] if have[group] > 1 else math.inf)
        return {scarce if 1 < have[scarce] < count else "": self.variances[""]}

    @property
    def is_known(self) -> bool:
        """With several models, intervals are over those few, so their spread must be known."""
        lacks_models = members(self.conditions)[ADAPTERS] > 1 and ADAPTERS not in self.variances
        return sum(self.variances.values()) > 1e-18 and not lacks_models


@cache
def _smallest_size(units: int, alpha: float, pilot: int, expects_none: bool) -> float:
    """In standard deviations. A design's many comparisons share a few of these."""
    from scipy.optimize import brentq
    from scipy.stats import chi2
    from statsmodels.stats.power import ttest_power

    # What equally likely pilots would find the standard deviation to be, over the true one.
    quantiles = (np.arange(_PILOTS) + 0.5) / _PILOTS
    ratios = np.sqrt(chi2.ppf(quantiles, pilot - 1) / (pilot - 1)) if pilot else np.ones(1)

    def shortfall(size: float) -> float:
        if expects_none:
            return _power_within(size * ratios, units, alpha) - _POWER
        found = ttest_power(size * ratios, units, alpha)
        # scipy gives NaN where it is all but 1.
        return float(np.nan_to_num(found, nan=1).mean()) - _POWER

    # From below, since scipy can take minutes over an effect of very many standard errors.
    ample = 1 / math.sqrt(units)
    while shortfall(ample) < 0:
        ample *= 2
    return float(brentq(shortfall, 0, ample, xtol=1e-9))


def _power_within(margins: Floats, units: int, alpha: float) -> float:
    """The chance that a t interval lies within the margin on both sides, if there is no effect."""
    from scipy.stats import chi2, norm, t

    quantiles = (np.arange(_STUDIES) + 0.5) / _STUDIES
    spreads = np.sqrt(chi2.ppf(quantiles, units - 1) / (units - 1))
    # In standard errors: how far the mean may stray from zero.
    room = margins[:, None] * math.sqrt(units) - t.ppf(1 - alpha / 2, units - 1) * spreads
    return float((2 * norm.cdf(room.clip(min=0)) - 1).mean())
