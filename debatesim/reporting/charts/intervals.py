"""Estimates with their intervals, one row above another."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from debatesim.reporting.figures import Styles

_SPREAD = 0.4  # of a row's lanes, to each side. Rows are 1 apart


def plot_intervals(
    axes: Axes,
    table: pd.DataFrame,
    labels: Mapping[Any, str],
    styles: Styles,
    *,
    mark_zero: bool = True,
    fontsize: float | None = None,
) -> None:
    """Draw a marker at each `value` of the table, and a line from its `low` to its `high`.

    The column `row` has keys of `labels`, and `lane` has keys of `styles`. Each row of the figure
    has a lane for each style, so that intervals do not hide each other. Both go from the top down.
    """
    places = {row: place for place, row in enumerate(labels)}
    offsets = np.linspace(-_SPREAD, _SPREAD, len(styles) + 2)[1:-1]
    for (lane, style), offset in zip(styles.items(), offsets, strict=True):
        estimates = table[table["lane"] == lane]
        if estimates.empty:
            continue
        heights = estimates["row"].map(places) + offset
        if "low" in estimates:
            ends = estimates["low"], estimates["high"]
            axes.hlines(heights, *ends, color=style["color"], linewidth=1.2)
        axes.plot(estimates["value"], heights, linestyle="", markersize=4, **style)
    if mark_zero:
        axes.axvline(0, color="#777777", linewidth=0.8)
    axes.set_yticks(range(len(labels)), list(labels.values()))
    axes.set_ylim(len(labels) - 0.5, -0.5)
    if fontsize:
        axes.tick_params(axis="y", labelsize=fontsize)
