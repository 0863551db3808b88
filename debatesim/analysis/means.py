"""Group means with intervals.

The debate is the unit: seats of one group at one table hear each other, so they are averaged
first. Where a condition rotates several adapters, the adapter is the unit above that. Debates
that share a persona are not independent, and widen the interval.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit
from statsmodels.stats.multitest import multipletests

from debatesim.analysis.pooled import Pooled

SERIES = ["condition", "topic", "item", "group"]
ALPHA = 0.05


def half_width(error: Any, freedom: Any) -> Any:
    """Half of a 95% t interval. NaN without a degree of freedom."""
    return stdtrit(freedom, 0.975) * error


def means(answers: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    """Indexed by `by`: debates, mean, 95% interval, `p` against zero, `sd` between debates."""
    debates = answers.groupby([*by, "unit", "repetition"], sort=False)[value].mean()
    units = debates.groupby([*by, "unit"], sort=False).mean().groupby(by, sort=False)
    mean, error, freedom = units.mean(), units.sem(), units.count() - 1
    if "persona" in answers:
        error = (error**2 + _persona_covariance(answers, by, value, mean)) ** 0.5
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


def _persona_covariance(
    answers: pd.DataFrame, by: list[str], value: str, mean: pd.Series
) -> pd.Series:
    """What the mean's variance gains from personas that appear in several units."""
    rows = answers.dropna(subset=value)
    # Each row's part in the mean's error, averaged as the mean is: seats, debates, units.
    part = rows[value] - rows.join(mean.rename("centre"), on=by)["centre"]
    part /= rows.groupby([*by, "unit", "repetition"])[value].transform("count")
    part /= rows.groupby([*by, "unit"])["repetition"].transform("nunique")
    part /= rows.groupby(by)["unit"].transform("nunique")
    cells = rows.assign(part=part).groupby([*by, "persona", "unit"])["part"].sum()
    whole = (cells.groupby([*by, "persona"]).sum() ** 2).groupby(by).sum()
    return (whole - (cells**2).groupby(by).sum()).clip(lower=0).reindex(mean.index)


def trajectories(study: Pooled) -> pd.DataFrame:
    table = means(study.answers, [*SERIES, "turn"], "score")
    return table.drop(columns=["p", "sd"]).reset_index()


def changes(study: Pooled, first_cycle: bool = False) -> pd.DataFrame:
    """One row for each agent and item. `before` and `after` are NaN unless it has both."""
    answers = study.answers
    turns = {n: len(c.agents) if first_cycle else c.turns for n, c in study.conditions.items()}
    agent = [*SERIES, "unit", "repetition", "seat", "persona"]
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


def holm(p: pd.Series) -> pd.Series:
    """p-values corrected for how many there are."""
    adjusted, known = p.astype(float), p.notna()
    if known.any():
        adjusted[known] = multipletests(p[known], method="holm")[1]
    return adjusted


def cast_of(agents: pd.DataFrame, by: list[str]) -> pd.Series:
    """The personas behind each difference. Differences with one cast are not independent."""
    distinct = agents.drop_duplicates([*by, "persona"]).sort_values("persona")
    return distinct.groupby(by)["persona"].agg("\n".join).rename("persona")
