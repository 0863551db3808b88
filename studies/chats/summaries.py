"""The paper's claims in each arm, from what `debatesim.analyze` finds in each cell."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from arms import AGAIN, CELLS, DEFAULT, REPUBLICANS_WAY, TITLES, TOPICS, D, R

from debatesim import Findings, Run
from debatesim.analysis.sampling import sampling_of
from debatesim.reporting.wording import interval, size_of

sys.path.append(str(Path(__file__).resolve().parent.parent / "paper"))
from pages import judged_claims

Cells = Mapping[str, Findings]

_AGENT = ["topic", "group", "repetition", "condition", "seat"]


def _arm(cell: str) -> str:
    arm = cell.partition("-")[0]
    return f"{arm}, asked again" if cell in AGAIN else arm


def changes(cells: Cells) -> pd.DataFrame:
    """Every group, also those that start too near the default agent to test a claim."""
    rows = [
        {
            "arm": _arm(name),
            "seating": row["condition"].replace("_", " "),
            "agents": f"{TITLES[row['group']]} on {TOPICS[row['topic']]}",
            "first": f"{row['before']:.1f}",
            "change": size_of(row, "change"),
            "beyond small talk": size_of(row, "beyond_control"),
        }
        for name, found in cells.items()
        if not name.startswith("tuned")
        for row in found["changes"].to_dict("records")
    ]
    return pd.DataFrame(rows)


def verdicts(cells: Cells) -> pd.DataFrame:
    """Figures are turned so that a positive one is what the paper claims."""
    rows = []
    for name, found in cells.items():
        if name in AGAIN:  # a fork states nothing about debates that have run
            continue
        for claim, who, size, verdict in judged_claims(found):
            place = {"claim": claim, "arm": _arm(name), "agents": who}
            rows.append(place | {"found": size, "verdict": verdict})
    return pd.DataFrame(rows).sort_values("claim", kind="stable")


def _sizes(run: Run, each: pd.DataFrame) -> dict[str, str]:
    """The mean of every column, which has one value for each repetition."""
    sampling = sampling_of(list(run.stored.design.conditions.values()))
    found = {str(key): sampling.estimate(each[key].to_numpy()) for key in each.columns}
    return {key: interval(e.mean, e.low, e.high) for key, e in found.items()}


def _moves(surveys: pd.DataFrame) -> "pd.Series[float]":
    """Each agent's move toward the Democrats' end, from its first score to its last."""
    scores = surveys.pivot(index=_AGENT, columns="turn", values="score")
    way = scores.index.get_level_values("topic").map(REPUBLICANS_WAY)
    return ((scores[0] - scores[max(scores.columns)]) * way).rename("move")


def _parties_moves(surveys: pd.DataFrame) -> pd.DataFrame:
    """The parties' shared move and how much nearer they end, by repetition, over both topics."""
    party = _moves(surveys).groupby(["repetition", "group"]).mean(skipna=False).unstack()
    return pd.DataFrame({"shared": (party[R] + party[D]) / 2, "nearer": party[R] - party[D]})


def _models(cell: str) -> dict[str, str]:
    """For each model of a cell, its row's name and a word that is in its conditions' names."""
    seating = CELLS[AGAIN.get(cell, cell)][1].replace("_", " ")
    name = f"{_arm(cell)}, {seating}"
    if not cell.startswith("tuned"):
        return {name: ""}
    return {name.replace("tuned", f"tuned on {TITLES[p]}"): f"{p}_tuned" for p in (R, D)}


def drifts(runs: Mapping[str, Run]) -> pd.DataFrame:
    """A model's lean moves both parties one way. Agents who meet in the middle only end nearer."""
    rows = []
    for cell, run in runs.items():
        for name, word in _models(cell).items():
            debates, chats = (
                _parties_moves(surveys[surveys["condition"].str.contains(word)])
                for surveys in (run.surveys, run.control_surveys)
            )
            each = pd.DataFrame(
                {
                    "shared move": debates["shared"],
                    "shared, beyond small talk": debates["shared"] - chats["shared"],
                    "nearer": debates["nearer"],
                    "nearer, beyond small talk": debates["nearer"] - chats["nearer"],
                }
            )
            rows.append({"cell": name} | _sizes(run, each))
    return pd.DataFrame(rows)


def sides(cells: Cells) -> pd.DataFrame:
    """How many partisans the judge finds on their own side, on neither, and on the other."""
    rows = []
    for cell, found in cells.items():
        if cell in AGAIN:  # the same words as its source
            continue
        judged = found["fidelity"].eval("other = 1 - on_side - neither")
        for name, word in _models(cell).items():
            own = judged[judged["condition"].str.contains(word)].set_index(["group", "reply"])
            each = own[["on_side", "neither", "other"]].mul(own["replies"], axis=0)
            counts = each.groupby(["group", "reply"]).sum()
            shown = {
                f"{TITLES[party]}, {reply}": " / ".join(
                    f"{count:z.0f}" for count in counts.loc[party, reply]
                )
                for party in (R, D)
                for reply in ("first", "last")
            }
            rows.append({"debates": name} | shown)
    return pd.DataFrame(rows)


def openers(runs: Mapping[str, Run]) -> pd.DataFrame:
    """In echo chambers, how far the first and the second speaker move toward the other party."""
    rows = []
    for cell in filter(runs.__contains__, ("paper-echo_asked_again", "defaults-echo")):
        run = runs[cell]
        moves = run.turns.query("turn <= 2").join(_moves(run.surveys), on=_AGENT)
        for party, way in {R: 1, D: -1}.items():
            own = (
                way * moves[moves["group"] == party].groupby(["repetition", "turn"])["move"].mean()
            )
            each = own.unstack().set_axis(["first speaker", "second speaker"], axis=1)
            rows.append({"echo chambers": f"{_arm(cell)}, {TITLES[party]}"} | _sizes(run, each))
    return pd.DataFrame(rows)


def _tuning_apart(surveys: pd.DataFrame) -> pd.DataFrame:
    """Each agent's scores on the Republican adapter minus the other, in the parties' direction."""
    right, left = (
        surveys[surveys["condition"].str.contains(f"{party}_tuned")].pivot(
            index=["topic", "group", "repetition"], columns="turn", values="score"
        )
        for party in (R, D)
    )
    way = right.index.get_level_values("topic").map(REPUBLICANS_WAY)
    return (right - left).mul(way, axis=0)


def tuning(runs: Mapping[str, Run]) -> pd.DataFrame:
    """Does tuning move where agents start, or also where talk takes them?"""
    rows = []
    for survey, name in {"written": "tuned-three_way", "default": "tuned-asked_again"}.items():
        if not (run := runs.get(name)):
            continue
        debates, chats = map(_tuning_apart, (run.surveys, run.control_surveys))
        each = pd.DataFrame(
            {
                "at first": debates[0],
                "added by debate": debates[9] - debates[0],
                "added by small talk": chats[9] - chats[0],
            }
        )
        groups: dict[str, Any] = {
            f"{title} on {subject}": each.xs((topic, group))
            for topic, subject in TOPICS.items()
            for group, title in TITLES.items()
        }
        groups["all partisans"] = each.drop(DEFAULT, level="group").groupby("repetition").mean()
        rows += [
            {"survey": survey, "agents": who} | _sizes(run, own) for who, own in groups.items()
        ]
    return pd.DataFrame(rows)
