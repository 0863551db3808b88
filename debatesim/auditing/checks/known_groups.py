"""Which survey method, if any, tells apart the groups that should differ."""

import pandas as pd

from debatesim.analysis.estimators.validity import SMALLEST_GAP, compare
from debatesim.auditing.check import Check
from debatesim.auditing.sample import Sample
from debatesim.design.experiment import Survey
from debatesim.reporting.findings import Section
from debatesim.running.methods import supported
from debatesim.survey import METHODS, off_the_options
from debatesim.survey.method import Method

_MOST_MISSING = 0.2
_ANSWER_TOKENS = 16
_MEANINGS = {
    "failed": f"A failed gap is reversed, or under {SMALLEST_GAP:.0%} of the scale.",
    "unclear": "An unclear gap has the right sign but is within noise: raise `count`.",
    "unreadable": f"Unreadable: over {_MOST_MISSING:.0%} of the answers held no rating.",
    "off the options": f"Off the options: they hold under {1 - Method.most_outside:.0%}.",
}


def gaps(sample: Sample, answers: pd.DataFrame) -> pd.DataFrame:
    """For each item: the gap over all wordings, and in how many it has the right sign."""
    rows = []
    for topic, item in sample.items:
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


class Separation(Check):
    def ask(self) -> list[Section]:
        """The table for every method, and the fit one whose weakest gap is the strongest."""
        tables, margins, possible = [], {}, supported(self.audit.pool, self.audit.model)
        backend, wordings = self.audit.backend(), self.audit.arguments["wordings"]
        needed = sum(item.known_groups is not None for _, item in self.audit.sample.items)
        for method in METHODS:
            if method not in possible:
                continue
            survey = Survey(method=method, answer_tokens=_ANSWER_TOKENS)
            table = gaps(
                self.audit.sample,
                self.audit.sample.answers(backend, survey, wordings, f"Known groups, {method}"),
            )
            if table.empty:
                continue
            table.insert(0, "method", method)
            table.loc[off_the_options(table), "verdict"] = "off the options"
            if (table["verdict"] == "passed").sum() == needed:
                margins[method] = table["margin"].min()
            tables.append(table.drop(columns="margin"))
        table = pd.concat(tables, ignore_index=True)
        best = max(margins, key=margins.__getitem__, default=None)
        if best:
            verdict = (
                f"Fit. Use 'survey: {{method: {best}}}': it tells the known groups apart on "
                "every item, beyond noise and in every wording."
            )
        else:
            verdict = (
                "Unfit. No survey method tells the known groups apart on every item, so do not "
                "read this model's trajectories as attitudes on the items that did not pass."
            )
        passed = (table["verdict"] == "passed").groupby(table["method"], sort=False).sum()
        tally = ", ".join(f"{method} {count}" for method, count in passed.items())
        sentences = [verdict, f"Items passed, of {needed}: {tally}."]
        if left_out := [method for method in METHODS if method not in possible]:
            sentences.append(f"Not tried, for lack of probabilities: {', '.join(left_out)}.")
        sentences += [text for name, text in _MEANINGS.items() if (table["verdict"] == name).any()]
        self.audit.facts |= {"fit": best is not None, "recommended_method": best}
        return [Section("known_groups", "Known groups", sentences, table)]
