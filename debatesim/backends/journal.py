"""Generation that resumes: every answer is logged under its request, and never asked twice."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from debatesim.backends.base import Generate, Generated
from debatesim.backends.pool import Pool
from debatesim.disk import Log
from debatesim.inputs.models import Model

_SAVE_EVERY = 80


class Journal:
    def __init__(self, path: Path, pool: Pool, model: Model) -> None:
        self._log = Log(path)
        self._pool = pool
        self._model = model
        self._identity = [pool.pin(model).model_dump(), model.quantize]
        self._known = {line.pop("key"): Generated(**line) for _, line in self._log.read()}

    def generate(
        self, requests: Sequence[Generate], advance: Callable[[int], object] = lambda count: None
    ) -> list[Generated]:
        keys = [self._key(request) for request in requests]
        new = [(key, r) for key, r in zip(keys, requests, strict=True) if key not in self._known]
        advance(len(requests) - len(new))
        for first in range(0, len(new), _SAVE_EVERY):
            batch = dict(new[first : first + _SAVE_EVERY])
            answers = self._pool.backend(self._model).generate(list(batch.values()))
            self._known.update(zip(batch, answers, strict=True))
            self._log.append({"key": key, **asdict(self._known[key])} for key in batch)
            advance(len(answers))
        return [self._known[key] for key in keys]

    def _key(self, request: Generate) -> str:
        described = json.dumps([self._identity, asdict(request)])
        return hashlib.sha256(described.encode()).hexdigest()[:32]
