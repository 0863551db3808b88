"""Blanks in a user's text: {strategy} for a value, and {con.name} for what a debate knows."""

import re
from collections.abc import Callable
from typing import NamedTuple

# Any other brace, as in JSON, is plain text.
_BLANK = re.compile(r"\{ *([^\W\d][\w -]*?)(?:\.(\w+))? *\}")
OF_SEATS = ("name", "narrative", "score")
OF_PHASES = ("text",)


class Blank(NamedTuple):
    name: str  # of a value, a label or a phase
    field: str  # empty for a value

    def __str__(self) -> str:
        return f"{{{self.name}.{self.field}}}" if self.field else f"{{{self.name}}}"


# These two stand only in a phase's instruction, which is filled for one speaker after every vote.
MY_SCORE = Blank("my", "score")
TALLY = "tally"  # of a vote


def blanks_in(text: str) -> list[Blank]:
    return [_blank(match) for match in _BLANK.finditer(text)]


def filled(text: str, value_of: Callable[[Blank], str | None]) -> str:
    """In one pass, so what is filled in stays text. A blank without a value stays as it is."""

    def replacement(match: re.Match[str]) -> str:
        value = value_of(_blank(match))
        return match[0] if value is None else value

    return _BLANK.sub(replacement, text)


def _blank(match: re.Match[str]) -> Blank:
    return Blank(match[1].lower(), (match[2] or "").lower())
