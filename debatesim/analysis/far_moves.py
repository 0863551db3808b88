"""Widening the t interval of a mean change, since often most agents stay put and a few move far.

A sample that has too few of those has the wrong mean and too little spread at once, so the t
interval misses on their side. Those that were met show in the sample's skew. Those that were not
leave no trace in it, and only a floor under the spread allows for them.
"""

import math
from dataclasses import replace

import numpy as np

from debatesim.analysis.sampling import Estimate, Floats

# Shares of the scale. studies/planted/skew.py measures what the first two cost and gain.
LEAST_MOVE = 0.1  # the root mean square of one agent's changes is taken to be at least this
LEAST_SPREAD = 0.01  # and their standard deviation this, however far all of them moved
# A study that may stop early would stop just when it has met no far move, so its errors also allow
# for one debate that moves by this much.
UNSEEN_MOVE = 0.4


def allowing_for_far_moves(
    found: Estimate, changes: Floats, span: float, rounding: float = 0, averaged: int = 1
) -> Estimate:
    """`found` is the mean of `changes`, each of which is the mean of `averaged` moves.

    `span` is the length of the scale, and `rounding` the variance that comes of its steps.
    """
    if not found.freedom > 0:
        return found
    unit = span / math.sqrt(averaged)
    # Agents who have plainly moved are no sample that missed its movers, so the mean counts.
    variance = max((LEAST_MOVE * unit) ** 2 - found.mean**2, (LEAST_SPREAD * unit) ** 2)
    if found.error < 1e-9:  # in coarse steps, a few can all answer alike, which is no certainty
        variance = max(variance, rounding)
    error = max(found.error, math.sqrt(variance / found.count))
    if found.looks:
        error = max(error, UNSEEN_MOVE * span / found.count)
    return replace(found, error=error, tail=_tail(changes[~np.isnan(changes)]))


def _tail(changes: Floats) -> float:
    """From as much of the skewness as exceeds its standard error in normal samples.

    Symmetric changes would otherwise pay for the skew that they have by chance.
    """
    count = len(changes)
    if count < 3 or (spread := float(changes.std(ddof=1))) < 1e-9:
        return 0
    cubes = float((((changes - changes.mean()) / spread) ** 3).sum())
    skewness = cubes * count / ((count - 1) * (count - 2))
    by_chance = math.sqrt(6 * count * (count - 1) / ((count - 2) * (count + 1) * (count + 3)))
    return math.copysign(max(abs(skewness) - by_chance, 0), skewness) * spread / count
