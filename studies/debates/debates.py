#!/usr/bin/env python
"""Does the survey tell people apart, and does an argument move it? Prints from the stored run.

`--run FOLDER` makes the run again, or resumes it, and then stores it here.
"""

import argparse
import json
import shutil
from pathlib import Path

import pandas as pd

import debatesim

HERE = Path(__file__).resolve().parent
RUN = HERE / "arguments.zip"
NEAR_END = 0.5


def alike(parts: str) -> float:
    """The share of pairs that got the same letter in both orders."""
    first = [chance > 0.5 for chance in json.loads(parts)]
    return float(pd.Series(first[::2]).eq(first[1::2]).mean())


def table() -> str:
    surveys = debatesim.open_run(RUN).surveys
    surveys = surveys.assign(on_answers=1 - surveys["outside"], alike=surveys["parts"].map(alike))
    agent = ["topic", "group", "persona"]
    first = surveys[surveys["turn"] == 0].groupby(agent)["score"].first()
    groups = first.groupby(agent[:2])
    found = groups.agg(personas="count", start="mean", sd="std")
    found["near an end"] = ((first - 5).abs() >= 5 - NEAR_END).groupby(agent[:2]).sum()
    for way in ("up", "down"):
        heard = surveys[(surveys["turn"] == 1) & surveys["condition"].str.endswith(way)]
        moves = heard.groupby(agent)["score"].first() - first
        found[f"argument {way}"] = moves.groupby(agent[:2]).mean()
    found["on the answers"] = surveys.groupby(agent[:2])["on_answers"].mean()
    found["pairs alike"] = surveys.groupby(agent[:2])["alike"].mean()
    return found.reset_index().to_markdown(index=False, floatfmt=".2f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", type=Path, metavar="FOLDER")
    if folder := parser.parse_args().run:
        debatesim.run(HERE / "arguments.yaml", folder, figure=False)
        shutil.make_archive(str(RUN.with_suffix("")), "zip", folder)
    print(table())


if __name__ == "__main__":
    main()
