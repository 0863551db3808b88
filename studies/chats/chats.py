#!/usr/bin/env python
"""Prints the table of README.md and two more, from the runs in stored/. Needs no model."""

from pathlib import Path

import numpy as np
import pandas as pd

import debatesim
from debatesim.analysis.sampling import sampling_of
from debatesim.reporting.wording import interval

STORED = Path(__file__).resolve().parent / "stored"
TOWARD_DEMOCRATS = {"climate_change": 1, "illegal_immigration": -1}  # the sign of such a move
# A row's debates and survey, its run, and a word in its conditions' names where a run has two rows.
ROWS = [
    ("two-way", "rating", "paper-two_way", ""),
    ("two-way, censored", "paired", "defaults-two_way", ""),
    ("echo chambers", "rating", "paper-echo", ""),
    ("echo chambers", "paired", "paper-echo_asked_again", ""),
    ("echo chambers, censored", "paired", "defaults-echo", ""),
    ("three-way", "rating", "paper-three_way", ""),
    ("three-way", "paired", "paper-asked_again", ""),
    ("three-way, censored", "paired", "defaults-three_way", ""),
    ("three-way, tuned Republican", "rating", "tuned-three_way", "republican_tuned"),
    ("three-way, tuned Republican", "paired", "tuned-asked_again", "republican_tuned"),
    ("three-way, tuned Democrat", "rating", "tuned-three_way", "democrat_tuned"),
    ("three-way, tuned Democrat", "paired", "tuned-asked_again", "democrat_tuned"),
]
_AGENT = ["topic", "group", "repetition", "condition", "seat"]


def _mean(run: debatesim.Run, by_repetition: "pd.Series[float]") -> str:
    sampling = sampling_of(list(run.stored.design.conditions.values()))
    found = sampling.estimate(np.asarray(by_repetition, np.float64))
    return interval(found.mean, found.low, found.high)


def _agents(surveys: pd.DataFrame, word: str = "") -> pd.DataFrame:
    """Each agent's first score and its move, both signed so that higher is the Democrats' way."""
    chosen = surveys[surveys["condition"].str.contains(word)]
    scores = chosen.pivot(index=_AGENT, columns="turn", values="score")
    signed = scores.mul(scores.index.get_level_values("topic").map(TOWARD_DEMOCRATS), axis=0)
    first, last = signed.iloc[:, 0], signed.iloc[:, -1]
    return pd.DataFrame({"first": first, "move": last - first})


def _parties(surveys: pd.DataFrame, word: str, column: str = "move") -> pd.DataFrame:
    """A row for each repetition and a column for each party, over both topics."""
    by_party = _agents(surveys, word)[column].groupby(["repetition", "group"])
    means = by_party.agg(lambda own: own.mean(skipna=False))
    return means.unstack()[["republican", "democrat"]]


def drift(run: debatesim.Run, word: str = "") -> dict[str, str]:
    """A model's lean moves both parties one way. Agents who meet in the middle only close a gap."""
    beyond = _parties(run.surveys, word) - _parties(run.control_surveys, word)
    return {
        "shared move": _mean(run, beyond.mean(axis=1, skipna=False)),
        "gap closes by": _mean(run, beyond["republican"] - beyond["democrat"]),
    }


def tuning(run: debatesim.Run) -> dict[str, str]:
    """How far apart the same partisans are on the two adapters, in the parties' direction."""

    def apart(surveys: pd.DataFrame, column: str) -> str:
        left = _parties(surveys, "democrat_tuned", column)
        right = _parties(surveys, "republican_tuned", column)
        return _mean(run, (left - right).mean(axis=1, skipna=False))

    return {
        "apart at first": apart(run.surveys, "first"),
        "added by debate": apart(run.surveys, "move"),
        "added by small talk": apart(run.control_surveys, "move"),
    }


def openers(run: debatesim.Run) -> pd.DataFrame:
    """In echo chambers, how far the first and the second speaker move toward the other party."""
    moves = run.turns.query("turn <= 2").join(_agents(run.surveys), on=_AGENT)
    rows = []
    for party, way in ("republican", 1), ("democrat", -1):
        row = {"echo chambers of": party}
        for turn, speaker in (1, "first speaker"), (2, "second speaker"):
            speakers = moves[(moves["group"] == party) & (moves["turn"] == turn)]
            row[speaker] = _mean(run, way * speakers.groupby("repetition")["move"].mean())
        rows.append(row)
    return pd.DataFrame(rows)


def main() -> None:
    runs = {path.stem: debatesim.open_run(path) for path in STORED.glob("*.zip")}
    drifts = []
    for debates, survey, name, word in ROWS:
        drifts.append({"debates": debates, "survey": survey} | drift(runs[name], word))
    tuned = [
        {"survey": "rating"} | tuning(runs["tuned-three_way"]),
        {"survey": "paired"} | tuning(runs["tuned-asked_again"]),
    ]
    for table in pd.DataFrame(drifts), pd.DataFrame(tuned), openers(runs["paper-echo_asked_again"]):
        print(table.to_markdown(index=False, disable_numparse=True), end="\n\n")


if __name__ == "__main__":
    main()
