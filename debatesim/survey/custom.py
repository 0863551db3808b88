"""Calling a survey method that a user wrote, and checking what it returns."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

from debatesim.design.abilities import READS
from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.prompting.requests import Generate, Score
from debatesim.prompting.view import View
from debatesim.support.errors import InputError
from debatesim.survey.method import Method, Poll, Reading


class CustomMethod(Method):
    def __init__(self, name: str, own: Any) -> None:
        self.name, self.needs, self._own = name, getattr(own, "needs", None), own
        complete = all(callable(getattr(own, verb, None)) for verb in ("requests", "read"))
        if isinstance(own, type) or not complete or self.needs not in (None, *READS):
            raise InputError(
                f"The method '{name}' must be an object with requests(view, item) and "
                f"read(item, results). Its 'needs', if any, is one of: {', '.join(READS)}."
            )

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        def read(results: Sequence[Any]) -> Reading:
            score, (low, high) = self._own.read(item, results), item.ends
            if score is None:
                return {"status": "no_rating"}
            if not (isinstance(score, Real) and low - 1e-9 <= float(score) <= high + 1e-9):
                raise InputError(
                    f"'{self.name}' gave {score!r}. Return {low:g} to {high:g}, or None."
                )
            return {"status": "ok", "score": float(score)}

        requests = self._own.requests(view, item)
        if not isinstance(requests, list) or {type(r) for r in requests} - {Generate, Score}:
            raise InputError(f"'{self.name}'.requests must return a list of Generate and Score.")
        return Poll(tuple(requests), read)

    def conflict(self, item: Item, survey: Survey) -> str | None:
        remedied = survey.range or survey.calibrate or survey.temperature != 1
        return (
            f"'{self.name}' takes no 'range', 'calibrate' or 'temperature'." if remedied else None
        )
