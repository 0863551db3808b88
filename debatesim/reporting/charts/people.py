"""Agents beside their respondents: errors beside baselines, and each group's level or change."""

import pandas as pd
from matplotlib.axes import Axes

from debatesim.analysis.people.measures import ALL, SIMULATED
from debatesim.reporting.charts.intervals import plot_intervals
from debatesim.reporting.charts.look import Chart
from debatesim.reporting.figures import Page
from debatesim.reporting.results.against_people import FEWEST, AgainstPeople, rests_on_few
from debatesim.reporting.results.table import Arguments

_PANELS = {
    ("before", "error"): "Error before, on untold items",
    ("before", "mean"): "Mean before",
    ("after", "error"): "Error after",
    ("after", "change"): "Change",
}


def draw(chart: Chart) -> Page:
    table = AgainstPeople().table(chart.study, Arguments())
    caption = "Simulated agents beside their respondents, with 95% intervals over tables."
    # A figure is made to be published. One group's mean follows from the others', so all go.
    if rests_on_few(table):
        table = table[table["group"] == ALL]
        caption += f" Groups are not shown, because one has fewer than {FEWEST} respondents."
    panels = []
    for name, measures in chart.shown(table).groupby("condition", sort=False):
        for (wave, measure), heading in _PANELS.items():
            rows = measures[(measures["wave"] == wave) & (measures["measure"] == measure)]
            if len(rows):
                panels.append((str(name), heading, rows))
    places = [(name, chart.label(heading), "") for name, heading, _ in panels]
    for axes, (_, _, rows) in zip(chart.panels(places, columns=2), panels, strict=True):
        if (rows["measure"] == "error").all():
            _errors(chart, axes, rows)
        else:
            _groups(chart, axes, rows)
        axes.set_xlabel(chart.label("Points"))
    hollow = {"color": "black", "marker": "o", "linestyle": ""}
    keys = chart.key("people", **hollow), chart.key("agents", markerfacecolor="white", **hollow)
    return chart.finish(caption, *keys)


def _errors(chart: Chart, axes: Axes, rows: pd.DataFrame) -> None:
    rows = rows[rows["item"] == ALL] if (rows["item"] == ALL).any() else rows
    rows = rows[rows["item"] == rows["item"].iloc[0]]
    colors = ["#555555" if name in SIMULATED else "#cccccc" for name in rows["predictor"]]
    axes.barh(range(len(rows)), rows["value"], 0.6, color=colors)
    labels = {name: chart.label(name, name.replace("_", " ")) for name in rows["predictor"]}
    estimates = rows.assign(row=rows["predictor"], lane="error")
    plot_intervals(axes, estimates, labels, {"error": {"color": "black"}}, mark_zero=False)
    axes.set_xlim(0, None)
    axes.set_label(_result(rows, ["predictor"]))


def _groups(chart: Chart, axes: Axes, rows: pd.DataFrame) -> None:
    rows = rows[rows["predictor"] != "calibrated"]
    styles = {}
    for group, style in chart.styles_for(rows["group"]).items():
        styles[f"{group} people"] = style
        styles[f"{group} agents"] = style | {"markerfacecolor": "white"}
    labels = {item: chart.label(item) for item in rows["item"]}
    estimates = rows.assign(row=rows["item"], lane=rows["group"] + " " + rows["predictor"])
    is_change = bool((rows["measure"] == "change").all())
    plot_intervals(axes, estimates, labels, styles, mark_zero=is_change)
    axes.set_label(_result(rows, ["item", "group", "predictor"]))


def _result(rows: pd.DataFrame, names: list[str]) -> str:
    known = rows.dropna(subset="value")[[*names, "value"]].to_numpy()
    return " ".join(f"{', '.join(named)}: {value:z.2f}." for *named, value in known)
