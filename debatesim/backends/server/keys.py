"""Which key a server gets. An experiment file may be anyone's, so it never decides that."""

import ipaddress
import os
from urllib.parse import urlsplit

from debatesim.design.models import Model
from debatesim.support.errors import InputError


def key_for(model: Model) -> tuple[str, str]:
    """The key, which may be empty, and what to do if the server denies access."""
    variable = "OPENAI_API_KEY" if model.at_openai else "DEBATESIM_API_KEY"
    key, origin = os.environ.get(variable, "").strip(), _origin(str(model.server))
    if model.at_openai and not key:
        raise InputError(f"{model.shown_server} needs a key. Set the variable OPENAI_API_KEY.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a character that no key has. Set it again.")
    if model.at_openai or _is_allowed(origin):
        return key, f"Set {variable}."
    return "", (
        "No key was sent, because DEBATESIM_API_SERVER does not name this server. If you trust "
        f"it, set DEBATESIM_API_SERVER={origin} and put its key in DEBATESIM_API_KEY."
    )


def _origin(address: str) -> str:
    """The scheme, host and port. With the scheme, a key for https is never sent unencrypted."""
    parts = urlsplit(address if "://" in address else f"https://{address}")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _is_allowed(origin: str) -> bool:
    if named := os.environ.get("DEBATESIM_API_SERVER", "").replace(",", " ").split():
        return origin in map(_origin, named)
    host = urlsplit(origin).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
