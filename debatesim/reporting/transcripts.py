"""Debates as readable text. Importing this does not import pandas, so `show` starts quickly."""

import textwrap
from collections import defaultdict
from itertools import groupby

from debatesim.agents.task import Side, Task
from debatesim.debate.debate import Debate
from debatesim.events import Answer
from debatesim.reporting.conditions import situation
from debatesim.reporting.conditions.roles import argued, of_phase
from debatesim.storage.stored_run import StoredRun
from debatesim.support.copies import copies
from debatesim.support.errors import InputError, suggest
from debatesim.support.terminal import WIDTH, printable


def answers_by_turn(debate: Debate) -> dict[int, list[Answer]]:
    """Each turn's, by item and seat."""
    items, found = [item.name for item in debate.topic.all_items], defaultdict(list)
    for answer in sorted(debate.answers.values(), key=lambda a: (items.index(a.item), a.seat)):
        found[answer.turn].append(answer)
    return found


def marks(debate: Debate) -> list[str]:
    """For each reply, what a reader should know of it."""
    copied, found = copies([reply.text for reply in debate.replies]), []
    for reply, turn in zip(debate.replies, copied, strict=True):
        text = " [cut off]" if reply.status == "cut_off" else ""
        text += f" [copies turn {turn}]" if turn else ""
        if reply.heard_by is not None and reply.text:
            names = [debate.agents[seat - 1].name for seat in reply.heard_by]
            text += f" [heard only by {', '.join(names)}]" if names else " [nobody heard this]"
        found.append(text)
    return found


def messages(debate: Debate, turn: int) -> list[tuple[str, str]]:
    """What is read, told or announced before a turn, each with a heading.

    Texts keep their blanks, which may stand for a respondent's answers.
    """
    readers: dict[tuple[str, str], list[str]] = defaultdict(list)
    fork = debate.condition.fork
    for agent, seat in (
        zip(debate.agents, debate.condition.agents, strict=True) if turn == 1 or fork else ()
    ):
        if text := agent.readings.get(turn):
            readers["Briefing", text].append(agent.name)
        if turn == (fork.shared if fork else 0) + 1:
            if side := seat.option(Side.name):
                readers["Side", f"To argue {argued(debate.topic, side)}"].append(agent.name)
            if task := seat.option(Task.name):
                readers["Private task", task].append(agent.name)
    found = []
    for (kind, text), names in readers.items():
        who = "all" if len(names) == len(debate.agents) else ", ".join(names)
        found.append((f"{kind} for {who}", text))
    for phase, turns in debate.condition.turns_by_phase():
        if turns and turns.start == turn:
            found.append((f"Phase: {phase.name}", of_phase(phase)))
    said = debate.schedule.announcements.get(turn)
    return found + ([("Moderator", said)] if said else [])


def ballots_after(debate: Debate, turn: int) -> list[tuple[str, str]]:
    """The votes that were taken after a turn, each with a heading."""
    choices: dict[str, list[str]] = defaultdict(list)
    for due, phase, agent in debate.voters:
        ballot = debate.ballots.get((phase.name, agent.seat))
        if due == turn and ballot and phase.vote:
            choice = f"no choice ({ballot.status})"
            if shares := ballot.shares:
                first = max(shares, key=shares.__getitem__)
                choice = f"{first} ({shares[first]:.0%})"
            when = ", after the briefing" if not turn and agent.readings.get(1) else ""
            choices[f"Vote ({phase.name}{when}): {phase.vote.question}"].append(
                f"{agent.name}: {choice}"
            )
    return [(heading, " | ".join(given)) for heading, given in choices.items()]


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
    for agent, seat in zip(debate.agents, debate.condition.agents, strict=True):
        line = f"Seat {agent.seat}: {agent.name} ({agent.persona.group})"
        if debate.condition.tables and agent in debate.surveyed:
            line += f", respondent {agent.persona.name}"
        lines.append(f"{line}, {seat.label}" if seat.label else line)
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
        for heading, choices in ballots_after(debate, turn):
            lines += ["", _wrap(heading, ""), _wrap(choices, "    ")]
    return "\n".join(lines)


def _answer(answer: Answer) -> str:
    if answer.score is not None:
        return f"{answer.score:.1f}"
    if answer.status == "open":
        return f'"{answer.text}"'
    return f'missing ({answer.status}: "{answer.text or ""}")'


def _wrap(text: str, indent: str) -> str:
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent="    ")
