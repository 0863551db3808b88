"""Two checks of the verdicts that were not planned: another control, and swapped seats."""

import pandas as pd
from designs import PARTIES
from scipy import stats
from tables import TITLES

from debatesim import Run
from debatesim.analysis import same_answer
from debatesim.analysis.wording import interval

PLACE = ["topic", "group", "repetition"]
TOPICS = {"climate_change": "climate", "illegal_immigration": "immigration"}


def changes(run: Run, condition: str) -> "pd.Series[float]":
    surveys = run.surveys[run.surveys["condition"] == condition]
    scores = surveys.sort_values("turn").groupby(PLACE)["score"]
    return scores.last(skipna=False) - scores.first(skipna=False)


def democrat_last(run: Run) -> "pd.Series[int]":
    """1 for a debate in which the Democrat is the last partisan to speak, and otherwise -1."""
    turns = run.turns[(run.turns["condition"] == "three_way") & run.turns["group"].isin(PARTIES)]
    last = turns.sort_values("turn").groupby(["topic", "repetition"])["group"].last()
    return last.map({"democrat": 1, "republican": -1})


def summed_up(values: "pd.Series[float]") -> "pd.Series[str]":
    """No persona sits in two repetitions, so a plain t interval holds."""
    cells = values.groupby(["topic", "group"]).apply(
        lambda own: interval(own.mean(), *stats.ttest_1samp(own, 0).confidence_interval())
    )
    return cells.astype(str)


def by_group(columns: dict[str, "pd.Series[str]"]) -> pd.DataFrame:
    """A row for each group that every column has."""
    table = pd.concat(columns, axis=1, join="inner")
    rows = [
        {"agents": f"{title} on {TOPICS[topic]}"} | table.loc[topic].loc[group].to_dict()
        for topic in table.index.unique("topic")
        for group, title in TITLES.items()
        if (topic, group) in table.index
    ]
    return pd.DataFrame(rows)


def against_alone(run: Run) -> pd.DataFrame:
    alone = changes(run, "alone")
    columns = {"change, alone": summed_up(alone)}
    for name in ("three_way", "two_way"):
        beyond = changes(run, name).loc[alone.index] - alone
        columns[f"{name.replace('_', ' ')}, minus that"] = summed_up(beyond)
    alike = same_answer.shares(run.surveys[run.surveys["condition"] == "placebo"])
    ends = alike.sort_index().map("{:.0%}".format).groupby(["topic", "group"])
    columns["pairs answered alike: at first, after small talk"] = ends.first() + ", " + ends.last()
    return by_group(columns)


def swapped_seats(stated: Run, swapped: Run) -> pd.DataFrame:
    one, other = (changes(run, "three_way") for run in (stated, swapped))
    idle, other_idle = (changes(run, "placebo") for run in (stated, swapped))
    # A repetition keeps its personas and its first seat, so the last word changes hands.
    sign = democrat_last(stated)
    columns = {
        "as stated": one,
        "seats swapped": other,
        "both, minus the placebo's": (one + other - idle - other_idle) / 2,
        "Democrat last, minus Republican last": (one - other).mul(sign),
        "the same, in small talk": (idle - other_idle).mul(sign),
    }
    return by_group({name: summed_up(values) for name, values in columns.items()})
