"""How small an effect a design can find, given how its figure varies."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ADAPTERS
from debatesim.design.condition import Condition

_POWER = 0.8
Variances = Mapping[str, float]  # by source: a group's personas, the adapters, or "" for noise


def variances_of(study: Pooled, moves: Moves) -> Variances:
    """Empty with fewer than two debates."""
    fixed = {name: own.var() for name, own in moves.personas.items()}
    return {**study.estimate(moves).variances, **fixed}


def members(conditions: Sequence[Condition]) -> dict[str, int]:
    """How many of each source there are to draw from."""
    casts = {name: len(cast) for own in conditions for name, cast in own.personas.items()}
    return casts | {ADAPTERS: max(own.rotation for own in conditions)}


def smallest_effect(
    conditions: Sequence[Condition], variances: Variances, count: int, alpha: float
) -> float:
    """That which `count` repetitions find with 80% power."""
    seats, have = Counter(seat.group for seat in conditions[0].agents), members(conditions)
    # More repetitions do not average away what belongs to a few personas or adapters.
    used = {n: min(have.get(n, count), count * max(seats[n], 1)) for n in variances}
    variance = sum(variances[name] / used[name] for name in used)
    units = max(min(used.values()), 2)
    return _smallest_size(units, alpha) * math.sqrt(variance * units)


@cache
def _smallest_size(units: int, alpha: float) -> float:
    """In standard deviations. A design's many comparisons share a few of these."""
    from scipy.optimize import bisect
    from statsmodels.stats.power import ttest_power

    def shortfall(size: float) -> float:
        found = float(ttest_power(size, units, alpha))
        return (1 if math.isnan(found) else found) - _POWER  # scipy gives NaN where it is all but 1

    return float(bisect(shortfall, 0, 1e6, xtol=1e-9))
