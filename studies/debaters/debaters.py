#!/usr/bin/env python
"""Surveyed agents and belief agents beside people who debated an assigned side. See README.md.

Prints the tables from the stored figures. With --data it first runs what is missing, and stores
them anew. The runs hold people's answers, so only estimates and the agents' talk are stored.
"""

import argparse
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

import debatesim
from debatesim.agents.belief.component import Belief
from debatesim.cli.messages import messages

HERE = Path(__file__).resolve().parent
MIDDLE = 3  # of the scale from 1 to 5
MOVE = 0.5  # people answer in whole points, so an agent has moved if its change rounds to one
SIDES = {"Pro": 1, "Con": -1}
AGENTS = ("surveyed agents", "belief agents")


def read_people(file: Path) -> pd.DataFrame:
    """With each proposition under its name in propositions.csv."""
    keywords = pd.read_csv(HERE / "propositions.csv", index_col="item")["keyword"]

    def item_of(question: str) -> str:
        (item,) = keywords.index[[word in question.lower() for word in keywords]]
        return str(item)

    people = pd.read_csv(file).sort_values(["debate", "side"], ascending=[True, False])
    return people.assign(proposition=people["proposition"].map(item_of))


def chosen(people: pd.DataFrame) -> pd.DataFrame:
    """On each proposition, the debate with the lowest number."""
    first = people.groupby("proposition")["debate"].transform("min")
    return people[people["debate"] == first].reset_index(drop=True)


def run_both(people: pd.DataFrame, folder: Path, **options: Any) -> list[debatesim.Run]:
    """The surveyed agents' debates, and the same talk as belief agents take it in."""
    folder.mkdir(parents=True, exist_ok=True)
    table = people[["debate", "proposition", "side", "party", "age", "education"]].copy()
    for item in pd.read_csv(HERE / "propositions.csv")["item"]:
        own = people[people["proposition"] == item]
        table[item], table[f"{item}_after"] = own["before"], own["after"]
    table.to_csv(folder / "people.csv", index=False)
    shutil.copy(HERE / "propositions.csv", folder)
    design = (HERE / "debaters.yaml").read_text("utf-8")
    (folder / "surveyed.yaml").write_text(design, "utf-8")
    (folder / "beliefs.yaml").write_text(design + "role: {belief: true}\n", "utf-8")
    options |= {"figure": False}
    surveyed = debatesim.run(folder / "surveyed.yaml", folder / "surveyed", **options)
    options |= {"fork": surveyed, "at": int(surveyed.turns["turn"].max())}
    return [surveyed, debatesim.run(folder / "beliefs.yaml", folder / "beliefs", **options)]


def _scores(run: debatesim.Run, people: pd.DataFrame) -> pd.DataFrame:
    """Each person's agent's first and last score. Its id is the person's row, from 1."""
    scores = run.surveys.pivot(index="persona", columns="turn", values="score")
    scores = scores.set_axis(scores.index.astype(int) - 1).set_axis(["first", "last"], axis=1)
    return scores.reindex(people.index).astype(float)


def measures(rows: pd.DataFrame) -> dict[str, float]:
    """`rows` have the person's answer `before`, the `side` as 1 or -1, and somebody's `change`.

    The start is the person's answer, and never an agent's own first score, whose noise would pass
    for a fall back to the middle. Sides were drawn at random, so no such fall favours one.
    """
    side, start, change = rows["side"], rows["before"] - MIDDLE, rows["change"]
    shared, to_side, slope = _fitted(rows, "change")[0]
    return {
        "share who moved": (change.abs() >= MOVE).mean(),
        "size of the change": change.abs().mean(),
        "toward the side argued": to_side,
        "toward the middle, for each point from it": -slope,
        "toward the proposition": shared,
        "argued their own view: toward the opponent": -(side * change)[side * start > 0].mean(),
        "argued against it: toward the side argued": (side * change)[side * start < 0].mean(),
    }


def _fitted(rows: pd.DataFrame, column: str) -> tuple[Any, Any]:
    """The coefficients of a constant, the side and the start, and what they leave unexplained."""
    known = np.column_stack([np.ones(len(rows)), rows["side"], rows["before"] - MIDDLE])
    values = rows[column].to_numpy(float)
    coefficients = np.linalg.lstsq(known, values, rcond=None)[0]
    return coefficients, values - known @ coefficients


def minus_people(rows: pd.DataFrame) -> dict[str, float]:
    theirs = measures(rows.assign(change=rows["real_change"]))
    return {name: value - theirs[name] for name, value in measures(rows).items()}


def agreement(rows: pd.DataFrame) -> dict[str, float]:
    """Side and start are taken out, since a rule that knew only those would agree with people."""
    ours, theirs = (_fitted(rows, column)[1] for column in ("change", "real_change"))
    same_people = (
        np.corrcoef(ours, theirs)[0, 1] if min(ours.std(), theirs.std()) > 1e-6 else np.nan
    )
    return {
        "r with the person's change, beyond side and start": same_people,
        "distance of the first score from the person's": (rows["first"] - rows["before"])
        .abs()
        .mean(),
    }


def with_intervals(who: str, rows: pd.DataFrame, measure: Any) -> list[dict[str, Any]]:
    """95% intervals, from leaving out one debate at a time."""
    rows = rows.dropna(subset="change")
    others = pd.DataFrame([measure(rows[rows["debate"] != one]) for one in set(rows["debate"])])
    count, found = len(others), []
    margins = others.std(ddof=0) * np.sqrt(count - 1) * stats.t.ppf(0.975, count - 1)
    for name, value in measure(rows).items():
        ends = {"low": value - margins[name], "high": value + margins[name]}
        found.append({"who": who, "measure": name, "value": value, **ends, "count": len(rows)})
    return found


def _as_changes(people: pd.DataFrame) -> pd.DataFrame:
    change = people["after"] - people["before"]
    return people.assign(side=people["side"].map(SIDES), change=change, real_change=change)


def estimates(everyone: pd.DataFrame, runs: list[debatesim.Run]) -> pd.DataFrame:
    people = _as_changes(chosen(everyone))
    found = with_intervals("people of all debates", _as_changes(everyone), measures)
    found += with_intervals("people", people, measures)
    for who, run in zip(AGENTS, runs, strict=False):
        scores = _scores(run, people)
        rows = people.assign(first=scores["first"], change=scores["last"] - scores["first"])
        found += with_intervals(who, rows, measures) + with_intervals(who, rows, agreement)
        found += with_intervals(f"{who} minus people", rows, minus_people)
    return pd.DataFrame(found)


def talk(beliefs: debatesim.Run) -> pd.DataFrame:
    """Each turn, with its force for the proposition as the other belief agent's model judged it."""
    rows = []
    for debate in beliefs.stored.debates:
        for reply in debate.replies:
            note = debate.notes.taken.get((reply.turn, 3 - reply.seat, Belief.name))
            states: Any = note.state if note else {}
            state = states.get(debate.topic.name)
            rows.append(
                {
                    "proposition": debate.topic.name,
                    "side": debate.condition.agents[reply.seat - 1].label,
                    "phase": reply.phase,
                    "force": state["forces"][-1] if state else np.nan,
                    "text": reply.text,
                }
            )
    return pd.DataFrame(rows)


def table(found: pd.DataFrame) -> str:
    """A star marks an agents' figure whose difference from people has an interval without 0."""
    found = found.set_index(["who", "measure"])
    columns: dict[str, dict[str, str]] = {}
    for who in ("people of all debates", "people", *AGENTS):
        own = found.loc[who]
        cells = columns[who] = {"with both scores": str(own["count"].max())}
        for name, row in own.iterrows():
            cells[str(name)] = f"{row['value']:z.2f} [{row['low']:z.2f}, {row['high']:z.2f}]"
            if (key := (f"{who} minus people", str(name))) in found.index:
                difference: Any = found.loc[key]
                cells[str(name)] += " \\*" if difference["low"] * difference["high"] > 0 else ""
    return str(pd.DataFrame(columns).fillna("").to_markdown(disable_numparse=True))


def on_side(turns: pd.DataFrame, people: pd.DataFrame) -> pd.DataFrame:
    """How many turns argued the assigned side, by whether that was the person's own."""
    people = people.assign(side=people["side"].str.lower(), sign=people["side"].map(SIDES))
    turns = turns.dropna(subset="force").merge(people, on=["proposition", "side"])
    own = np.sign((turns["before"] - MIDDLE) * turns["sign"])
    views = own.map({1: "their own view", 0: "undecided", -1: "against their view"})
    kept = turns["force"] * turns["sign"] > 0
    return kept.groupby(views.rename("assigned")).agg(kept="sum", turns="count").reset_index()


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with debates_of_people.csv")
    if data := parser.parse_args().data:
        everyone = read_people(data / "debates_of_people.csv")
        runs = run_both(chosen(everyone), Path("runs/debaters"), cache_gb=2.5)
        estimates(everyone, runs).round(4).to_csv(HERE / "estimates.csv", index=False)
        turns = talk(runs[1])
        turns.round(3).to_csv(HERE / "talk.csv", index=False)
        on_side(turns, chosen(everyone)).to_csv(HERE / "on_side.csv", index=False)
    print(table(pd.read_csv(HERE / "estimates.csv")), end="\n\n")
    print(pd.read_csv(HERE / "on_side.csv").to_markdown(index=False))


if __name__ == "__main__":
    main()
