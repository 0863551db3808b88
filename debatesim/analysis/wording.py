"""Pieces that the sentences of several tables share."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pandas as pd

from debatesim.design.condition import Condition

Row = dict[Any, Any]
_MOST_NAMED = 3
_MOST_SENTENCES = 12
_VALIDITY = {
    "failed": " The instrument FAILED its check here.",
    "unchecked": " The instrument is unchecked here.",
    "unclear": " The instrument's check is unclear here.",
}


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "-"
    return f"{value:+.2f}" + ("" if math.isnan(low) else f" [{low:+.2f}, {high:+.2f}]")


def size_of(row: Row, name: str) -> str:
    """The estimate in a column, with its interval."""
    own = f"{name}_" if f"{name}_low" in row else ""
    return interval(row[name], row[f"{own}low"], row[f"{own}high"])


def validity_note(row: Row) -> str:
    return _VALIDITY.get(row["validity"], "")


def where(row: Row) -> str:
    return f"In {row['condition']}, on {row['topic']} ({row['item']}),"


def went(row: Row) -> str:
    return f"went from {row['before']:.2f} to {row['after']:.2f}: {size_of(row, 'change')}"


def notable(table: pd.DataFrame, say: Callable[[Row], str], if_empty: str) -> list[str]:
    """A sentence for each row whose verdict says something."""
    if table.empty:
        return [if_empty]
    quiet = ("unclear", "no change", "no difference")
    rows = [row for row in table.to_dict("records") if row["verdict"] not in quiet]
    sentences = [say(row) for row in rows[:_MOST_SENTENCES]]
    if len(rows) > _MOST_SENTENCES:
        sentences.append(f"{len(rows) - _MOST_SENTENCES} more are in the table.")
    return sentences or ["Nothing here is clear after Holm's correction."]


def among(names: Sequence[str], conditions: Mapping[str, Condition]) -> str:
    """Some conditions, in few words."""
    if len(names) == len(conditions) > _MOST_NAMED:
        return "every condition"
    for level in conditions[names[0]].levels.items():
        if {*names} == {name for name, c in conditions.items() if level in c.levels.items()}:
            return "the conditions with {}={}".format(*level)
    return ("; " if any("," in name for name in names) else ", ").join(names)
