"""Intervals over tables. People who sat together heard the same things, so they count as one."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from debatesim.analysis.sampling import Estimate

Key = TypeVar("Key", bound=Hashable)
Rows = NDArray[np.bool_]
_MOST_BLOCKS = 50  # more tables than this are left out in blocks


def over_tables(
    figures: Callable[[Rows], Mapping[Key, float]], tables: NDArray[np.int64]
) -> dict[Key, Estimate]:
    """Figures of all rows, each with the error that leaving out one table at a time shows."""
    blocks = np.unique(tables, return_inverse=True)[1] % _MOST_BLOCKS
    whole, count = figures(np.ones(len(blocks), bool)), blocks.max() + 1
    without = [figures(blocks != block) for block in range(count)] if count > 1 else []
    found = {}
    for key, value in whole.items():
        values = np.array([part.get(key, np.nan) for part in without])
        # A table that holds none of a figure's people leaves it as it was, and is no evidence.
        moved = int((np.abs(values - value) > 1e-12).sum()) or count
        error = np.sqrt((count - 1) * values.var()) if without else np.nan
        found[key] = Estimate(value, float(error), moved - 1, moved)
    return found
