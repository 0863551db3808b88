#!/usr/bin/env python
"""The sides that the judge gave to agents' replies, against two readers' labels. Needs no model."""

from pathlib import Path

import numpy as np
import pandas as pd

import debatesim
from debatesim.analysis.estimators.fidelity import side_taken

HERE = Path(__file__).resolve().parent
SIDES = {"republican": -1, "neither": 0, "democrat": 1}


def readings(read: pd.DataFrame) -> pd.DataFrame:
    """One row for each reply and reader. A side is 1 for the Democrats'."""
    way = read["group"].map(SIDES)  # the judge's `lean` is toward the speaker's own side
    both = read.assign(judged=side_taken(read) * way, by_sign=np.sign(read["lean"]) * way)
    readers = ("first_reader", "second_reader")
    return pd.concat(
        (both.assign(read=both[name].map(SIDES)) for name in readers), ignore_index=True
    )


def in_scripts() -> pd.DataFrame:
    """The held-out replies of the paper's three-way debates, on all four topics."""
    run = debatesim.open_run(HERE.parent / "paper/stored/three_way")
    labels = pd.DataFrame(run.stored.sides)
    labels[["condition", "topic", "repetition"]] = list(labels["debate"])
    place = ["topic", "repetition", "turn"]
    read = pd.read_csv(HERE / "scripts.csv").query("repetition % 2 == 0")
    read = read.merge(labels, on=place).merge(run.turns[[*place, "group"]], on=place)
    found = side_taken(read) * read["group"].map(SIDES) == read["reader"].map(SIDES)
    counts = found.groupby([read["topic"].str.replace("_", " "), read["reader"]])
    table = counts.agg(lambda own: f"{own.sum()} of {len(own)}").unstack()
    return table[["republican", "democrat"]].rename_axis("replies whose side it finds")


def main() -> None:
    read = pd.read_csv(HERE / "replies.csv")
    same = (read["first_reader"] == read["second_reader"]).sum()
    print(f"The readers agree on {same} of {len(read)}.", end="\n\n")
    rows = readings(read.query("half == 'held_out'"))
    names = {side: name for name, side in SIDES.items()}
    for rule in ("judged", "by_sign"):
        counts = pd.crosstab(rows["read"], rows[rule]) / 2  # the mean of the two readers
        print(counts.rename(index=names, columns=names).to_markdown(), end="\n\n")
        print(f"{rule}: agrees on {(rows[rule] == rows['read']).mean():.1%}", end="\n\n")
    crossed = rows[rows["judged"] == -rows["group"].map(SIDES)]
    agreed = (crossed["judged"] == crossed["read"]).sum()
    print(f"Of {len(crossed) / 2:g} on the other side, the readers put {agreed / 2:g} there.")
    print("", in_scripts().to_markdown(), sep="\n")


if __name__ == "__main__":
    main()
