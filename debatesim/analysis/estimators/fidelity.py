"""How often a reply is on its persona's side, by the run's judge, and answers the last one."""

import numpy as np
import pandas as pd

from debatesim.analysis.boundaries import level_at_each_look
from debatesim.analysis.engagement import engagements
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.sides import counted, latest_labels, side_of

_PLACE = ["condition", "topic", "repetition", "turn"]
_READ = ["judge", "lean", "middle", "stated"]
_GROUP = ["condition", "topic", "group"]


def side_taken(labels: pd.DataFrame) -> "pd.Series[float]":
    """1 for the persona's side, -1 for the other, and 0 for a middle way."""
    return pd.Series(map(side_of, labels["lean"], labels["middle"]), labels.index, dtype=float)


def fidelity(study: Pooled) -> pd.DataFrame:
    sides, engaged = _sides(study), _engagement(study)
    # Without a judge, the table still has what needs none.
    return sides.merge(engaged, how="left") if len(sides) else engaged


def _sides(study: Pooled) -> pd.DataFrame:
    from statsmodels.stats.proportion import proportion_confint

    rows = []
    for prefix, run in study.runs.items():
        believed = counted(run)
        for (debate, turn), label in latest_labels(run).items():
            read = *map(label.get, _READ), (debate, turn) in believed
            rows += [(*debate, turn, end, prefix, *read) for end in label["ends"]]
    if not rows:
        return pd.DataFrame()
    labels = pd.DataFrame(rows, columns=[*_PLACE, "reply", "run", *_READ, "readable"])
    labels = labels.astype({"middle": float})
    side = side_taken(labels)
    labels["check"] = (labels["stated"].dropna() > 0).astype(float)
    readable = labels["readable"]
    labels["on_side"] = (side > 0).astype(float).where(readable)
    labels["neither"] = (side == 0).astype(float).where(readable & labels["middle"].notna())
    labels["condition"] = labels["run"] + labels["condition"]
    replies = study.turns.merge(labels).groupby(
        [*_PLACE[:2], "group", "reply", "judge"], sort=False
    )
    table = replies["on_side"].agg(replies="count", on_side="mean")
    judged = table["replies"].where(table["replies"] > 0)
    levels = [level_at_each_look(ALPHA, study.looks(name)) for name, *_ in table.index]
    ends = proportion_confint(replies["on_side"].sum(), judged, np.array(levels), method="wilson")
    return table.assign(
        low=ends[0],
        high=ends[1],
        neither=replies["neither"].mean(),
        judge_check=replies["check"].mean(),
    ).reset_index()


def _engagement(study: Pooled) -> pd.DataFrame:
    rows = [
        (prefix + debate.key[0], debate.key[1], agent.persona.group, answered)
        for prefix, run in study.runs.items()
        for debate in run.debates
        if debate.condition.language == "English"  # as are the words that it passes over
        for agent, _, answered in engagements(debate)
    ]
    table = pd.DataFrame(rows, columns=[*_GROUP, "engagement"])
    table = table.astype(dict.fromkeys(_GROUP, "str") | {"engagement": "float64"})
    return table.groupby(_GROUP, sort=False).mean().reset_index()
