#!/usr/bin/env python
"""The paper's experiment in three arms. See README.md.

Rebuilds that page's tables and figures from the packs in stored/, without a model. With --plan it
preregisters cells instead, and with --run it runs and packs them. Repeat that to resume.
Both take every cell, unless some are named.
"""

import argparse
import contextlib
import re
from pathlib import Path
from typing import Any

import cells
import claims

import debatesim
from debatesim.cli.messages import messages
from debatesim.design.models import DEFAULT_MODEL

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"
WORK = Path("runs/paper")
BASE = {"name": DEFAULT_MODEL, "dtype": "int8"}


def make_models(arm: str) -> None:
    if arm == "tuned":
        for party, folder in cells.ADAPTERS.items():
            if not Path(folder, "adapter_model.safetensors").exists():
                debatesim.finetune(party, folder, model=BASE, topics=list(cells.TOPICS))
    if arm == "neutralised" and not Path(cells.NEUTRAL).exists():
        debatesim.steer(cells.R, cells.D, cells.DIRECTION, model=BASE)
        debatesim.neutralize(cells.DIRECTION, cells.NEUTRAL, topics=list(cells.TOPICS))


def packed(name: str, design: cells.Keys, **fork: Any) -> debatesim.Run:
    if not (pack := STORED / f"{name}.zip").exists():
        folder = (WORK / name).resolve()
        debatesim.run(design, folder, figure=False, **fork)
        # Adapters are too large to store. From another folder, the pack goes without them.
        with contextlib.chdir(folder if name.startswith("tuned") else "."):
            debatesim.pack(folder, pack)
    return debatesim.open_run(pack)


def design_of(name: str) -> cells.Keys:
    arm, seating = cells.CELLS[name]
    make_models(arm)
    if arm == "tuned":
        return cells.tuned()
    surveyed = "defaults" if arm == "beliefs" else arm  # a belief starts from that survey
    first = packed(f"{surveyed}-start", cells.start(surveyed)).surveys
    starts = first.groupby(["topic", "group"])["score"].mean().to_dict()
    return cells.design(arm, seating, starts)


def make(name: str) -> None:
    if source := cells.AGAIN.get(name):
        arm, seating = cells.CELLS[source]
        make_models(arm)
        fork = debatesim.open_run(STORED / f"{source}.zip")
        packed(name, cells.asked_again(arm, seating), fork=fork, at=int(fork.turns["turn"].max()))
    else:
        packed(name, design_of(name))


def rebuild(folder: Path) -> None:
    """A table takes the place of the one that has its first column."""
    names = [name for name in (*cells.CELLS, *cells.AGAIN) if (STORED / f"{name}.zip").exists()]
    runs = {name: debatesim.open_run(STORED / f"{name}.zip") for name in names}
    found = {name: debatesim.analyze(run) for name, run in runs.items()}
    page = folder / "README.md"
    text = page.read_text("utf-8")
    tables = [table_of(found) for table_of in (claims.verdicts, claims.changes, claims.sides)]
    for table in (*tables, claims.drifts(runs), claims.openers(runs), claims.tuning(runs)):
        shown = table.to_markdown(index=False, disable_numparse=True)
        print(shown, end="\n\n")
        text = re.sub(rf"^\| {table.columns[0]} .*(\n\|.*)*", shown, text, count=1, flags=re.M)
    page.write_text(text, "utf-8")
    for name, run in runs.items():
        debatesim.plot(run, out=folder / f"{name}.png")


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    for option in ("--plan", "--run"):
        action.add_argument(option, nargs="*", choices=[*cells.CELLS, *cells.AGAIN], metavar="CELL")
    options = parser.parse_args()
    named = options.plan if options.run is None else options.run
    if named is None:
        rebuild(HERE)
        return
    for name in named or (*cells.CELLS, *cells.AGAIN):
        if name in cells.CELLS and not (plan := STORED / f"{name}.md").exists():
            debatesim.preregister(design_of(name), plan)
        if options.run is not None and not (STORED / f"{name}.zip").exists():
            make(name)


if __name__ == "__main__":
    main()
