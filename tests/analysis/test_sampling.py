"""Intervals where personas and adapters are reused, against R's lmerTest and by their coverage.

To make the stored numbers again, run this file with tests/ on the path, and then lmertest/fit.R.
"""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scripted import design_of

from debatesim.analysis.sampling import sampling_of
from debatesim.debate.seating import seat_agents

STORED = Path(__file__).with_name("lmertest")
R, D = "republican", "democrat"
# Each has its seats, how many personas each group has, its repetitions and its models.
DESIGNS = {
    "in_step": ([R, D], {R: 6, D: 6}, 24, 1),
    "crossed": ([R, D], {R: 5, D: 6}, 30, 1),
    "adapters": ([R, D], {R: 8, D: 8}, 24, 3),
    "some_twice": ([R, D], {R: 24, D: 24}, 40, 1),
    "few_personas": ([R, D], {R: 3, D: 3}, 10, 1),
    "crossed_with_gaps": ([R, D], {R: 7, D: 10}, 40, 1),
    "echo_chamber": ([R, R], {R: 9}, 24, 1),
}
BALANCED = ["in_step", "crossed", "adapters"]
GAPS = [2, 3, 11, 25, 37]  # debates without a value


def condition_of(design):
    seats, sizes, repetitions, models = DESIGNS[design]
    personas = []
    for group, size in sizes.items():
        for number in range(size):
            narrative = f"I am {group} {number}, and I have a view on racism."
            personas.append({"name": f"{group[0]}{number}", "group": group, "narrative": narrative})
    settings = {"agents": seats, "personas": personas, "repetitions": repetitions}
    settings["model"] = [f"a/m{number}" for number in range(models)]
    (condition,) = design_of(**settings).conditions.values()
    return condition


def seating(design):
    """Who sat in each debate, and on which model."""
    condition, rows = condition_of(design), []
    for repetition in range(1, condition.repetitions + 1):
        agents = seat_agents(condition, repetition)
        row = {"design": design, "model": agents[0].model.name}
        for group in R, D:
            row[group] = "+".join(a.name for a in agents if a.persona.group == group) or "none"
        rows.append(row)
    return pd.DataFrame(rows)


def drawn(debates, spread, count, random):
    """`count` studies, a row each, whose true mean is 0. The noise of a debate has an SD of 1."""
    values = random.normal(size=(count, len(debates)))
    for source in R, D, "model":
        seated = debates[source].str.get_dummies("+").to_numpy()
        if seated.shape[1] > 1:
            shares = seated / seated.sum(axis=1, keepdims=True)
            values += random.normal(0, spread, (count, shares.shape[1])) @ shares.T
    if debates["design"][0] == "crossed_with_gaps":
        values[:, GAPS] = np.nan
    return values


def ours_and_theirs(design):
    debates = pd.read_csv(STORED / "debates.csv").query("design == @design").reset_index(drop=True)
    pd.testing.assert_frame_equal(debates.drop(columns="value"), seating(design))
    ours = sampling_of([condition_of(design)]).estimate(debates["value"].to_numpy())
    return ours, pd.read_csv(STORED / "fits.csv", index_col="design").loc[design]


@pytest.mark.parametrize("design", BALANCED)
def test_in_balance_the_interval_is_the_mixed_models(design):
    ours, theirs = ours_and_theirs(design)
    for name in theirs.index:
        assert getattr(ours, name) == pytest.approx(theirs[name], rel=1e-3), name


@pytest.mark.parametrize("design", [design for design in DESIGNS if design not in BALANCED])
def test_out_of_balance_the_interval_is_near_the_mixed_models(design):
    """Ours is about the plain mean of the debates, where a mixed model weighs them.

    That costs most where two personas of a group share a table: 11% of width in a typical study.
    """
    ours, theirs = ours_and_theirs(design)
    width = theirs["high"] - theirs["low"]
    widest = 1.3 if design == "echo_chamber" else 1.12
    assert 0.95 < (ours.high - ours.low) / width < widest
    assert ours.mean == pytest.approx(theirs["mean"], abs=0.05 * width)


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("spread", [0, 1.5])
def test_intervals_cover_the_true_mean(design, spread):
    sampling = sampling_of([condition_of(design)])
    studies = drawn(seating(design), spread, 1000, np.random.default_rng(0))
    covered = [found.low < 0 < found.high for found in map(sampling.estimate, studies)]
    assert 0.93 <= np.mean(covered) <= 0.995


if __name__ == "__main__":
    random, tables = np.random.default_rng(0), []
    for design in DESIGNS:
        debates = seating(design)
        tables.append(debates.assign(value=drawn(debates, 1.5, 1, random)[0].round(3)))
    pd.concat(tables).to_csv(STORED / "debates.csv", index=False)
