"""The known-groups check: do personas that should differ, differ before anyone speaks?"""

import math
import warnings
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.cautions import aids, cautions
from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.wording import among, interval
from debatesim.design.condition import Condition
from debatesim.design.models import HUMAN

# Of the scale's range. A model that cannot play its personas still shows small, steady gaps.
SMALLEST_GAP = 0.05
_WORST_FIRST = ["failed", "unchecked", "unclear", "passed"]
_COLUMNS = ["model", "method", "topic", "item", "higher", "lower", "personas", "gap", "low", "high"]
_MEANING = {
    "failed": "FAILED. This model and survey method do not tell the personas apart, so do not "
    "read its trajectories as attitudes",
    "unclear": "unclear. The gap is within noise, so nothing here shows that the scores measure "
    "attitudes; add repetitions, or run an audit",
    "unchecked": "unchecked, because the two groups did not both answer",
    "passed": "passed",
}


class Validity(Estimator):
    name, title = "validity", "Can the scores be trusted?"
    rests_on_scores = False
    columns = "model method topic item higher lower personas gap low high verdict condition"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return checks(study)

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        status = [f"{run.folder.name}: {run.progress}." for run in study.runs.values()]
        notes = [
            note for tables in study.tables.values() for note in aids(tables) + cautions(tables)
        ]
        return status + check_sentences(table, study.conditions) + notes


def compare(higher: "pd.Series[float]", lower: "pd.Series[float]", span: float) -> dict[str, Any]:
    """The gap between two groups' personas, its 95% Welch interval, and a verdict."""
    from scipy import stats

    higher, lower = higher.dropna(), lower.dropna()
    gap, margin, fewest = higher.mean() - lower.mean(), math.nan, min(len(higher), len(lower))
    if fewest > 1:
        with warnings.catch_warnings(action="ignore"):  # about groups without any spread
            welch = stats.ttest_ind(higher, lower, equal_var=False).confidence_interval()
        margin = np.nan_to_num(welch.high - gap)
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
    rows = []
    for name, *place in first[keys].drop_duplicates().itertuples(index=False):
        item, own = study.item(name, *place[2:]), study.conditions[name]
        if not item.known_groups or place[0] == HUMAN:
            continue
        alike = [
            n for n, c in study.conditions.items() if c.instrument()[1:] == own.instrument()[1:]
        ]
        higher, lower = (
            pd.Series(
                scores[name, *place, group]
                or {p: s for n in alike for p, s in scores[n, *place, group].items()},
                dtype=float,
            )
            for group in (item.known_groups.higher, item.known_groups.lower)
        )
        result = compare(higher, lower, item.ends[1] - item.ends[0])
        rows.append(
            dict(zip(keys, [name, *place], strict=True)) | item.known_groups.model_dump() | result
        )
    return pd.DataFrame(rows, columns=[*_COLUMNS, "verdict", "condition"])


def marks(table: pd.DataFrame) -> dict[Any, str]:
    """By condition, topic and item: the worst verdict on its models."""
    verdicts = table.groupby(["condition", "topic", "item"])["verdict"]
    return {key: min(own, key=_WORST_FIRST.index) for key, own in verdicts}


def marked(table: pd.DataFrame, marks: Mapping[Any, str], added: Collection[str]) -> pd.DataFrame:
    """With a column `validity`: the worst verdict on any condition that a row draws on."""
    verdicts = []
    for row in table.to_dict("records"):
        names = row.get("among") or [row.get(key) for key in ("condition", "minus", "control")]
        measures = row.get("measures", [(name, row["topic"], row["item"]) for name in names])
        # An added control's first survey is that of its condition.
        checked = (key for key in measures if pd.notna(key[0]) and key[0] not in added)
        found = (marks.get(key, "unchecked") for key in checked)
        verdicts.append(min(found, key=_WORST_FIRST.index, default="unchecked"))
    return table.assign(validity=verdicts)


def check_sentences(checks: pd.DataFrame, conditions: Mapping[str, Condition]) -> list[str]:
    if (checks["verdict"] == "unchecked").all():
        return [
            "Known-groups check: not possible. It needs an item with 'known_groups', and answers "
            "from both groups on one model. Nothing here shows that the scores measure attitudes."
        ]
    lines = []
    # Conditions that share their personas and first survey have one and the same result.
    same = ["model", "method", "topic", "item", "gap", "verdict"]
    for _, alike in checks.round(4).groupby(same, sort=False, dropna=False):
        check = alike.iloc[0]
        on = f" on {check['model']}" if checks["model"].nunique() > 1 else ""
        on += (
            f" in {among(list(alike['condition']), conditions)}"
            if checks["condition"].nunique() > 1
            else ""
        )
        lines.append(
            f"Known-groups check, {check['topic']} ({check['item']}, {check['method']}){on}: at "
            f"turn 0, {check['higher']} minus {check['lower']} is "
            f"{interval(check['gap'], check['low'], check['high'])}: {_MEANING[check['verdict']]}."
        )
    return lines
