"""Keeping users' and models' text from acting on a terminal."""

import re

# Escape sequences and direction overrides could rewrite what is shown.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
WIDTH = 100  # characters in a line of prose


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)
