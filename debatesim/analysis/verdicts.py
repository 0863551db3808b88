"""The verdicts that tables give, and the rules that they share."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from debatesim.analysis.sampling import ALPHA, Bounds

# Of any comparison.
DIFFERS = "differs"
CONTROLS_DIFFER = "controls differ"
NO_DIFFERENCE = "no difference"
UNCLEAR = "unclear"

# Of a change.
MOVED = "moved"
CAME_BACK = "moved and came back"
UNCONTROLLED_CHANGE = "uncontrolled change"
UNLIKE_CONTROL = "unlike its control"
LIKE_CONTROL = "like its control"
NO_CHANGE = "no change"
MISSING_ANSWERS = "missing answers"

# Of a hypothesis.
SUPPORTED = "supported"
REFUTED = "refuted"
INCONCLUSIVE = "inconclusive"
EXPLORATORY = "exploratory"
NO_CONTROL = "no control"


def is_clear(p_holm: float) -> bool:
    """Whether a test survived the correction. One that was not made, and is NaN, did not."""
    return bool(p_holm < ALPHA)


def is_negligible(found: Bounds, margin: float) -> bool:
    """The equivalence test: the whole 95% interval lies within the margin."""
    return bool(-margin < found.low and found.high < margin)


def holm(p: "pd.Series[float]") -> "pd.Series[float]":
    """p-values corrected for how many there are.

    Not by statsmodels, which collects all garbage at each call. That is slow with a model loaded.
    """
    adjusted = p.to_numpy(float, copy=True)
    rising = np.argsort(adjusted)[: p.count()]  # missing ones sort last
    steps = adjusted[rising] * np.arange(len(rising), 0, -1)
    adjusted[rising] = np.minimum(np.maximum.accumulate(steps), 1)
    return pd.Series(adjusted, p.index, name=p.name)


def correct_together(tables: Sequence[pd.DataFrame]) -> None:
    """Turn each column `p` or `NAME_p` into `p_holm` or `NAME_p_holm`, as one family, in place."""
    tests = []
    uncorrected: list[float] = []
    for table in tables:
        for column in table.columns:
            if re.search("(^|_)p$", str(column)):
                tests.append((table, column))
                uncorrected.extend(table[column])
    corrected = holm(pd.Series(uncorrected, dtype=float)).to_numpy()
    start = 0
    for table, column in tests:
        table[column] = corrected[start : start + len(table)]
        table.columns = table.columns.where(table.columns != column, f"{column}_holm")
        start += len(table)
