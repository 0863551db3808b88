"""Saving each answer under its model and request, so that interrupted work resumes."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from debatesim.backends.base import Backend, Reader, UnfinishedError
from debatesim.backends.pool import Pool
from debatesim.design.models import Model
from debatesim.prompting.requests import Bounded, Generate, Generated, Request, Score, Withheld
from debatesim.support.disk import Log

SAVE_EVERY = 80

Line = dict[str, Any]
Advance = Callable[[int], object]
Asked = TypeVar("Asked", Generate, Score)


def _line(got: Generated | list[float]) -> Line:
    if isinstance(got, Generated):
        return asdict(got)
    if isinstance(got, Withheld):
        return {"logs": got, "withheld": True}
    return {"logs": got} | ({"unseen": got.unseen} if isinstance(got, Bounded) else {})


def _logs(line: Line) -> list[float]:
    if "unseen" in line:
        return Bounded(**line)
    return Withheld(line["logs"]) if "withheld" in line else list(line["logs"])


class Journal:
    """A backend that loads its model only for what the log lacks."""

    def __init__(self, path: Path, pool: Pool, model: Model) -> None:
        self._log = Log(path)
        self._pool = pool
        self._model = model
        self._fingerprint = model.fingerprint(pool.pin(model))
        self._known = {line.pop("key"): line for _, line in self._log.read()}

    def generate(
        self, requests: Sequence[Generate], advance: Advance = lambda _: None
    ) -> list[Generated]:
        lines = self._serve(requests, lambda batch: self._backend.generate(batch), advance)
        return [Generated(**line) for line in lines]

    def score(
        self, requests: Sequence[Score], advance: Advance = lambda _: None
    ) -> list[list[float]]:
        lines = self._serve(requests, lambda batch: self._backend.score(batch), advance)
        return list(map(_logs, lines))

    @property
    def reader(self) -> Reader:
        return self._pool.reader(self._model)

    @property
    def capacity(self) -> int:
        return self._backend.capacity

    @property
    def _backend(self) -> Backend:
        return self._pool.backend(self._model)

    def _serve(
        self, requests: Sequence[Asked], ask: Callable[[list[Asked]], list[Any]], advance: Advance
    ) -> list[Line]:
        keys = [self._key(request) for request in requests]
        new = [r for key, r in zip(keys, requests, strict=True) if key not in self._known]
        advance(len(requests) - len(new))
        for first in range(0, len(new), SAVE_EVERY):
            batch = new[first : first + SAVE_EVERY]
            try:
                self._save(zip(batch, ask(batch), strict=True))
            except UnfinishedError as error:
                self._save(error.done.items())
                raise
            advance(len(batch))
        return [self._known[key] for key in keys]

    def _save(self, results: Iterable[tuple[Request, Any]]) -> None:
        lines = {self._key(request): _line(got) for request, got in results}
        self._known.update(lines)
        self._log.append({"key": key, **line} for key, line in lines.items())

    def _key(self, request: Request) -> str:
        described = f"[{self._fingerprint}, {json.dumps(request, default=vars)}]"
        return hashlib.sha256(described.encode()).hexdigest()[:32]
