"""The hypotheses that the experiment stated, each tested against its control and its own margin."""

import math
from collections.abc import Sequence

import pandas as pd

from debatesim.analysis.claims import moves_of
from debatesim.analysis.estimator import Arguments, Estimator, Headline, Limit
from debatesim.analysis.estimators.pulls import fits
from debatesim.analysis.limits import too_small
from debatesim.analysis.means import beyond_control
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA, Bounds
from debatesim.analysis.verdicts import CORRECTED, at_stake, end_reached
from debatesim.analysis.wording import (
    Row,
    about,
    agents_of,
    called,
    capital,
    listed,
    plain,
    size_of,
    validity_note,
    where,
)
from debatesim.design.experiment import Hypothesis

_NAMES = ("hypothesis", "condition", "minus")
_LONGEST_NAME = 12  # a longer one would only say the claim twice
_AWAY = {"ceiling": "negative", "floor": "positive"}
# What a claim says, where a positive figure is expected, a negative one, or none.
_VERBS = {
    "change": ("rise", "fall", "do not change"),
    "early": (
        "rise more in the first cycle than later",
        "fall more in the first cycle than later",
        "change as much in the first cycle as later",
    ),
    "final": ("end higher", "end lower", "end no different"),
    "gap": ("rises", "falls", "does not change"),
    "pull": ("is positive", "is negative", "is absent"),
}
# In the order in which they are told.
_MEANINGS = {
    "supported": "the data clearly bear the claim out",
    "refuted": "the data clearly rule out the claim, at any size that matters",
    "inconclusive": "the data settle it neither way",
    "exploratory": "it was stated after its debates had run, and so is not tested",
    "no control": "it has nothing to be compared with, and so is not tested",
}


class Hypotheses(Estimator):
    name, title, family = "hypotheses", "Primary hypotheses", "primary"
    columns = """hypothesis measure group condition topic item minus expect estimate low high margin
    tested_against p_holm preregistered verdict validity statement"""
    few = "hypothesis statement estimate low high verdict validity"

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
                rows[-1]["among"] = row["among"] and [prefix + cell for cell in row["among"]]
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(
            verdict=table["verdict"].mask(table["p_holm"] >= ALPHA, "inconclusive"),
            statement=[_claim(row, study) for row in table.to_dict("records")],
        )

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        return super().shown(
            table.assign(verdict=[*map(_verdict, table.to_dict("records"))]), study
        )

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [_count(table), _key(table)]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        order = list(_MEANINGS)
        clearest = table.sort_values("p_holm", kind="stable").to_dict("records")
        # Few figures fit, and one that stood still must not push out one that moved.
        clearest.sort(key=lambda row: (row["expect"], row["verdict"]) == ("none", "supported"))
        rows = sorted(clearest, key=lambda row: order.index(row["verdict"]))
        if len(rows) == 1:
            return Headline(90, _describe(rows[0]), key=_key(table))
        return Headline(90, _count(table), list(map(_describe, rows)), _key(table))

    def limits(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Limit]:
        # Pulls are not in points, and more debates would not lift a ceiling.
        in_points = table[(table["group"] != "") & table["estimate"].notna()]
        open_ = in_points[in_points["verdict"] == "inconclusive"]
        open_ = open_[~open_["reason"].str.startswith("scores")]
        what = "hypotheses" if len(table) > 1 else "hypothesis"
        limits = [too_small(open_, what, len(table), open_["margin"].min())] if len(open_) else []
        changes = in_points[in_points["measure"].isin(["change", "gap"])].to_dict("records")
        if turned := sum(_turns_with_control(row, study) for row in changes):
            text = (
                f"The answer depends on the control: for {turned} of the hypotheses, the estimate "
                "has the other sign against the condition's own control."
            )
            limits.append(Limit(62, text))
        if (table["measure"] == "final").any():
            text = (
                "A final score includes any difference from before the debate, so the talk need "
                "not have caused it."
            )
            limits.append(Limit(66, text))
        return limits


def _turns_with_control(row: Row, study: Pooled) -> bool:
    place = row["condition"], row["topic"], row["item"], row["group"].split(" - ")
    if row["among"] or row["minus"] == study.control_of.get(row["condition"]):
        return False
    return bool(beyond_control(study, *place)["beyond_control"] * row["estimate"] < 0)


def _row(study: Pooled, claim: Hypothesis, pulls: Sequence[Row], preregistered: bool) -> Row:
    own, subtracted = claim.sides(study.conditions)
    name, topic, item = own[0], str(claim.topic), str(claim.item)
    if claim.group:
        minus = claim.minus or study.control_of.get(name)
        moves = moves_of(study, claim, own, subtracted)
        found = study.bounds(moves) if moves else Bounds()
    else:
        minus, found = None, _pull(pulls, claim)
    assert claim.margin, "a stored hypothesis has its margin"
    verdict, against = at_stake(claim.expect, found, claim.margin)
    # One that cannot be tested yet still counts among those that were stated.
    p = 1.0 if math.isnan(found.low) else found.p_against(against)
    # Why it is inconclusive, should it turn out so.
    reason = CORRECTED if p < ALPHA else ""
    limit = None
    if claim.group and not math.isnan(found.mean):
        ends = (end_reached(study, cell, topic, item, claim.group) for cell in own)
        limit = next(filter(None, ends), None)
    # That nothing moved says little where there was no room to move.
    nothing = verdict == ("supported" if claim.expect == "none" else "refuted")
    if limit and nothing and (claim.expect != _AWAY[limit] or len(claim.group) > 1):
        p, reason = 1.0, f"scores were at the {limit}"
    if claim.factor:
        name, minus = (f"{claim.factor}={level}" for level in (claim.level, claim.against))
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
        "margin": claim.margin,
        "tested_against": float(against),
        "p": p,
        "preregistered": preregistered,
        "verdict": verdict,
        "reason": reason,
        "debates": found.least.count,
        "among": own + subtracted if claim.factor else None,
    }


def _pull(rows: Sequence[Row], claim: Hypothesis) -> Bounds:
    for row in rows:
        here = (row["topic"], row["item"]) == (claim.topic, claim.item)
        if here and claim.condition in row["among"] and claim.measure in row["estimates"]:
            found = row["estimates"][claim.measure]
            return Bounds(found.mean, found, found)
    return Bounds()


def _claim(row: Row, study: Pooled) -> str:
    verbs = _VERBS.get(row["measure"], _VERBS["pull"])
    verb = verbs[("positive", "negative", "none").index(row["expect"])]
    if row["measure"] == "gap":
        what = f"the gap {row['group']}"
    elif row["group"]:
        what = f"{agents_of(row['group'])}' scores"
    else:
        what = f"the {plain(row['measure'])}"
    against = ""
    if pd.notna(row["minus"]):
        against = f", relative to {called(row['minus'], study)}"
    return capital(f"{where(row, study)}{what} on {about(row, study)} {verb}{against}.")


def _verdict(row: Row) -> str:
    reason = row["reason"] if row["verdict"] == "inconclusive" else ""
    return f"{row['verdict']} ({reason})" if reason else str(row["verdict"])


def _describe(row: Row) -> str:
    size, claim = size_of(row, "estimate"), row["statement"].removesuffix(".")
    found = "it could not be estimated" if size == "-" else f"the estimate is {size}"
    verdict = "untested, with no control" if row["verdict"] == "no control" else _verdict(row)
    name = f" {row['hypothesis']}" if len(row["hypothesis"]) <= _LONGEST_NAME else ""
    # The claim must not be read as the result, so the verdict comes first.
    return (
        f"{capital(verdict)}: the claim{name} that {claim[0].lower()}{claim[1:]}; {found}."
        f"{validity_note(row)}"
    )


def _count(table: pd.DataFrame) -> str:
    counts = table["verdict"].replace("no control", "without a control").value_counts()
    order = [*_MEANINGS, "without a control"]
    told = {"supported": 0} | {v: counts[v] for v in order if v in counts}
    parts = [f"{n or 'none'} {'are' if n > 1 else 'is'} {verdict}" for verdict, n in told.items()]
    stated = " stated in advance" if table["preregistered"].all() else ""
    kind = "hypotheses" if len(table) > 1 else "hypothesis"
    return f"Of {len(table)} {kind}{stated} about how scores move, {listed(parts)}."


def _key(table: pd.DataFrame) -> str:
    used = set(table["verdict"])
    return " ".join(f'"{capital(v)}": {means}.' for v, means in _MEANINGS.items() if v in used)
