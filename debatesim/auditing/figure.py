"""The audit's figure: one panel for each part that was run."""

from collections.abc import Sequence
from typing import NamedTuple

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from debatesim.reporting.charts.intervals import plot_intervals
from debatesim.reporting.figures import COLORS, MARKERS, STYLE, Page
from debatesim.reporting.findings import Section
from debatesim.reporting.fonts import cover


class _Panel(NamedTuple):
    """Which columns of a part's table are drawn, and what the axis is called."""

    row: list[str]
    lane: str
    value: str
    axis: str


_ITEM = ["topic", "item"]
_PANELS = {
    "known_groups": _Panel(_ITEM, "method", "gap", "Known-groups gap, with its 95% interval"),
    "order_bias": _Panel(_ITEM, "variable", "value", "Order and label bias"),
    "pile_up": _Panel(_ITEM, "model", "mode_share", "Share of ratings on the commonest value"),
    "remedies": _Panel(_ITEM, "remedy", "gap", "Known-groups gap of 'numeric', by remedy"),
    "persuasion": _Panel(["hears"], "agents", "move", "Move toward a message, on a scale of 10"),
    "steerability": _Panel(
        ["kind", "group"], "order", "percent", "Percent steered (model-labelled)"
    ),
}


def draw(sections: Sequence[Section], title: str) -> Figure:
    tables = {section.name: section.table for section in sections if len(section.table)}
    if "order_bias" in tables:
        biases = ["a_bias", "label_bias", "position_bias"]
        tables["order_bias"] = tables["order_bias"].melt(_ITEM, biases)
    if (moves := tables.get("persuasion")) is not None:
        people = moves[["hears", "people"]].drop_duplicates().rename(columns={"people": "move"})
        tables["persuasion"] = pd.concat([moves, people.assign(agents="people")], ignore_index=True)
    names = [name for name in _PANELS if name in tables]
    with matplotlib.rc_context(STYLE):
        figure = Page(figsize=(9, 0.4 + 3.2 * len(names)), layout="constrained")
        figure.suptitle(title)
        for number, name in enumerate(names, 1):
            _draw_panel(figure.add_subplot(len(names), 1, number), tables[name], _PANELS[name])
    cover(figure)
    return figure


def _draw_panel(axes: Axes, table: pd.DataFrame, panel: _Panel) -> None:
    rows = table[panel.row].agg(", ".join, axis=1).str.strip(", ")
    styles = {}
    for number, lane in enumerate(table[panel.lane].unique()):
        label = lane or "no order"
        styles[lane] = {"color": COLORS[number], "marker": MARKERS[number], "label": label}
    estimates = table.assign(row=rows, lane=table[panel.lane], value=table[panel.value])
    plot_intervals(axes, estimates, {row: row for row in rows}, styles)
    axes.set_xlabel(panel.axis)
    axes.legend(frameon=False, fontsize=8, loc="upper left", bbox_to_anchor=(1, 1))
