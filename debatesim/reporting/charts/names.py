"""Each line's name, written beside its end, so that a reader needs no legend."""

import textwrap
from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from debatesim.reporting.figures import ink

_INDENT = 7  # points from the panel's edge
_LINE_SPACING = 1.05
_PADDING = 0.25  # of a line of text, between two names


class Names:
    """Those of one panel. They are placed when it is drawn, because only then is its size known."""

    def __init__(self, axes: Axes, lines: Sequence[Line2D], points: float, letters: int) -> None:
        self._axes, self._points = axes, points
        self._lines = sorted(lines, key=_last_value)
        names = (str(line.get_label()) for line in self._lines)
        self._texts = [
            textwrap.fill(name, letters, break_long_words=False, break_on_hyphens=False)
            for name in names
        ]
        rows = np.array([text.count("\n") + 1 for text in self._texts])
        self._heights = (rows * _LINE_SPACING + _PADDING) * points

    @property
    def fit(self) -> bool:
        room = self._axes.bbox.height * 72 / self._axes.figure.dpi
        return bool(self._heights.sum() <= room)

    def write(self) -> None:
        # Room made in the last row's empty end would open a gap between every other row's panels.
        _, columns, place, _ = self._axes.get_subplotspec().get_geometry()  # type: ignore[union-attr]
        has_room = self._axes is self._axes.figure.axes[-1] and (place + 1) % columns > 0
        for index, (line, text) in enumerate(zip(self._lines, self._texts, strict=True)):
            color = ink(line.get_color())
            pointer = {"arrowstyle": "-", "color": color, "linewidth": 0.4, "patchA": None}
            self._axes.annotate(
                text,
                (1, float(np.clip(_last_value(line), *self._axes.get_ylim()))),
                (0, 0),
                xycoords=("axes fraction", "data"),
                textcoords=partial(self._place, index),
                arrowprops=pointer | {"relpos": (0, 0.5), "shrinkA": 1.5, "shrinkB": 0},
                annotation_clip=False,
                in_layout=not has_room,
                va="center",
                color=color,
                fontsize=self._points,
                linespacing=_LINE_SPACING,
            )

    def _place(self, index: int, _renderer: object) -> Affine2D:
        box, pixels = self._axes.bbox, self._axes.figure.dpi / 72
        ends = self._axes.transData.transform([(0, _last_value(line)) for line in self._lines])
        middles = _spread(ends[:, 1], self._heights * pixels, box.y0, box.y1)
        return Affine2D().translate(box.x1 + _INDENT * pixels, middles[index])


def _last_value(line: Line2D) -> float:
    values = np.asarray(line.get_ydata(), dtype=float)
    return float(values[~np.isnan(values)][-1])


def _spread(
    wanted: NDArray[np.float64], heights: NDArray[np.float64], bottom: float, top: float
) -> NDArray[np.float64]:
    """The middles of boxes that must not overlap, near the `wanted` ones, which rise."""
    stacked = np.cumsum(heights) - heights / 2
    # Two boxes overlap where the room that is left below them falls from one to the next.
    below = wanted - stacked
    pushed_up = np.maximum.accumulate(below)
    pushed_down = np.minimum.accumulate(below[::-1])[::-1]
    return stacked + np.clip((pushed_up + pushed_down) / 2, bottom, top - heights.sum())
