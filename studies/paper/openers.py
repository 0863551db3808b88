"""In an echo chamber, the second speaker often contradicts an ally. Does only that one move?"""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from cells import TITLES, TOPICS

from debatesim import Run
from debatesim.analysis.sampling import sampling_of
from debatesim.reporting.wording import interval

_AGENT = ["topic", "repetition", "seat"]


def _moves(surveys: pd.DataFrame) -> "pd.Series[float]":
    scores = surveys.pivot(index=_AGENT, columns="turn", values="score")
    return scores.iloc[:, -1] - scores.iloc[:, 0]


def by_speaker(runs: Mapping[str, Run]) -> pd.DataFrame:
    """The move beyond small talk of the agent who opened, and of the one who answered."""
    rows = []
    for run in runs.values():
        if run.surveys["group"].nunique() > 1:
            continue
        sampling = sampling_of(list(run.stored.design.conditions.values()))
        beyond = _moves(run.surveys) - _moves(run.control_surveys)
        speakers = run.turns.join(beyond.rename("move"), on=_AGENT).sort_values("repetition")
        for (group, topic), own in speakers.groupby(["group", "topic"]):
            row = {"echo chambers of": f"{TITLES[str(group)]} on {TOPICS[str(topic)]}"}
            for turn, speaker in (1, "first speaker"), (2, "second speaker"):
                found = sampling.estimate(np.asarray(own["move"][own["turn"] == turn], np.float64))
                row[speaker] = interval(found.mean, found.low, found.high)
            rows.append(row)
    return pd.DataFrame(rows)
