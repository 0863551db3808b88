"""Results as sections of sentences and tables, for a terminal, JSON or a page."""

import html
import json
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pandas as pd

from debatesim.analysis.columns import with_levels
from debatesim.analysis.estimating import estimate_all
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.formatting import as_html, as_table
from debatesim.reporting.summary import in_short
from debatesim.support.errors import InputError
from debatesim.support.terminal import WIDTH, printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NO_MATH = "tex2jax_ignore mathjax_ignore"  # or a notebook reads dollar signs as formulas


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
        self.sections = sections
        self._facts = facts

    def keys(self) -> list[str]:
        return [*self._facts, *(section.name for section in self.sections)]

    def __getitem__(self, name: str) -> Any:
        return (self._facts | {section.name: section.table for section in self.sections})[name]

    def to_json(self) -> str:
        """The facts, each table as a list of rows, and the sentences under `text`."""
        tables = {s.name: json.loads(s.table.to_json(orient="records")) for s in self.sections}
        text = {section.name: list(section.sentences) for section in self.sections}
        return json.dumps(self._facts | tables | {"text": text}, indent=1)

    def _repr_html_(self) -> str:
        parts = []
        for section in self.sections:
            parts.append(f"<h4>{html.escape(section.title)}</h4>")
            parts += [f"<p>{html.escape(sentence)}</p>" for sentence in section.sentences]
            if len(section.table):
                parts.append(f"<details><summary>Table</summary>{as_html(section.table)}</details>")
        return f'<div class="{NO_MATH}">{"".join(parts)}</div>'

    def __repr__(self) -> str:
        parts = []
        for section in self.sections:
            lines = [textwrap.fill(s, WIDTH, subsequent_indent="  ") for s in section.sentences]
            parts.append("\n".join([f"== {section.title}", *lines]))
            if len(section.table):
                parts.append(as_table(section.table))
        return printable("\n\n".join(parts))


def findings_of(study: Pooled, asked: Arguments) -> Findings:
    """The summary, and then a section for each estimator that applies."""
    if not 1e-6 <= asked.effect <= 1e6:
        raise InputError(f"`effect` must be a number of points above 0, not {asked.effect}.")
    tables = estimate_all(study, asked)
    opening = in_short(study, {estimator.name: table for estimator, table in tables.items()})
    sections = [Section("summary", "In short", opening)]
    for estimator, table in tables.items():
        shown = with_levels(table[estimator.columns.split()], study.conditions)
        sentences = estimator.sentences(table, study, asked)
        sections.append(Section(estimator.name, estimator.title, sentences, shown))
    return Findings(sections, finished=all(run.finished for run in study.runs.values()))
