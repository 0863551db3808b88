"""Asking a model the same thing once.

A control's first survey is its debate's, and small talk is the same on every topic.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any

from debatesim.backends.base import Backend, Reader, UnfinishedError
from debatesim.prompting.requests import Generate, Generated, Request, Score

_MOST_KEPT = 8192  # results. Debates that share any run side by side.


class Remembering:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._known: OrderedDict[Request, Any] = OrderedDict()

    @property
    def reader(self) -> Reader:
        return self._backend.reader

    @property
    def capacity(self) -> int:
        return self._backend.capacity

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        return self._serve(requests, self._backend.generate)

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        return self._serve(requests, self._backend.score)

    def _serve(self, requests: Sequence[Any], ask: Callable[[Any], list[Any]]) -> list[Any]:
        found = {request: self._known.pop(request) for request in {*requests} & self._known.keys()}
        new = [request for request in dict.fromkeys(requests) if request not in found]
        try:
            found |= zip(new, ask(new) if new else (), strict=True)
        except UnfinishedError as error:
            error.done = {**found, **error.done}
            raise
        self._known |= {request: found[request] for request in requests}
        while len(self._known) > _MOST_KEPT:
            self._known.popitem(last=False)
        return [found[request] for request in requests]
