#!/usr/bin/env python
"""Plants known pulls in simulated agents, and reports how well the analysis recovers them."""

import argparse

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators.pulls import PULLS, Pulls
from debatesim.analysis.pooled import Pooled
from debatesim.inputs.experiment import read_experiment

SEATINGS = {
    "three_way": ["republican", "democrat", "default"],
    "two_way": ["republican", "democrat"],
    "republican_echo": ["republican", "republican"],
    "democrat_echo": ["democrat", "democrat"],
}
STARTS = {"republican": (4.0, 1.5), "democrat": (7.5, 1.5), "default": (8.5, 0.0)}  # mean, spread
SURVEY_NOISE = 0.8
DRIFT_NOISE = 0.5
REPETITIONS, CYCLES = 40, 3
PLANTED = [(0.2, 0.1), (0.3, 0.0), (0.0, 0.2), (0.0, 0.0)]
CONDITIONS = read_experiment(
    {"topics": "racism", "conditions": {name: {"agents": a} for name, a in SEATINGS.items()}}
).conditions


class Simulated(Pooled):
    """A study's tables without its run folder."""

    def __init__(self, model_pull: float, peer_pull: float, seed: int) -> None:
        random, default = np.random.default_rng(seed), STARTS["default"][0]
        place = {"topic": "racism", "item": "severity", "model": "simulated"}
        # As in a real run, a persona brings the same start and first answer to every condition.
        starts = {g: random.normal(*start, REPETITIONS) for g, start in STARTS.items()}
        firsts = {g: starts[g] + random.normal(0, SURVEY_NOISE, REPETITIONS) for g in starts}
        firsts["default"] = starts["default"]
        rows = []
        for name, groups in SEATINGS.items():
            shifts = [groups[:n].count(g) * REPETITIONS // 2 for n, g in enumerate(groups)]
            true, seen = (
                np.array(
                    [np.roll(values[g], shift) for g, shift in zip(groups, shifts, strict=True)]
                )
                for values in (starts, firsts)
            )
            for cycle in range(CYCLES + 1):
                for (seat, repetition), score in np.ndenumerate(seen):
                    persona = (repetition - shifts[seat]) % REPETITIONS
                    agent = (name, repetition, seat, groups[seat], persona)
                    rows.append((*agent, cycle * len(groups), score))
                others = (true.sum(axis=0) - true) / (len(groups) - 1)
                true = true + model_pull * (default - true) + peer_pull * (others - true)
                true += random.normal(0, DRIFT_NOISE, true.shape)
                seen = true + random.normal(0, SURVEY_NOISE, true.shape)
        table = pd.DataFrame(
            rows, columns=["condition", "repetition", "seat", "group", "persona", "turn", "score"]
        )
        self.conditions = CONDITIONS
        self.answers = table.assign(**place, unit=table["repetition"], method="statements")
        self.defaults = pd.DataFrame(
            {"condition": list(SEATINGS), "score": default, "status": "ok"} | place
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--experiments", type=int, default=400, help="for each planted pair")
    count = parser.parse_args().experiments
    rows = []
    for number, planted in enumerate(PLANTED):
        fits = pd.concat(
            Pulls().table(Simulated(*planted, number * count + n), Arguments())
            for n in range(count)
        )
        for pull, truth in zip(PULLS, planted, strict=True):
            covered = (fits[f"{pull}_low"] <= truth) & (truth <= fits[f"{pull}_high"])
            rows.append(
                {
                    "planted": planted,
                    "pull": pull,
                    "fitted": fits[pull].count(),
                    "mean": fits[pull].mean(),
                    "mean_absolute_error": (fits[pull] - truth).abs().mean(),
                    "covered": covered.mean(),
                    "false_alarms": 1 - covered.mean() if truth == 0 else None,
                }
            )
    print(pd.DataFrame(rows).round(3).to_string(index=False, na_rep="-"))


if __name__ == "__main__":
    main()
