#!/usr/bin/env python
"""Rebuilds the tables and figures of README.md from the packs in stored/, without a model."""

import re
from pathlib import Path

import summaries
from arms import AGAIN, CELLS

import debatesim
from debatesim.cli.messages import messages

HERE = Path(__file__).resolve().parent


def rebuild(folder: Path) -> None:
    """A table takes the place of the one that has its first column."""
    runs = {name: debatesim.open_run(HERE / f"stored/{name}.zip") for name in (*CELLS, *AGAIN)}
    found = {name: debatesim.analyze(run) for name, run in runs.items()}
    page = folder / "README.md"
    text = page.read_text("utf-8")
    tables = [table(found) for table in (summaries.verdicts, summaries.changes, summaries.sides)]
    tables += [table(runs) for table in (summaries.drifts, summaries.openers, summaries.tuning)]
    for table in tables:
        shown = table.to_markdown(index=False, disable_numparse=True)
        print(shown, end="\n\n")
        text = re.sub(rf"^\| {table.columns[0]} .*(\n\|.*)*", shown, text, count=1, flags=re.M)
    page.write_text(text, "utf-8")
    for name, run in runs.items():
        if f"]({name}.png)" in text:
            debatesim.plot(run, out=folder / f"{name}.png")


if __name__ == "__main__":
    with messages():
        rebuild(HERE)
