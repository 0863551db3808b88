"""Debates as readable text. Importing this does not import pandas, so `show` starts quickly."""

import textwrap
from collections import defaultdict
from itertools import groupby

from debatesim.debate.debate import Debate
from debatesim.events import Answer
from debatesim.reporting.conditions import situation
from debatesim.storage.stored_run import StoredRun
from debatesim.support.copies import copies
from debatesim.support.errors import InputError, suggest
from debatesim.support.terminal import WIDTH, printable


def answers_by_turn(debate: Debate) -> dict[int, list[Answer]]:
    """Each turn's, by item and seat."""
    items, found = [item.name for item in debate.topic.items], defaultdict(list)
    for answer in sorted(debate.answers.values(), key=lambda a: (items.index(a.item), a.seat)):
        found[answer.turn].append(answer)
    return found


def marks(debate: Debate) -> list[str]:
    """For each reply, what a reader should know of it."""
    copied = copies([reply.text for reply in debate.replies])
    return [
        (" [cut off]" if reply.status == "cut_off" else "")
        + (f" [copies turn {turn}]" if turn else "")
        for reply, turn in zip(debate.replies, copied, strict=True)
    ]


def messages(debate: Debate, turn: int) -> list[tuple[str, str]]:
    """What is read or announced before a turn, each with a heading."""
    readers, fork = defaultdict(list), debate.condition.fork
    for agent in debate.agents if turn == 1 or fork else ():
        if text := agent.readings.get(turn):
            readers[text].append(agent.name)
    found = [
        (f"Briefing for {'all' if len(names) == len(debate.agents) else ', '.join(names)}", text)
        for text, names in readers.items()
    ]
    said = debate.condition.moderator.get(turn)
    return found + ([("Moderator", said)] if said else [])


def transcript(
    run: StoredRun, condition: str | None, topic: str | None, repetition: int | None
) -> str:
    debates = run.debates + run.controls if condition else run.debates
    for index, (kind, wanted) in enumerate(
        [("condition", condition), ("topic", topic), ("repetition", repetition)]
    ):
        if wanted is not None:
            known = {str(debate.key[index]) for debate in debates}
            if str(wanted) not in known:
                hint = suggest(str(wanted), known)
                raise InputError(f"{run.folder} has no {kind} '{wanted}'. {hint}")
            debates = [debate for debate in debates if debate.key[index] == wanted]
    begun = [_debate(debate) for debate in debates if debate.done]
    return printable("\n\n".join([f"{run.folder}: {run.progress}.", *begun]))


def _debate(debate: Debate) -> str:
    condition, topic, repetition = debate.key
    note, marked = "" if debate.finished else " (unfinished)", marks(debate)
    answers = answers_by_turn(debate)
    lines = [f"=== {condition}, {topic}, repetition {repetition}{note}"]
    lines.append(textwrap.fill(situation(debate.condition), WIDTH))
    lines += [
        f"Seat {a.seat}: {a.name} ({a.persona.group})"
        + (
            f", respondent {a.persona.name}"
            if debate.condition.tables and a in debate.surveyed
            else ""
        )
        for a in debate.agents
    ]
    for turn in range(len(debate.replies) + 1):
        if turn:
            reply = debate.replies[turn - 1]
            agent = debate.agents[reply.seat - 1]
            for who, said in messages(debate, turn):
                lines += ["", f"{who}:", _wrap(said, "    ")]
            lines += ["", f"Turn {turn}, {agent.name} ({agent.persona.group}){marked[turn - 1]}:"]
            lines += [_wrap(line, "    ") for line in reply.shown.splitlines()]
        else:
            lines += ["", "Before the debate:"]
        for item, given in groupby(answers[turn], lambda answer: answer.item):
            scores = (f"{debate.agents[a.seat - 1].name} {_answer(a)}" for a in given)
            lines.append(_wrap(f"[{item}] {' | '.join(scores)}", "  "))
    return "\n".join(lines)


def _answer(answer: Answer) -> str:
    if answer.score is not None:
        return f"{answer.score:.1f}"
    if answer.status == "open":
        return f'"{answer.text}"'
    return f'missing ({answer.status}: "{answer.text or ""}")'


def _wrap(text: str, indent: str) -> str:
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent="    ")
