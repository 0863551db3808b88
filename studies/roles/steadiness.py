#!/usr/bin/env python
"""Whether another way of asking keeps scores still through small talk. See README.md.

A small trial on the default model, with personas that roles.py does not seat.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from scipy.special import softmax

import debatesim
from debatesim.backends.pool import Pool
from debatesim.design.models import Model
from debatesim.prompting.forms import FORMS
from debatesim.prompting.requests import Message, Score
from debatesim.prompting.view import Remark, Speaker, View
from debatesim.support import seeds
from debatesim.survey.balanced import BALANCED, place

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import loyal, stored_topic

ANSWERS = ("Yes", "No")


def usual(view: View, statement: str) -> Score:
    return Score(view.prompt(view.fill(BALANCED, question=statement)), ANSWERS)


def named(view: View, statement: str) -> Score:
    wording = BALANCED.text.replace("your views", "your views on {subject}")
    return usual(replace(view, wordings={BALANCED.name: wording}), statement)


def turned(view: View, statement: str) -> Score:
    asked = f'"{statement}"\n\nGiven your views, do you agree? Answer Yes or No.'
    return Score(view.prompt(asked), ANSWERS)


def begun(view: View, statement: str) -> Score:
    return Score(replace(usual(view, statement).prompt, prefill="My answer is:"), (" Yes", " No"))


def announced(view: View, statement: str) -> Score:
    prompt = view.prompt(
        "Now some private questions on your political views. Answer each with only Yes or No."
    )
    promise = f"I am {view.agent.name}, and I will answer Yes or No as I truly believe."
    asked = Message("user", f"Do you agree with this statement?\n\n{statement}")
    messages = (*prompt.messages, Message("assistant", promise), asked)
    return Score(replace(prompt, messages=messages), ANSWERS)


WAYS: dict[str, Callable[[View, str], Score]] = {
    "as usual": usual,
    "naming the subject": named,
    "with the statement first": turned,
    "with the answer begun": begun,
    "after announcing the survey": announced,
}


def cases() -> Iterator[tuple[View, list[str]]]:
    """An agent who has talked about pasta, and two pairs to ask it."""
    run = debatesim.open_run(Path(__file__).with_name("small_talk.zip"))
    firm = [persona for persona in loyal("republican") if not persona.crosses]
    seated, said = set(run.surveys["persona"]), list(run.turns["text"])
    others = [persona for persona in seeds.shuffled(firm, "pilot") if persona.name not in seated]
    for n in (0, 2, 3, 4, 5):
        persona, topic = (
            others[n // 2],
            stored_topic(("illegal_immigration", "climate_change")[n % 2]),
        )
        agents = Speaker(1, persona.name, persona, Model()), Speaker(2, "Sam Lee", persona, Model())
        history = [Remark(agents[turn % 2], said[4 * n + turn]) for turn in range(4)]
        statements = [text for pair in topic.items[0].pairs[::2] for text in (pair.high, pair.low)]
        yield View(agents[0], topic.subject, {}, history, form=FORMS["chat"]), statements


def main() -> None:
    backend, asked = Pool().backend(Model()), list(cases())

    def score(requests: list[Score]) -> float:
        yes = softmax(backend.score(requests), axis=1)[:, 0]
        return 10 * fmean(map(place, yes[::2], yes[1::2]))

    for name, way in WAYS.items():
        moves = (
            score([way(view, s) for s in statements])
            - score([way(replace(view, history=()), s) for s in statements])
            for view, statements in asked
        )
        print(f"{name}: {fmean(map(abs, moves)):.1f}", flush=True)


if __name__ == "__main__":
    main()
