"""What the pages on the paper's claims share: this study's, and that of studies/chats."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import pandas as pd

import debatesim
from debatesim.reporting.wording import interval


def judged_claims(found: debatesim.Findings) -> Iterator[tuple[str, str, str, str]]:
    """Each hypothesis's claim, agents, figure and verdict. A positive figure is the paper's way."""
    stated = found["hypotheses"].set_index("hypothesis")
    for label, row in stated.iterrows():
        claim, who = str(label).split(" ", 1)
        way = -1 if row["expect"] == "negative" else 1
        size = interval(way * row["estimate"], *sorted(way * row[["low", "high"]]))
        verdict = row["verdict"]
        # A steady move the other way would also pass for an early one.
        if claim == "5" and stated.loc[f"2 {who}", "verdict"] != "supported":
            verdict = "no move to time"
        yield claim, who, size, verdict


def rewrite(
    folder: Path, tables: Iterable[pd.DataFrame], runs: Mapping[str, debatesim.Run]
) -> None:
    """Each table takes the place of the one with its first column, and shown figures are drawn."""
    page = folder / "README.md"
    text = page.read_text("utf-8")
    for table in tables:
        shown = table.to_markdown(index=False, disable_numparse=True)
        print(shown, end="\n\n")
        text = re.sub(rf"^\| {table.columns[0]} .*(\n\|.*)*", shown, text, count=1, flags=re.M)
    page.write_text(text, "utf-8")
    for name, run in runs.items():
        if f"]({name}.png)" in text:
            debatesim.plot(run, out=folder / f"{name}.png")
