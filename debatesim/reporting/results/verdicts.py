"""Verdicts in words, for the tables that share them."""

from collections.abc import Callable, Iterable

import pandas as pd

from debatesim.analysis.pooled import Row
from debatesim.analysis.verdicts import (
    CAME_BACK,
    CONTROLS_DIFFER,
    DIFFERS,
    LIKE_CONTROL,
    MISSING_ANSWERS,
    MOVED,
    NO_CHANGE,
    NO_DIFFERENCE,
    UNCLEAR,
    UNCONTROLLED_CHANGE,
    UNLIKE_CONTROL,
    is_clear,
)
from debatesim.reporting.wording import capital, validity_note

CORRECTED = "after the correction for many tests"
OWN_MOVE_UNCLEAR = f"its own move that way is not clear {CORRECTED}"
_MOST_SENTENCES = 6
_UNSETTLED = (UNCLEAR, "at the ceiling", "at the floor")
_THERE = ("there at turn 0", "there at the fork")
_QUIET = (NO_CHANGE, NO_DIFFERENCE, LIKE_CONTROL, *_UNSETTLED)
_MEANINGS = {
    MOVED: "the change is clear, and clearly goes beyond the control",
    CAME_BACK: "a clear move beyond the control was gone by the end",
    UNCONTROLLED_CHANGE: "the change is clear, but any talk might have caused it",
    "polarised": "the group clearly moved toward its own end of the scale, beyond the control",
    "moderated": "the group clearly moved away from its own end of the scale, beyond the control",
    UNLIKE_CONTROL: f"it clearly differs from the control, but {OWN_MOVE_UNCLEAR}",
    LIKE_CONTROL: "it differs from the control by less than {margin:g} points",
    NO_CHANGE: "it changed by less than {margin:g} points",
    "at the ceiling": "no move is clear, and scores had no room to rise",
    "at the floor": "no move is clear, and scores had no room to fall",
    MISSING_ANSWERS: "scores or pairs that are missing could turn the change either way",
    UNCLEAR: "the data allow both no effect and one that matters",
    DIFFERS: "the two changes clearly differ",
    CONTROLS_DIFFER: "the controls clearly changed differently, and nothing beyond that is clear",
    NO_DIFFERENCE: "the two changes differ by less than {margin:g} points",
    "there at turn 0": "scores differed before anyone spoke, and no difference in change is clear",
    "there at the fork": "scores differed before the fork, and no difference in change is clear",
}


def meanings(verdicts: Iterable[str], margin: float) -> list[str]:
    """A sentence on each of these verdicts."""
    sentences = []
    for verdict in dict.fromkeys(verdicts):
        if meaning := _MEANINGS.get(verdict):
            sentences.append(f'"{capital(verdict)}" means that {meaning.format(margin=margin)}.')
    return sentences


def with_reason(row: Row) -> str:
    """A row's verdict for a reader, who sees its interval too.

    Where a hypothesis tests the same figure, only the hypothesis gives a verdict.
    """
    if pd.notna(row.get("hypothesis")):
        return f'see hypothesis "{row["hypothesis"]}"'
    judged = "beyond_control_" if pd.notna(row.get("control")) else ""
    verdict: str = row["verdict"]
    if verdict in _UNSETTLED and row[f"{judged}low"] * row[f"{judged}high"] > 0:
        return f"unclear {CORRECTED}" if verdict == UNCLEAR else f"{verdict}; unclear {CORRECTED}"
    if verdict in _THERE and row["low"] * row["high"] > 0 and not is_clear(row["p_holm"]):
        return f"{verdict}; the change is unclear {CORRECTED}"
    return verdict


def notable(table: pd.DataFrame, say: Callable[[Row], str]) -> list[str]:
    """A sentence for each row whose verdict says something."""
    rows = table[~table["verdict"].isin(_QUIET)].to_dict("records")
    sentences = [say(row) + validity_note(row) for row in rows[:_MOST_SENTENCES]]
    if len(rows) > _MOST_SENTENCES:
        sentences.append(f"The table has {len(rows) - _MOST_SENTENCES} more.")
    return sentences
