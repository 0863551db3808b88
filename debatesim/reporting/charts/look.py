"""What a user can set in a figure, and laying its panels out on a page."""

import logging
import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import is_color_like
from matplotlib.lines import Line2D
from pydantic import Field, field_validator

from debatesim.analysis.pooled import Pooled
from debatesim.design.schema import Key, Schema, Several
from debatesim.design.topics import Item, Topic
from debatesim.reporting.charts.names import Names
from debatesim.reporting.figures import DPI, Page, Styles, styles_of
from debatesim.reporting.fonts import cover
from debatesim.reporting.wording import capital, plain
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

WIDTH, HEIGHT = 6.5, 8.5  # inches within the margins of both A4 and Letter
_FRAME = 1.1  # the height of legend and caption
_TALLEST, _SHORTEST = 2.9, 1.0  # of a panel
_MOST_COLUMNS = 6
_LETTERS = 13  # an inch, at 9 points
_COLUMN = 4.5  # inches, under which a figure is for one column of a page
_NARROW = 2.1  # inches, under which a panel leaves what it can to its neighbours
_SHAPE = 1.2  # a panel's best width, over its height
_NAMES = 0.22  # of a panel's width, for the names of its lines

Inches = Annotated[float, Field(ge=1, le=50)]
End = Annotated[float, Field(allow_inf_nan=False)]


class Look(Schema):
    size: tuple[Inches, Inches] | None = None
    columns: Annotated[int, Field(ge=1, le=20)] | None = None
    axis: tuple[End, End] | None = None
    dpi: Annotated[int, Field(ge=50, le=1200)] = DPI
    title: str | None = None
    caption: str | None = None
    labels: Mapping[str, str] = Field(default_factory=dict)
    colors: Mapping[Key, str] = Field(default_factory=dict)
    conditions: Several[str] = ()
    topics: Several[str] = ()

    @field_validator("axis")
    @classmethod
    def _rises(cls, axis: tuple[float, float] | None) -> tuple[float, float] | None:
        if axis and axis[0] >= axis[1]:
            raise ValueError("give its lower end first, and then a higher one.")
        return axis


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
        self._named: dict[Axes, list[Line2D]] = defaultdict(list)
        self._is_cut = False
        self._is_column = bool(look.size and look.size[0] < _COLUMN)
        self._spelt = {group: text for design in designs for group, text in design.labels.items()}
        self._labels = {name.lower(): text for name, text in look.labels.items()}
        self.conditions = {n: study.conditions[n] for n in look.conditions or study.conditions}

    def label(self, name: str, usual: str | None = None) -> str:
        return self._labels.get(name.lower(), usual or name)

    def group(self, group: str) -> str:
        """As its user spelt it, and with a capital if that was all in lower case."""
        spelt = self._spelt.get(group, group)
        return self.label(group, capital(plain(spelt)) if spelt.islower() else spelt)

    def name(self, line: Line2D, text: str) -> None:
        """It will stand beside the line's end, or in the legend if the names do not fit there."""
        line.set_label(text)
        if isinstance(line.axes, Axes) and not np.isnan(line.get_ydata(orig=False)).all():
            self._named[line.axes].append(line)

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
        if self.look.size and not height and not 1 < across <= self.look.size[0] / _SHORTEST:
            columns = _columns_within(self.look.size, len(places))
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
        self.panel_width = size[0] / columns
        self._shared = headings[0] if len(headings) == 1 < len(names) else None
        drawn = {}
        for number, place in enumerate(order):
            axes = drawn[place] = self.figure.add_subplot(rows, columns, number + 1)
            lines = [] if self._shared else [place[1]]
            lines += [self.cell(place[0])] if len(names) > 1 else []
            letters = max(int((self.panel_width - 0.35) * _LETTERS * 9 / self.points), 8)
            wrapped = (textwrap.fill(line, letters, break_long_words=False) for line in lines)
            axes.set_title("\n".join(wrapped), fontsize=self.points)
            axes.tick_params(labelsize=self.small_points)
            axes.set_axisbelow(True)
            axes.xaxis.label.set_fontsize(self.points)
            axes.xaxis.label.set_visible(number + columns >= len(order))
            if number % columns == 0 or place[2] != order[number - 1][2]:
                axes.set_ylabel(place[2], fontsize=self.points)
        return [drawn[place] for place in places]

    @property
    def points(self) -> float:
        """Of a panel's text. Journals ask for at least 6, which the small text keeps to."""
        return min(max(4.4 * self.panel_width, 7), 8 if self._is_column else 9)

    @property
    def small_points(self) -> float:
        return self.points - 1

    @property
    def is_narrow(self) -> bool:
        return self.panel_width < _NARROW

    @property
    def weight(self) -> dict[str, Any]:
        """Of a line, in step with the text."""
        scale = 0.75 if self.is_narrow else 1
        return {"linewidth": 1.5 * scale, "markersize": 4 * scale, "markeredgewidth": 0.8 * scale}

    def set_axis(
        self, axes: Axes, usual: tuple[float, float] | None = None, *, across: bool = False
    ) -> None:
        """Set the axis of scores, once the panel is drawn. It is upright unless `across`."""
        if not (ends := self.look.axis or usual):
            return
        low, high = axes.dataLim.intervalx if across else axes.dataLim.intervaly
        if self.look.axis and (low < ends[0] or high > ends[1]) and not self._is_cut:
            self._is_cut = True
            log.warning("`axis` cuts off part of a panel that runs from %.2f to %.2f.", low, high)
        (axes.set_xlim if across else axes.set_ylim)(*ends)

    def warn(self, axes: Axes, text: str) -> None:
        """Between the panel and its title, where it hides no line."""
        size = min(self.small_points, 7)
        box = {"facecolor": "#fff1c2", "edgecolor": "none", "pad": 1.5}
        place: dict[str, Any] = {"xycoords": "axes fraction", "textcoords": "offset points"}
        axes.annotate(
            text, (0.5, 1), (0, 3), ha="center", va="bottom", size=size, bbox=box, **place
        )
        room = 1.2 * size * (text.count("\n") + 1) + 8
        axes.set_title(axes.get_title(), fontsize=self.points, pad=room)

    def cell(self, name: str) -> str:
        levels = self.conditions[name].levels if len(self.study.runs) == 1 else {}
        named = (
            f"{self.label(factor)}:\u00a0{self.label(level)}" for factor, level in levels.items()
        )
        usual = name.removesuffix(": main")  # a run's only condition, which its user never named
        return self.label(name, capital(", ".join(named) or plain(usual)))

    def score_label(self, item: Item) -> str:
        return self.label("score", "Score ({:g} to {:g})".format(*item.ends))

    def key(self, name: str, usual: str | None = None, **style: Any) -> Line2D:
        return Line2D([], [], label=self.label(name, usual or capital(name)), **self.weight | style)

    def keys(self, *more: Line2D) -> list[Line2D]:
        """Name the lines. Returns what is left for a legend, and then these keys."""
        drawn = [group for group in self.styles if group in self._drawn]
        keys = [self.key(group, self.group(group), **self.styles[group]) for group in drawn]
        letters = max(int(_NAMES * self.panel_width * _LETTERS * 9 / self.small_points), 8)
        names = [Names(axes, lines, self.small_points, letters) for axes, lines in self._to_name()]
        if all(own.fit for own in names):
            for own in names:
                own.write()
        else:
            every = (line for lines in self._named.values() for line in lines)
            keys += {line.get_label(): line for line in every}.values()
        return [*keys, *more]

    def _to_name(self) -> list[tuple[Axes, list[Line2D]]]:
        """Of narrow panels, only those with a name that no panel to their right has."""
        if not self.is_narrow:
            return list(self._named.items())
        chosen = []
        said_in_row: dict[int, set[object]] = defaultdict(set)
        for axes in reversed(self.figure.axes):
            names = {line.get_label() for line in self._named.get(axes, ())}
            said = said_in_row[axes.get_subplotspec().rowspan.start]  # type: ignore[union-attr]
            if not names <= said:
                chosen.append((axes, self._named[axes]))
                said |= names
        return chosen

    @property
    def who(self) -> str:
        """Whose scores a caption speaks of."""
        if not self.study.has_people:
            return "simulated agents"
        is_all = all(condition.people for condition in self.conditions.values())
        return "participants" if is_all else "participants and simulated agents"

    def finish(self, caption: str, *more: Line2D) -> Page:
        """Add the names or the legend, the title and the caption."""
        figure, width = self.figure, self.figure.get_figwidth()
        title = self._shared if self.look.title is None else self.look.title
        title = textwrap.fill(title or "", int(width * 11))
        if keys := self.keys(*more):
            letters = _LETTERS * 9 / self.small_points
            inches = [(len(str(key.get_label())) + 6) / letters for key in keys]
            figure.legend(
                handles=keys,
                loc="outside upper center",
                ncols=max(len(keys) if sum(inches) < width else int(width / max(inches)), 1),
                frameon=False,
                fontsize=self.small_points,
                borderpad=0,
                columnspacing=1.2,
                handletextpad=0.5,
                title=title,
                title_fontsize=self.points + 1,
            )
        elif title:
            figure.suptitle(title, fontsize=self.points + 1)
        if caption := caption if self.look.caption is None else self.look.caption:
            size = 6 if self._is_column else 7
            lines = textwrap.fill(caption, int(0.98 * width * _LETTERS * 10 / size))
            figure.supxlabel(lines, x=0.01, ha="left", fontsize=size, color="#444444")
        cover(figure)
        return figure


def whole_scale(item: Item) -> tuple[float, float]:
    """The usual axis of scores. A zoomed one makes noise look like drift."""
    low, high = item.ends
    margin = (high - low) * 0.03
    return low - margin, high + margin


def _columns_within(size: tuple[float, float], count: int) -> int:
    """As many as make the panels largest, at their best shape."""

    def panel_width(columns: int) -> float:
        return min(size[0] / columns, _SHAPE * size[1] / math.ceil(count / columns))

    return max(range(1, count + 1), key=panel_width)


def _columns(count: int, across: int) -> int:
    """`across` panels belong in one row, if the page has room for that."""
    columns = across if 1 < across <= 4 else min(count, 2 if count <= 4 else 3)
    most_rows = (HEIGHT - _FRAME) // (_SHORTEST + 0.2)
    while math.ceil(count / columns) > most_rows and columns < _MOST_COLUMNS:
        columns += across if 1 < across <= _MOST_COLUMNS - columns else 1
    return columns
