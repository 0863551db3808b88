"""Where steps are answered: one copy of the models, in this process or in another."""

import math
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from debatesim.backends.base import Backend, Reader, UnfinishedError, Waiting
from debatesim.design.models import Model
from debatesim.prompting.requests import Request
from debatesim.running.asking import serve_grouped

T = TypeVar("T")


class HostLostError(Exception):
    """A host died with its work. It can be opened again."""


class Host(ABC):
    on_gpu = False  # known once it is open

    @abstractmethod
    def open(self, models: Collection[Model], longest: int) -> Future[dict[Model, int]]:
        """Load these models alone. It gives the tokens that each one's cache holds.

        The longest debate needs `longest` of them.
        """

    @abstractmethod
    def submit(self, model: Model, requests: Sequence[Request]) -> Future[list[Any]]:
        """It gives a result for each request."""

    @abstractmethod
    def reader(self, model: Model) -> Reader: ...

    def waiting(self, model: Model) -> Waiting | None:
        """The model's backend, if it answers in its own time."""
        return None

    @property
    def seconds(self) -> Mapping[Model, float]:
        """How long each model has worked, where that is known."""
        return {}


class ThisProcess(Host):
    """It does the work at once, so its futures are done when they are returned."""

    def __init__(
        self,
        backends: Callable[[Model], Backend],
        keep_only: Callable[[Collection[Model], int], None] = lambda models, tokens: None,
    ) -> None:
        self._backends = backends
        self._keep_only = keep_only
        self._opened: dict[Model, Backend] = {}
        self._seconds: dict[Model, float] = defaultdict(float)

    @property
    def seconds(self) -> Mapping[Model, float]:
        return self._seconds

    def open(self, models: Collection[Model], longest: int) -> Future[dict[Model, int]]:
        self.close()
        self._keep_only(models, longest)
        self._opened = {model: self._backends(model) for model in models}
        for model in filter(self.waiting, models):
            self._seconds[model] = math.nan  # it works where no clock of ours runs
        self.on_gpu = any(getattr(backend, "on_gpu", False) for backend in self._opened.values())
        return _done({model: backend.capacity for model, backend in self._opened.items()})

    def close(self) -> None:
        """Let go of the backends, so that their weights can be freed."""
        self._opened = {}

    def submit(self, model: Model, requests: Sequence[Request]) -> Future[list[Any]]:
        began = time.monotonic()
        try:
            (results,) = serve_grouped([requests], self._opened[model])
        except UnfinishedError as error:  # the runner saves the part that was answered
            failed: Future[list[Any]] = Future()
            failed.set_exception(error)
            return failed
        finally:
            self._seconds[model] += time.monotonic() - began
        return _done(results)

    def reader(self, model: Model) -> Reader:
        return self._opened[model].reader

    def waiting(self, model: Model) -> Waiting | None:
        backend = self._opened[model]
        return backend if isinstance(backend, Waiting) else None


def _done(result: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(result)
    return future
