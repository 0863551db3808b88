"""The table `hypotheses`."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import pandas as pd

from debatesim.analysis.estimators.hypotheses import tested, turns_with_control
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.verdicts import EXPLORATORY, INCONCLUSIVE, NO_CONTROL, REFUTED, SUPPORTED
from debatesim.reporting.caveats.caveat import Caveat, Gravity, too_small
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.results.verdicts import CORRECTED
from debatesim.reporting.wording import (
    about,
    called,
    capital,
    listed,
    plain,
    size_of,
    validity_note,
    where,
)
from debatesim.support.sentences import agents_of

_MOST_CLAUSES = 3  # in a finding
_LONGEST_NAME = 12  # a longer one would only say the claim twice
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
_WITHOUT_FACTS = {
    REFUTED: "the data rule out that ",
    INCONCLUSIVE: "the data do not settle whether ",
}
# In the order in which they are told.
_MEANINGS = {
    SUPPORTED: "the data clearly bear the claim out",
    REFUTED: "the data clearly rule out the claim, at any size that matters",
    INCONCLUSIVE: "the data settle it neither way",
    EXPLORATORY: "it was stated after its debates had run, and so is not tested",
    NO_CONTROL: "it has nothing to be compared with, and so is not tested",
}


class Hypotheses(ResultTable):
    name, title = "hypotheses", "Primary hypotheses"
    columns = """hypothesis measure group condition topic item minus expect estimate low high margin
    tested_against p_holm preregistered verdict validity statement"""
    few = "hypothesis statement estimate low high verdict validity"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        stated = any(run.design.hypotheses for run in study.runs.values())
        return stated and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return tested(study)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(statement=[_claim(row, study) for row in table.to_dict("records")])

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        verdicts = [_verdict(row) for row in table.to_dict("records")]
        return super().shown(table.assign(verdict=verdicts), study)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [_count(table), _key(table)]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        order = list(_MEANINGS)
        clearest = table.sort_values("p_holm", kind="stable").to_dict("records")
        # Few figures fit, and one that stood still must not push out one that moved.
        clearest.sort(key=lambda row: (row["expect"], row["verdict"]) == ("none", SUPPORTED))
        rows = sorted(clearest, key=lambda row: order.index(row["verdict"]))
        details = [_describe(row) for row in rows]
        if len(rows) == 1:
            return Headline(Prominence.STATED_QUESTION, details[0], key=_key(table))
        text = f"{_found(clearest, study)} {_count(table)}".strip()
        return Headline(Prominence.STATED_QUESTION, text, details, _key(table))

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        caveats = []
        # Pulls are not in points, and more debates would not lift a ceiling.
        in_points = table[(table["group"] != "") & table["estimate"].notna()]
        unsettled = in_points[(in_points["verdict"] == INCONCLUSIVE) & in_points["limit"].isna()]
        if len(unsettled):
            what = "hypotheses" if len(table) > 1 else "hypothesis"
            caveats.append(too_small(unsettled, what, len(table), unsettled["margin"].min()))
        changes = in_points[in_points["measure"].isin(["change", "gap"])].to_dict("records")
        if turned := sum(turns_with_control(study, row) for row in changes):
            text = (
                f"The answer depends on the control: for {turned} of the hypotheses, the estimate "
                "has the other sign against the condition's own control."
            )
            caveats.append(Caveat(Gravity.SIGN_DEPENDS_ON_CONTROL, text))
        if (table["measure"] == "final").any():
            text = (
                "A final score includes any difference from before the debate, so the talk need "
                "not have caused it."
            )
            caveats.append(Caveat(Gravity.FINAL_SCORE, text))
        return caveats


def _subject(row: Row) -> str:
    if row["measure"] == "gap":
        return f"the gap {row['group']}"
    if row["group"]:
        return f"{agents_of(row['group'])}' scores"
    return f"the {plain(row['measure'])}"


def _verb(row: Row) -> str:
    verbs = _VERBS.get(row["measure"], _VERBS["pull"])
    return verbs[("positive", "negative", "none").index(row["expect"])]


def _against(row: Row, study: Pooled) -> str:
    return f"relative to {called(row['minus'], study)}" if pd.notna(row["minus"]) else ""


def _claim(row: Row, study: Pooled) -> str:
    claim = f"{where(row, study)}{_subject(row)} on {about(row, study)} {_verb(row)}"
    return capital(", ".join(filter(None, [claim, _against(row, study)]))) + "."


def _found(rows: Sequence[Row], study: Pooled) -> str:
    """What several hypotheses show, in one sentence. The most telling rows come first."""
    facts = []
    for row in rows:
        if row["verdict"] == SUPPORTED:
            facts.append(row)
        elif (row["verdict"], row["expect"]) == (REFUTED, "none"):  # so it did change
            facts.append(row | {"expect": "positive" if row["estimate"] > 0 else "negative"})
    if facts:
        return _in_a_sentence(facts, "", study)
    for verdict, opening in _WITHOUT_FACTS.items():
        if claims := [row for row in rows if row["verdict"] == verdict]:
            return _in_a_sentence(claims, opening, study)
    return ""


def _in_a_sentence(rows: Sequence[Row], opening: str, study: Pooled) -> str:
    """Each subject's first claim, with all the topics on which the rows make it."""
    by_subject: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_subject[where(row, study) + _subject(row)].append(row)
    clauses: dict[str, list[str]] = defaultdict(list)  # by what they are relative to
    for subject, claims in list(by_subject.items())[:_MOST_CLAUSES]:
        verb, against = _verb(claims[0]), _against(claims[0], study)
        same = [row for row in claims if (_verb(row), _against(row, study)) == (verb, against)]
        topics = listed(about(row, study) for row in same)
        clauses[against].append(f"{opening}{subject} {verb} on {topics}")
    # Those that are relative to nothing go first, or they would seem to share another's opening.
    parts = (", ".join(filter(None, [to, "; ".join(clauses[to])])) for to in sorted(clauses))
    return capital("; ".join(parts)) + "."


def _verdict(row: Row) -> str:
    """With the reason why it is inconclusive, where the interval does not show that."""
    if row["verdict"] == INCONCLUSIVE and pd.notna(row["limit"]):
        return f"{INCONCLUSIVE} (scores were at the {row['limit']})"
    if row["verdict"] == INCONCLUSIVE and row["clear_alone"]:
        return f"{INCONCLUSIVE} ({CORRECTED})"
    return str(row["verdict"])


def _describe(row: Row) -> str:
    size, claim = size_of(row, "estimate"), row["statement"].removesuffix(".")
    found = "it could not be estimated" if size == "-" else f"the estimate is {size}"
    verdict = "untested, with no control" if row["verdict"] == NO_CONTROL else _verdict(row)
    name = f" {row['hypothesis']}" if len(row["hypothesis"]) <= _LONGEST_NAME else ""
    # The claim must not be read as the result, so the verdict comes first.
    return (
        f"{capital(verdict)}: the claim{name} that {claim[0].lower()}{claim[1:]}; {found}."
        f"{validity_note(row)}"
    )


def _count(table: pd.DataFrame) -> str:
    counts = Counter(table["verdict"])
    parts = []
    for verdict in _MEANINGS:
        count = counts[verdict]
        if count or verdict == SUPPORTED:
            state = "without a control" if verdict == NO_CONTROL else verdict
            parts.append(f"{count or 'none'} {'are' if count > 1 else 'is'} {state}")
    stated = " stated in advance" if table["preregistered"].all() else ""
    kind = "hypotheses" if len(table) > 1 else "hypothesis"
    return f"Of {len(table)} {kind}{stated} about how scores move, {listed(parts)}."


def _key(table: pd.DataFrame) -> str:
    used = set(table["verdict"])
    return " ".join(f'"{capital(v)}": {means}.' for v, means in _MEANINGS.items() if v in used)
