"""A population's attitudes over time: a mean cannot tell agreement from two camps."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from debatesim.design.topics import Item

_BINS = 20


def shares(answers: pd.DataFrame, item: Item) -> pd.Series:
    """By turn, group and middle of a bin: the share of that group's scores that fall in it."""
    (low, high), scored = item.ends, answers.dropna(subset="score")
    width = (high - low) / _BINS
    bins = np.minimum((scored["score"] - low) // width, _BINS - 1)
    middles = scored.assign(middle=low + (bins + 0.5) * width)
    return middles.groupby(["turn", "group"])["middle"].value_counts(normalize=True)


def draw(axes: Axes, answers: pd.DataFrame, item: Item, styles: dict[str, dict[str, Any]]) -> None:
    """A sideways histogram for each group at each surveyed turn, side by side."""
    table = shares(answers, item).rename("share").reset_index()
    if table.empty:
        return
    groups, turns = sorted(table["group"].unique()), np.sort(table["turn"].unique())
    lane = 0.8 * (np.diff(turns).min() if len(turns) > 1 else 1) / len(groups)
    for index, group in enumerate(groups):
        own = table[table["group"] == group]
        widths = own["share"] / table["share"].max() * lane
        centres = own["turn"] + (index - (len(groups) - 1) / 2) * lane
        height = (item.ends[1] - item.ends[0]) / _BINS
        look = {"color": styles[group]["color"], "alpha": 0.5, "linewidth": 0}
        axes.barh(own["middle"], widths, height, centres - widths / 2, **look)
    axes.use_sticky_edges = False
