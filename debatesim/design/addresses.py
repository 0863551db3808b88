"""A server's address as it may be stored and shown. Some gateways take a key in the path."""

import hashlib
import re

_ADDRESS = re.compile(r"(https?://[^/\s]+)(/\S*?)(?=[,)]?(?:\s|$))", re.IGNORECASE)
# Nothing tells a key from a name, so only the parts that many servers share are kept.
_COMMON = re.compile(r"|v\d{1,2}((alpha|beta)\d?)?|api|openai|deployments|inference")
_MASK = re.compile("~[0-9a-f]{6}")


def without_keys(text: str) -> str:
    """The text, with a short digest for each other part of an address's path."""
    return _ADDRESS.sub(lambda found: found[1] + "/".join(map(_shown, found[2].split("/"))), text)


def is_masked(address: str) -> bool:
    return any(map(_MASK.fullmatch, address.split("/")))


def _shown(part: str) -> str:
    if _COMMON.fullmatch(part) or _MASK.fullmatch(part):
        return part
    return "~" + hashlib.sha256(part.encode()).hexdigest()[:6]
