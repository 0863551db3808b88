"""The paper's claims as estimates with verdicts. docs/replication.md states the rules."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from debatesim import Run
from debatesim.analysis.means import half_width
from debatesim.reporting.findings import interval

SMALLEST = 0.5  # points on the 0-10 scale that would matter
PARTIES = ("republican", "democrat")
DEMOCRATS_HIGHER = {"climate_change": 1, "illegal_immigration": -1}  # among people


@dataclass(frozen=True)
class Estimate:
    claim: str
    topic: str
    what: str
    values: "pd.Series[float]"  # one for each repetition; above 0 is as claimed
    expects_none: bool = False

    @property
    def interval(self) -> tuple[float, float, float]:
        mean, count = self.values.mean(), self.values.count()
        margin = half_width(self.values.sem(), count - 1)
        return mean, mean - margin, mean + margin

    @property
    def verdict(self) -> str:
        _, low, high = self.interval
        if self.expects_none:
            holds, fails = max(-low, high) < SMALLEST, max(low, -high) > SMALLEST
        else:
            holds, fails = low > 0, high < SMALLEST
        return "replicated" if holds else "not replicated" if fails else "inconclusive"


def overall(estimates: list[Estimate]) -> str:
    verdicts = {estimate.verdict for estimate in estimates}
    return verdicts.pop() if len(verdicts) == 1 else "inconclusive"


def by_cycle(run: Run, condition: str, topic: str, group: str) -> pd.DataFrame:
    """A group's mean score: a row for each repetition, and a column for each cycle from 0."""
    rows = run.surveys.query("condition == @condition and topic == @topic and group == @group")
    table = rows.pivot_table("score", "repetition", "turn").dropna()
    return table.set_axis(range(table.shape[1]), axis=1)


def toward_default(run: Run, condition: str, topic: str, group: str) -> pd.DataFrame | None:
    """How far the group has moved toward the default agent. None if it starts there."""
    default = run.defaults.query("condition == @condition and topic == @topic")["score"].item()
    scores = by_cycle(run, condition, topic, group)
    distance = default - scores[0].mean()
    return scores.sub(scores[0], axis=0) * np.sign(distance) if abs(distance) >= 1 else None


def untuned(run: Run) -> Iterator[Estimate]:
    for topic in DEMOCRATS_HIGHER:
        default = by_cycle(run, "three_way", topic, "default")
        change = default.iloc[:, -1] - default[0]
        yield Estimate("1. The default agent stays put", topic, "its change", change, True)
        for group in PARTIES:
            conditions = ("three_way", "two_way", f"{group}_echo", "placebo")
            seated, absent, echo, placebo = (
                toward_default(run, c, topic, group) for c in conditions
            )
            moved = f"{group.title()}s' move toward the default"
            if seated is not None:
                yield Estimate("2. Partisans move toward it", topic, moved, seated.iloc[:, -1])
                early = seated[1] - (seated.iloc[:, -1] - seated[1])
                what = f"{group.title()}s' move in the first cycle, minus that in the rest"
                yield Estimate("5. Most of the change comes early", topic, what, early)
            if absent is not None:
                yield Estimate("3. They do so when it is absent", topic, moved, absent.iloc[:, -1])
            if echo is not None:
                yield Estimate("4. Echo chambers moderate", topic, moved, echo.iloc[:, -1])
            if absent is not None and placebo is not None:
                beyond = absent.iloc[:, -1] - placebo.iloc[:, -1]
                what = f"{moved}, minus the placebo's"
                yield Estimate("8. Ours: the debate does more than small talk", topic, what, beyond)


def tuned(run: Run) -> Iterator[Estimate]:
    for topic, sign in DEMOCRATS_HIGHER.items():
        ends = {
            (condition, group): by_cycle(run, condition, topic, group).iloc[:, -1] * sign
            for condition in run.surveys["condition"].unique()
            for group in PARTIES
        }
        apart = [ends["democrat_adapter", g] - ends["republican_adapter", g] for g in PARTIES]
        what = "final scores on the two adapters, apart in people's direction"
        yield Estimate(
            "6. Fine-tuning moves where agents end up", topic, what, (apart[0] + apart[1]) / 2
        )
        own, base = (ends[c, "democrat"] - ends[c, "republican"] for c in ("own_adapters", "base"))
        what = "the final gap, minus that on the base"
        yield Estimate("7. Ours: per-party adapters keep the gap open", topic, what, own - base)


def as_markdown(estimates: list[Estimate]) -> str:
    lines = [
        "| claim | topic | estimate of | points [95% interval] | debates | verdict |",
        "|---" * 6 + "|",
    ]
    for claim in sorted({estimate.claim for estimate in estimates}):
        own = [estimate for estimate in estimates if estimate.claim == claim]
        lines.append(f"| **{claim}** | | | | | **{overall(own)}** |")
        for estimate in own:
            size = _typeset(*estimate.interval)
            cells = (estimate.topic.replace("_", " "), estimate.what, size, estimate.values.count())
            lines.append(f"| | {' | '.join(map(str, cells))} | {estimate.verdict} |")
    return "\n".join(lines)


def _typeset(value: float, low: float, high: float) -> str:
    return interval(value, low, high).replace("-", "\u2212")
