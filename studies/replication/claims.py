"""The paper's claims as estimates with verdicts. docs/replication.md states the rules."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from debatesim import Run, analyze
from debatesim.analysis import sampling
from debatesim.analysis.estimators.pulls import ENDS
from debatesim.analysis.sampling import Sampling
from debatesim.analysis.verdicts import holm, supported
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
    def found(self) -> sampling.Estimate:
        """No persona sits twice in a condition, so the repetitions are independent."""
        return Sampling({}).estimate(np.asarray(self.values, np.float64))


def verdicts(estimates: list[Estimate]) -> list[str]:
    """The claims were fixed in advance, so they are one family, as primary hypotheses are."""
    words = {"supported": "replicated", "refuted": "not replicated", "inconclusive": "inconclusive"}
    adjusted = holm(pd.Series([estimate.found.p for estimate in estimates]))
    return [
        words[
            supported(
                "none" if e.expects_none else "positive", e.found.low, e.found.high, p, SMALLEST
            )
        ]
        for e, p in zip(estimates, adjusted, strict=True)
    ]


def overall(estimates: list[Estimate]) -> dict[str, str]:
    """Each claim takes the verdict that all its estimates share."""
    pairs, found = list(zip(estimates, verdicts(estimates), strict=True)), {}
    for claim in sorted({estimate.claim for estimate in estimates}):
        own = {verdict for estimate, verdict in pairs if estimate.claim == claim}
        found[claim] = own.pop() if len(own) == 1 else "inconclusive"
    return found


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
    for claim, whole in overall(estimates).items():
        lines.append(f"| **{claim}** | | | | | **{whole}** |")
        for estimate, verdict in zip(estimates, verdicts(estimates), strict=True):
            if estimate.claim == claim:
                found, topic = estimate.found, estimate.topic.replace("_", " ")
                size = _typeset(found.mean, found.low, found.high)
                lines.append(
                    f"| | {topic} | {estimate.what} | {size} | {found.count} | {verdict} |"
                )
    return "\n".join(lines)


def _typeset(value: float, low: float, high: float) -> str:
    return interval(value, low, high).replace("-", "\u2212")


def pulls_as_markdown(run: Run) -> str:
    lines = [
        "| topic | model pull | toward | peer pull | the default agent, first and last |",
        "|---" * 5 + "|",
    ]
    for row in analyze(run)["pulls"].to_dict("records"):
        model, point, peer = (
            _typeset(*(row[name + end] for end in ENDS))
            for name in ("model_pull", "attractor", "peer_pull")
        )
        point = "not known" if pd.isna(row["attractor"]) else point.replace("+", "")
        default = f"{row['default_first']:.2f}, {row['default_last']:.2f}"
        lines.append(
            f"| {row['topic'].replace('_', ' ')} | {model} | {point} | {peer} | {default} |"
        )
    return "\n".join(lines)
