"""Which key a server gets. An experiment file may be anyone's, so it never decides that."""

import ipaddress
import os
import posixpath
import re
from urllib.parse import unquote, urlsplit

from debatesim.design.models import Model
from debatesim.support.errors import InputError

_KEYS, _SERVERS = "DEBATESIM_API_KEY", "DEBATESIM_API_SERVER"
_PROVIDERS = {
    "https://openrouter.ai": "OPENROUTER_API_KEY",
    "https://api.anthropic.com": "ANTHROPIC_API_KEY",
    "https://generativelanguage.googleapis.com": "GEMINI_API_KEY",
}


def key_for(model: Model) -> tuple[str, str]:
    """The key, which may be empty, and what to do if the server denies access."""
    address = str(model.server)
    if model.at_openai:
        if not (key := _value_of("OPENAI_API_KEY")):
            raise InputError(f"{model.shown_server} needs a key. Set the variable OPENAI_API_KEY.")
        return key, "Set OPENAI_API_KEY."
    bound = _bound_key(address)
    if not bound and (variable := _usual_variable(address)):
        return _value_of(variable), f"Set {variable}."
    if bound is not None:
        return bound, f"Set {_KEYS}."
    return "", (
        f"No key was sent, because {_SERVERS} does not name this server. If you trust it, set "
        f"{_SERVERS}={_origin(address)} and put its key in {_KEYS}."
    )


def _bound_key(address: str) -> str | None:
    """The key that the user gave for this address. None if the user did not name the address."""
    keys = re.split(r" *[,;] *| +", _value_of(_KEYS))
    servers = os.environ.get(_SERVERS, "").replace(",", " ").replace(";", " ").split()
    if len(keys) == 1 and not servers:
        return keys[0] if _is_this_machine(address) else None
    if len(keys) == 1:
        keys *= len(servers)
    if len(keys) != len(servers):
        raise InputError(
            f"{_KEYS} holds {len(keys)} keys, and {_SERVERS} names {len(servers)}. List one "
            "address for each key, in the same order, with commas between them."
        )
    # At a gateway, another path may be somebody else's account.
    by_path: dict[str, str] = {}
    for server, key in zip(servers, keys, strict=True):
        if _origin(server) == _origin(address) and _path(address).startswith(_path(server)):
            by_path.setdefault(_path(server), key)
    return by_path[max(by_path, key=len)] if by_path else None


def _usual_variable(address: str) -> str | None:
    """The variable in which the provider at this address tells its users to keep their key."""
    # Anyone can have an address at Azure, so only the user's own will do.
    if _origin(address) == _origin(os.environ.get("AZURE_OPENAI_ENDPOINT", "")):
        return "AZURE_OPENAI_API_KEY"
    return _PROVIDERS.get(_origin(address))


def _value_of(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{variable} holds a character that no key has. Set it again.")
    return value


def _with_scheme(address: str) -> str:
    return address if "://" in address else f"https://{address}"


def _origin(address: str) -> str:
    """The scheme, host and port. With the scheme, a key for https is never sent unencrypted."""
    parts = urlsplit(_with_scheme(address))
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _path(address: str) -> str:
    path = posixpath.normpath(unquote(urlsplit(_with_scheme(address)).path) or "/")
    return path.rstrip("/") + "/"


def _is_this_machine(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
