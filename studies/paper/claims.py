"""The paper's claims, from what `debatesim.analyze` finds in each cell."""

from collections.abc import Iterator, Mapping

import pandas as pd
from cells import CELLS, REPEATS, TITLES, TOPICS

from debatesim import Findings, Run
from debatesim.analysis.comparing import compare
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Measure, Pooled
from debatesim.reporting.run import pooled
from debatesim.reporting.wording import interval, size_of

_EARLY = "5"  # the claim that most of a move comes in the first cycle


def judged_claims(found: Findings) -> Iterator[tuple[str, str, str, str]]:
    """Each hypothesis's claim, agents, figure and verdict. A positive figure is the paper's way."""
    stated = found["hypotheses"].set_index("hypothesis")
    for label, row in stated.iterrows():
        claim, who = str(label).split(" ", 1)
        way = -1 if row["expect"] == "negative" else 1
        size = interval(way * row["estimate"], *sorted(way * row[["low", "high"]]))
        verdict = row["verdict"]
        # A steady move the other way would also pass for an early one.
        if claim == _EARLY and stated.loc[f"2 {who}", "verdict"] != "supported":
            verdict = "no move to time"
        yield claim, who, size, verdict


def verdicts(cells: Mapping[str, Findings]) -> pd.DataFrame:
    """Figures are turned so that a positive one is what the paper claims."""
    rows = []
    for name, found in cells.items():
        for claim, who, size, verdict in judged_claims(found):
            place = {"claim": claim, "arm": CELLS[name].arm, "agents": who}
            rows.append(place | {"in the claim's direction": size, "verdict": verdict})
    return pd.DataFrame(rows).sort_values("claim", kind="stable")


def after_first_cycle(study: Pooled, key: Measure, group: str) -> str:
    """The move beyond small talk between two surveys that both follow the naming of the subject."""
    first_cycle = len(study.conditions[key[0]].agents)

    def later(condition: str) -> Moves:
        series = study.series[condition, *key[1:], group]
        return series.moves() - series.moves(until=first_cycle)

    found = study.bounds(later(key[0]) - later(study.control_of[key[0]]))
    return interval(found.mean, found.low, found.high)


def changes(cells: Mapping[str, Findings], runs: Mapping[str, Run]) -> pd.DataFrame:
    """Every group beside its control, also those that start too near the default agent to test."""
    rows = []
    for name, found in cells.items():
        study, judged = pooled([runs[name]]), {}
        for claim, who, _, verdict in judged_claims(found):
            if claim != _EARLY:
                judged[who] = f"{claim}: {verdict}"
        for row in found["changes"].to_dict("records"):
            who = f"{TITLES[row['group']]} on {TOPICS[row['topic']]}"
            key = row["condition"], row["topic"], row["item"]
            rows.append(
                {
                    "cell": name.replace("_", " "),
                    "agents": who,
                    "start": f"{row['before']:.1f}",
                    "debate": f"{row['change']:+z.2f}",
                    "small talk": f"{row['change'] - row['beyond_control']:+z.2f}",
                    "beyond small talk": size_of(row, "beyond_control"),
                    "of that, after the first cycle": after_first_cycle(study, key, row["group"]),
                    "claim": judged.get(who, "not tested"),
                }
            )
    return pd.DataFrame(rows)


def against_script(runs: Mapping[str, Run]) -> pd.DataFrame:
    """Each repeat's move beyond small talk, minus that of `three_way`, which has its personas."""
    rows = []
    for name in (name for name in runs if name in REPEATS):
        study = pooled([runs[name], runs["three_way"]])
        repeat, script = study.conditions
        for condition, topic, item, group in study.moves:
            if condition == repeat:
                weights = {(repeat, topic, item): 1.0, (script, topic, item): -1.0}
                found = study.bounds(compare(study, weights, [group]).moves)
                who = f"{TITLES[group]} on {TOPICS[topic]}"
                gap = interval(found.mean, found.low, found.high)
                rows.append({"repeat": name, "agents": who, "minus three_way": gap})
    return pd.DataFrame(rows)
