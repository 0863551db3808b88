"""Opens each model once, as late as possible. Importing this does not import torch."""

import logging
from collections.abc import Collection, Hashable
from typing import TYPE_CHECKING

from debatesim.backends.base import Backend, Reader
from debatesim.errors import InputError
from debatesim.inputs.models import Model, Pinned

if TYPE_CHECKING:
    from debatesim.backends.local.backend import Base
    from debatesim.backends.local.chat import Chat

log = logging.getLogger(__name__)


class Pool:
    def __init__(self, cache_gb: float | None = None) -> None:
        if cache_gb is not None and not 0 < cache_gb < 1e6:
            raise InputError(f"--cache-gb must be a number of gigabytes above 0, not {cache_gb}.")
        self._cache_bytes = int(cache_gb * 1e9) if cache_gb else None
        self._pins: dict[Model, Pinned] = {}
        self._chats: dict[Hashable, Chat] = {}
        self._bases: dict[Hashable, Base] = {}
        self._expected = 1

    def pin(self, model: Model, earlier: Pinned | None = None) -> Pinned:
        from debatesim.backends.local import loading

        if model not in self._pins:
            self._pins[model] = loading.pin(model, earlier)
        return self._pins[model]

    def reader(self, model: Model) -> Reader:
        return self._chat(model)

    def backend(self, model: Model) -> Backend:
        from debatesim.backends.local import loading
        from debatesim.backends.local.backend import Base, LocalBackend

        key = self.weights_key(model)
        if key not in self._bases:
            log.info("Loading %s on %s", model.name, loading.device())
            weights = loading.weights(model, self.pin(model))
            share = 1 / self._expected
            self._bases[key] = Base(weights, self._chat(model), self._cache_bytes, share)
        return LocalBackend(self._bases[key], model.adapter_folder)

    def keep_only(self, models: Collection[Model]) -> None:
        """Unload all other weights. The models named will share the memory for caches."""
        from debatesim.backends.local import memory

        keys = {self.weights_key(model) for model in models}
        self._expected = max(len(keys), 1)
        if len(keys) > 1 or keys != self._bases.keys():
            self._bases.clear()
            memory.release()

    def weights_key(self, model: Model) -> Hashable:
        """Equal for models that can share one loaded base."""
        pinned = self.pin(model)
        return pinned.revision, pinned.dtype, model.quantize

    def _chat(self, model: Model) -> "Chat":
        from debatesim.backends.local import loading

        key = self.weights_key(model)
        if key not in self._chats:
            self._chats[key] = loading.chat(model, self.pin(model))
        return self._chats[key]
