"""Attitude against the strength of an adapter or a direction, and below it the cost in ability."""

from itertools import cycle
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from debatesim.analysis.doses import MIXED, abilities, attitudes
from debatesim.reporting.charts.look import Chart, whole_scale
from debatesim.reporting.figures import Page
from debatesim.reporting.wording import plain

_UNSEATED = {"color": "#222222", "marker": "D", "markerfacecolor": "white"}
_ABILITY = {"color": "#222222", "marker": "o"}


def draw(chart: Chart) -> Page:
    study, names = chart.study, list(chart.conditions)
    table, costs = chart.shown(attitudes(study, names)), abilities(study, names)
    dashes = dict(zip(sorted(set(table["dial"])), cycle(["-", "--", ":", "-."]), strict=False))
    costs = costs[costs["dial"].isin(list(dashes))]
    items = {
        (topic.name, item.name): (topic, item)
        for name in names
        for topic, item in chart.measures(name)
    }
    places = [("", chart.heading(t, item), chart.score_label(item)) for t, item in items.values()]
    tasks = list(costs["task"].unique())
    places += [
        ("", chart.label(task, plain(task)), chart.label("Change in accuracy (points)"))
        for task in tasks
    ]
    drawn = chart.panels(places, columns=min(len(items), 4))
    for axes, (topic, item) in zip(drawn, items.values(), strict=False):
        own = table[(table["topic"] == topic.name) & (table["item"] == item.name)]
        for group, rows in own.groupby("group"):
            _lines(axes, rows, dashes, chart.style(str(group)) if group else _UNSEATED)
        chart.set_axis(axes, whole_scale(item))
    for axes, task in zip(drawn[len(items) :], tasks, strict=True):
        _lines(axes, costs[costs["task"] == task], dashes, _ABILITY)
        axes.axhline(0, color="#777777", linewidth=0.8)
    for axes in drawn:
        axes.set_xlabel(chart.label("Strength"), visible=True)
        axes.grid(axis="y", color="#e8e8e8")
        if axes is not drawn[0]:
            axes.sharex(drawn[0])
    keys = [chart.key("default (not seated)", **_UNSEATED)] if "" in set(table["group"]) else []
    caption = f"The last scores of {chart.who} at each strength"
    if len(dashes) == 1:
        (dial,) = dashes
        caption += f" of {chart.label(dial, dial)}"
    else:
        keys += [chart.key(d, d, color="black", linestyle=dash) for d, dash in dashes.items()]
    caption += ", and the model's accuracy beside its base's" if tasks else ""
    mixed = any(MIXED in dial for dial in dashes)
    zero = "A mixture is drawn at its first folder's strength." if mixed else "0 is the base model."
    return chart.finish(f"{caption}, with 95% intervals. {zero}", *keys)


def _lines(axes: Axes, table: pd.DataFrame, dashes: dict[str, str], style: dict[str, Any]) -> None:
    for dial, rows in table.groupby("dial"):
        axes.plot(
            rows["strength"], rows["mean"], markersize=3, linestyle=dashes[str(dial)], **style
        )
        axes.vlines(
            rows["strength"], rows["low"], rows["high"], color=style["color"], linewidth=0.8
        )
