#!/usr/bin/env python
"""Has agents without beliefs read a sample of the texts, and answer the survey. It resumes."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from readings import HERE, judgings

from debatesim.backends.pool import Pool
from debatesim.design.condition import Survey
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.prompting.respondents import narrative
from debatesim.prompting.view import Remark, Speaker
from debatesim.running.polling import Question, poll_personas
from debatesim.support import seeds
from debatesim.support.disk import Log
from debatesim.survey.balanced import like_for_like

ANSWERS = Log(HERE / "surveyed.jsonl")
PARTIES = {"Democrat": (0, 1), "Republican": (3, 4)}
DIALOGUES = 30
HOST = Speaker(2, "Guest", Persona(name="Guest", group="script", narrative="A script."), Model())


def cases(data: Path) -> Iterator[tuple[str, str, str, str, float]]:
    """A text's name, its proposal, itself, and its reader's party and earlier answer."""
    messages = pd.read_csv(data / "persuasion_messages.csv")
    controls = pd.read_csv(data / "persuasion_readers.csv").query("message == 0")
    issues = sorted(set(messages["issue"]))
    # Two messages of each author, with the issues in turn. Each party reads one of them.
    for place, (_, own) in enumerate(messages.groupby("author")):
        for step, (party, codes) in enumerate(PARTIES.items()):
            issue = issues[(place + 3 * step) % len(issues)]
            row = own[own["issue"] == issue].iloc[0]
            alike = controls[(controls["issue"] == issue) & controls["party"].isin(codes)]
            before = seeds.shuffled(list(alike["support"]), int(row["message"]))[0]
            yield f"message {row['message']}", row["proposal"], row["text"], party, before
    talks = pd.read_csv(data / "persuasion_dialogues.csv").query("control == 0").to_dict("index")
    for number in seeds.shuffled(list(talks), "dialogues")[:DIALOGUES]:
        proposal, text, before = (talks[number][k] for k in ("proposal", "first_message", "before"))
        yield f"dialogue {number}", proposal, text, "American", before


def stored() -> pd.DataFrame:
    rows = [row for _, row in ANSWERS.read()]
    return pd.DataFrame(rows, columns=["of", "party", "agents", "first", "last"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the public data")
    due = [case for case in cases(parser.parse_args().data) if case[0] not in {*stored()["of"]}]
    backend, judges = Pool(cache_gb=3).backend(Model()), judgings()
    for name, proposal, text, party, before in due:
        judge, rows = judges[proposal], list[dict[str, Any]]()
        for agents, told in ("plain", []), ("reminded", [(judge.item, before)]):
            persona = Persona(name="Speaker 1", group=party, narrative=narrative([party], told, {}))
            questions = [
                Question(persona, judge.subject, judge.item),
                Question(persona, judge.subject, judge.item, heard=[Remark(HOST, text)]),
            ]
            first, last = poll_personas(backend, questions, Survey(), title=name)
            scores = first.get("score"), like_for_like(last, first, judge.item).get("score")
            rows.append(dict(zip(stored().columns, (name, party, agents, *scores), strict=True)))
        ANSWERS.append(rows)


if __name__ == "__main__":
    main()
