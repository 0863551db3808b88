"""The known-groups check: do personas that should differ, differ before anyone speaks?"""

import math
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from debatesim.agents.belief.component import RESPONDENT
from debatesim.analysis.boundaries import Looks, level_at_each_look
from debatesim.analysis.far_moves import LEAST_SPREAD
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA, half_width
from debatesim.design.condition import Condition
from debatesim.design.models import HUMAN
from debatesim.design.participants import is_people
from debatesim.design.topics import Item

# Of the scale's range. A model that cannot play its personas still shows small, steady gaps.
SMALLEST_GAP = 0.05
NOT_NEEDED = "not needed"  # for people, and where agents start from people's own answers
_WORST_FIRST = ["failed", "unchecked", "unclear", "passed", NOT_NEEDED]
_COLUMNS = ["model", "method", "topic", "item", "higher", "lower", "personas", "gap", "low", "high"]


def restated(conditions: Iterable[Condition]) -> bool:
    """Whether the groups that the check compares were told what to answer."""
    for condition in conditions:
        for topic in condition.topics:
            if any(_is_restated(item, condition) for item in topic.items):
                return True
    return False


def _is_restated(item: Item, condition: Condition) -> bool:
    if not item.known_groups:
        return False
    for group in (item.known_groups.higher, item.known_groups.lower):
        for persona in condition.personas.get(group, ()):
            if any(p.high in persona.narrative or p.low in persona.narrative for p in item.pairs):
                return True
    return False


def compare(
    higher: "pd.Series[float]", lower: "pd.Series[float]", span: float, looks: Looks = ()
) -> dict[str, Any]:
    """The gap between two groups' personas, its 95% Welch interval, and a verdict."""
    from scipy import stats

    higher, lower = higher.dropna(), lower.dropna()
    gap, margin, fewest = higher.mean() - lower.mean(), math.nan, min(len(higher), len(lower))
    if fewest > 1:
        with warnings.catch_warnings(action="ignore"):  # about groups without any spread
            test = stats.ttest_ind(higher, lower, equal_var=False)
            welch = test.confidence_interval(1 - level_at_each_look(ALPHA, looks))
        least_error = LEAST_SPREAD * span * math.sqrt(1 / len(higher) + 1 / len(lower))
        least = half_width(least_error, len(higher) + len(lower) - 2, looks)
        margin = np.fmax(welch.high - gap, least)
    if not fewest:
        verdict = "unchecked"
    elif gap < SMALLEST_GAP * span:
        verdict = "failed"
    else:
        verdict = "passed" if gap - margin > 0 else "unclear"
    interval = {"gap": gap, "low": gap - margin, "high": gap + margin}
    return {"personas": fewest, **interval, "verdict": verdict}


def checks(study: Pooled) -> pd.DataFrame:
    """For each condition, on its own agents.

    A group without a seat there is taken from the conditions that survey in the same way.
    """
    first, keys = study.first_answers, ["condition", *_COLUMNS[:4]]
    # A persona gives the same first answer in every debate, so it counts once.
    scores: dict[Any, dict[str, float]] = defaultdict(dict)
    means: dict[Any, float] = first.groupby([*keys, "group", "persona"])["score"].mean().to_dict()
    for (*key, persona), score in means.items():
        scores[*key][persona] = score
    is_person = first["model"] == HUMAN
    only_people = is_person.groupby([first[key] for key in ("condition", "topic")]).transform("all")
    given = first[(first["method"] == RESPONDENT) | only_people][keys].drop_duplicates()
    rows: list[Any] = given.assign(verdict=NOT_NEEDED).to_dict("records")
    # The few who gave no answer are surveyed, and are too few to check.
    settled = {(row["condition"], row["topic"], row["item"]) for row in rows}
    for name, *place in first[keys].drop_duplicates().itertuples(index=False):
        item, condition = study.item(name, *place[2:]), study.conditions[name]
        if not item.known_groups or place[0] == HUMAN or (name, *place[2:]) in settled:
            continue
        groups = item.known_groups.higher, item.known_groups.lower
        alike = []
        if not all(scores[name, *place, group] for group in groups):  # conditions may be a thousand
            instrument = condition.instrument()[1:]
            alike = [n for n, c in study.conditions.items() if c.instrument()[1:] == instrument]
        higher, lower = (
            pd.Series(
                scores[name, *place, group]
                or {p: s for n in alike for p, s in scores[n, *place, group].items()},
                dtype=float,
            )
            for group in groups
        )
        result = compare(higher, lower, item.ends[1] - item.ends[0], study.looks(name))
        rows.append(
            dict(zip(keys, [name, *place], strict=True)) | item.known_groups.model_dump() | result
        )
    return pd.DataFrame(rows, columns=[*_COLUMNS, "verdict", "condition"])


def marks(table: pd.DataFrame) -> dict[Any, str]:
    """By condition, topic and item: the worst verdict on its models."""
    verdicts = table.groupby(["condition", "topic", "item"])["verdict"]
    return {key: min(found, key=_WORST_FIRST.index) for key, found in verdicts}


def marked(table: pd.DataFrame, marks: Mapping[Any, str], added: Collection[str]) -> pd.DataFrame:
    """With a column `validity`: the worst verdict on any condition that a row draws on."""
    verdicts = []
    for row in table.to_dict("records"):
        names = row.get("among") or [row.get(key) for key in ("condition", "minus", "control")]
        measures = row.get("measures", [(name, row["topic"], row["item"]) for name in names])
        # An added control's first survey is that of its condition.
        checked = (key for key in measures if pd.notna(key[0]) and key[0] not in added)
        found = (marks.get(key, "unchecked") for key in checked)
        if is_people(row.get("group")) and "agents_group" not in row:
            verdicts.append(NOT_NEEDED)
            continue
        verdicts.append(min(found, key=_WORST_FIRST.index, default="unchecked"))
    return table.assign(validity=verdicts)
