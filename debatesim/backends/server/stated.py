"""What a server says about its model, or its makers document, so that it need not be tried."""

import re
from dataclasses import dataclass, field
from typing import Any

from debatesim.backends.server.client import Client

# OpenRouter's present and earlier names for cutting the middle out of a long prompt.
_NO_CUTTING = {"plugins": [{"id": "context-compression", "enabled": False}], "transforms": []}
# Anthropic's models accept these and apply none, and treat any temperature above 1 as 1.
_CLAUDE = re.compile(r"(^|[/.])claude-")
_CLAUDE_IGNORES = ("seed", "frequency_penalty", "presence_penalty")


@dataclass(frozen=True)
class Context:
    window: int | None = None  # in tokens
    refuses_more: bool = False  # a longer prompt gets an error, and is never cut
    settings: dict[str, Any] = field(default_factory=dict)  # to send, so that this holds


def _entry(listing: list[dict[str, Any]], names: list[str]) -> dict[str, Any]:
    by_name = {entry.get("id") or entry.get("name"): entry for entry in listing}
    return next((by_name[name] for name in names if name in by_name), {})


def _whole_number(*values: Any) -> int | None:
    return next((value for value in values if isinstance(value, int) and value > 0), None)


def context(client: Client, served_as: str) -> Context:
    listing = client.listing("/models", "data")
    entry = _entry(listing, [client.model.name, served_as])
    # As vLLM and llama.cpp state it.
    if window := _whole_number(entry.get("max_model_len"), (entry.get("meta") or {}).get("n_ctx")):
        return Context(window, refuses_more=True)
    if any("top_provider" in other for other in listing):  # OpenRouter
        if client.model.extra.keys() & _NO_CUTTING:  # the user's replace ours
            return Context(settings=_NO_CUTTING)
        return Context(_whole_number(entry.get("context_length")), True, _NO_CUTTING)
    return Context()


def ollama_context(client: Client) -> Context:
    """Of a model that is loaded. It is usually far below what the model was trained for."""
    model = client.model
    loaded = client.listing(f"{str(model.server).removesuffix('/v1')}/api/ps", "models")
    entry = _entry(loaded, [model.name, f"{model.name}:latest"])
    return Context(_whole_number(entry.get("context_length")))


def ignored(client: Client, served_as: str) -> set[str]:
    """Settings that the server accepts without applying them."""
    entry = _entry(client.listing("/models", "data"), [client.model.name, served_as])
    asked = {"temperature", "seed", "stop"}
    unlisted = asked.difference(entry.get("supported_parameters") or asked)
    return unlisted.union(_CLAUDE_IGNORES if _CLAUDE.search(served_as) else ())


def hottest(served_as: str) -> float | None:
    """The highest temperature that is applied, where a higher one is lowered without a word."""
    return 1 if _CLAUDE.search(served_as) else None
