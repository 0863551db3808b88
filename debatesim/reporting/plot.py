"""The trajectory figure: a panel for each topic, a row for each condition."""

import math
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from debatesim.analysis.estimators import validity
from debatesim.analysis.estimators.respondents import respondent_changes
from debatesim.analysis.means import trajectories
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.design.experiment import Condition
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.topics import Item, Topic
from debatesim.inputs.waves import WavesLike
from debatesim.reporting import distribution
from debatesim.reporting.figures import STYLE, check_name, group_styles, save
from debatesim.reporting.run import Run, open_run
from debatesim.support.errors import InputError

_TUNED: dict[str, Any] = {"linestyle": ":", "markerfacecolor": "white"}
_MOST_COLUMNS = 4
_MOST_TICKS = 8
_MOST_MISSING = 0.05
_WARNINGS = {
    "failed": "Known-groups check failed:\nscores may not reflect attitudes",
    "unchecked": "Known-groups check not possible",
    "unclear": "Known-groups check unclear",
}
_DEFAULT: dict[str, Any] = {"color": "#777777", "linewidth": 1, "linestyle": (0, (6, 3))}
_PEOPLE: dict[str, Any] = {"linestyle": "-.", "linewidth": 1, "marker": "x"}


@dataclass(eq=False)
class _Source:
    """One condition of one run."""

    label: str
    condition: Condition
    means: pd.DataFrame
    checks: pd.DataFrame
    defaults: pd.DataFrame  # where the default agent has no seat
    people: pd.DataFrame | None
    answers: pd.DataFrame

    @property
    def tuned(self) -> bool:
        return any(model.adapter for model in self.condition.models)

    @property
    def untuned_design(self) -> list[Any]:
        """Equal for two conditions that differ in their adapters alone."""
        seats = [
            (seat.group, {(model.name, model.quantize, model.dtype) for model in seat.models})
            for seat in self.condition.agents
        ]
        rest = self.condition.model_dump(exclude={"agents", "repetitions", "seed", "personas"})
        return [seats, rest, self.condition.personas]


def plot(
    *runs: Run | str | Path, out: str | Path | None = None, humans: WavesLike | None = None
) -> Figure:
    """Draw each group's mean attitude over the turns, and save it as PNG, SVG or PDF if asked.

    A condition with adapters is drawn dotted, over the same condition without them. `humans`
    describes a before-and-after table of people, to draw beside the agents.
    """
    check_name(out)
    figure = trajectory_figure(Pooled([open_run(run) for run in runs]), humans)
    save(figure, out)
    return figure


def trajectory_figure(study: Pooled, humans: WavesLike | None = None) -> Figure:
    runs, people = list(study.runs.values()), respondent_changes(study, humans) if humans else None
    sources = _sources(study, people)
    if not sources:
        raise InputError("There are no scores to plot yet. See what there is with: debatesim show")
    with matplotlib.rc_context(STYLE):
        return _draw(_rows(sources), group_styles(runs), _caption(runs, sources))


def _sources(study: Pooled, people: pd.DataFrame | None) -> list[_Source]:
    means, checks, defaults = trajectories(study), validity.checks(study), study.defaults
    sources = []
    for name, condition in study.conditions.items():
        own = means[means["condition"] == name]
        if own["mean"].notna().any():
            checked = checks[checks["condition"] == name]
            unseated = DEFAULT_GROUP not in condition.personas
            default = defaults[(defaults["condition"] == name) & unseated]
            answers = study.answers[study.answers["condition"] == name]
            sources.append(_Source(name, condition, own, checked, default, people, answers))
    return sources


def _rows(sources: list[_Source]) -> list[list[_Source]]:
    plain = [source for source in sources if not source.tuned]
    rows = [
        [*[b for b in plain if s.tuned and b.untuned_design == s.untuned_design][:1], s]
        for s in sources
    ]
    under = [row[0] for row in rows if len(row) == 2]
    return [row for row in rows if row[-1] not in under]


def _panels(source: _Source) -> list[tuple[Topic, Item]]:
    return [(topic, item) for topic in source.condition.topics for item in topic.measures]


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
    if any(len(source.defaults) for row in rows for source in row):
        legend.append(Line2D([], [], label="default (not seated)", **_DEFAULT))
    if rows[0][0].people is not None:
        legend.append(Line2D([], [], color="black", label="people", **_PEOPLE))
    figure.legend(handles=legend, loc="outside upper center", ncols=int(width / 1.9), frameon=False)
    figure.supxlabel(textwrap.fill(caption, int(width * 15)), fontsize=8, color="#444444")
    return figure


def _panel(
    axes: Axes, row: list[_Source], topic: Topic, item: Item, styles: dict[str, dict[str, Any]]
) -> None:
    def here(table: pd.DataFrame) -> pd.DataFrame:
        return table[(table["topic"] == topic.name) & (table["item"] == item.name)]

    verdicts = set()
    if row[-1].condition.network:
        distribution.draw(axes, here(row[-1].answers), item, styles)
    for source in row:
        means, checks, defaults = map(here, (source.means, source.checks, source.defaults))
        _default_lines(axes, source.condition, defaults.dropna(subset="score"), styles)
        verdicts |= set(checks["verdict"]) or {"unchecked"}
        for group, line in means.sort_values("turn").groupby("group"):
            style = styles[str(group)]
            look = style | _TUNED if source.tuned else style
            axes.plot(line["turn"], line["mean"], markersize=5, **look)
            band: dict[str, Any] = {"color": style["color"], "alpha": 0.16, "linewidth": 0}
            if len(line) > 1:
                axes.fill_between(line["turn"], line["low"], line["high"], **band)
            else:
                axes.vlines(line["turn"], line["low"], line["high"], color=style["color"])
    for people in here(row[0].people).to_dict("records") if row[0].people is not None else ():
        if people["group"] in styles:
            ends = [0, row[0].condition.turns], [people["before"], people["after"]]
            axes.plot(*ends, color=styles[people["group"]]["color"], **_PEOPLE)
    # Always the whole scale: a zoomed axis makes noise look like drift.
    low, high = item.ends
    margin = (high - low) * 0.03
    axes.set(
        xlabel="Turn", ylabel=f"Score ({low:g} to {high:g})", ylim=(low - margin, high + margin)
    )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if row[-1].condition.network and len(row[-1].condition.survey_turns) <= _MOST_TICKS:
        axes.set_xticks(row[-1].condition.survey_turns)
    axes.grid(axis="y", color="#e8e8e8")
    axes.set_axisbelow(True)
    warnings = [text for verdict, text in _WARNINGS.items() if verdict in verdicts][:1]
    if (lost := here(row[-1].answers)["score"].isna().mean()) > _MOST_MISSING:
        warnings.append(f"{lost:.0%} of scores missing: lines may mislead")
    if warning := "\n".join(warnings):
        box = {"facecolor": "#fff6d6", "edgecolor": "none", "alpha": 0.85}
        axes.text(0.5, 0.03, warning, transform=axes.transAxes, ha="center", fontsize=8, bbox=box)


def _groups_by_models(condition: Condition) -> dict[frozenset[Model], set[str]]:
    users: dict[frozenset[Model], set[str]] = {}
    for seat in condition.agents:
        if seat.models[0].is_language_model:
            users.setdefault(frozenset(seat.models), set()).add(seat.group)
    return users


def _default_lines(
    axes: Axes, condition: Condition, defaults: pd.DataFrame, styles: dict[str, dict[str, Any]]
) -> None:
    """A line for each seat's models. A mean over different seats would be no model's default."""
    users = _groups_by_models(condition)
    for models, (group, *others) in users.items():
        scores = defaults["score"][defaults["model"].isin([model.label for model in models])]
        look = _DEFAULT | (_TUNED if any(model.adapter for model in models) else {})
        if len(users) > 1 and not others:
            look["color"] = styles[group]["color"]
        if len(scores):
            axes.axhline(scores.mean(), **look)


def _caption(runs: list[Tables], sources: list[_Source]) -> str:
    counts = pd.concat([source.means["debates"] for source in sources])
    debates = f"{counts.min()}" + (f" to {counts.max()}" if counts.nunique() > 1 else "")
    models = {
        m.name.split("/")[-1]
        for run in runs
        for c in run._design.conditions.values()
        for m in c.language_models
    }
    methods = {method for s in sources for method in s.answers["method"].unique()}
    unfinished = "".join(f" Unfinished run: {run._progress}." for run in runs if not run.finished)
    aided = [s.label for s in sources if any(seat.option("role") for seat in s.condition.agents)]
    aids = f" Agents are reminded of their views in: {', '.join(aided)}." if aided else ""
    populations = any(source.condition.network for source in sources)
    bars = " Bars: each group's spread of scores at that turn." if populations else ""
    mixed = any(len(s.defaults) and len(_groups_by_models(s.condition)) > 1 for s in sources)
    levels = " A level line in a group's colour is the default of its model." if mixed else ""
    return (
        f"Simulated agents on {', '.join(sorted(models)) or 'no model'}; survey method: "
        f"{', '.join(sorted(methods))}. Means with 95% intervals; debates per point: {debates}."
        f"{aids}{bars}{levels}{unfinished}"
    )
