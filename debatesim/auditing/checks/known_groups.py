"""Which survey method, if any, tells apart the groups that should differ."""

import math
from collections.abc import Iterator
from typing import Any

import pandas as pd

from debatesim.analysis.estimators.validity import SMALLEST_GAP, compare
from debatesim.auditing import keying
from debatesim.auditing.check import Audit, Check
from debatesim.auditing.sample import Sample
from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.reporting.findings import Section
from debatesim.running.compatibility import require_method, supported
from debatesim.support.errors import InputError
from debatesim.survey import METHODS, conflict, off_the_options
from debatesim.survey.method import Method

_MOST_MISSING = 0.2
_ANSWER_TOKENS = 16
_SPREAD_OF_PEOPLE = 0.24  # of the scale, within a party, at the least
_END = 0.05  # of the scale
_MOST_ACQUIESCENT = 0.15  # from an even 0.5
_MEANINGS = {
    "failed": f"A failed gap is reversed, or under {SMALLEST_GAP:.0%} of the scale.",
    "unclear": "An unclear gap has the right sign but is within noise: raise `count`.",
    "ignores keying": "Ignores keying: asked from the other end, the gap does not turn round.",
    "misses the view": "Misses the view: a harmless 'not' in a narrative hides what it says.",
    "unreadable": f"Unreadable: over {_MOST_MISSING:.0%} of the answers held no rating, or were "
    "the same for both sides of every pair.",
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
        # As in a run, a pair that is answered alike is passed over where another shows a view.
        has_score = own.groupby(["group", "persona"])["score"].transform("count") > 0
        lost = (own["score"].isna() & ~(own["parts"].notna() & has_score)).mean()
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
    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        self._methods = audit.options.methods or supported(audit.pool, audit.model)
        for method in self._methods:
            if method not in METHODS:
                raise InputError(f"`methods`: {METHODS.unknown('method', method)}")
            require_method(audit.pool, audit.model, method, "The audit")
        surveys = [Survey(method=method) for method in self._methods]
        known = [item for _, item in audit.sample.items if item.known_groups]
        if all(problems := [conflict(item, survey) for survey in surveys for item in known]):
            raise InputError(str(problems[0]))
        self._needed = len(known)

    def ask(self) -> list[Section]:
        """The table for every method, and the fit one whose weakest gap is the strongest."""
        measured = [self._measure(method) for method in self._methods]
        table, habits = (pd.concat(part, ignore_index=True) for part in zip(*measured, strict=True))
        passed = (table["verdict"] == "passed").groupby(table["method"], sort=False).sum()
        margins = table.groupby("method")["margin"].min()[passed.index[passed == self._needed]]
        best = str(margins.idxmax()) if len(margins) else None
        self.audit.facts |= {"fit": best is not None, "recommended_method": best}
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
        tally = ", ".join(f"{method} {count}" for method, count in passed.items())
        sentences = [verdict, f"Items passed, of {self._needed}: {tally}."]
        possible = supported(self.audit.pool, self.audit.model)
        if left_out := [method for method in METHODS if method not in possible]:
            sentences.append(f"Not tried, for lack of probabilities: {', '.join(left_out)}.")
        sentences += [text for name, text in _MEANINGS.items() if (table["verdict"] == name).any()]
        if (table["reverse_gap"].isna() & (table["verdict"] == "passed")).any():
            sentences.append(
                "Without 'pairs' or a 'claim', a gap may be mere yea-saying: add them."
            )
        shown = habits[habits["method"] == best] if best else habits
        return [
            Section("known_groups", "Known groups", sentences, table.drop(columns="margin")),
            Section("caricature", "Caricature and acquiescence", _warnings(shown), habits),
        ]

    def _measure(self, method: str) -> tuple[pd.DataFrame, pd.DataFrame]:
        sample, backend = self.audit.sample, self.audit.backend()
        survey = Survey(method=method, answer_tokens=_ANSWER_TOKENS)
        wordings = self.audit.options.wordings
        answers = sample.answers(backend, survey, wordings, f"Known groups, {method}")
        table, habits = gaps(sample, answers), []
        if table.empty:
            return table, table
        table.insert(0, "method", method)
        table.loc[off_the_options(table), "verdict"] = "off the options"
        items = {(topic.name, item.name): (topic, item) for topic, item in sample.items}
        rows = table.to_dict("records")
        for row in rows:
            topic, item = items[row["topic"], row["item"]]
            own = answers[(answers["topic"] == topic.name) & (answers["item"] == item.name)]
            habits += [
                {key: row[key] for key in ("method", "topic", "item")} | h
                for h in _habits(own, item)
            ]
            row["reverse_gap"] = row["decoy_gap"] = math.nan
            if row["verdict"] == "passed":
                least = SMALLEST_GAP * (item.ends[1] - item.ends[0])
                row["reverse_gap"] = keying.reverse_gap(sample, backend, survey, topic, item, own)
                row["decoy_gap"] = keying.decoy_gap(sample, backend, survey, topic, item)
                if row["reverse_gap"] > -least:
                    row["verdict"] = "ignores keying"
                elif row["decoy_gap"] < least:
                    row["verdict"] = "misses the view"
        return pd.DataFrame(rows), pd.DataFrame(habits)


def _habits(answers: pd.DataFrame, item: Item) -> Iterator[dict[str, Any]]:
    """For each group: its mean, its spread in tenths of the scale, and two habits."""
    low, high = item.ends
    for group, own in answers.groupby("group"):
        scores = own.groupby("persona")["score"].mean().dropna()
        places = (scores - low) / (high - low)
        yield {
            "group": group,
            "mean": scores.mean(),
            "spread": 10 * places.std(),
            "ends_share": ((places <= _END) | (places >= 1 - _END)).mean(),
            "acquiescence": own["parts"].dropna().explode().astype(float).mean(),
        }


def _warnings(habits: pd.DataFrame) -> list[str]:
    at_ends = habits["ends_share"] > 0.5
    narrow = habits["spread"] < 10 * _SPREAD_OF_PEOPLE / 2
    alike = (habits["acquiescence"] - 0.5).abs() > _MOST_ACQUIESCENT
    faults = {
        "Most personas sit on an end of the scale, where change cannot show": at_ends,
        "A group's personas spread under half as much as people's 2.4 to 3.3 points in 10": narrow,
        "Agents give one answer to opposing statements alike, so scores rest on how firmly": alike,
    }
    places = habits["group"].astype(str) + " on " + habits["topic"]
    return [
        f"Warning: {fault}: {', '.join(places[found].unique())}."
        for fault, found in faults.items()
        if found.any()
    ] or ["No sign of caricature or of acquiescence."]
