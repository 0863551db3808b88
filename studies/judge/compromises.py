#!/usr/bin/env python
"""The sides that the judge gave to agents' replies, against two readers' labels. Needs no model."""

from pathlib import Path

import numpy as np
import pandas as pd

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


if __name__ == "__main__":
    main()
