#!/usr/bin/env python
"""Prints the table of README.md and two more, from the stored run.

To make that run again: debatesim run studies/debates/debates.zip, which takes about an hour.
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd

import debatesim
from debatesim.analysis.engagement import answers
from debatesim.analysis.sampling import Sampling
from debatesim.reporting.wording import interval

HERE = Path(__file__).resolve().parent
PLACE = ["topic", "group"]
NEAR = 0.5  # points from an end of the scale


def mean(values: "pd.Series[float]") -> str:
    found = Sampling({}).estimate(np.asarray(values, np.float64))
    return interval(found.mean, found.low, found.high)


def first_and_last(surveys: pd.DataFrame) -> pd.DataFrame:
    agents = surveys.sort_values("turn").groupby([*PLACE, "persona"])["score"]
    return agents.agg(first=lambda s: s.iloc[0], last=lambda s: s.iloc[-1]).eval(
        "move = last - first"
    )


def starts(run: debatesim.Run) -> pd.DataFrame:
    first = run.surveys.query("turn == 0 and condition in ('debate', 'start')")
    rows = []
    for (topic, group), own in first.groupby(PLACE):
        high = pd.DataFrame(map(json.loads, own["parts"])).to_numpy() > 0.5
        rows.append(
            {
                "topic": topic,
                "party": group,
                "mean": f"{own['score'].mean():.2f}",
                "spread": f"{own['score'].std():.2f}",
                "near an end": f"{(abs(own['score'] - 5) >= 5 - NEAR).sum()} of {len(own)}",
                "pairs answered alike": f"{(high[:, ::2] == high[:, 1::2]).mean():.0%}",
                "probability on the answers": f"{1 - own['outside'].mean():.0%}",
            }
        )
    return pd.DataFrame(rows)


def moves(run: debatesim.Run) -> pd.DataFrame:
    surveys = run.surveys
    idle = first_and_last(run.control_surveys)
    talks = {
        kind: first_and_last(surveys[surveys["condition"].str.endswith(kind)])["move"]
        for kind in ("up", "down", "debate")
    }
    rows = []
    for place, own in idle.groupby(PLACE):
        rows.append(
            dict(zip(("topic", "party"), place, strict=True))
            | {
                "small talk": mean(own["move"]),
                "its size": f"{own['move'].abs().mean():.2f}",
                "retest r": f"{own['first'].corr(own['last']):.2f}",
                "argument up": mean(talks["up"][own.index]),
                "argument down": mean(talks["down"][own.index]),
                "debate, minus small talk": mean(talks["debate"][own.index] - own["move"]),
            }
        )
    return pd.DataFrame(rows)


def against_a_reader(run: debatesim.Run) -> pd.DataFrame:
    """A decoy sets a reply after a remark from another debate on its topic."""
    rows = []
    labels = pd.read_json(HERE / "labels.jsonl", lines=True)
    turns = run.turns.query("condition == 'debate'").to_dict("records")
    said = {(row["topic"], row["repetition"], row["turn"]): row for row in turns}
    for label in labels.to_dict("records"):
        topic, turn = label["topic"], label["turn"]
        reply, addressed = (said[topic, label["repetition"], t] for t in (turn, turn - 1))
        last = said[topic, label["after"], turn - 1]
        given = f"{topic.replace('_', ' ')} {reply['persona']} {addressed['persona']}"
        found = answers(str(reply["text"]), str(last["text"]), str(addressed["persona"]), given)
        kind = "as said" if label["after"] == label["repetition"] else "decoys"
        rows.append((kind, label["answers"], found, found == label["answers"], label["on_side"]))
    columns = ["the reader: answers", "`engagement`", "the two agree", "the reader: on side"]
    table = pd.DataFrame(rows, columns=["pairs", *columns]).groupby("pairs")
    return (table.sum().astype(str) + " of " + table.count().astype(str)).reset_index()


def tables() -> list[str]:
    run = debatesim.open_run(HERE / "debates.zip")
    made = (make(run) for make in (moves, starts, against_a_reader))
    return [table.to_markdown(index=False, disable_numparse=True) for table in made]


if __name__ == "__main__":
    print("\n\n".join(tables()))
