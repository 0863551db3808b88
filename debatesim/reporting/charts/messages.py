"""Messages' effects, from the one that raises the score most."""

import textwrap
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimators.messages import ALL
from debatesim.reporting.charts.look import Chart
from debatesim.reporting.figures import Page
from debatesim.reporting.results.messages import Messages, effect_of
from debatesim.reporting.results.table import Arguments
from debatesim.support.errors import InputError

_LETTERS = 30  # in a label
_EVERYONE = {"color": "#222222", "marker": "D"}
_TOLD = 5  # messages, in a panel's alt text


def draw(chart: Chart) -> Page:
    table = Messages().table(chart.study, Arguments())
    if table.empty:
        raise InputError("No agent has a score after a message. See why with: debatesim analyze")
    panels: dict[Any, pd.DataFrame] = dict(
        iter(chart.shown(table).groupby(["topic", "item"], sort=False))
    )
    study, name = chart.study, table["condition"].iloc[0]
    places = [
        ("", chart.heading(study.topic(name, topic), study.item(name, topic, item)), "")
        for topic, item in panels
    ]
    groups = list(dict.fromkeys(table["group"]))
    height = 0.8 + table["condition"].nunique() * (0.12 + 0.09 * len(groups))
    offsets = dict(zip(groups, np.linspace(-0.4, 0.4, len(groups) + 2)[1:-1], strict=True))
    for axes, own in zip(chart.panels(places, height, 1), panels.values(), strict=True):
        overall = own[own["group"] == ALL].sort_values("effect", ascending=False, kind="stable")
        names = list(overall["condition"])
        for group, rows in own.groupby("group"):
            style = _EVERYONE if group == ALL else chart.style(str(group))
            heights = rows["condition"].map(names.index) + offsets[group]
            axes.hlines(heights, rows["low"], rows["high"], color=style["color"], linewidth=1.2)
            axes.plot(rows["effect"], heights, linestyle="", markersize=4, **style)
        axes.axvline(0, color="#777777", linewidth=0.8)
        labels = [textwrap.fill(chart.label(name), _LETTERS) for name in names]
        axes.set_yticks(range(len(names)), labels, fontsize=8)
        axes.set(ylim=(len(names) - 0.5, -0.5), xlabel=chart.label("Points"))
        told = own[own["condition"].isin(names[:_TOLD])].to_dict("records")
        axes.set_label(" ".join(f"{r['condition']}, {r['group']}: {effect_of(r)}." for r in told))
    return chart.finish(
        "Each message's effect on simulated agents, against the control, with 95% intervals.",
        chart.key(ALL, linestyle="", **_EVERYONE),
    )
