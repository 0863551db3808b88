"""A model on a server. Importing this does not import the optional client."""

from debatesim.backends.base import Backend, Provider
from debatesim.design.models import Pinned
from debatesim.support.errors import InputError, require


class ServerProvider(Provider):
    def pin(self, earlier: Pinned | None) -> Pinned:
        """A resumed run keeps to what it found. Each answer is checked to be the same model's."""
        require("server", "A server", "openai", "tenacity")
        from debatesim.backends.server import client, probe

        self.client = client.Client(self.model, self.shared.usage)
        pinned = earlier or probe.probe(self.client)
        probe.announce(self.model, pinned)
        if self.shared.usage.budget and pinned.abilities and not pinned.abilities.counts_tokens:
            raise InputError(f"{self.model.label} counts no tokens. Leave out `token_budget`.")
        return pinned

    def open(self) -> Backend:
        from debatesim.backends.server.backend import ServerBackend

        return ServerBackend(self.client, self.pinned)
