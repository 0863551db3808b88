"""The known-groups check: do personas that should differ, differ before anyone speaks?"""

import math
from typing import Any

import pandas as pd

from debatesim.analysis.means import half_width
from debatesim.analysis.run import Run

# Of the scale's range. A model that cannot play its personas still shows small, steady gaps.
SMALLEST_GAP = 0.05
_COLUMNS = ["model", "method", "topic", "item", "higher", "lower", "personas", "gap", "low", "high"]


def compare(higher: "pd.Series[float]", lower: "pd.Series[float]", span: float) -> dict[str, Any]:
    """The gap between two groups' personas, its 95% Welch interval, and a verdict."""
    higher, lower = higher.dropna(), lower.dropna()
    gap, margin, fewest = higher.mean() - lower.mean(), math.nan, min(len(higher), len(lower))
    if fewest > 1:
        parts = [(side.var() / len(side), len(side) - 1) for side in (higher, lower)]
        variance = sum(part for part, _ in parts)
        margin = 0.0
        if variance:
            freedom = variance**2 / sum(part**2 / n for part, n in parts)
            margin = float(half_width(math.sqrt(variance), freedom))
    if not fewest:
        verdict = "unchecked"
    elif gap < SMALLEST_GAP * span:
        verdict = "failed"
    else:
        verdict = "passed" if gap - margin > 0 else "unclear"
    interval = {"gap": gap, "low": gap - margin, "high": gap + margin}
    return {"personas": fewest, **interval, "verdict": verdict}


def known_groups(run: Run) -> pd.DataFrame:
    items = {
        (topic.name, item.name): item
        for condition in run._design.conditions.values()
        for topic in condition.topics
        for item in topic.items
    }
    first = run._surveys[run._surveys["turn"] == 0]
    rows = []
    for key, answers in first.groupby(_COLUMNS[:4], sort=False):
        place = dict(zip(_COLUMNS[:4], map(str, key), strict=True))
        item = items[place["topic"], place["item"]]
        if item.known_groups and item.scale:
            # A persona gives the same first answer in every debate, so it counts once.
            higher, lower = (
                answers[answers["group"] == group].groupby("persona")["score"].mean()
                for group in (item.known_groups.higher, item.known_groups.lower)
            )
            result = compare(higher, lower, item.scale[1] - item.scale[0])
            rows.append(place | item.known_groups.model_dump() | result)
    return pd.DataFrame(rows, columns=[*_COLUMNS, "verdict"])
