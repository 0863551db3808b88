"""Counting the tokens that servers process, and stopping at a budget."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from debatesim.support.errors import DebatesimError


class Usage:
    def __init__(self, budget: int | None = None) -> None:
        self.budget = budget
        self.requests = self.prompt_tokens = self.completion_tokens = 0
        self._reserved = 0
        self._changed = threading.Condition()

    def __str__(self) -> str:
        return (
            f"{self.prompt_tokens:,} prompt and {self.completion_tokens:,} completion tokens in "
            f"{self.requests:,} requests"
        )

    def add(self, prompt_tokens: int, completion_tokens: int) -> None:
        with self._changed:
            self.requests += 1
            self.prompt_tokens += prompt_tokens
            self.completion_tokens += completion_tokens

    @contextmanager
    def reserve(self, estimate: int) -> Iterator[None]:
        """Hold tokens for a request in flight, so that many at once cannot pass the budget."""
        with self._changed:
            self._changed.wait_for(lambda: not self._reserved or self._fits(estimate))
            if not self._fits(estimate):
                raise DebatesimError(
                    f"The next request could pass the budget of {self.budget:,} tokens. Finished "
                    "work is saved: repeat the command to resume with a fresh `token_budget`."
                )
            self._reserved += estimate
        try:
            yield
        finally:
            with self._changed:
                self._reserved -= estimate
                self._changed.notify_all()

    def _fits(self, estimate: int) -> bool:
        spent = self.prompt_tokens + self.completion_tokens
        return self.budget is None or spent + self._reserved + estimate <= self.budget
