"""The default model as a backend that times its replies, and can decode them by contrast.

Contrast samples from `persona + weight * (persona - no persona)` in log-probabilities, among the
tokens that are at least a twentieth as likely as the likeliest (Sanchez et al., arXiv 2306.17806).
"""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch

from debatesim.backends.local.jobs import Draft
from debatesim.prompting.requests import Generate, Generated, Score

_PLAUSIBLE = math.log(0.05)


def contrasted(own: torch.Tensor, free: torch.Tensor, weight: float) -> torch.Tensor:
    own, free = own.log_softmax(-1), free.log_softmax(-1)
    return (own + weight * (own - free)).masked_fill(own < own.max() + _PLAUSIBLE, -torch.inf)


class _Follower(Draft):
    """The same text after a prompt without the persona. The engine reads it before its leader."""

    def read(self, logits: torch.Tensor) -> None:
        self.logits = logits


class _Leader(Draft):
    follower: _Follower
    weight: float

    def read(self, logits: torch.Tensor) -> None:
        super().read(contrasted(logits, self.follower.logits, self.weight))
        self.follower.tokens, self.follower.result = self.tokens, self.result


class Timed:
    def __init__(self, local: Any, weight: float = 0) -> None:
        self._local, self._weight = local, weight
        self.seconds = 0.0  # of all cores together

    def score(self, requests: Sequence[Score]) -> Any:
        return self._local.score(requests)

    def generate(self, requests: Sequence[Generate]) -> Any:
        start = time.process_time()
        written = self._by_contrast(requests) if self._weight else self._local.generate(requests)
        self.seconds += time.process_time() - start
        return written

    def _by_contrast(self, requests: Sequence[Generate]) -> list[Generated | None]:
        base, chat, drafts = self._local.base, self._local.reader, list[Draft]()
        for request in requests:
            free = replace(request.prompt, messages=request.prompt.messages[1:])
            leader = _Leader(request, chat.encode(request.prompt), base.end_tokens, chat.decode)
            leader.follower = _Follower(request, chat.encode(free), (), chat.decode)
            leader.weight = self._weight
            drafts += [leader.follower, leader]
        base.engine.generate(drafts, base.select(None))
        return [leader.result for leader in drafts[1::2]]
