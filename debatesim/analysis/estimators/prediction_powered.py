"""A group's mean from a few real answers and many agents' scores.

Prediction-powered inference with a tuned weight (Angelopoulos, Duchi and Zrnic, arXiv
2311.01453). The agents only correct for who happened to answer, so their own bias cancels.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.people.jackknife import Rows, over_tables
from debatesim.analysis.people.predictions import cases
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import Floats

_FEWEST = 5  # with an answer, and without


def corrected_means(study: Pooled) -> pd.DataFrame:
    rows = []
    for case in cases(study):
        seats = case.rows.groupby(["group", "id"])["table"]
        # Seats drawn by weight repeat some people and skip others, which is no random sample.
        if seats.nunique().max() > 1:
            continue
        tables = seats.min()
        people = case.rows.groupby(["group", "id"]).mean().assign(table=tables)
        waves = ["after"] if case.told else ["before", "after"]
        for wave in waves:
            real, score = f"people_{wave}", f"agents_{wave}"
            if score not in people:
                continue
            for group, members in people.dropna(subset=score).groupby("group"):
                if _FEWEST <= members[real].count() <= len(members) - _FEWEST:
                    place = {"condition": case.condition, "wave": wave, "item": case.item}
                    columns = (members[name].to_numpy() for name in (real, score, "table"))
                    rows.append(place | {"group": group} | corrected_mean(*columns))
    return pd.DataFrame(rows)


def corrected_mean(answers: Floats, scores: Floats, tables: Any) -> dict[str, float]:
    """`answers` is NaN for those who gave none."""
    real = ~np.isnan(answers)

    def means(kept: Rows) -> dict[str, float]:
        y, f, rest = answers[kept & real], scores[kept & real], scores[kept & ~real]
        if not len(y):
            return {}
        spread = scores[kept].var(ddof=1) * (1 + len(y) / len(rest)) if len(rest) else 0
        shared = np.mean((y - y.mean()) * (f - f.mean()))
        weight = np.clip(shared / spread, 0, 1) if spread > 1e-12 else 0
        shift = weight * (rest.mean() - f.mean()) if weight else 0
        return {"estimate": y.mean() + shift, "people_only": y.mean()}

    found = over_tables(means, tables)
    # Tables without answers add little to the error, and so no degrees of freedom.
    estimate = replace(found["estimate"], freedom=len(set(tables[real])) - 1)
    count, r = int(real.sum()), 0.0
    if scores[real].std() * answers[real].std() > 1e-12:
        r = pd.Series(answers).corr(pd.Series(scores))
    explained = max(1 - (1 - r**2) * (count - 1) / (count - 2), 0) if r > 0 else 0
    worth = count / (1 - explained * (1 - real.mean())) - count
    return (
        {"people": count, "agents": len(scores) - count}
        | estimate.columns("estimate")
        | found["people_only"].columns("people_only")
        | {"worth": math.floor(worth + 1e-6)}
    )
