"""Which survey method, if any, tells apart the groups that should differ."""

from collections.abc import Collection
from typing import get_args

import pandas as pd

from debatesim.analysis.findings import Section
from debatesim.analysis.validity import SMALLEST_GAP, compare
from debatesim.auditing.panel import Panel
from debatesim.backends.base import Backend
from debatesim.inputs.design import Method, Survey

_MOST_MISSING = 0.2
_MOST_OUTSIDE = 0.9
_ANSWER_TOKENS = 16
_MEANINGS = {
    "failed": f"A failed gap is reversed, or under {SMALLEST_GAP:.0%} of the scale.",
    "unclear": "An unclear gap has the right sign but is within noise: raise --count.",
    "unreadable": f"Unreadable: over {_MOST_MISSING:.0%} of the answers held no rating.",
    "off the options": f"Off the options: their probability is under {1 - _MOST_OUTSIDE:.0%}.",
}


def gaps(panel: Panel, answers: pd.DataFrame) -> pd.DataFrame:
    """For each item: the gap over all wordings, and in how many it has the right sign."""
    rows = []
    for topic, item in panel.items:
        own = answers[(answers["topic"] == topic.name) & (answers["item"] == item.name)]
        if own.empty or not item.known_groups:
            continue
        higher, lower = (
            own[own["group"] == group].pivot(index="persona", columns="wording", values="score")
            for group in (item.known_groups.higher, item.known_groups.lower)
        )
        span = item.ends[1] - item.ends[0]
        result = compare(higher.mean(axis=1), lower.mean(axis=1), span)
        verdict = result.pop("verdict")
        right = int((higher.mean() > lower.mean()).sum())
        lost = own["score"].isna().mean()
        if verdict == "passed" and right < higher.shape[1]:
            verdict = "depends on wording"
        if lost > _MOST_MISSING:
            verdict = "unreadable"
        details = {
            "wordings": higher.shape[1],
            "right_sign": right,
            "outside": own["outside"].mean(),
            "missing": lost,
            "verdict": verdict,
            "margin": result["low"] / span,
        }
        rows.append({"topic": topic.name, "item": item.name} | result | details)
    return pd.DataFrame(rows)


def audit_methods(
    panel: Panel, backend: Backend, wordings: int, supported: Collection[str]
) -> tuple[Section, str | None]:
    """The table for every method, and the fit one whose weakest gap is the strongest."""
    tables, margins = [], {}
    needed = sum(item.known_groups is not None for _, item in panel.items)
    for method in get_args(Method):
        if method not in supported:
            continue
        survey = Survey(method=method, answer_tokens=_ANSWER_TOKENS)
        table = gaps(panel, panel.answers(backend, survey, wordings, f"Known groups, {method}"))
        if table.empty:
            continue
        if method != "statements":  # whose options are a few of endless wordings
            table.loc[table["outside"] > _MOST_OUTSIDE, "verdict"] = "off the options"
        if (table["verdict"] == "passed").sum() == needed:
            margins[method] = table["margin"].min()
        table.insert(0, "method", method)
        tables.append(table.drop(columns="margin"))
    table = pd.concat(tables, ignore_index=True)
    best = max(margins, key=margins.__getitem__, default=None)
    if best:
        verdict = (
            f"Fit. Use 'survey: {{method: {best}}}': it tells the known groups apart on every "
            "item, beyond noise and in every wording."
        )
    else:
        verdict = (
            "Unfit. No survey method tells the known groups apart on every item, so do not read "
            "this model's trajectories as attitudes on the items that did not pass."
        )
    passed = (table["verdict"] == "passed").groupby(table["method"], sort=False).sum()
    tally = ", ".join(f"{method} {count}" for method, count in passed.items())
    sentences = [verdict, f"Items passed, of {needed}: {tally}."]
    if left_out := [method for method in get_args(Method) if method not in supported]:
        sentences.append(f"Not tried, for lack of probabilities: {', '.join(left_out)}.")
    sentences += [text for name, text in _MEANINGS.items() if (table["verdict"] == name).any()]
    return Section("known_groups", "Known groups", sentences, table), best
