"""Conditions against each other."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import bounded
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import negligible, seating
from debatesim.support.errors import InputError, suggest


class Contrasts(Estimator):
    name, title = "contrasts", "Contrasts between conditions"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Each condition minus its reference, paired by repetition."""
        names, reference, rows = list(study.conditions), asked.reference, []
        if reference is not None and reference not in names:
            raise InputError(f"There is no condition '{reference}'. {suggest(reference, names)}")
        seats = {name: seating(condition) for name, condition in study.conditions.items()}
        for (name, topic, item, group), own in study.moves.items():
            alike = [other for other in names[: names.index(name)] if seats[other] == seats[name]]
            other = reference or [*alike, names[0]][0]
            theirs = study.moves.get((other, topic, item, group))
            if (
                other != name
                # Among the cells of a factorial design, the table of factors takes its place.
                and (
                    reference
                    or not (study.conditions[name].levels and study.conditions[other].levels)
                )
                and theirs
                and len({study.item(n, topic, item).scale for n in (name, other)}) == 1
            ):
                place = {
                    "condition": name,
                    "minus": other,
                    "topic": topic,
                    "item": item,
                    "group": group,
                }
                rows += [place | row for row in outcomes(study, own - theirs)]
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Both rows of a contrast take the change's verdict: only that is the debate's doing."""
        verdicts, rows = [], table.to_dict("records")
        for after, change in zip(rows[::2], rows[1::2], strict=True):
            if change["p_holm"] < ALPHA:
                verdict = "differs"
            elif after["p_holm"] < ALPHA and change["before_low"] * change["before_high"] > 0:
                verdict = "there at turn 0"
            elif negligible(change["low"], change["high"], asked.effect):
                verdict = "no difference"
            else:
                verdict = "unclear"
            verdicts += [verdict] * 2
        return table.assign(verdict=verdicts)


def outcomes(study: Pooled, moves: Moves) -> Iterator[dict[str, Any]]:
    """The final score and the change, each beside the difference at turn 0."""
    before, change = study.estimate(moves, "before"), bounded(study, moves)
    for outcome in ("after", "change") if before.count else ():
        found = study.estimate(moves, outcome)
        low, high, p = (
            (found.low, found.high, found.p)
            if outcome == "after"
            else (change[k] for k in ("low", "high", "p"))
        )
        if outcome == "after" and not moves.complete:  # missing scores leave this as much open
            low, high = (
                low + change["least"] - change["change"],
                high + change["most"] - change["change"],
            )
            p = p if low * high > 0 else 1.0
        size = found.mean / found.sd if found.sd > 1e-9 else np.nan
        row = {
            "outcome": outcome,
            "debates": found.count,
            "difference": found.mean,
            "low": low,
            "high": high,
        }
        yield row | {"effect_size": size, "p": p} | before.columns("before")
