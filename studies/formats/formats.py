#!/usr/bin/env python
"""One run of each built-in design with phases: its time, and what it wrote. See README.md.

Prints the table from stored/, and draws the figure. With --run it first runs what stored/ lacks.
"""

import argparse
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd

import debatesim
from debatesim.cli.messages import messages
from debatesim.storage.store import FILES

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"
DESIGNS = ("oxford", "persuasion", "mediation", "jury")


def run(name: str) -> None:
    """As a user starts it, but on one thread."""
    folder, before = Path("runs/formats", name), os.times()
    command = [sys.executable, "-m", "debatesim", "run", name, "--out", str(folder)]
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
    subprocess.run([*command, "--cache-gb", "2.5"], env=one_thread, check=True)
    after = os.times()
    user = after.children_user - before.children_user
    store(folder, user + after.children_system - before.children_system)


def store(folder: Path, seconds: float) -> None:
    with zipfile.ZipFile(STORED / f"{folder.name}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in FILES:
            if (folder / name).exists():
                archive.write(folder / name, name)
    (STORED / f"{folder.name}.seconds").write_text(f"{seconds:.0f}\n")


def table() -> str:
    """Each row of readings.csv says whether one stored turn does one thing."""
    readings, rows = pd.read_csv(HERE / "readings.csv"), []
    for name in readings["design"].unique():
        stored = debatesim.open_run(STORED / f"{name}.zip").stored
        row = {
            "design": f"`{name}`",
            "debates + controls": f"{len(stored.debates)} + {len(stored.controls)}",
            "CPU seconds": (STORED / f"{name}.seconds").read_text().strip(),
        }
        for check, own in readings[readings["design"] == name].groupby("check", sort=False):
            rows.append(row | {"reading": check, "turns": f"{own['holds'].sum()} of {len(own)}"})
            row = dict.fromkeys(row, "")
    return str(pd.DataFrame(rows).to_markdown(index=False, disable_numparse=True))


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", action="store_true", help="first run what stored/ lacks")
    if parser.parse_args().run:
        for name in DESIGNS:
            if not (STORED / f"{name}.zip").exists():
                run(name)
    debatesim.plot(STORED / "oxford.zip", kind="agents", out=HERE / "oxford.png", dpi=130)
    print(table())


if __name__ == "__main__":
    main()
