"""BEHIND_LOOPBACK=llama-server has that program write the answers of every loopback server."""

import os

import pytest

PROGRAM = os.environ.get("BEHIND_LOOPBACK")
needs_toy = pytest.mark.skipif(bool(PROGRAM), reason="checks the toy model's own tokens or numbers")


def on_toy(*values):
    return pytest.param(*values, marks=needs_toy)
