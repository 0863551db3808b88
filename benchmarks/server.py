#!/usr/bin/env python
"""Times debates through the tests' loopback server, concurrently and one request at a time."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import PLAIN_DEBATES

import debatesim

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--latency", default="0.05", help="seconds")
parser.add_argument("--debates", type=int, default=64)
options = parser.parse_args()
study = {
    "topics": ["racism"],
    "agents": ["republican", "democrat", "default"],
    "repetitions": options.debates,
    "reply_tokens": 20,
    "survey": {"every": "cycle", "method": "choices", "context": "chat"},
    **PLAIN_DEBATES,
    "judge": False,
}
command = [
    sys.executable,
    str(Path(__file__).resolve().parent.parent / "tests/loopback.py"),
    options.latency,
]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
    assert server.stdout
    model = {"name": "toy", "server": server.stdout.readline().strip()}

    def seconds(debates: int, **settings: int) -> float:
        """The whole call: finding out what the server can do, the debates, and the figure."""
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            debatesim.run(study | {"repetitions": debates}, folder, model=model | settings)
            return time.perf_counter() - start

    seconds(1)  # imports
    together, singly = seconds(options.debates), seconds(options.debates, concurrency=1)
print(f"concurrent {together:.1f} s, one at a time {singly:.1f} s: {singly / together:.1f} times")
