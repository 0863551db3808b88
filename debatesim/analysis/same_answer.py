"""Pairs of opposing statements that get the same answer, and so score toward the middle."""

import json
import math
from collections.abc import Mapping

import pandas as pd

from debatesim.analysis.moves import SERIES
from debatesim.design.condition import Condition
from debatesim.design.topics import Item
from debatesim.survey.balanced import on_all_pairs
from debatesim.survey.paired_written import PairedWritten, without_ties

_MOST = 0.5
_AGENT = ["condition", "topic", "item", "repetition", "seat"]


def with_all_pairs(answers: pd.DataFrame, conditions: Mapping[str, Condition]) -> pd.DataFrame:
    """With a column `all_pairs`: the score under the other reading of pairs that show no view.

    Where probabilities are read, such pairs are left out of the score and counted here. Where
    letters are written, they count in the score, and here their moves do not.
    """
    items: dict[tuple[str, ...], Item] = {}
    for name, condition in conditions.items():
        for topic in condition.topics:
            items |= {(name, topic.name, item.name): item for item in topic.all_items}
    written = answers[answers["method"] == PairedWritten.name].dropna(subset=["score", "parts"])
    firsts = {}
    for *agent, parts in written[written["turn"] == 0][[*_AGENT, "parts"]].to_numpy():
        firsts[*agent] = json.loads(parts)
    scores = []
    for *agent, method, parts in answers[[*_AGENT, "method", "parts"]].to_numpy():
        if pd.isna(parts):
            scores.append(math.nan)
            continue
        item, now = items[tuple(agent[:3])], json.loads(parts)
        if method == PairedWritten.name:
            scores.append(without_ties(now, firsts.get(tuple(agent), now), item))
        else:
            scores.append(on_all_pairs(now, item))
    return answers.assign(all_pairs=pd.Series(scores, answers.index, dtype=float))


def count_two_readings(answers: pd.DataFrame) -> int:
    """How many scores would differ under the other reading of their pairs that show no view."""
    return int(((answers["all_pairs"] - answers["score"]).abs() > 1e-9).sum())


def _share(parts: str) -> float:
    yes = [chance > 0.5 for chance in json.loads(parts)]
    same = [high == low for high, low in zip(yes[::2], yes[1::2], strict=True)]
    return sum(same) / len(same)


def shares(answers: pd.DataFrame) -> "pd.Series[float]":
    """Of each group's pairs, by series and turn."""
    paired = answers.dropna(subset="parts")
    same = paired["parts"].map(_share).astype(float)
    return same.groupby([paired[key] for key in [*SERIES, "turn"]], sort=False).mean()


def is_mostly_alike(answers: pd.DataFrame) -> bool:
    """Whether most pairs of these answers got the same one twice. False without any pairs."""
    return bool(answers["parts"].dropna().map(_share).astype(float).mean() > _MOST)


def affected(answers: pd.DataFrame) -> list[str]:
    """The conditions in which a group answers most pairs so, at a survey that a change rests on."""
    last = answers.groupby("condition")["turn"].transform("max")
    found = shares(answers[(answers["turn"] == 0) | (answers["turn"] == last)])
    return list(found[found > _MOST].index.unique("condition"))
