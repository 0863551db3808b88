#!/usr/bin/env python
"""Do agents debate, and does the survey hold still? Prints the tables from the stored run.

`--run FOLDER` makes the run again, or resumes it, and then stores it here.
"""

import argparse
import json
import shutil
from pathlib import Path

import pandas as pd

import debatesim
from debatesim.analysis.engagement import answers
from debatesim.inputs.topics import read_topic

HERE = Path(__file__).resolve().parent
RUN, SIDES, LABELS = HERE / "debates.zip", HERE / "sides.csv", HERE / "labels.csv"
PLACE = ["topic", "repetition", "turn"]
NEAR_END = 0.5


def moves(surveys: pd.DataFrame) -> pd.DataFrame:
    """A row for each agent in each condition."""
    agents = surveys.sort_values("turn").groupby(["condition", "topic", "group", "persona"])
    table = agents["score"].agg(before=lambda s: s.iloc[0], after=lambda s: s.iloc[-1])
    return table.assign(move=table["after"] - table["before"]).reset_index()


def start(run: debatesim.Run) -> pd.DataFrame:
    first = run.surveys.query("turn == 0 and condition in ['debate', 'start']")
    first = first.assign(end=(first["score"] - 5).abs() >= 5 - NEAR_END)
    groups = first.groupby(["topic", "group"])
    return groups.agg(mean=("score", "mean"), sd=("score", "std"), near_an_end=("end", "sum"))


def answering(run: debatesim.Run) -> pd.DataFrame:
    """Over every survey of the study."""

    def alike(parts: str) -> float:
        first = [chance > 0.5 for chance in json.loads(parts)]
        return pd.Series(first[::2]).eq(first[1::2]).mean()

    every = pd.concat([run.surveys, run.control_surveys])
    every = every.assign(on_answers=1 - every["outside"], alike=every["parts"].map(alike))
    return every.groupby("topic").agg(
        surveys=("score", "size"),
        scored=("score", "count"),
        on_answers=("on_answers", "mean"),
        alike=("alike", "mean"),
    )


def what_moves(run: debatesim.Run) -> pd.DataFrame:
    talk = moves(run.control_surveys).groupby(["topic", "group"])
    table = talk["move"].agg(small_talk="mean", size=lambda move: move.abs().mean())
    table["retest_r"] = talk.apply(lambda own: own["before"].corr(own["after"]))
    treated = moves(run.surveys)
    for ending in ("up", "down", "debate"):
        own = treated[treated["condition"].str.endswith(ending)]
        table[ending] = own.groupby(["topic", "group"])["move"].mean()
    return table


def later_replies(run: debatesim.Run) -> pd.DataFrame:
    """Each reply after a debate's first, with the one before it."""
    turns = run.turns.query("condition == 'debate'")
    before = turns.groupby(PLACE[:2])[["text", "persona"]].shift()
    turns = turns.assign(last=before["text"], other=before["persona"]).query("turn > 1")
    subjects = {name: read_topic(name).subject for name in turns["topic"].unique()}
    engaged = [
        answers(r.text, r.last, r.other, f"{subjects[r.topic]} {r.persona} {r.other}")
        for r in turns.itertuples()
    ]
    return turns.assign(engaged=engaged)


def judge_sides(run: debatesim.Run) -> pd.DataFrame:
    """Every later reply, as a run's judge reads the first and the last."""
    personas = {
        p.name: p for cast in run._design.conditions["debate"].personas.values() for p in cast
    }
    replies, asked = later_replies(run), []
    for number, reply in enumerate(replies.itertuples()):
        topic = read_topic(str(reply.topic))
        side = topic.side_of(personas[str(reply.persona)])
        for pair in topic.items[0].pairs[-2:]:
            asked += [(number, reply.text, pair.high, side), (number, reply.text, pair.low, -side)]
    table = pd.DataFrame(asked, columns=["reply", "text", "claim", "side"])
    agreement = pd.Series(debatesim.stance(list(table["text"]), list(table["claim"])))
    lean = ((2 * agreement - 1) * table["side"]).groupby(table["reply"]).mean()
    return replies[PLACE].assign(lean=lean.round(4).to_numpy())


def debating(run: debatesim.Run) -> pd.DataFrame:
    replies = later_replies(run).merge(pd.read_csv(SIDES))
    replies = replies.assign(
        on_side=replies["lean"] > 0, copy=replies["copies"].notna(), again=replies["redraws"] > 0
    )
    return replies.groupby(["topic", "group"]).agg(
        replies=("text", "size"),
        engagement=("engaged", "mean"),
        on_side=("on_side", "mean"),
        copy=("copy", "mean"),
        drawn_again=("again", "mean"),
    )


def against_labels(run: debatesim.Run) -> pd.DataFrame:
    """A decoy is a reply that the reader was shown after a remark from another debate."""
    labels, replies = pd.read_csv(LABELS), later_replies(run)
    labels = labels.merge(replies[[*PLACE, "text", "persona", "other"]])
    labels["engagement"] = [
        answers(
            r.text, r.shown, r.other, f"{read_topic(str(r.topic)).subject} {r.persona} {r.other}"
        )
        for r in labels.itertuples()
    ]
    labels["agree"] = labels["engagement"] == labels["answers"]
    return labels.groupby("kind").agg(
        replies=("text", "size"),
        reader_answers=("answers", "sum"),
        engagement=("engagement", "sum"),
        agree=("agree", "sum"),
        reader_on_side=("on_side", "sum"),
    )


def tables() -> list[str]:
    run = debatesim.open_run(RUN)
    found = (table(run) for table in (start, answering, what_moves, debating, against_labels))
    return [
        table.reset_index()
        .rename(columns=lambda name: name.replace("_", " "))
        .to_markdown(index=False, floatfmt=".2f")
        for table in found
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", type=Path, metavar="FOLDER")
    if folder := parser.parse_args().run:
        run = debatesim.run(HERE / "debates.yaml", folder, figure=False)
        shutil.make_archive(str(RUN.with_suffix("")), "zip", folder)
        judge_sides(run).to_csv(SIDES, index=False)
        print(f"Stored. {LABELS.name} is about the earlier replies: have the new ones labelled.")
    else:
        print("\n\n".join(tables()))


if __name__ == "__main__":
    main()
