"""The hypotheses that the experiment stated in advance."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, reduce
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.estimators.pulls import ENDS, fits
from debatesim.analysis.means import bounded, moves_in
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import supported
from debatesim.design.experiment import Hypothesis

_SMALLEST_PULL = 0.05  # that matters, as `effect` is for points


class Hypotheses(Estimator):
    name, title, family = "hypotheses", "Primary hypotheses", "primary"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        stated = any(run._design.hypotheses for run in study.runs.values())
        return stated and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows, pulls = [], cache(lambda: list(fits(study)))
        for prefix, run in study.runs.items():
            for name, claim in run._design.hypotheses.items():
                place = {
                    "condition": f"{prefix}{claim.condition}",
                    "topic": claim.topic,
                    "item": claim.item,
                }
                place["minus"] = claim.minus and prefix + claim.minus
                found = (
                    _change(study, claim, place) if claim.group else _pull(pulls(), claim, place)
                )
                what = {
                    "hypothesis": prefix + name,
                    "measure": claim.measure,
                    "group": " - ".join(claim.group),
                }
                # One that cannot be tested yet still counts among those that were stated.
                estimate, low, high, p = found or (np.nan, np.nan, np.nan, 1.0)
                figures = {"estimate": estimate, "low": low, "high": high, "p": p}
                rows.append(what | place | {"expect": claim.expect} | figures)
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        verdicts = [
            supported(
                r["expect"],
                r["low"],
                r["high"],
                r["p_holm"],
                asked.effect if r["group"] else _SMALLEST_PULL,
            )
            for r in table.to_dict("records")
        ]
        return table.assign(verdict=verdicts)


def _change(study: Pooled, claim: Hypothesis, place: Mapping[str, Any]) -> Sequence[float]:
    names, item = (
        filter(None, [place["condition"], place["minus"]]),
        (place["topic"], place["item"]),
    )
    try:
        moves = reduce(operator.sub, (moves_in(study, name, *item, claim.group) for name in names))
    except KeyError:  # an unfinished run
        return ()
    if claim.measure in ("early", "final"):
        if not moves.complete or moves.personas:  # only a change has intervals for these cases
            return ()
        values = moves.after if claim.measure == "final" else 2 * moves.early - moves.change
        own = study.estimate(replace(moves, change=values))
        return own.mean, own.low, own.high, own.p
    found = bounded(study, moves)
    return [found[key] for key in ("change", "low", "high", "p")]


def _pull(
    rows: Sequence[dict[str, Any]], claim: Hypothesis, place: Mapping[str, Any]
) -> Sequence[float]:
    for row in rows:
        here = place["condition"] in row["among"] and (row["topic"], row["item"]) == (
            claim.topic,
            claim.item,
        )
        if here and claim.measure in row:
            return [row[claim.measure + end] for end in (*ENDS, "_p")]
    return ()
