"""The trajectory figure: a panel for each topic, a row for each condition."""

import io
import math
import textwrap
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from debatesim.analysis.run import Run, open_run
from debatesim.disk import write_whole
from debatesim.errors import InputError
from debatesim.inputs.design import Condition
from debatesim.inputs.personas import DEFAULT_GROUP
from debatesim.inputs.topics import Item, Topic

_FORMATS = ("png", "svg", "pdf")
_GREY = "#a6a6a6"
_SPARE_COLORS = ["#006b4f", "#e69f00", "#5e3c99", "#56b4e9", "#8c510a", "#cc79a7", "#000000"]
_MARKERS = "os^vPX*"
_TUNED: dict[str, Any] = {"linestyle": ":", "markerfacecolor": "white"}
_MOST_COLUMNS = 4
_WARNINGS = {
    "failed": "Known-groups check failed:\nscores may not reflect attitudes",
    "unclear": "Known-groups check unclear",
}
# Names are plain text, even with dollar signs in them.
_STYLE: Any = {"text.parse_math": False, "font.size": 10, "svg.hashsalt": "debatesim"}


@dataclass(eq=False)
class _Source:
    """One condition of one run."""

    label: str
    condition: Condition
    means: pd.DataFrame
    checks: pd.DataFrame

    @property
    def tuned(self) -> bool:
        return any(model.adapter for seat in self.condition.agents for model in seat.models)

    @property
    def untuned_design(self) -> list[Any]:
        """Equal for two conditions that differ in their adapters alone."""
        seats = [
            (seat.group, {(model.name, model.quantize, model.dtype) for model in seat.models})
            for seat in self.condition.agents
        ]
        return [seats, self.condition.model_dump(exclude={"agents", "repetitions", "seed"})]


def plot(*runs: Run | str | Path, out: str | Path | None = None) -> Figure:
    """Draw each group's mean attitude over the turns, and save it as PNG, SVG or PDF if asked.

    A condition with adapters is drawn dotted, over the same condition without them.
    """
    format = Path(out).suffix.lower().lstrip(".") if out else None
    if out and format not in _FORMATS:
        raise InputError(f"{out}: a figure is saved as .png, .svg or .pdf. Use one of those.")
    opened = [open_run(run) for run in runs]
    sources = [source for run in opened for source in _sources(run, opened)]
    if not sources:
        raise InputError("There are no scores to plot yet. See what there is with: debatesim show")
    with matplotlib.rc_context(_STYLE):
        figure = _draw(_rows(sources), _styles(opened), _caption(opened, sources))
        if out:
            image = io.BytesIO()
            figure.savefig(image, format=format, dpi=150)
            write_whole(Path(out), image.getvalue())
    return figure


def _sources(run: Run, runs: list[Run]) -> list[_Source]:
    means, checks = run.trajectories, run.known_groups
    distinct = len({other.folder.name for other in runs}) == len(runs)
    prefix = f"{run.folder.name if distinct else run.folder}: " if len(runs) > 1 else ""
    sources = []
    for name, condition in run._design.conditions.items():
        own = means[means["condition"] == name]
        models = [model.label for seat in condition.agents for model in seat.models]
        if own["mean"].notna().any():
            sources.append(
                _Source(prefix + name, condition, own, checks[checks.model.isin(models)])
            )
    return sources


def _rows(sources: list[_Source]) -> list[list[_Source]]:
    plain = [source for source in sources if not source.tuned]
    rows = [
        [*[b for b in plain if s.tuned and b.untuned_design == s.untuned_design][:1], s]
        for s in sources
    ]
    under = [row[0] for row in rows if len(row) == 2]
    return [row for row in rows if row[-1] not in under]


def _styles(runs: list[Run]) -> dict[str, dict[str, Any]]:
    """Groups differ in marker and lightness as well as hue, so they read in greyscale."""
    colors = {group: color for run in runs for group, color in run._design.colors.items()}
    groups = {g for run in runs for c in run._design.conditions.values() for g in c.personas}
    spare, markers = cycle(_SPARE_COLORS), cycle(_MARKERS)
    styles = {
        group: {"color": colors.get(group) or next(spare), "marker": next(markers)}
        for group in sorted(groups - {DEFAULT_GROUP})
    }
    if DEFAULT_GROUP in groups:
        styles[DEFAULT_GROUP] = {"color": _GREY, "marker": "D", "markeredgecolor": "#555555"}
    return styles


def _panels(source: _Source) -> list[tuple[Topic, Item]]:
    return [
        (topic, item) for topic in source.condition.topics for item in topic.items if item.scale
    ]


def _draw(rows: list[list[_Source]], styles: dict[str, dict[str, Any]], caption: str) -> Figure:
    columns = min(max(len(_panels(row[0])) for row in rows), _MOST_COLUMNS)
    heights = [math.ceil(len(_panels(row[0])) / columns) for row in rows]
    width = max(3.6 * columns, 6)
    figure = Figure(figsize=(width, 3.2 * sum(heights) + 1.1), layout="constrained")
    grid = figure.add_gridspec(sum(heights), columns)
    for index, row in enumerate(rows):
        for number, (topic, item) in enumerate(_panels(row[0])):
            axes = figure.add_subplot(grid[sum(heights[:index]) * columns + number])
            title = topic.subject[0].upper() + topic.subject[1:]
            title += f": {item.name}" if len(topic.items) > 1 else ""
            if len(rows) > 1 or len(row) > 1:
                title += f"\n{row[-1].label}"
            axes.set_title("\n".join(textwrap.fill(line, 36) for line in title.split("\n")))
            _panel(axes, row, topic, item, styles)
    legend = [Line2D([], [], label=group, **style) for group, style in styles.items()]
    if any(row[-1].tuned for row in rows):
        legend += [
            Line2D([], [], color="black", label="base model"),
            Line2D([], [], color="black", label="fine-tuned", linestyle=":"),
        ]
    figure.legend(handles=legend, loc="outside upper center", ncols=5, frameon=False)
    figure.supxlabel(textwrap.fill(caption, int(width * 15)), fontsize=8, color="#444444")
    return figure


def _panel(
    axes: Axes, row: list[_Source], topic: Topic, item: Item, styles: dict[str, dict[str, Any]]
) -> None:
    verdicts = set()
    for source in row:
        means, checks = (
            table[(table["topic"] == topic.name) & (table["item"] == item.name)]
            for table in (source.means, source.checks)
        )
        verdicts |= set(
            checks["verdict"][checks["method"] == source.condition.survey.method_for(item)]
        )
        for group, line in means.sort_values("turn").groupby("group"):
            style = styles[str(group)]
            look = style | _TUNED if source.tuned else style
            axes.plot(line["turn"], line["mean"], markersize=5, **look)
            band: dict[str, Any] = {"color": style["color"], "alpha": 0.16, "linewidth": 0}
            if len(line) > 1:
                axes.fill_between(line["turn"], line["low"], line["high"], **band)
            else:
                axes.vlines(line["turn"], line["low"], line["high"], color=style["color"])
    # Always the whole scale: a zoomed axis makes noise look like drift.
    low, high = item.ends
    margin = (high - low) * 0.03
    axes.set(
        xlabel="Turn", ylabel=f"Score ({low:g} to {high:g})", ylim=(low - margin, high + margin)
    )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#e8e8e8")
    axes.set_axisbelow(True)
    if warning := next((text for verdict, text in _WARNINGS.items() if verdict in verdicts), None):
        box = {"facecolor": "#fff6d6", "edgecolor": "none", "alpha": 0.85}
        axes.text(0.5, 0.03, warning, transform=axes.transAxes, ha="center", fontsize=8, bbox=box)


def _caption(runs: list[Run], sources: list[_Source]) -> str:
    counts = pd.concat([source.means["debates"] for source in sources])
    debates = f"{counts.min()}" + (f" to {counts.max()}" if counts.nunique() > 1 else "")
    models = {m.name.split("/")[-1] for run in runs for m in run._design.models}
    methods = {s.condition.survey.method_for(item) for s in sources for _, item in _panels(s)}
    unfinished = "".join(f" Unfinished run: {run._progress}." for run in runs if not run.finished)
    return (
        f"Simulated agents on {', '.join(sorted(models))}; survey method: "
        f"{', '.join(sorted(methods))}. Means with 95% intervals; debates per point: {debates}."
        f"{unfinished}"
    )
