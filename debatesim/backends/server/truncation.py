"""Noticing that a server has cut a prompt short without saying so.

A server that drops text drops the oldest. So the oldest message is sent again with filler added:
unless the reported length grows by as much, that message was not being read.
"""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from debatesim.backends.server.client import RefusedError
from debatesim.prompting.requests import Prompt


class Guard:
    def __init__(self, count: Callable[[Prompt], int]) -> None:
        self._count = count
        self._held: float = 0  # the most tokens that the server is known to have read at once
        self._lock = threading.Lock()

    def was_whole(self, prompt: Prompt, reported: int, answer_tokens: int) -> bool:
        """Whether a prompt of this reported length was read whole, with room for its answer."""
        # No message has more tokens than bytes, so with this much room none was dropped.
        room = answer_tokens + max(len(m.content.encode()) for m in prompt.messages) + 16
        with self._lock:
            if reported + room <= self._held:
                return True
            # The generous filler spares later prompts the check.
            for filler in (room + reported, answer_tokens + 8):
                try:
                    counted = self._count(_padded(prompt, filler))
                except RefusedError:  # this server says so when a prompt is too long
                    self._held = math.inf
                    return True
                if counted >= reported + filler - 2:
                    self._held = max(self._held, counted)
                    return True
        return False


def _padded(prompt: Prompt, tokens: int) -> Prompt:
    messages = list(prompt.messages)
    oldest = next(n for n, message in enumerate(messages) if message.role != "system")
    messages[oldest] = replace(messages[oldest], content=messages[oldest].content + " a" * tokens)
    return replace(prompt, messages=tuple(messages))
