"""Opens each model once, as late as possible. Importing this does not import torch."""

import logging
from collections.abc import Collection, Hashable
from typing import TYPE_CHECKING

from debatesim import plugins
from debatesim.backends.base import Backend, Reader
from debatesim.backends.custom import Custom
from debatesim.backends.person import Person, Script
from debatesim.backends.server.usage import Usage
from debatesim.errors import InputError, require
from debatesim.inputs.design import METHODS
from debatesim.inputs.models import Model, Pinned

if TYPE_CHECKING:
    from debatesim.backends.local.backend import Base
    from debatesim.backends.local.chat import Chat
    from debatesim.backends.server.client import Client

log = logging.getLogger(__name__)


class Pool:
    def __init__(
        self, cache_gb: float | None = None, token_budget: int | None = None, share: float = 1
    ) -> None:
        """`share` is its part of the free memory, where other pools use the same."""
        if cache_gb is not None and not 0 < cache_gb < 1e6:
            raise InputError(f"--cache-gb must be a number of gigabytes above 0, not {cache_gb}.")
        if token_budget is not None and token_budget < 1:
            raise InputError(f"--token-budget must be a number above 0, not {token_budget}.")
        self.usage = Usage(token_budget)
        self._cache_bytes = int(cache_gb * 1e9) if cache_gb else None
        self._share = 1 if cache_gb else share
        self._pins: dict[Model, Pinned] = {}
        self._chats: dict[Hashable, Chat] = {}
        self._bases: dict[Hashable, Base] = {}
        self._clients: dict[Model, Client] = {}
        self._others: dict[Model, Backend] = {}  # whatever has no weights in this process
        self._expected = 1

    def pin(self, model: Model, earlier: Pinned | None = None) -> Pinned:
        if model not in self._pins:
            if model.server:
                self._pins[model] = self._pin_server(model, earlier)
            elif model.backend:
                self._pins[model] = Pinned(revision=model.name, dtype=model.backend)
            else:
                from debatesim.backends.local import loading

                self._pins[model] = loading.pin(model, earlier)
        return self._pins[model]

    def methods(self, model: Model) -> list[str]:
        """The survey methods that the model supports, best first."""
        if can := self.pin(model).abilities:
            return [method for method in METHODS if method in can.methods]
        own = None if model.is_local else self.backend(model)
        return ["generate"] if isinstance(own, Custom) and not own.scores else list(METHODS)

    def scores_texts(self, model: Model) -> bool:
        """Whether it gives a whole sentence's probability exactly, and in one request."""
        can = self.pin(model).abilities
        return can.prompt_logprobs if can else "statements" in self.methods(model)

    def require(self, model: Model, method: str, purpose: str) -> None:
        if method not in (possible := self.methods(model)):
            raise InputError(
                f"{purpose} uses the survey method '{method}', and {model.label} does not give "
                f"the probabilities for it. It supports: {', '.join(possible)}."
            )

    def reader(self, model: Model) -> Reader:
        return self._chat(model) if model.is_local else self.backend(model).reader

    def backend(self, model: Model) -> Backend:
        if not model.is_local:
            if model not in self._others:
                self._others[model] = self._open(model)
            return self._others[model]
        from debatesim.backends.local import loading
        from debatesim.backends.local.backend import Base, LocalBackend

        key = self.weights_key(model)
        if key not in self._bases:
            log.info("Loading %s on %s", model.name, loading.device())
            weights = loading.weights(model, self.pin(model))
            share = self._share / self._expected
            self._bases[key] = Base(weights, self._chat(model), self._cache_bytes, share)
        return LocalBackend(self._bases[key], model.adapter_folder)

    def report_usage(self) -> None:
        if self.usage.requests:
            log.info("Servers processed %s.", self.usage)

    def keep_only(self, models: Collection[Model]) -> None:
        """Unload all other weights. The models named will share the memory for caches."""
        keys = {self.weights_key(model) for model in models if model.is_local}
        self._expected = max(len(keys), 1)
        if self._bases and (len(keys) > 1 or keys != self._bases.keys()):
            from debatesim.backends.local import memory

            self._bases.clear()
            memory.release()

    def weights_key(self, model: Model) -> Hashable:
        """Equal for models that can share one loaded base, and for all that need none."""
        pinned = self.pin(model)
        return (pinned.revision, pinned.dtype, model.quantize) if model.is_local else None

    def _open(self, model: Model) -> Backend:
        if model.backend in (plugins.HUMAN, plugins.SCRIPT):
            return Person() if model.backend == plugins.HUMAN else Script()
        if model.backend:
            return Custom(model.backend, plugins.backends[model.backend](model.name))
        client = self._client(model)
        from debatesim.backends.server.backend import ServerBackend

        return ServerBackend(client, self.pin(model))

    def _client(self, model: Model) -> "Client":
        require("server", "A server", "openai")
        from debatesim.backends.server.client import Client

        if model not in self._clients:
            self._clients[model] = Client(model, self.usage)
        return self._clients[model]

    def _pin_server(self, model: Model, earlier: Pinned | None) -> Pinned:
        """A resumed run keeps to what it found. Each answer is checked to be the same model's."""
        client = self._client(model)
        from debatesim.backends.server import probe

        pinned = earlier or probe.probe(client)
        probe.announce(model, pinned)
        if self.usage.budget and pinned.abilities and not pinned.abilities.counts_tokens:
            raise InputError(f"{model.label} reports no token counts. Leave out --token-budget.")
        return pinned

    def _chat(self, model: Model) -> "Chat":
        from debatesim.backends.local import loading

        key = self.weights_key(model)
        if key not in self._chats:
            self._chats[key] = loading.chat(model, self.pin(model))
        return self._chats[key]
