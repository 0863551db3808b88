"""Further fields for every request to a server. They are stored, so none may hold a key."""

import json
import re
from typing import Any

_SECRET = re.compile(r"(^|[_-])(api_?)?(key|token|secret|password|authorization)$", re.IGNORECASE)
_KEY = re.compile(r"sk-[\w-]{16,}|Bearer \S+")
# debatesim sets or reads these itself.
_OURS = {"model", "messages", "prompt", "stream", "n", "echo", "logprobs", "top_logprobs", "stop"}
_OURS |= {"prompt_logprobs", "max_tokens", "max_completion_tokens", "temperature", "seed"}


class Unquoted(str):
    """Text that stood in YAML without quotes, and so may be a number or a truth value."""


def request_fields(fields: dict[str, Any]) -> dict[str, Any]:
    if taken := _OURS & fields.keys():
        raise ValueError(f"debatesim sets '{min(taken)}' itself. Remove it here.")
    typed: dict[str, Any] = _typed(fields)
    return typed


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        if secret := next(filter(_SECRET.search, map(str, value)), None):
            raise ValueError(f"'{secret}' would be stored. Put a key in DEBATESIM_API_KEY.")
        return {str(key): _typed(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_typed, value))
    if isinstance(value, str) and _KEY.fullmatch(value):
        raise ValueError("this looks like a key, and would be stored. Put it in DEBATESIM_API_KEY.")
    if isinstance(value, Unquoted):
        literal = re.fullmatch(r"true|false|-?(0|[1-9]\d{0,30})(\.\d+)?(e-?\d\d?)?", value.lower())
        return json.loads(value.lower()) if literal else str(value)
    if not isinstance(value, str | int | float | None):
        raise ValueError(f"{value!r} cannot be sent as JSON. Give text, a number or a list.")
    return value
