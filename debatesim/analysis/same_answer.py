"""Pairs of opposing statements that get the same answer, and so score toward the middle."""

import json

import pandas as pd

from debatesim.analysis.moves import SERIES

_MOST = 0.5


def _share(parts: str) -> float:
    yes = [chance > 0.5 for chance in json.loads(parts)]
    same = [high == low for high, low in zip(yes[::2], yes[1::2], strict=True)]
    return sum(same) / len(same)


def shares(answers: pd.DataFrame) -> "pd.Series[float]":
    """Of each group's pairs, by series and turn."""
    paired = answers.dropna(subset="parts")
    same = paired["parts"].map(_share).astype(float)
    return same.groupby([paired[key] for key in [*SERIES, "turn"]], sort=False).mean()


def affected(answers: pd.DataFrame) -> list[str]:
    """The conditions in which a group answers most pairs so, at a survey that a change rests on."""
    last = answers.groupby("condition")["turn"].transform("max")
    found = shares(answers[(answers["turn"] == 0) | (answers["turn"] == last)])
    return list(found[found > _MOST].index.unique("condition"))
