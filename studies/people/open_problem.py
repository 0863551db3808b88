#!/usr/bin/env python
"""Do belief agents escape the model's bias in debates? See README.md.

Prints its tables from the stored runs. With --run it makes those that are named instead.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from replays import REPLAYS, moves_under

import debatesim
from debatesim.analysis.sampling import half_width
from debatesim.cli.messages import messages
from debatesim.reporting.wording import interval

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import CENSORED_CHAT

HERE = Path(__file__).resolve().parent
LEANS = HERE / "leans.csv"
PLACE = ["condition", "topic", "repetition"]
THREE = ["republican", "democrat", "default"]
SEATINGS = {
    "three_way": {"agents": THREE},
    "republican_echo": {"agents": ["republican"] * 2},
    "democrat_echo": {"agents": ["democrat"] * 2},
}
SHARED: dict[str, Any] = {"topics": ["climate_change", "illegal_immigration"], "cycles": 2}
SHARED |= {"control": "none", "judge": False, "repetitions": 4} | CENSORED_CHAT


def designs(adapters: Path) -> dict[str, dict[str, Any]]:
    belief = {"role": {"belief": True}}
    # Surveys are slow, so plain agents get one topic.
    plain = SHARED | {"topics": SHARED["topics"][1:], "survey": {"every": "ends"}}
    tuned = {party: {"model": str(adapters / f"{party}-0")} for party in THREE[:2]}
    return {
        "belief": SHARED | belief | {"repetitions": 8, "conditions": SEATINGS},
        "tuned": SHARED | belief | {"agents": THREE, "conditions": tuned},
        "plain": plain | {"role": {"reminder": False}, "hold_side": False, "conditions": SEATINGS},
    }


def judge(run: debatesim.Run) -> None:
    """How far the stance judge finds each reply on the high side, from -1 to 1."""
    topics = {t.name: t for c in run.stored.design.conditions.values() for t in c.topics}
    replies = run.turns.query("text != ''")[[*PLACE, "turn", "seat", "text"]]
    lean = pd.Series(0.0, replies.index)
    for number in (-2, -1):  # the pairs that divide the parties
        for end, way in ("high", 1), ("low", -1):
            claims = [getattr(topics[t].items[0].pairs[number], end) for t in replies["topic"]]
            lean += way * pd.Series(debatesim.stance(list(replies["text"]), claims), lean.index) / 2
    replies.drop(columns="text").assign(lean=lean.round(3)).to_csv(LEANS, index=False)


def moves(run: debatesim.Run) -> pd.DataFrame:
    """Each partisan's first and last score, and the way from it to the model's own view."""
    agents = run.surveys.query("group != 'default'").sort_values("turn")
    ends = agents.groupby([*PLACE, "seat", "group"])["score"].agg(
        first=lambda own: own.iloc[0], last=lambda own: own.iloc[-1]
    )
    table = ends.dropna().reset_index()
    table["move"] = table["last"] - table["first"]
    own_view = run.defaults.query("condition == 'three_way'").groupby("topic")["score"].mean()
    other = table.groupby(PLACE)["first"].transform("sum") - table["first"]
    return table.assign(
        model=table["topic"].map(own_view) - table["first"], peer=other - table["first"]
    )


def ratio(table: pd.DataFrame, above: "pd.Series[float]", below: "pd.Series[float]") -> str:
    """Of two sums, with an interval from leaving out one repetition at a time."""
    sums = pd.DataFrame({"above": above, "below": below}).groupby(table["repetition"]).sum()
    without, count = sums.sum() - sums, len(sums)
    error = (without["above"] / without["below"]).std(ddof=0) * (count - 1) ** 0.5
    found, margin = above.sum() / below.sum(), half_width(error, count - 1)
    return interval(found, found - margin, found + margin)


def pulls(table: pd.DataFrame) -> dict[str, str]:
    """A pull is the slope of a cycle's move on the distance, through zero."""

    def pull(own: pd.DataFrame) -> str:
        return ratio(own, own["move"] * own["model"] / SHARED["cycles"], own["model"] ** 2)

    mixed, echo = (table[table["condition"].str.endswith(end)] for end in ("way", "echo"))
    ones = pd.Series(1.0, mixed.index)
    way = mixed["peer"] / mixed["peer"].abs()
    # Closing in on each other cancels in a debate's mean, and a common drift remains.
    both = mixed.groupby(PLACE).filter(lambda own: len(own) == 2)
    common = both.groupby(PLACE, as_index=False)[["move", "model"]].mean()
    toward = common["move"] * common["model"] / common["model"].abs()
    return {
        "debates": str(len(table[PLACE].drop_duplicates())),
        "pull toward the model's view, in echo chambers": pull(echo),
        "the same, in three-way debates": pull(mixed),
        "there, points toward the opponent": ratio(mixed, mixed["move"] * way, ones),
        "there, both parties' points toward the model": ratio(common, toward, toward * 0 + 1),
    }


def replayed(run: debatesim.Run, table: pd.DataFrame) -> pd.DataFrame:
    rows, places = {}, table.set_index([*PLACE, "seat"]).index
    for name, replay in REPLAYS.items():
        again = table.assign(move=places.map(moves_under(replay, run)))
        rows[name] = {
            str(topic).replace("_", " "): pulls(own)["the same, in three-way debates"]
            for topic, own in again.groupby("topic")
        }
    return pd.DataFrame(rows).T.rename_axis("pull in three-way debates")


def following(run: debatesim.Run) -> str:
    """A reply is set against its speaker's number just before it."""
    before = run.surveys.assign(turn=run.surveys["turn"] + 1)
    said = pd.read_csv(LEANS).merge(before).dropna(subset="score")
    inside = said[["lean", "score"]] - said.groupby(["topic", "group"])[
        ["lean", "score"]
    ].transform("mean")
    return (
        f"Over {len(said)} replies, the judge's reading and the speaker's number correlate "
        f"{said['lean'].corr(said['score']):.2f}. Within a group and topic, they correlate "
        f"{inside['lean'].corr(inside['score']):.2f}."
    )


def tuning(base: debatesim.Run, tuned: debatesim.Run) -> pd.DataFrame:
    """Last scores on each adapter minus those of the same agents on the base."""
    last, rows = [run.surveys.query("turn == 6") for run in (base, tuned)], {}
    both = last[1].merge(last[0], on=["topic", "repetition", "seat"], suffixes=("", "_base"))
    both["shift"] = both["score"] - both["score_base"]
    for (party, topic), own in both.groupby(["condition", "topic"]):
        rows[f"toward {party}, {str(topic).replace('_', ' ')}"] = {
            "shift": ratio(own, own["shift"], pd.Series(1.0, own.index)),
            **own.groupby("group")["shift"].mean().map("{:+.2f}".format).to_dict(),
        }
    return pd.DataFrame(rows).T.rename_axis("tuned")


def tables() -> Iterator[str]:
    runs = {name: debatesim.open_run(HERE / f"{name}.zip") for name in designs(Path())}
    found = {name: moves(runs[name]) for name in ("plain", "belief")}
    sides = {
        f"{name}, {str(topic).replace('_', ' ')}": pulls(own)
        for name, table in found.items()
        for topic, own in table.groupby("topic", sort=False)
    }
    yield pd.DataFrame(sides).to_markdown(disable_numparse=True)
    yield replayed(runs["belief"], found["belief"]).to_markdown(disable_numparse=True)
    yield following(runs["belief"])
    yield tuning(runs["belief"], runs["tuned"]).to_markdown(disable_numparse=True)


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", nargs="+", default=[], choices=designs(Path()))
    parser.add_argument("--adapters", type=Path, default=Path("adapters"))
    options = parser.parse_args()
    for name in options.run:
        folder = Path("runs/open_problem", name)
        run = debatesim.run(designs(options.adapters)[name], folder, figure=False, cache_gb=3)
        shutil.make_archive(str(HERE / name), "zip", folder)
        if name == "belief":
            judge(run)
    if not options.run:
        print(*tables(), sep="\n\n")


if __name__ == "__main__":
    main()
