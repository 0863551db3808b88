"""Results as sections of sentences and tables, for a terminal, JSON or a page."""

import html
import json
import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pandas as pd

from debatesim.support.terminal import WIDTH, printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NO_MATH = "tex2jax_ignore mathjax_ignore"  # or a notebook reads dollar signs as formulas
_OPTIONAL = ("control", "beyond_control", "limit", "limited_by", "minus")


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "-"
    return f"{value:+.2f}" + ("" if math.isnan(low) else f" [{low:+.2f}, {high:+.2f}]")


def readable(table: pd.DataFrame) -> pd.DataFrame:
    """Every cell as text. Columns `low` and `high` join the estimate before them."""
    shown, table = {}, table.drop(columns=table.attrs.get("levels", []))  # conditions name them
    # The sentences have the notes, and bounds say nothing where no answer is missing.
    same = "least" in table and bool(((table["most"] - table["least"]).fillna(0) < 1e-9).all())
    unused = [name for name in _OPTIONAL if name in table and table[name].isna().all()]
    hidden = ("note", *(("least", "most") * same), *unused)
    names = [name for name in table.columns if not name.startswith(hidden)]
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
    return f"{value:.0%}" if name.endswith(("share", "missing")) else f"{value:.2f}"


def as_table(table: pd.DataFrame) -> str:
    return readable(table).to_string(index=False)


def as_html(table: pd.DataFrame) -> str:
    return readable(table).to_html(index=False, border=0)


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    sentences: Sequence[str]
    table: pd.DataFrame = field(default_factory=pd.DataFrame)


class Findings:
    """What `analyze` or `audit` found. Print it, or take a table or a fact by its name."""

    def __init__(
        self, sections: Sequence[Section], figure: "Figure | None" = None, **facts: Any
    ) -> None:
        self.figure = figure
        self._sections = sections
        self._facts = facts

    def keys(self) -> list[str]:
        return [*self._facts, *(section.name for section in self._sections)]

    def __getitem__(self, name: str) -> Any:
        return (self._facts | {section.name: section.table for section in self._sections})[name]

    def to_json(self) -> str:
        """The facts, each table as a list of rows, and the sentences under `text`."""
        tables = {s.name: json.loads(s.table.to_json(orient="records")) for s in self._sections}
        text = {section.name: list(section.sentences) for section in self._sections}
        return json.dumps(self._facts | tables | {"text": text}, indent=1)

    def _repr_html_(self) -> str:
        parts = []
        for section in self._sections:
            parts.append(f"<h4>{html.escape(section.title)}</h4>")
            parts += [f"<p>{html.escape(sentence)}</p>" for sentence in section.sentences]
            if len(section.table):
                parts.append(f"<details><summary>Table</summary>{as_html(section.table)}</details>")
        return f'<div class="{NO_MATH}">{"".join(parts)}</div>'

    def __repr__(self) -> str:
        parts = []
        for section in self._sections:
            lines = [textwrap.fill(s, WIDTH, subsequent_indent="  ") for s in section.sentences]
            parts.append("\n".join([f"== {section.title}", *lines]))
            if len(section.table):
                parts.append(as_table(section.table))
        return printable("\n\n".join(parts))
