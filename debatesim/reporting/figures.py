"""What all figures share: the look of each group, and saving."""

import io
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from debatesim.analysis.tables import Tables
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.support.disk import write_whole
from debatesim.support.errors import InputError

# Names are plain text, even with dollar signs in them.
STYLE: Any = {
    "text.parse_math": False,
    "font.size": 10,
    "svg.hashsalt": "debatesim",
    "axes.spines.top": False,
    "axes.spines.right": False,
}
COLORS = ["#006b4f", "#e69f00", "#5e3c99", "#56b4e9", "#8c510a", "#cc79a7", "#000000"]
MARKERS = "os^vPX*"


def group_styles(runs: Sequence[Tables]) -> dict[str, dict[str, Any]]:
    """Groups differ in marker and lightness as well as hue, so they read in greyscale."""
    colors = {group: color for run in runs for group, color in run._design.colors.items()}
    groups = {g for run in runs for c in run._design.conditions.values() for g in c.personas}
    spare, markers = cycle(COLORS), cycle(MARKERS)
    styles = {
        group: {"color": colors.get(group) or next(spare), "marker": next(markers)}
        for group in sorted(groups - {DEFAULT_GROUP})
    }
    if DEFAULT_GROUP in groups:
        styles[DEFAULT_GROUP] = {"color": "#a6a6a6", "marker": "D", "markeredgecolor": "#555555"}
    return styles


def check_name(out: str | Path | None) -> None:
    if out and Path(out).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{out}: a figure is saved as .png, .svg or .pdf. Use one of those.")


def as_bytes(figure: Figure, format: str) -> bytes:
    image = io.BytesIO()
    with matplotlib.rc_context(STYLE):
        figure.savefig(image, format=format, dpi=150)
    return image.getvalue()


def save(figure: Figure, out: str | Path | None) -> None:
    if out:
        write_whole(Path(out), as_bytes(figure, Path(out).suffix.lower()[1:]))
