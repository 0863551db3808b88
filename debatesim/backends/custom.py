"""A backend that a user wrote, held to its contract."""

import math
from collections.abc import Sequence
from typing import Any

from debatesim.backends.base import Generate, Generated, Score
from debatesim.backends.rough import RoughReader
from debatesim.errors import InputError


class Custom:
    capacity = 10**9
    reader = RoughReader()

    def __init__(self, name: str, own: Any) -> None:
        if not callable(getattr(own, "generate", None)):
            raise InputError(f"The backend '{name}' has no method generate(requests). Add it.")
        self._name = name
        self._own = own
        self.scores = hasattr(own, "score")

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        answers = list(self._own.generate(list(requests)) or ())
        if len(answers) != len(requests) or not all(
            isinstance(a, str | Generated) for a in answers
        ):
            raise InputError(f"'{self._name}'.generate must return one text for each request.")
        return [Generated(a, False, 0) if isinstance(a, str) else a for a in answers]

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        if not self.scores:
            raise InputError(f"This needs probabilities. Give '{self._name}' a score(requests).")
        answers = [list(map(float, logs)) for logs in self._own.score(list(requests)) or ()]
        fitting = [len(logs) for logs in answers] == [len(r.continuations) for r in requests]
        if not fitting or any(math.isnan(log) or log > 1e-6 for logs in answers for log in logs):
            raise InputError(
                f"'{self._name}'.score must return, for each request, the natural logarithm of "
                "each continuation's probability."
            )
        return answers
