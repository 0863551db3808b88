"""The known-groups check: do personas that should differ, differ before anyone speaks?"""

import math
import warnings
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables

# Of the scale's range. A model that cannot play its personas still shows small, steady gaps.
SMALLEST_GAP = 0.05
_COLUMNS = ["model", "method", "topic", "item", "higher", "lower", "personas", "gap", "low", "high"]


class Validity(Estimator):
    name, title = "validity", "Can the scores be trusted?"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return checks(study)

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True


def checks(study: Pooled) -> pd.DataFrame:
    return pd.concat(map(known_groups, study.runs.values())).drop_duplicates()


def compare(higher: "pd.Series[float]", lower: "pd.Series[float]", span: float) -> dict[str, Any]:
    """The gap between two groups' personas, its 95% Welch interval, and a verdict."""
    higher, lower = higher.dropna(), lower.dropna()
    gap, margin, fewest = higher.mean() - lower.mean(), math.nan, min(len(higher), len(lower))
    if fewest > 1:
        with warnings.catch_warnings(action="ignore"):  # about groups without any spread
            welch = stats.ttest_ind(higher, lower, equal_var=False).confidence_interval()
        margin = np.nan_to_num(welch.high - gap)
    if not fewest:
        verdict = "unchecked"
    elif gap < SMALLEST_GAP * span:
        verdict = "failed"
    else:
        verdict = "passed" if gap - margin > 0 else "unclear"
    interval = {"gap": gap, "low": gap - margin, "high": gap + margin}
    return {"personas": fewest, **interval, "verdict": verdict}


def known_groups(run: Tables) -> pd.DataFrame:
    items = {
        (topic.name, item.name): item
        for condition in run._design.conditions.values()
        for topic in condition.topics
        for item in topic.measures
    }
    first = run._scores[run._scores["turn"] == 0]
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
