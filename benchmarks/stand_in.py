"""A backend that answers at once and by rule, so that a command's time is debatesim's own.

A statement with "should not" is on the low side, and an agent holds the first one in its prompt.
It imports nothing heavy, since that would count as a command's start.
"""

import math
import random
import re
from collections.abc import Sequence
from typing import Any
from zlib import crc32

SIDES = " zoning\nYes: Cities should end zoning.\nNo: Cities should not end zoning."
_VOCABULARY = """people town work family money school street year cost plan home law future trust
need build keep change help pay choose learn share protect fair local public small real long"""
_WORDS = _VOCABULARY.split()
_SENTENCE = 12  # words
_VIEW, _FIRST_OPTION = re.compile(r"should( not)?"), re.compile(r"\nA\. (.*)")


def prose(words: int, seed: int) -> str:
    draw = random.Random(seed)
    sentences = (draw.choices(_WORDS, k=_SENTENCE) for _ in range(max(words // _SENTENCE, 1)))
    return " ".join(" ".join(sentence).capitalize() + "." for sentence in sentences)


class StandIn:
    def __init__(self, lean: float = 0) -> None:
        self._lean = lean  # toward the high side, in log-odds

    def generate(self, requests: Sequence[Any]) -> list[str]:
        return [_drafted(request.prompt) or self._written(request) for request in requests]

    def score(self, requests: Sequence[Any]) -> list[list[float]]:
        return [self._logs(request.prompt.text, len(request.continuations)) for request in requests]

    def _written(self, request: Any) -> str:
        if request.max_tokens > 20:
            return " " + prose(request.max_tokens * 2 // 3, request.seed)
        text = request.prompt.text
        options = "AB" if _FIRST_OPTION.search(text) else "0123456789"
        logs = self._logs(text, len(options))
        return " " + options[logs.index(max(logs))]

    def _logs(self, text: str, count: int) -> list[float]:
        """Of a choice between two statements, or else of a scale from low to high."""
        options = _FIRST_OPTION.findall(text)
        if options and not _VIEW.search(options[-1]):
            return [math.log(0.7), math.log(0.3)]  # on any other subject, nothing moves it
        view = _VIEW.search(text.partition("\nA. ")[0])
        odds = self._lean + (0 if not view else -1.5 if view[1] else 1.5)
        odds += _noise(text[:200]) + _noise(text)  # its persona's, and that of all it has heard
        if options and "should not" not in options[-1]:
            odds = -odds
        weights = [math.exp(odds * place) for place in range(count)]
        total = sum(weights)
        return [math.log(weight / total) for weight in weights]


def _noise(text: str) -> float:
    return crc32(text.encode()) / 2**31 - 1


def _drafted(prompt: Any) -> str | None:
    """The answer to a step of `new`."""
    first, last = prompt.messages[0].content, prompt.messages[-1].content
    if first.startswith("Sort the last question"):
        return " opinion"
    if first.startswith("Which language"):
        return " English."
    if first.startswith("Turn each question"):
        return SIDES
    if first.startswith("Say whether each reason"):
        return " Yes"
    if first.startswith("Two views on"):
        remark = last.splitlines()[-1]
        is_low = "should not" in remark or remark.endswith('No."')
        return " A" if is_low == ("should not" in _FIRST_OPTION.findall(last)[0]) else " B"
    if angle := re.search(r"(?m)^Angle: (.*)", last):
        return f" We should end it, for {angle[1]}.\nSecond says: We should not, for {angle[1]}."
    return None
