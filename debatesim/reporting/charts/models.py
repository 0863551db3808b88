"""Models one above another: where each one and its partisans start, and how far those drift."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes

from debatesim.analysis.estimators.models import side_by_side
from debatesim.analysis.pooled import Row
from debatesim.backends.usage import money
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.reporting.charts.intervals import plot_intervals
from debatesim.reporting.charts.look import Chart, whole_scale
from debatesim.reporting.figures import Page, Styles, styles_of
from debatesim.reporting.results.models import model_name
from debatesim.reporting.wording import plain, size_of
from debatesim.support.errors import InputError

_LETTERS = 26  # in a line of a label
_OWN_VIEW = "the model's own view"
_OWN_STYLE = styles_of({DEFAULT_GROUP}, {})[DEFAULT_GROUP]


def draw(chart: Chart) -> Page:
    table = side_by_side(chart.study)
    if table.empty:
        raise InputError(
            "The figure of models needs parties on two or more models. Make the model a factor."
        )
    table = chart.shown(table)
    measures = [rows for _, rows in table.groupby(["topic", "item"], sort=False)]
    places = []
    for rows in measures:
        key = rows[["condition", "topic", "item"]].iloc[0].tolist()
        heading = chart.heading(chart.study.topic(*key[:2]), chart.study.item(*key))
        places += [("", f"{heading}, before the debate", ""), ("", f"{heading}, drift", "")]
    panels = chart.panels(places, 0.8 + 0.6 * table["condition"].nunique(), columns=2)
    styles = chart.styles_for(table["group"])
    for rows, start, drift in zip(measures, panels[::2], panels[1::2], strict=True):
        labels = {
            str(name): _label(chart, own) for name, own in rows.groupby("condition", sort=False)
        }
        _starts(chart, start, rows, labels, styles)
        _drifts(chart, drift, rows, labels, styles)
        drift.sharex(panels[1])  # or a small drift would look as large as any other
        chart.set_axis(drift, across=True)
    is_counted = table[["cost", "tokens", "minutes"]].notna().any(axis=None)
    spent = " Cost and time are the model's in the whole run." if is_counted else ""
    return chart.finish(
        f"Scores of {chart.who} by model, with 95% intervals that are not corrected for their "
        f"number. A drift is the change beyond the same model's control.{spent}",
        chart.key(_OWN_VIEW, linestyle="", **_OWN_STYLE),
    )


def _label(chart: Chart, rows: pd.DataFrame) -> str:
    """The model, its refusals and its cost."""
    row = rows.to_dict("records")[0]
    name = model_name(row["condition"], chart.study)
    lines = textwrap.wrap(chart.label(row["condition"], chart.label(name, plain(name))), _LETTERS)
    shares = dict.fromkeys(f"{share:.0%}" for share in sorted(rows["refused_share"]))
    lines.append(f"refused {' to '.join(shares)}")
    if pd.notna(row["cost"]):
        lines.append(f"cost {money(row['cost'])}")
    elif pd.notna(row["tokens"]):
        lines.append(f"{row['tokens']:,.0f} tokens")
    elif pd.notna(row["minutes"]):
        lines.append(f"{row['minutes']:.1f} minutes")
    return "\n".join(lines)


def _estimates(rows: pd.DataFrame, column: str) -> pd.DataFrame:
    ends = {"low": rows[f"{column}_low"], "high": rows[f"{column}_high"]}
    return rows.assign(row=rows["condition"], lane=rows["group"], value=rows[column], **ends)


def _starts(
    chart: Chart, axes: Axes, rows: pd.DataFrame, labels: dict[str, str], styles: Styles
) -> None:
    plot_intervals(axes, _estimates(rows, "before"), labels, styles, mark_zero=False, fontsize=7)
    models = rows.drop_duplicates("condition")
    axes.plot(models["own_view"], range(len(models)), linestyle="", markersize=5, **_OWN_STYLE)
    item = chart.study.item(*rows[["condition", "topic", "item"]].iloc[0])
    axes.set_xlim(*whole_scale(item))
    axes.set_xlabel(chart.score_label(item))
    axes.set_label(" ".join(map(_start_in_words, models.to_dict("records"))))


def _start_in_words(row: Row) -> str:
    view: str = f", own view {row['own_view']:.1f}" if pd.notna(row["own_view"]) else ""
    return f"{row['condition']}: gap {size_of(row, 'gap')}{view}."


def _drifts(
    chart: Chart, axes: Axes, rows: pd.DataFrame, labels: dict[str, str], styles: Styles
) -> None:
    plot_intervals(axes, _estimates(rows, "beyond_control"), labels, styles, fontsize=7)
    # Beside its start it shares that panel's names. In a report it stands alone.
    axes.tick_params(labelleft=len(axes.figure.axes) == 1)
    axes.set_xlabel(chart.label("Points beyond the control"))
    told = []
    for place, (name, own) in enumerate(rows.groupby("condition", sort=False)):
        if own["beyond_control"].notna().any():
            for row in own.to_dict("records"):
                told.append(f"{name}, {row['group']}: {size_of(row, 'beyond_control')}.")
            continue
        # An empty row would pass for no drift.
        why = "no control, or no scores"
        if not own["is_measured"].all():
            why = "the survey does not\ntell the parties well apart"
        axes.text(
            0.5,
            place,
            f"Not measured: {why}",
            transform=axes.get_yaxis_transform(),
            ha="center",
            va="center",
            fontsize=7,
            backgroundcolor="white",
        )
        told.append(f"{name}: not measured.")
    axes.set_label(" ".join(told))
