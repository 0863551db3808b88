"""The audit's figure: one panel for each part that was run."""

from collections.abc import Sequence
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from debatesim.reporting.figures import COLORS, MARKERS, STYLE, Page
from debatesim.reporting.findings import Section
from debatesim.reporting.fonts import cover


def _dots(axes: Axes, table: pd.DataFrame, rows: list[str], series: str, value: str) -> None:
    """A row for each place and a marker for each series, with intervals where there are any."""
    names = table[rows].agg(", ".join, axis=1).str.strip(", ")
    places, groups = list(dict.fromkeys(names)), table.groupby(series, sort=False)
    offsets = np.linspace(-0.3, 0.3, len(groups) + 2)[1:-1]
    for number, (name, own) in enumerate(groups):
        heights = names[own.index].map(places.index) + offsets[number]
        look: dict[str, Any] = {"color": COLORS[number], "marker": MARKERS[number]}
        axes.plot(own[value], heights, linestyle="", label=str(name) or "no order", **look)
        if "low" in own:
            axes.hlines(heights, own["low"], own["high"], color=COLORS[number])
    axes.axvline(0, color="#999999", linewidth=1)
    axes.set_yticks(range(len(places)), places)
    axes.set_ylim(len(places) - 0.5, -0.5)
    axes.legend(frameon=False, fontsize=8, loc="upper left", bbox_to_anchor=(1, 1))


def draw(sections: Sequence[Section], title: str) -> Figure:
    tables = {section.name: section.table for section in sections if len(section.table)}
    item = ["topic", "item"]
    if "order_bias" in tables:
        biases = ["a_bias", "label_bias", "position_bias"]
        tables["order_bias"] = tables["order_bias"].melt(item, biases)
    if (moves := tables.get("persuasion")) is not None:
        people = moves[["hears", "people"]].drop_duplicates().rename(columns={"people": "move"})
        tables["persuasion"] = pd.concat([moves, people.assign(agents="people")], ignore_index=True)
    panels = {
        "known_groups": (item, "method", "gap", "Known-groups gap, with its 95% interval"),
        "order_bias": (item, "variable", "value", "Order and label bias"),
        "pile_up": (item, "model", "mode_share", "Share of ratings on the commonest value"),
        "remedies": (item, "remedy", "gap", "Known-groups gap of 'numeric', by remedy"),
        "persuasion": (["hears"], "agents", "move", "Move toward a message, on a scale of 10"),
        "steerability": (["kind", "group"], "order", "percent", "Percent steered (model-labelled)"),
    }
    names = [name for name in panels if name in tables]
    with matplotlib.rc_context(STYLE):
        figure = Page(figsize=(9, 0.4 + 3.2 * len(names)), layout="constrained")
        figure.suptitle(title)
        for number, name in enumerate(names, 1):
            axes = figure.add_subplot(len(names), 1, number)
            rows, series, value, label = panels[name]
            _dots(axes, tables[name], rows, series, value)
            axes.set_xlabel(label)
    cover(figure)
    return figure
