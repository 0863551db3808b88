"""Whether an item's pairs, or an index's items, measure one thing at the first survey."""

import json
import math
from typing import Any, cast

import numpy as np
import pandas as pd

from debatesim.analysis.indexes import keyed
from debatesim.analysis.pooled import Pooled
from debatesim.survey.balanced import place as place_of

_KEYS = ["model", "topic", "item", "method"]
_PERSONA = ["group", "persona"]


def reliability(study: Pooled) -> pd.DataFrame:
    first, rows = study.answers[study.answers["turn"] == 0], []
    topics = {t.name: t for condition in study.conditions.values() for t in condition.topics}
    for key, answers in first.dropna(subset="score").groupby(_KEYS, sort=False):
        place = dict(zip(_KEYS, map(str, key), strict=True))
        if items := topics[place["topic"]].indexes.get(place["item"]):
            agents = answers[["condition", "topic", "repetition", "seat"]]
            parts = keyed(first.merge(agents), items).pivot_table("score", _PERSONA, "item")
            rows.append(place | _consistency(parts))
        elif answers["parts"].notna().all():
            chances = pd.DataFrame(
                map(json.loads, answers["parts"]), pd.MultiIndex.from_frame(answers[_PERSONA])
            )
            agree = chances.groupby(_PERSONA).mean()
            places = np.vectorize(place_of)(agree.iloc[:, ::2], agree.iloc[:, 1::2])
            parts = pd.DataFrame(places, agree.index)
            parts.columns = pd.Index(f"pair {n + 1}" for n in range(parts.shape[1]))
            rows.append(place | _consistency(parts) | {"acquiescence": agree.mean(axis=None)})
    return pd.DataFrame(rows)


def _consistency(parts: pd.DataFrame) -> dict[str, Any]:
    """From a row for each persona. A wide gap between groups alone gives a high alpha."""
    found: dict[str, Any] = {"parts": parts.shape[1], "personas": len(parts)}
    if len(parts) < 3 or parts.shape[1] < 2:
        return found
    centred = parts - parts.groupby("group").transform("mean")
    found |= {"alpha": alpha(parts), "alpha_within": alpha(centred)}
    with np.errstate(all="ignore"):
        fits = pd.Series({c: parts[c].corr(parts.drop(columns=c).sum(axis=1)) for c in parts})
    return found | ({"weakest": fits.idxmin(), "weakest_r": fits.min()} if fits.count() else {})


def alpha(parts: pd.DataFrame) -> float:
    """Cronbach's."""
    count, whole = parts.shape[1], cast(float, parts.sum(axis=1).var())
    return count / (count - 1) * (1 - parts.var().sum() / whole) if whole > 1e-12 else math.nan
