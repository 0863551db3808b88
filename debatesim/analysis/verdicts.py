"""From estimates to words: one correction for many tests, and controls to judge against."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.design.experiment import Condition
from debatesim.design.topics import Item

_NEAR_END = 0.05  # of the scale


def holm(p: "pd.Series[float]") -> "pd.Series[float]":
    """p-values corrected for how many there are."""
    from statsmodels.stats.multitest import multipletests

    adjusted, known = p.astype(float), p.notna()
    if known.any():
        adjusted[known] = multipletests(p[known], method="holm")[1]
    return adjusted


def negligible(low: float, high: float, margin: float) -> bool:
    """The equivalence test: the whole 95% interval lies within the margin."""
    return bool(-margin < low and high < margin)


def supported(expect: str, low: float, high: float, p_holm: float, margin: float) -> str:
    """The verdict on a hypothesis that a quantity is positive, negative or none."""
    if expect == "none":
        beyond = p_holm < ALPHA and max(low, -high) > margin
        return (
            "supported"
            if negligible(low, high, margin)
            else "refuted"
            if beyond
            else "inconclusive"
        )
    low, high = (low, high) if expect == "positive" else (-high, -low)
    if p_holm < ALPHA and low > 0:
        return "supported"
    return "refuted" if low <= 0 and high < margin else "inconclusive"


def control_of(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> str | None:
    """The condition's control, if that has these groups' scores on the same scale."""
    control = study.control_of.get(name)
    if control is None or any((control, topic, item, g) not in study.all_moves for g in groups):
        return None
    same = study.item(control, topic, item).scale == study.item(name, topic, item).scale
    return control if same else None


def seating(condition: Condition) -> list[str]:
    return sorted(seat.group for seat in condition.agents)


def end_reached(item: Item, *means: float) -> str | None:
    """Scores so near an end of the scale have no room to show a move toward it."""
    low, high = item.ends
    near = _NEAR_END * (high - low)
    return (
        "ceiling"
        if np.fmax.reduce(means) >= high - near
        else "floor"
        if np.fmin.reduce(means) <= low + near
        else None
    )


def movement(row: Mapping[Any, Any], margin: float) -> str:
    """The verdict on a change, against its control where it has one."""
    controlled = pd.notna(row.get("control"))
    keys = ("beyond_control_low", "beyond_control_high", "control_p_holm")
    low, high, p_holm = (row[key] for key in (keys if controlled else ("low", "high", "p_holm")))
    if p_holm < ALPHA:
        # A group that stood still while its control moved has not moved.
        along = not controlled or (row["p_holm"] < ALPHA and row["change"] * low > 0)
        return "moved" if along else "unlike its control"
    if pd.notna(row.get("limit")):
        return f"at the {row['limit']}"
    if negligible(row["low"], row["high"], margin):
        return "no change"
    if controlled and negligible(low, high, margin):
        return "like its control"
    return "missing answers" if row["least"] < 0 < row["most"] else "unclear"
