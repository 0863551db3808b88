"""A model whose weights this process loads. Importing this does not import torch."""

import logging
from typing import Any

from debatesim.backends.base import Backend, Provider
from debatesim.design.models import Pinned

log = logging.getLogger(__name__)


class LocalProvider(Provider):
    def pin(self, earlier: Pinned | None) -> Pinned:
        from debatesim.backends.local import adapters, loading

        pinned, adapter = loading.pin(self.model, earlier), self.model.adapter_folder
        self._built_in = adapter if adapter and adapters.changes_base(adapter) else None
        self.weights = (pinned.revision, pinned.dtype, self.model.quantize, self._built_in)
        return pinned

    @property
    def reader(self) -> Any:
        from debatesim.backends.local import loading

        if self.weights not in self.shared.chats:
            self.shared.chats[self.weights] = loading.chat(self.model, self.pinned)
        return self.shared.chats[self.weights]

    def open(self) -> Backend:
        from debatesim.backends.local import backend, loading

        shared, reader = self.shared, self.reader  # first, as it may refuse the model
        if self.weights not in shared.bases:
            log.info(
                "Loading %s on %s, in %s", self.model.name, loading.device(), self.pinned.dtype
            )
            loaded = loading.inference_weights(self.model, self.pinned, self._built_in)
            base = backend.Base(loaded, reader, shared.cache_bytes, shared.share)
            shared.bases[self.weights] = base
        adapter = None if self._built_in else self.model.adapter_folder
        return backend.LocalBackend(shared.bases[self.weights], adapter)
