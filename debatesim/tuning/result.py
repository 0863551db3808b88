"""Tables that print in full. pandas would hide the columns in the middle, and cut long cells."""

import html
import textwrap

import pandas as pd

from debatesim.reporting.formatting import as_table
from debatesim.support.terminal import WIDTH, printable


class Result(pd.DataFrame):
    """Whatever is computed from it is a plain DataFrame."""

    _metadata = ["heading", "answers"]  # noqa: RUF012 (pandas' way to allow attributes)
    heading: str = ""
    answers: pd.DataFrame | None = None  # a question, and what each model says to it

    @classmethod
    def of(cls, table: pd.DataFrame, heading: str, answers: pd.DataFrame | None = None) -> "Result":
        result = cls(table)
        result.heading, result.answers = heading, answers
        return result

    def __repr__(self) -> str:
        parts = [self.heading, as_table(self)]
        if self.answers is not None:
            parts.append("What the default agent says:")
            parts += [_exchange(row) for _, row in self.answers.iterrows()]
        return printable("\n\n".join(filter(None, parts)))

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"


class Costs(Result):
    def __repr__(self) -> str:
        lines = (f"{part.capitalize()}: {size}" for part, size in self[["part", "size"]].to_numpy())
        return printable("\n".join(lines))


def _exchange(row: "pd.Series[str]") -> str:
    answers = row.drop("question")
    width = max(map(len, answers.index)) + 2
    lines = [_wrapped("", row["question"])]
    for name, answer in answers.items():
        lines.append(_wrapped(f"  {f'{name}:':{width}}", answer or "(nothing)"))
    return "\n".join(lines)


def _wrapped(label: str, text: str) -> str:
    """Without its own line breaks, so that an answer cannot pass for another line of the result."""
    words = printable(" ".join(text.split()))
    return textwrap.fill(words, WIDTH, initial_indent=label, subsequent_indent=" " * len(label))
