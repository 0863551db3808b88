"""Group means with intervals.

The debate is the unit: seats of one group at one table hear each other, so they are averaged
first. Where a condition rotates several adapters, the adapter is the unit above that.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit

from debatesim.analysis.pooled import Pooled

SERIES = ["condition", "topic", "item", "group"]


def half_width(error: Any, freedom: Any) -> Any:
    """Half of a 95% t interval. NaN without a degree of freedom."""
    return stdtrit(freedom, 0.975) * error


def means(answers: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    """Indexed by `by`: debates, mean, 95% interval, `p` against zero, `sd` between debates."""
    debates = answers.groupby([*by, "unit", "repetition"], sort=False)[value].mean()
    units = debates.groupby([*by, "unit"], sort=False).mean().groupby(by, sort=False)
    mean, error, freedom = units.mean(), units.sem(), units.count() - 1
    margin = half_width(error, freedom)
    return pd.DataFrame(
        {
            "debates": debates.groupby(by, sort=False).count(),
            "mean": mean,
            "low": mean - margin,
            "high": mean + margin,
            "p": 2 * stdtr(freedom, -(mean / error).abs()),
            "sd": debates.groupby(by, sort=False).std(),
        }
    )


def trajectories(study: Pooled) -> pd.DataFrame:
    table = means(study.answers, [*SERIES, "turn"], "score")
    return table.drop(columns=["p", "sd"]).reset_index()


def changes(study: Pooled, first_cycle: bool = False) -> pd.DataFrame:
    """One row for each agent and item. `before` and `after` are NaN unless it has both."""
    answers = study.answers
    turns = {n: len(c.agents) if first_cycle else c.turns for n, c in study.conditions.items()}
    agent = [*SERIES, "unit", "repetition", "seat"]
    before = answers.loc[answers["turn"] == 0, [*agent, "score"]]
    after = answers.loc[answers["turn"] == answers["condition"].map(turns), [*agent, "score"]]
    pairs = before.rename(columns={"score": "before"}).merge(
        after.rename(columns={"score": "after"}), how="left"
    )
    pairs["change"] = pairs["after"] - pairs["before"]
    pairs.loc[pairs["change"].isna(), ["before", "after"]] = np.nan
    return pairs


def before_and_after(pairs: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    table = means(pairs, by, "change").rename(columns={"mean": "change"})
    table.insert(1, "before", means(pairs, by, "before")["mean"])
    table.insert(2, "after", means(pairs, by, "after")["mean"])
    return table


def summary(study: Pooled) -> pd.DataFrame:
    table = before_and_after(changes(study), SERIES).drop(columns=["p", "sd"])
    answers = study.answers.assign(missing=lambda rows: rows["score"].isna())
    table["missing"] = answers.groupby(SERIES, sort=False)["missing"].mean()
    return table.reset_index()
