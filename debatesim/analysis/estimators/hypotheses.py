"""The hypotheses that the experiment stated, each tested against its control and its own margin."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.estimators.pulls import fits
from debatesim.analysis.means import moves_in
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA, Bounds
from debatesim.analysis.verdicts import at_stake, control_of, end_reached
from debatesim.analysis.wording import Row, size_of, validity_note
from debatesim.design.experiment import Hypothesis

_NAMES = ("hypothesis", "condition", "minus")
_AWAY = {"ceiling": "negative", "floor": "positive"}
_MEASURES = {
    "early": "first cycle's change minus the rest",
    "final": "final score",
    "gap": "change in the gap",
}
_UNTESTED = {
    "exploratory": "is exploratory, as it was stated after its debates had run",
    "no control": "has no control, and so no verdict",
}


class Hypotheses(Estimator):
    name, title, family = "hypotheses", "Primary hypotheses", "primary"
    columns = """hypothesis measure group condition topic item minus expect estimate low high margin
    tested_against p_holm preregistered verdict validity"""

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        stated = any(run.design.hypotheses for run in study.runs.values())
        return stated and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows = []
        for prefix, tables in study.tables.items():
            # Other runs beside it must not change a hypothesis's figure.
            own = Pooled([tables]) if prefix else study
            claims, late = tables.run.design.hypotheses, tables.run.design.post_hoc
            pulls = [] if all(claim.group for claim in claims.values()) else list(fits(own))
            for name, claim in claims.items():
                row = {"hypothesis": name} | _row(own, claim, pulls, name not in late)
                rows.append(row | {key: row[key] and prefix + row[key] for key in _NAMES})
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(verdict=table["verdict"].mask(table["p_holm"] >= ALPHA, "inconclusive"))

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [_describe(row) for row in table.to_dict("records")]


def _row(study: Pooled, claim: Hypothesis, pulls: Sequence[Row], preregistered: bool) -> Row:
    name, topic, item = str(claim.condition), str(claim.topic), str(claim.item)
    if claim.group:
        minus = claim.minus or study.control_of.get(name)
        found = _change(study, claim, minus)
    else:
        minus, found = None, _pull(pulls, claim)
    verdict, against = at_stake(claim.expect, found, claim.smallest)
    # One that cannot be tested yet still counts among those that were stated.
    p = 1.0 if math.isnan(found.low) else found.p_against(against)
    limit = None
    if claim.group and not math.isnan(found.mean):
        limit = end_reached(study, name, topic, item, claim.group)
    # That nothing moved says little where there was no room to move.
    nothing = verdict == ("supported" if claim.expect == "none" else "refuted")
    if limit and nothing and (claim.expect != _AWAY[limit] or len(claim.group) > 1):
        p = 1.0
    # A claim about a placebo is about what any talk does, which needs no control.
    if claim.group and not (minus or study.conditions[name].placebo):
        verdict, against, p = "no control", math.nan, math.nan
    if not preregistered:
        verdict, against, p = "exploratory", math.nan, math.nan
    return {
        "measure": claim.measure,
        "group": " - ".join(claim.group),
        "condition": name,
        "topic": topic,
        "item": item,
        "minus": minus,
        "expect": claim.expect,
        "estimate": found.mean,
        "low": found.low,
        "high": found.high,
        "margin": claim.smallest,
        "tested_against": float(against),
        "p": p,
        "preregistered": preregistered,
        "verdict": verdict,
        "limit": limit,
    }


def _change(study: Pooled, claim: Hypothesis, minus: str | None) -> Bounds:
    name, measure = str(claim.condition), (str(claim.topic), str(claim.item), claim.group)
    if minus and not claim.minus and not control_of(study, name, *measure):
        return Bounds()
    try:
        moves = moves_in(study, name, *measure)
        if minus:
            moves -= moves_in(study, minus, *measure)
    except KeyError:  # an unfinished run
        return Bounds()
    if claim.measure in ("early", "final"):
        if not moves.complete or moves.personas:  # only a change has intervals for these cases
            return Bounds()
        values = moves.after if claim.measure == "final" else 2 * moves.early - moves.change
        moves = replace(moves, change=values)
    return study.bounds(moves)


def _pull(rows: Sequence[Row], claim: Hypothesis) -> Bounds:
    for row in rows:
        here = (row["topic"], row["item"]) == (claim.topic, claim.item)
        if here and claim.condition in row["among"] and claim.measure in row["estimates"]:
            found = row["estimates"][claim.measure]
            return Bounds(found.mean, found, found)
    return Bounds()


def _describe(row: Row) -> str:
    size = size_of(row, "estimate")
    found = "could not be estimated" if size == "-" else f"is {size}"
    measure = _MEASURES.get(row["measure"], row["measure"].replace("_", " "))
    if pd.notna(row["minus"]):
        measure += f", less that in {row['minus']},"
    if pd.notna(row["limit"]):
        found += f", near the {row['limit']}"
    verdict = _UNTESTED.get(row["verdict"], f"is {row['verdict']}")
    return (
        f"{row['hypothesis']} {verdict}: the {measure} {found}, where {row['expect']} was "
        f"expected.{validity_note(row)}"
    )
