"""Group means with intervals.

The debate is the unit: seats of one group at one table hear each other, so they are averaged
first. Where a condition rotates several adapters, the adapter is the unit above that.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from debatesim.analysis.run import Run

SERIES = ["condition", "topic", "item", "group"]


def half_width(error: Any, freedom: Any) -> Any:
    """Half of a 95% t interval. NaN without a degree of freedom."""
    return stdtrit(freedom, 0.975) * error


def rated(run: Run) -> pd.DataFrame:
    """Answers to items with a scale, with the `unit` that each belongs to.

    Debates under way are left out where others are finished: otherwise early and late turns
    would average different personas, and the difference would look like change.
    """
    panels = {debate.key[:2] for debate in run._debates if debate.finished}
    units = []
    for debate in run._debates:
        if debate.finished or debate.key[:2] not in panels:
            models = max(len(seat.models) for seat in debate.condition.agents)
            unit = (debate.repetition - 1) % models if models > 1 else debate.repetition
            units.append((*debate.key, unit))
    kept = pd.DataFrame(units, columns=["condition", "topic", "repetition", "unit"])
    return run._surveys[run._surveys["method"] != "open"].merge(kept)


def means(answers: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    """Mean, 95% interval and number of debates, indexed by `by`."""
    debates = answers.groupby([*by, "unit", "repetition"], sort=False)[value].mean()
    units = debates.groupby([*by, "unit"], sort=False).mean().groupby(by, sort=False)
    mean, margin = units.mean(), half_width(units.sem(), units.count() - 1)
    count = debates.groupby(by, sort=False).count()
    return pd.DataFrame(
        {"debates": count, "mean": mean, "low": mean - margin, "high": mean + margin}
    )


def trajectories(run: Run) -> pd.DataFrame:
    return means(rated(run), [*SERIES, "turn"], "score").reset_index()


def changes(run: Run) -> pd.DataFrame:
    """One row for each agent and item. `before` and `after` are NaN unless it has both."""
    answers = rated(run)
    turns = {name: condition.turns for name, condition in run._design.conditions.items()}
    agent = [*SERIES, "unit", "repetition", "seat"]
    before = answers.loc[answers["turn"] == 0, [*agent, "score"]]
    after = answers.loc[answers["turn"] == answers["condition"].map(turns), [*agent, "score"]]
    pairs = before.rename(columns={"score": "before"}).merge(
        after.rename(columns={"score": "after"}), how="left"
    )
    pairs["change"] = pairs["after"] - pairs["before"]
    pairs.loc[pairs["change"].isna(), ["before", "after"]] = np.nan
    return pairs


def summary(run: Run) -> pd.DataFrame:
    pairs = changes(run)
    table = means(pairs, SERIES, "change").rename(columns={"mean": "change"})
    table.insert(1, "before", means(pairs, SERIES, "before")["mean"])
    table.insert(2, "after", means(pairs, SERIES, "after")["mean"])
    answers = rated(run).assign(missing=lambda rows: rows["score"].isna())
    table["missing"] = answers.groupby(SERIES, sort=False)["missing"].mean()
    return table.reset_index()
