"""A backend that a user wrote, held to its contract."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

from debatesim.backends.base import Backend, Provider
from debatesim.backends.rough import RoughReader
from debatesim.design.abilities import READS
from debatesim.prompting.requests import Generate, Generated, Score
from debatesim.support.errors import InputError


class CustomProvider(Provider):
    capacity = 10**9
    reader = RoughReader()

    def __init__(self, make: Callable[[str], Any], *usual: Any) -> None:
        super().__init__(*usual)
        self._name, self._own = self.model.backend, make(self.model.name)
        if not callable(getattr(self._own, "generate", None)):
            raise InputError(f"The backend '{self._name}' needs a method generate(requests).")

    def open(self) -> Backend:
        return self

    @property
    def reads(self) -> Collection[str]:
        return READS if hasattr(self._own, "score") else ()

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        answers = list(self._own.generate(list(requests)) or ())
        if len(answers) != len(requests) or not all(
            isinstance(a, str | Generated) for a in answers
        ):
            raise InputError(f"'{self._name}'.generate must return one text for each request.")
        return [Generated(a, False, 0) if isinstance(a, str) else a for a in answers]

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        if not self.reads:
            raise InputError(f"This needs probabilities. Give '{self._name}' a score(requests).")
        answers = [list(map(float, logs)) for logs in self._own.score(list(requests)) or ()]
        fitting = [len(logs) for logs in answers] == [len(r.continuations) for r in requests]
        if not fitting or any(math.isnan(log) or log > 1e-6 for logs in answers for log in logs):
            raise InputError(
                f"'{self._name}'.score must return, for each request, the natural logarithm of "
                "each continuation's probability."
            )
        return answers
