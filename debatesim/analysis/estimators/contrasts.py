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
from debatesim.analysis.wording import Row, notable, size_of, validity_note, where
from debatesim.support.errors import InputError, suggest

OUTCOME = """outcome debates difference low high effect_size p_holm before before_low before_high
verdict validity"""


class Contrasts(Estimator):
    name, title = "contrasts", "Contrasts between conditions"
    columns = f"condition minus topic item group {OUTCOME}"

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
        place = list(table.columns[: list(table.columns).index("outcome")])
        verdicts = pd.Series("", table.index)
        for _, both in table.groupby(place, dropna=False):
            rows = {row["outcome"]: row for row in both.to_dict("records")}
            verdicts[both.index] = _verdict(rows.get("after"), rows["change"], asked.effect)
        return table.assign(verdict=verdicts)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return notable(of_changes(table), _describe, "Nothing to contrast.")


def of_changes(table: pd.DataFrame) -> pd.DataFrame:
    """Without the rows on final scores."""
    return table[table["outcome"] == "change"]


def _verdict(after: Row | None, change: Row, margin: float) -> str:
    if after is None:
        return "not comparable"
    if change["p_holm"] < ALPHA:
        return "differs"
    if after["p_holm"] < ALPHA and change["before_low"] * change["before_high"] > 0:
        return "there at the fork" if change["start"] else "there at turn 0"
    return "no difference" if negligible(change["low"], change["high"], margin) else "unclear"


def _describe(row: Row) -> str:
    return (
        f"{where(row)} the {row['group']} agents' change is {size_of(row, 'difference')} from that "
        f"in {row['minus']}, and they began {size_of(row, 'before')} apart. "
        f"Verdict: {row['verdict']}.{validity_note(row)}"
    )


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
        yield row | {"effect_size": size, "p": p, "start": moves.start} | before.columns("before")
