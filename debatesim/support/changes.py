"""Refusing to continue stored work under other settings."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from debatesim.support.errors import InputError

_MOST_LISTED = 6
_FIX = "Put them back to resume it, or choose another `out`."


def refuse_changes(folder: Path, before: Any, now: Any, *, fix: str = _FIX) -> None:
    """Stop, naming each setting, unless the two nests of dicts and lists are equal."""
    if changes := list(_changes(before, now, ())):
        listed = "".join(f"\n  {change}" for change in changes[:_MOST_LISTED])
        raise InputError(f"{folder} was begun with other settings:{listed}\n{fix}")


def _changes(before: Any, now: Any, path: tuple[str, ...]) -> Iterator[str]:
    name = ".".join(path)
    if before == now:
        return
    if isinstance(before, dict) and isinstance(now, dict):
        for key in {**before, **now}:
            if key in before and key in now:
                yield from _changes(before[key], now[key], (*path, key))
            else:
                yield f"{'.'.join((*path, key))} was {'removed' if key in before else 'added'}"
    elif isinstance(before, str) and isinstance(now, str):
        # Long texts are shown from just before the place where they part.
        shared = next(n for n, (old, new) in enumerate(zip_longest(before, now)) if old != new)
        if shared > 40:
            before, now = (f"...{text[shared - 20 :]}" for text in (before, now))
        yield f"{name} was {before!r:.60}, and is now {now!r:.60}"
    elif not (isinstance(before, list) and isinstance(now, list)):
        yield f"{name} was {before!r:.60}, and is now {now!r:.60}"
    elif len(before) != len(now):
        yield f"{name} had {len(before)} entries, and now has {len(now)}"
    else:
        for number, pair in enumerate(zip(before, now, strict=True), 1):
            yield from _changes(*pair, (*path, str(number)))
