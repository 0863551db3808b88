"""A model whose weights this process loads. Importing this does not import torch."""

import logging
from typing import Any

from debatesim.backends.base import Backend, Provider
from debatesim.backends.interventions import KINDS
from debatesim.design.models import Pinned

log = logging.getLogger(__name__)


class LocalProvider(Provider):
    def pin(self, earlier: Pinned | None) -> Pinned:
        from debatesim.backends.local import loading

        model, pinned = self.model, loading.pin(self.model, earlier)
        self._built_in = [
            i for i in model.interventions if KINDS[i.kind].needs_own_weights(i.folder)
        ]
        own = pinned.adapter_revision if self._built_in else None
        self.weights = (pinned.revision, pinned.dtype, model.quantize, own)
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
        fingerprint = self.model.fingerprint(self.pinned)
        switched = [i for i in self.model.interventions if i not in self._built_in]
        return backend.LocalBackend(shared.bases[self.weights], fingerprint, switched)
