"""Noticing that a server has cut a prompt short without saying so.

Servers drop the oldest messages or those in the middle. So these are sent again with filler added:
unless the reported length grows by as much, one of them was not being read.
"""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from debatesim.backends.server.faults import RefusedError
from debatesim.backends.server.stated import Context
from debatesim.prompting.requests import Prompt

_LEAST_FILLER = 8  # tokens in one message
_MERGED = 3  # tokens of filler that may merge with the text before them


class Guard:
    def __init__(self, count: Callable[[Prompt], int], context: Context) -> None:
        self._count = count
        self._context = context
        # The server is known to read the first many tokens at once, and not the second many.
        self._held = context.window or 0
        self._too_many = context.window + 1 if context.window else math.inf
        self._lock = threading.Lock()

    def was_whole(self, prompt: Prompt, reported: int, answer_tokens: int) -> bool:
        """Whether a prompt of this reported length was read whole, with room for its answer."""
        if self._context.window and reported + answer_tokens > self._context.window:
            return False
        if self._context.refuses_more:
            return True
        # No message has more tokens than bytes, so with this much room none was dropped.
        room = answer_tokens + max(len(m.content.encode()) for m in prompt.messages) + 16
        with self._lock:
            if reported + room <= self._held:
                return True
            # A generous filler spares later prompts the check.
            generous = room + reported
            if reported + generous < self._too_many:
                if self._reads(prompt, reported, generous):
                    return True
                self._too_many = reported + generous
            return self._reads(prompt, reported, answer_tokens)

    def _reads(self, prompt: Prompt, reported: int, filler: int) -> bool:
        messages = list(prompt.messages)
        talk = [n for n, message in enumerate(messages) if message.role != "system"]
        places = {*talk[:2], talk[len(talk) // 2]}
        each = max(math.ceil(filler / len(places)), _LEAST_FILLER)
        for n in places:
            messages[n] = replace(messages[n], content=messages[n].content + " a" * each)
        try:
            counted = self._count(replace(prompt, messages=tuple(messages)))
        except RefusedError:  # which says nothing of the next prompt: Ollama refuses and drops
            return False
        if counted < reported + each * len(places) - _MERGED:
            return False
        self._held = max(self._held, counted)
        return True
