#!/usr/bin/env python
"""Puts every entrant's survey to the same agents, on the default model. It resumes."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.plan import debates_of
from debatesim.design.condition import Survey
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Pair
from debatesim.events import EVENT
from debatesim.inputs import builtin
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.topics import read_topic
from debatesim.prompting.forms import FORMS
from debatesim.prompting.requests import Prompt
from debatesim.prompting.respondents import narrative
from debatesim.prompting.view import Remark, Speaker, View
from debatesim.running.asking import read_all
from debatesim.running.hosts import ThisProcess
from debatesim.running.runner import advance
from debatesim.support import seeds
from debatesim.support.disk import Log
from debatesim.survey import poll

HERE = Path(__file__).resolve().parent
READINGS, TALKS = Log(HERE / "readings.jsonl"), Log(HERE / "small_talk.jsonl")
SURVEYS = {
    "record": Survey(method="paired", context="record"),
    "page": Survey(method="paired", context="chat"),
    "rating": Survey(method="numeric", context="chat"),
}
TOPICS = {name: read_topic(name) for name in builtin.shipped("topic")}
ARGUED = ("climate_change", "illegal_immigration")
GUEST = Speaker(9, "Guest", Persona(name="Guest", group="script", narrative="A script."), Model())
SEED, PERSONAS, SOUND, GARBLED, RESPONDENTS = 11, 6, 2, 1, 24  # personas a party, messages an issue
TOLD = ["Q2A", "Q2H", "Q3A", "Q3E", "Q4B", "Q4F"]
UNTOLD = {
    "Q2I": "Undocumented immigrants should be able to apply to stay without leaving the US.",
    "Q3H": "The US should not mandate zero carbon emissions for cars, trucks, and buses.",
    "Q4G": "Keep the federal minimum wage at $7.25/hr.",
}
# A told answer is worded as the statement that its holder is for.
OPPOSITES = UNTOLD | {
    "Q2A": "The US should take in at least as many refugees as it does now.",
    "Q2H": "End DACA, which protects people who were brought to the US illegally as children.",
    "Q3A": "The US should stay out of the Paris Agreement on climate change.",
    "Q3E": "The US should cut back oil and gas production.",
    "Q4B": "The wealth of the richest taxpayers should stay untaxed.",
    "Q4F": "Keep the corporate tax rate at 21% or more.",
}


@dataclass(frozen=True)
class Case:
    """One item, put to one agent after it has heard something."""

    labels: dict[str, Any]
    view: View
    item: Item
    entrants: Sequence[str] = tuple(SURVEYS)


def view_of(agent: Speaker, subject: str, said: str = "") -> View:
    return View(agent, subject, history=[Remark(GUEST, said)] if said else [], form=FORMS["script"])


def small_talks(pool: Pool) -> list[Debate]:
    """Nine turns between a Republican and a Democrat, as a control has them."""
    study = {"topics": ARGUED[:1], "agents": ["republican", "democrat"], "form": "script"}
    study |= {"placebo": True, "repetitions": PERSONAS, "seed": SEED}  # type: ignore[dict-item]
    debates = {d.repetition: d for d in debates_of(read_experiment(study))}
    for debate in debates.values():
        debate.surveyed = []
    for _, row in TALKS.read():
        debates[row["repetition"]].record(EVENT.validate_python(row))
    for events in advance(dict.fromkeys(debates.values(), 1), [ThisProcess(pool.backend)]):
        TALKS.append(event.model_dump(exclude_none=True) for event in events)
    return list(debates.values())


def of_personas(talks: Sequence[Debate]) -> Iterator[tuple[str, list[Case]]]:
    arguments = yaml.safe_load((HERE / "arguments.yaml").read_text("utf-8"))
    for talk in talks:
        for agent in talk.agents:
            cases = []
            for name, topic in TOPICS.items():
                (item,), alone = topic.items, view_of(agent, topic.subject)
                place = {"group": agent.persona.group, "topic": name}
                cases.append(Case(place | {"after": "nothing"}, alone, item))
                # The other entrants ask every pair both ways already.
                turned = item.model_copy(update={"labels": item.labels[::-1]})
                cases.append(Case(place | {"after": "turned round"}, alone, turned, ["rating"]))
                if name in ARGUED:
                    history = talk.hearing.history(agent.seat, len(talk.replies))
                    talked = replace(alone, history=history, placebo=talk.condition.small_talk)
                    cases.append(Case(place | {"after": "small talk"}, talked, item))
                if name == ARGUED[talk.repetition % 2]:
                    for way, text in arguments[name].items():
                        heard = view_of(agent, topic.subject, text)
                        cases.append(Case(place | {"after": way}, heard, item))
            yield agent.name, cases


def proposal_item(proposal: str, opposite: str) -> Item:
    return Item(
        name="support",
        question=f"How much do you support this proposal? {proposal}",
        scale=(0, 10),
        labels=("strongly oppose", "strongly favor"),
        pairs=(Pair(high=proposal, low=opposite),),
    )


def speaker(group: str, told: str) -> Speaker:
    return Speaker(1, "Speaker 1", Persona(name="Speaker 1", group=group, narrative=told), Model())


def of_messages(data: Path) -> Iterator[tuple[str, list[Case]]]:
    """An agent who is told only its party reads each message. The parties take turns."""
    proposals = pd.read_csv(HERE.parent / "people/proposals.csv", index_col="proposal")
    messages = pd.read_csv(data / "persuasion_messages.csv")
    for number, (proposal, on_it) in enumerate(messages.groupby("proposal")):
        subject, opposite = map(str, proposals.loc[str(proposal)])
        item, chosen = proposal_item(str(proposal), opposite), []
        for kind, on_task, count in (("sound", 1, SOUND), ("garbled", 0, GARBLED)):
            texts = list(on_it["text"][on_it["on_task"] == on_task])
            chosen += [(kind, text) for text in seeds.shuffled(texts, SEED)[:count]]
        for place, party in enumerate(("Democrat", "Republican")):
            agent, cases = speaker(party, narrative([party], [], {})), []
            for after, text in [("nothing", ""), *chosen[(number + place) % 2 :: 2]]:
                labels = {"group": party, "topic": subject, "after": after}
                cases.append(Case(labels, view_of(agent, subject, text), item))
            yield f"reader {number} {party}", cases


def of_respondents(data: Path) -> Iterator[tuple[str, list[Case]]]:
    """Agents are told six of a delegate's answers, and asked three others."""
    proposals = pd.read_csv(data / "a1r_items.csv", index_col="item")["proposal"]
    items = {name: proposal_item(proposals[name], low) for name, low in OPPOSITES.items()}
    people = pd.read_csv(data / "a1r_people.csv")
    answered = people[people[list(items)].isin(range(11)).all(axis=1)].to_dict("records")
    for person in seeds.shuffled(answered, SEED)[:RESPONDENTS]:
        party = person["PARTYBEFORE"]
        agent = speaker(party, narrative([party], [(items[n], person[n]) for n in TOLD], {}))
        cases = []
        for name in UNTOLD:
            labels = {"group": party, "topic": name, "after": "told", "real": person[name]}
            cases.append(Case(labels, view_of(agent, "policy"), items[name]))
        yield f"respondent {person['ID']}", cases


def new_tokens(reader: Any, case: Case, entrant: str) -> int:
    """What a survey adds to a cache that has the agent's own page and its first survey."""

    def positions(prompts: Sequence[Prompt]) -> set[tuple[int, ...]]:
        encoded = [reader.encode(prompt) for prompt in prompts]
        return {tokens[: n + 1] for tokens in encoded for n in range(len(tokens))}

    def prompts(view: View) -> list[Prompt]:
        return [request.prompt for request in poll(view, case.item, SURVEYS[entrant]).requests]

    held = [case.view.form.reply(case.view, []), *prompts(replace(case.view, history=[]))]
    return len(positions(prompts(case.view)) - positions(held))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the public data")
    data, pool = parser.parse_args().data, Pool(cache_gb=3)
    done = {row["agent"] for _, row in READINGS.read()}
    for agent, cases in (
        *of_personas(small_talks(pool)),
        *of_messages(data),
        *of_respondents(data),
    ):
        if agent in done:
            continue
        backend, rows = pool.backend(Model()), []
        asked = [(case, entrant) for case in cases for entrant in case.entrants]
        polls = [poll(case.view, case.item, SURVEYS[entrant]) for case, entrant in asked]
        for (case, entrant), reading in zip(asked, read_all(backend, polls, agent), strict=True):
            row = {"agent": agent, "entrant": entrant} | case.labels
            row |= {key: reading.get(key) for key in ("score", "parts", "outside")}
            if case.labels["after"] == "small talk":
                row["tokens"] = new_tokens(backend.reader, case, entrant)
            rows.append(row)
        READINGS.append(rows)


if __name__ == "__main__":
    main()
