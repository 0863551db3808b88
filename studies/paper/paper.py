#!/usr/bin/env python
"""The paper's experiment, in the paper's form. See README.md.

Prints that page's table, and every claim's test, from the finished runs in stored/. With
--plan it preregisters cells instead, and with --run it runs them there. Repeat that to resume.
Both take every cell, unless some are named.
"""

import argparse
from pathlib import Path

import cells
import claims
import openers

import debatesim
from debatesim.cli.messages import messages

STORED = Path(__file__).resolve().parent / "stored"
CACHE_GB = 7  # enough for a wide batch of replies, and for two processes in 24 GB


def design_of(name: str) -> cells.Keys:
    cell = cells.CELLS[name]
    folder = STORED / f"{cell.arm}-first_look"
    first = debatesim.run(cells.first_look(cell), folder, figure=False).surveys
    return cells.design(cell, first.groupby(["topic", "group"])["score"].mean().to_dict())


def print_tables() -> None:
    begun = {name: STORED / name for name in cells.CELLS if (STORED / name / "run.json").exists()}
    runs = {name: run for name, path in begun.items() if (run := debatesim.open_run(path)).finished}
    print("Not finished:", ", ".join(name for name in cells.CELLS if name not in runs) or "none")
    found = {name: debatesim.analyze(run) for name, run in runs.items()}
    tables = [claims.changes(found, runs), claims.verdicts(found), claims.against_script(runs)]
    for table in *tables, openers.by_speaker(runs):
        print("", table.to_markdown(index=False, disable_numparse=True), sep="\n")


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    for option in ("--plan", "--run"):
        action.add_argument(option, nargs="*", choices=list(cells.CELLS), metavar="CELL")
    options = parser.parse_args()
    named = options.plan if options.run is None else options.run
    if named is None:
        print_tables()
        return
    for name in named or cells.CELLS:
        folder, plan = STORED / name, STORED / f"{name}.md"
        if not plan.exists():
            debatesim.preregister(design_of(name), plan)
        if options.run is None:
            continue
        if (folder / "run.json").exists():  # it goes on with the design that it stored
            debatesim.run(folder, cache_gb=CACHE_GB, figure=False)
        else:
            debatesim.run(design_of(name), folder, cache_gb=CACHE_GB, figure=False)


if __name__ == "__main__":
    main()
