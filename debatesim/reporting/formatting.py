"""Result tables with every cell as text."""

import textwrap
from typing import Any

import pandas as pd

from debatesim.reporting.wording import interval
from debatesim.support.terminal import WIDTH

_OPTIONAL = ["control", "beyond_control", "peak", "came_back", "response", "minus"]
_OPTIONAL += ["limit", "limited_by", "hypothesis"]
_PROSE = ("statement", "heard", "remark")  # columns too long to stand beside others in a terminal


def readable(table: pd.DataFrame) -> pd.DataFrame:
    """Every cell as text. Columns `low` and `high` join the estimate before them."""
    shown, table = {}, table.drop(columns=table.attrs.get("levels", []))  # conditions name them
    # The sentences have the notes, and bounds say nothing where no answer is missing.
    hidden = ["note", *(n for n in _OPTIONAL if n in table and table[n].isna().all())]
    if "least" in table and ((table["most"] - table["least"]).fillna(0) < 1e-9).all():
        hidden += ["least", "most"]
    names = [name for name in table.columns if not name.startswith(tuple(hidden))]
    for name, following in zip(names, [*names[1:], ""], strict=False):
        column = table[name]
        if name.split("_")[-1] in ("low", "high"):
            continue
        if following.split("_")[-1] == "low":
            ends = table[following], table[following.removesuffix("low") + "high"]
            shown[f"{name} [95% interval]"] = list(map(interval, column, *ends))
        else:
            shown[name] = [_cell(name, value) for value in column]
    return pd.DataFrame(shown)


def _cell(name: str, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    if pd.isna(value):
        return "-"
    if not isinstance(value, float):
        return str(value)
    if name.endswith("p_holm"):
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    return f"{value:.0%}" if name.endswith(("share", "missing")) else f"{value:z.2f}"


def as_table(table: pd.DataFrame) -> str:
    """For a terminal. A cell of prose stands below its row, on two lines at most."""
    shown = readable(table)
    prose = [name for name in _PROSE if name in shown]
    if not prose or shown.empty:
        return shown.to_string(index=False)
    head, *rows = shown.drop(columns=prose).to_string(index=False).split("\n")
    lines = [head]
    for row, texts in zip(rows, shown[prose].to_numpy(), strict=True):
        below = " ".join(" ".join(texts).split())
        lines += [row, *(f"    {line}" for line in textwrap.wrap(below, WIDTH - 4, max_lines=2))]
    return "\n".join(lines)


def as_html(table: pd.DataFrame) -> str:
    return readable(table).to_html(index=False, border=0)
