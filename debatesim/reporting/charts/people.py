"""Agents beside their respondents: errors beside baselines, and each group's level or change."""

import pandas as pd
from matplotlib.axes import Axes

from debatesim.analysis.people.measures import ALL, SIMULATED
from debatesim.reporting.charts.look import Chart
from debatesim.reporting.figures import Page
from debatesim.reporting.results.against_people import AgainstPeople
from debatesim.reporting.results.table import Arguments

_PANELS = {
    ("before", "error"): "Error before, on untold items",
    ("before", "mean"): "Mean before",
    ("after", "error"): "Error after",
    ("after", "change"): "Change",
}


def draw(chart: Chart) -> Page:
    table = AgainstPeople().table(chart.study, Arguments())
    panels = []
    for name, own in chart.shown(table).groupby("condition", sort=False):
        for (wave, measure), heading in _PANELS.items():
            rows = own[(own["wave"] == wave) & (own["measure"] == measure)]
            if len(rows):
                panels.append((str(name), heading, rows))
    places = [(name, chart.label(heading), "") for name, heading, _ in panels]
    for axes, (_, _, rows) in zip(chart.panels(places, columns=2), panels, strict=True):
        (_errors if (rows["measure"] == "error").all() else _groups)(chart, axes, rows)
        axes.set_xlabel(chart.label("Points"))
    hollow = {"color": "black", "marker": "o", "linestyle": ""}
    keys = chart.key("people", **hollow), chart.key("agents", markerfacecolor="white", **hollow)
    return chart.finish(
        "Simulated agents beside their respondents, with 95% intervals over tables.", *keys
    )


def _errors(chart: Chart, axes: Axes, rows: pd.DataFrame) -> None:
    rows = rows[rows["item"] == ALL] if (rows["item"] == ALL).any() else rows
    rows = rows[rows["item"] == rows["item"].iloc[0]]
    heights = range(len(rows))
    colors = ["#555555" if name in SIMULATED else "#cccccc" for name in rows["predictor"]]
    axes.barh(heights, rows["value"], 0.6, color=colors)
    axes.hlines(heights, rows["low"], rows["high"], color="black", linewidth=1)
    axes.set_yticks(heights, [chart.label(n, n.replace("_", " ")) for n in rows["predictor"]])
    axes.set(ylim=(len(rows) - 0.5, -0.5), xlim=(0, None))
    axes.set_label(_result(rows, ["predictor"]))


def _groups(chart: Chart, axes: Axes, rows: pd.DataFrame) -> None:
    items, groups = list(dict.fromkeys(rows["item"])), list(chart.styles)
    uncalibrated = rows[rows["predictor"] != "calibrated"]
    for (group, predictor), own in uncalibrated.groupby(["group", "predictor"]):
        style, agents = chart.style(str(group)), predictor == "agents"
        lane = (groups.index(str(group)) + (0.7 if agents else 0.3)) / len(groups)
        heights = own["item"].map(items.index) + 0.8 * lane - 0.4
        axes.hlines(heights, own["low"], own["high"], color=style["color"], linewidth=1)
        face = "white" if agents else style["color"]
        axes.plot(own["value"], heights, linestyle="", markersize=4, markerfacecolor=face, **style)
    if (rows["measure"] == "change").all():
        axes.axvline(0, color="#777777", linewidth=0.8)
    axes.set_yticks(range(len(items)), list(map(chart.label, items)))
    axes.set_ylim(len(items) - 0.5, -0.5)
    axes.set_label(_result(uncalibrated, ["item", "group", "predictor"]))


def _result(rows: pd.DataFrame, names: list[str]) -> str:
    known = rows.dropna(subset="value")[[*names, "value"]].to_numpy()
    return " ".join(f"{', '.join(named)}: {value:z.2f}." for *named, value in known)
