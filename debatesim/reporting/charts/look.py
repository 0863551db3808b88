"""What a user can set in a figure, and laying its panels out on a page."""

import logging
import math
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import is_color_like
from matplotlib.lines import Line2D
from pydantic import Field

from debatesim.analysis.pooled import Pooled
from debatesim.design.schema import Key, Schema, Several
from debatesim.design.topics import Item, Topic
from debatesim.reporting.figures import Page, Styles, styles_of
from debatesim.reporting.fonts import cover
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

WIDTH, HEIGHT = 6.5, 8.5  # inches within the margins of both A4 and Letter
_FRAME = 1.1  # the height of legend and caption
_TALLEST, _SHORTEST = 2.9, 1.0  # of a panel
_MOST_COLUMNS = 6
_LETTERS = 13  # an inch, at 9 points

Inches = Annotated[float, Field(ge=1, le=50)]


class Look(Schema):
    size: tuple[Inches, Inches] | None = None
    columns: Annotated[int, Field(ge=1, le=20)] | None = None
    title: str | None = None
    caption: str | None = None
    labels: Mapping[str, str] = Field(default_factory=dict)
    colors: Mapping[Key, str] = Field(default_factory=dict)
    conditions: Several[str] = ()
    topics: Several[str] = ()


class Chart:
    """A figure in the making."""

    def __init__(self, study: Pooled, look: Look, by: str | None = None) -> None:
        self.study, self.look, self.by = study, look, by
        self.answers = study.split(study.answers, by) if by else study.answers
        designs = [run.design for run in study.runs.values()]
        topics = {t.name for condition in study.conditions.values() for t in condition.topics}
        seated = {group for condition in study.conditions.values() for group in condition.personas}
        groups = set(self.answers["group"]) if by else seated
        for key, known in ("conditions", study.conditions), ("topics", topics):
            for name in set(getattr(look, key)) - set(known):
                raise InputError(f"The figure has no {key[:-1]} '{name}'. {suggest(name, known)}")
        spelt = {group.lower(): group for group in groups}
        for name, color in look.colors.items():
            if name not in spelt:
                raise InputError(f"`colors`: there is no group '{name}'. {suggest(name, spelt)}")
            if not is_color_like(color):
                raise InputError(f"`colors`: '{color}' is not a colour. Give one like '#1a7f37'.")
        colors = {group: color for design in designs for group, color in design.colors.items()}
        colors |= {spelt[name]: color for name, color in look.colors.items()}
        self.styles = styles_of(groups, colors)
        self._drawn: set[str] = set()
        self._labels = {group: text for design in designs for group, text in design.labels.items()}
        self._labels |= {name.lower(): text for name, text in look.labels.items()}
        self.conditions = {n: study.conditions[n] for n in look.conditions or study.conditions}

    def label(self, name: str, usual: str | None = None) -> str:
        return self._labels.get(name.lower(), usual or name)

    def style(self, group: str) -> dict[str, Any]:
        """A group looks the same in every figure of a run. Asking puts it in this one's legend."""
        self._drawn.add(group)
        return self.styles[group]

    def styles_for(self, groups: Iterable[str]) -> Styles:
        """As `style`, for those that are groups of the study, in the legend's order."""
        wanted = set(groups)
        return {group: self.style(group) for group in self.styles if group in wanted}

    def shown(self, table: pd.DataFrame) -> pd.DataFrame:
        """The rows of the chosen conditions and topics."""
        if "condition" in table:
            table = table[table["condition"].isin(list(self.conditions))]
        column = "topic" if "topic" in table else "item"
        return table[table[column].isin(self.look.topics)] if self.look.topics else table

    def measures(self, condition: str) -> list[tuple[Topic, Item]]:
        topics = self.study.conditions[condition].topics
        chosen = (t for t in topics if t.name in (self.look.topics or [t.name]))
        return [(topic, item) for topic in chosen for item in topic.measures]

    def heading(self, topic: Topic, item: Item | None = None) -> str:
        conditions = self.study.conditions.values()
        names = {t.name for c in conditions for t in c.topics if t.subject == topic.subject}
        subject = f"{topic.subject} ({topic.name})" if len(names) > 1 else topic.subject
        usual = subject[0].upper() + subject[1:] if subject.split()[0].islower() else subject
        heading = self.label(topic.name, usual)
        return f"{heading}: {self.label(item.name)}" if item and len(topic.items) > 1 else heading

    def panels(
        self, places: Sequence[tuple[str, str, str]], height: float | None = None, columns: int = 0
    ) -> list[Axes]:
        """One for each condition, heading and axis label. A factor's levels stand side by side.

        Give each its result in words, with `set_label`. The report has that as its alt text.
        """
        if not places:
            raise InputError("There is nothing to plot yet. See what there is with: debatesim show")
        names, headings = (list(dict.fromkeys(place[n] for place in places)) for n in (0, 1))
        cells = [c.levels for name in names if (c := self.conditions.get(name)) and c.levels]
        across = len({[*levels.values()][-1] for levels in cells})
        order = sorted(places, key=lambda p: headings.index(p[1]) if across > 1 else 0)
        if across < 2:
            across = len(headings) if len(names) > 1 else 0
        columns = self.look.columns or columns or _columns(len(places), across)
        rows = math.ceil(len(places) / columns)
        tall = height or min(_TALLEST, 0.9 * WIDTH / columns + 0.5)
        fitting = min(rows * tall + _FRAME, HEIGHT)
        size = self.look.size or (WIDTH, max(fitting, rows * _SHORTEST + _FRAME))
        if size[1] > HEIGHT and not self.look.size:
            log.warning(
                "%d panels do not fit a page. Choose `conditions` or `topics`.", len(places)
            )
        self.figure = Page(figsize=size, layout="constrained")
        self.points = min(max(4.4 * size[0] / columns, 6), 9)  # of a panel's text
        self._shared = headings[0] if len(headings) == 1 < len(names) else None
        drawn = {}
        for number, place in enumerate(order):
            axes = drawn[place] = self.figure.add_subplot(rows, columns, number + 1)
            lines = [] if self._shared else [place[1]]
            lines += [self.cell(place[0])] if len(names) > 1 else []
            letters = max(int((size[0] / columns - 0.35) * _LETTERS * 9 / self.points), 8)
            wrapped = (textwrap.fill(line, letters, break_long_words=False) for line in lines)
            axes.set_title("\n".join(wrapped), fontsize=self.points)
            axes.tick_params(labelsize=self.points)
            axes.set_axisbelow(True)
            axes.xaxis.label.set_fontsize(self.points)
            axes.xaxis.label.set_visible(number + columns >= len(order))
            if number % columns == 0 or place[2] != order[number - 1][2]:
                axes.set_ylabel(place[2], fontsize=self.points)
        return [drawn[place] for place in places]

    def cell(self, name: str) -> str:
        levels = self.conditions[name].levels if len(self.study.runs) == 1 else {}
        named = (
            f"{self.label(factor)}:\u00a0{self.label(level)}" for factor, level in levels.items()
        )
        return self.label(name, ", ".join(named) or name.replace("_", " "))

    def score_label(self, item: Item) -> str:
        return self.label("score", "Score ({:g} to {:g})".format(*item.ends))

    def key(self, name: str, **style: Any) -> Line2D:
        return Line2D([], [], label=self.label(name), **style)

    def keys(self, *more: Line2D) -> list[Line2D]:
        """Those of the groups that were drawn, and then these."""
        own = [self.key(g, **style) for g, style in self.styles.items() if g in self._drawn]
        return [*own, *more]

    def finish(self, caption: str, *more: Line2D) -> Page:
        """Add the legend, the title and the caption."""
        figure, width = self.figure, self.figure.get_figwidth()
        keys = self.keys(*more)
        inches = [len(str(key.get_label())) / _LETTERS + 0.65 for key in keys]
        title = self._shared if self.look.title is None else self.look.title
        legend = figure.legend(
            handles=keys,
            loc="outside upper center",
            ncols=max(len(keys) if sum(inches) < width else int(width / max(inches)), 1),
            frameon=False,
            title=textwrap.fill(title or "", int(width * 11)),
        )
        legend.get_title().set_fontsize(10)
        if caption := caption if self.look.caption is None else self.look.caption:
            figure.supxlabel(textwrap.fill(caption, int(width * 17)), fontsize=7, color="#444444")
        cover(figure)
        return figure


def whole_scale(axes: Axes, item: Item) -> None:
    """A zoomed axis makes noise look like drift."""
    low, high = item.ends
    margin = (high - low) * 0.03
    axes.set_ylim(low - margin, high + margin)


def _columns(count: int, across: int) -> int:
    """`across` panels belong in one row, if the page has room for that."""
    columns = across if 1 < across <= 4 else min(count, 2 if count <= 4 else 3)
    most_rows = (HEIGHT - _FRAME) // (_SHORTEST + 0.2)
    while math.ceil(count / columns) > most_rows and columns < _MOST_COLUMNS:
        columns += across if 1 < across <= _MOST_COLUMNS - columns else 1
    return columns
