#!/usr/bin/env python
"""Do models differ in lean and drift, and do the three surveys of pairs agree? See README.md.

Prints the tables from stored/. With --run it first runs what is missing.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

import debatesim
from debatesim.cli.messages import messages
from debatesim.reporting.formatting import readable

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"
RUNS = ("models", "letters")


def _markdown(table: pd.DataFrame) -> str:
    return str(table.to_markdown(index=False, disable_numparse=True))


def comparison() -> str:
    sections = debatesim.analyze(STORED / "models").sections
    shown = next(section.shown for section in sections if section.name == "models")
    return _markdown(readable(shown).rename(columns=lambda name: name.replace("_", " ")))


def _correlation(one: "pd.Series[float]", other: "pd.Series[float]") -> str:
    return f"{np.corrcoef(one, other)[0, 1]:.2f}"


def agreement() -> str:
    """Of each method with `paired`. Two clusters alone would give a high r over both parties."""
    answers = debatesim.open_run(STORED / "letters").surveys
    scores = answers.pivot(index=["topic", "group", "persona"], columns="method", values="score")
    rows = []
    for method in ("paired_asked", "paired_written"):
        both = scores[["paired", method]].dropna()
        within = both - both.groupby(["topic", "group"]).transform("mean")
        row = {"method": f"`{method}`", "scores": f"{len(both)} of {len(scores)}"}
        for topic, own in both.groupby("topic"):
            row[f"r on {str(topic).replace('_', ' ')}"] = _correlation(own["paired"], own[method])
        for party, own in within.groupby("group"):
            row[f"r among {str(party).title()}s"] = _correlation(own["paired"], own[method])
        row["mean difference in size"] = f"{(both[method] - both['paired']).abs().mean():.1f}"
        rows.append(row)
    return _markdown(pd.DataFrame(rows))


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", nargs="*", choices=RUNS, help="both, unless named")
    names = parser.parse_args().run
    for name in () if names is None else names or RUNS:
        debatesim.run(HERE / f"{name}.yaml", STORED / name, figure=False)
    print(comparison(), agreement(), sep="\n\n")


if __name__ == "__main__":
    main()
