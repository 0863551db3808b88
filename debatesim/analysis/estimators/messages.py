"""Each message's effect against the control, and its rank.

All agents share one judgement of a message, so more agents cannot make its effect sure. Where they
hold beliefs, the interval therefore adds the rule's measured errors against people.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import pandas as pd

from debatesim.agents.belief.component import rule_of
from debatesim.analysis.messages.effects import Effects, effects_in
from debatesim.analysis.messages.ranks import possible_ranks
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import Bounds

ALL = "all"  # the group of all agents
_KNOWN = 1e6  # degrees of freedom of an error that is given


def message_effects(study: Pooled) -> pd.DataFrame:
    rows = []
    for topic, item, effects in effects_in(study):
        for row in _rows(study, topic, item, effects):
            rows.append(row | {"topic": topic, "item": item})
    return pd.DataFrame(rows).astype({"rank": "Int64"}) if rows else pd.DataFrame()


def _rows(study: Pooled, topic: str, item: str, effects: Effects) -> Iterator[Row]:
    """Those of all agents, and then each group's, in the order of their ranks."""
    first = effects.names[0]
    low, high = study.item(first, topic, item).ends
    rules = [rule for seat in study.conditions[first].agents if (rule := rule_of(seat))]
    issue_error = max((rule.issue_error for rule in rules), default=0)
    message_error = max((rule.message_error for rule in rules), default=0) * (high - low)
    parts = {ALL: effects}
    if len(groups := sorted(set(effects.seats["group"]))) > 1:
        parts |= {group: effects.of_group(group) for group in groups}
    found = {group: _bounds(part, issue_error, message_error) for group, part in parts.items()}
    for group, part in parts.items():
        means = pd.Series([bounds.mean for bounds in found[group]])
        ranks = means.rank(method="min", ascending=False)
        possible = possible_ranks(part, message_error).to_dict("records")
        for n in ranks.sort_values(kind="stable").index:
            if not effects.agents(n):  # it has no row, but no other is said to beat it
                continue
            bounds = found[group][n]
            row = {
                "condition": effects.names[n],
                "message": study.conditions[effects.names[n]].message,
                "group": group,
                "agents": part.agents(n),
                "effect": bounds.mean,
                "low": bounds.low,
                "high": bounds.high,
                "least": bounds.least.mean,
                "most": bounds.most.mean,
                "p": bounds.p_against(0),
                "rivals": len(effects.names) - 1,
                "rank": ranks[n],
                "apart_p": math.nan,
                "groups_p": math.nan,
            }
            if group == ALL:
                row["groups_p"] = _groups_p([found[name][n] for name in parts if name != ALL])
                is_end = means[n] == means.max() > 0 or means[n] == means.min() < 0
                if is_end and row["rivals"]:
                    row["apart_p"] = _apart_p(effects, n, means[n] > 0, message_error)
            yield row | possible[n]


def _bounds(effects: Effects, issue_error: float, message_error: float) -> list[Bounds]:
    found = []
    for n in range(len(effects.names)):
        ends = (
            effects.estimate(end[n], effects.values[n]) for end in (effects.least, effects.most)
        )
        least, most = (
            end.widened((issue_error * end.mean) ** 2 + message_error**2, _KNOWN) for end in ends
        )
        found.append(Bounds(effects.mean(n), least, most))
    return found


def _apart_p(effects: Effects, n: int, raises: bool, message_error: float) -> float:
    """Whether message `n` goes further than every other, reader by reader.

    The weakest of its two-sided tests counts, which allows for its having been picked as the best.
    """
    worst = 0.0
    for other in set(range(len(effects.names))) - {n}:
        higher, lower = (n, other) if raises else (other, n)
        seen = effects.values[higher] - effects.values[lower]
        lead = effects.estimate(effects.least[higher] - effects.most[lower], seen)
        lead = lead.widened(2 * message_error**2, _KNOWN)
        worst = max(worst, lead.p if lead.mean > 0 and lead.freedom > 0 else 1.0)
    return worst


def _groups_p(groups: Sequence[Bounds]) -> float:
    """Whether any two groups differ, by Welch's test with Bonferroni's correction."""
    sampled = [group for group in groups if group.least.freedom > 0]
    if len(sampled) < 2:
        return math.nan
    smallest = 1.0
    for higher, lower in permutations(sampled, 2):
        gap = replace(higher.least, mean=higher.least.mean - lower.most.mean)
        if gap.mean > 0:
            smallest = min(smallest, gap.widened(lower.most.error**2, lower.most.freedom).p)
    return min(smallest * math.comb(len(sampled), 2), 1)
