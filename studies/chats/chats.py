#!/usr/bin/env python
"""Rebuilds the tables and figures of README.md from the packs in stored/, without a model."""

import sys
from pathlib import Path

import summaries
from arms import AGAIN, CELLS

import debatesim
from debatesim.cli.messages import messages

sys.path.append(str(Path(__file__).resolve().parent.parent / "paper"))
import pages

HERE = Path(__file__).resolve().parent


def rebuild(folder: Path) -> None:
    runs = {name: debatesim.open_run(HERE / f"stored/{name}.zip") for name in (*CELLS, *AGAIN)}
    found = {name: debatesim.analyze(run) for name, run in runs.items()}
    tables = [table(found) for table in (summaries.verdicts, summaries.changes, summaries.sides)]
    tables += [table(runs) for table in (summaries.drifts, summaries.openers, summaries.tuning)]
    pages.rewrite(folder, tables, runs)


if __name__ == "__main__":
    with messages():
        rebuild(HERE)
