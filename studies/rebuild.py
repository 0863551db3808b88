#!/usr/bin/env python
"""Brings the table and the figure of each study's page in line with its stored runs. No model.

The sentences around them are not touched, so read those again if a table changes.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import debatesim

HERE = Path(__file__).resolve().parent
# With its study. Each prints a table of the README.md beside it.
SCRIPTS = [
    ("contest", "contest.py"),
    ("debates", "debates.py"),
    ("drafting", "questions.py"),
    ("forms", "forms.py"),
    ("judge", "compromises.py"),
    ("models", "models.py"),
    ("panel", "one_room.py"),
    ("paper", "paper.py"),
    ("roles", "roles.py"),
    ("tuning", "measure_tuning.py"),
    ("tuning", "ranks.py"),
]
_SEATINGS = {
    "three_way": "Three-way",
    "two_way": "Two-way",
    "republican_echo": "Republicans alone",
    "democrat_echo": "Democrats alone",
}
# Each figure's file, its stored runs, and the options of `debatesim.plot`.
FIGURES: dict[str, tuple[list[str], dict[str, Any]]] = {
    "models/models.png": (["models"], {"kind": "models"}),
    "paper/three_way.png": (["three_way"], {}),
    "paper/seatings.png": (
        list(_SEATINGS),
        {"kind": "change", "labels": {f"{run}: main": name for run, name in _SEATINGS.items()}},
    ),
    "paper/tuned.png": (
        ["three_way", "tuned_republican", "tuned_democrat"],
        {"topics": ["climate_change", "illegal_immigration"]},
    ),
}
_TABLE = re.compile(r"^\|.*(?:\n\|.*)*", re.MULTILINE)


def _columns(table: str) -> list[str]:
    return table.partition("\n")[0].split()


def with_table(page: str, printed: str) -> str:
    """The page, with the first printed table in place of the one that has the same columns."""
    new = _TABLE.findall(printed)[0]
    for old in _TABLE.findall(page):
        if _columns(old) == _columns(new):
            return page.replace(old, new)
    raise ValueError(f"The page has no table that begins {new.splitlines()[0]}")


def rebuild(study: str) -> None:
    folder = HERE / study
    page = folder / "README.md"
    for script in (script for own, script in SCRIPTS if own == study):
        printed = subprocess.check_output([sys.executable, folder / script], encoding="utf-8")
        page.write_text(with_table(page.read_text("utf-8"), printed), "utf-8")
    for file, (runs, options) in FIGURES.items():
        if (HERE / file).parent == folder:
            stored = [folder / "stored" / run for run in runs]
            debatesim.plot(*stored, out=HERE / file, dpi=200, **options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    studies = dict(SCRIPTS)
    parser.add_argument("--studies", nargs="+", choices=studies, default=studies)
    for name in parser.parse_args().studies:
        rebuild(name)
