"""The figures that the page quotes in its sentences, and that none of its tables holds."""

import json
from collections.abc import Iterator

import numpy as np
import pandas as pd
from checks import democrat_last

from debatesim import Run

SERIES = ["condition", "topic", "group", "turn"]


def pairs(surveys: pd.DataFrame) -> pd.DataFrame:
    """How the statements behind each mean score were answered."""
    yes = np.array([json.loads(parts) for parts in surveys["parts"]])
    high, low = yes[:, ::2], yes[:, 1::2]
    shares = {
        "No to both": (np.maximum(high, low) <= 0.5).mean(axis=1),
        "leans high": (high > low).mean(axis=1),
    }
    return surveys.assign(**shares).groupby(SERIES)[["score", *shares]].mean()


def figures(runs: dict[str, Run]) -> Iterator[pd.DataFrame]:
    main, tuned = runs["replication"].surveys, runs["replication_tuned"].surveys
    yield pairs(tuned)
    yield pairs(main.query("condition == 'placebo' and group == 'republican'"))
    held = {"base model": 1 - main["outside"].mean(), "adapters": 1 - tuned["outside"].mean()}
    yield pd.Series(held).to_frame("probability of Yes or No")
    last = democrat_last(runs["replication"]) == 1
    yield last.groupby("topic").sum().to_frame("three-way debates with the Democrat last")
    first = runs["asked_again"].surveys.query("turn == 0 and condition.str.startswith('three')")
    yield first.groupby(["method", "group"])["score"].agg(["mean", "min", "max"])
