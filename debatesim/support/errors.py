"""Failures that are reported as a message, without a traceback."""

import difflib
import importlib.util
from collections.abc import Iterable


class DebatesimError(Exception):
    """Work could not go on. The message says why and what to do."""


class InputError(DebatesimError):
    """A file or an argument is wrong. The message names the place and the fix."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known word, or else all of them."""
    choices = sorted(known)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}."


def require(extra: str, purpose: str, *modules: str) -> None:
    """Stop with an install hint unless the optional modules are there."""
    missing = [name for name in modules if importlib.util.find_spec(name) is None]
    if missing:
        raise DebatesimError(
            f"{purpose} needs {' and '.join(missing)}. "
            f'In your clone of debatesim, run: pip install ".[{extra}]"'
        )
