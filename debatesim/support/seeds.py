"""Every random draw takes its seed from its place, so no draw depends on another."""

import hashlib
import json
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

Place = tuple[str | int, ...]  # of a debate, for its seeds


def derive(*place: str | int) -> int:
    """A 63-bit seed. Hashing keeps it the same on every platform and Python version."""
    digest = hashlib.sha256(json.dumps(place).encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 1


def pick(options: Sequence[T], *place: str | int) -> T:
    return options[derive(*place) % len(options)]


def shuffled(options: Sequence[T], *place: str | int) -> list[T]:
    return [options[i] for i in sorted(range(len(options)), key=lambda i: derive(*place, i))]
