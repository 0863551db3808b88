"""How long a debate's prompts will get, found with the tokenizer alone."""

from collections.abc import Callable

from debatesim.agents.agent import Agent
from debatesim.agents.belief.component import rule_of
from debatesim.agents.turn import Step
from debatesim.backends.base import Reader
from debatesim.debate.debate import Debate
from debatesim.debate.replies import reply_step
from debatesim.debate.steps import poll_step
from debatesim.design.models import SCRIPT, Model
from debatesim.events import Answer, Reply
from debatesim.prompting.forms import FORMS
from debatesim.support.errors import InputError

Readers = Callable[[Model], Reader]


def rehearsal(debate: Debate, turns: int, text: str, recited: bool = False) -> Debate:
    """A copy of the debate after `turns` stand-in replies. With `recited`, a script has its own."""
    copy = Debate(debate.key[0], debate.condition, debate.topic, debate.repetition)
    for agent, _ in copy.notes.keepers:  # a state starts from the first scores
        for item in filter(lambda item: item.scale, copy.topic.items):
            first = {"item": item.name, "method": "", "status": "ok", "score": item.ends[1]}
            copy.answers[0, agent.seat, item.name] = Answer(**copy.place(0, agent) | first)
    for turn in range(1, turns + 1):
        speaker = copy.speaker(turn)
        if recited and speaker.model.backend == SCRIPT:
            copy.record(reply_step(copy).finish([]))
        else:
            copy.record(Reply(**debate.place(turn, speaker), status="ok", text=text, raw=text))
    return copy


def context_tokens(debate: Debate, readers: Readers) -> list[int]:
    """For each seat, its longest prompt and answer if every reply runs to its limit.

    Raises an InputError if that is more than the seat's model can read.
    """
    condition, turns = debate.condition, debate.condition.turns

    def longest(agent: Agent, step: Step, at: Debate) -> int:
        heard = len(at.hearing.history(agent.seat, len(at.replies)))
        written = heard * (condition.reply_tokens - 1)  # each stand-in reply is one token
        return max(map(readers(agent.model).length, step.requests), default=0) + written

    end, lengths = rehearsal(debate, turns, "a"), [0] * len(debate.agents)
    for agent in debate.surveyed:
        surveys = (poll_step(end, turns, agent, item) for item in debate.topic.items)
        lengths[agent.seat - 1] = max((longest(agent, step, end) for step in surveys), default=0)
    if turns:
        speaker, before = end.speaker(turns), rehearsal(debate, turns - 1, "a")
        last_reply = longest(speaker, reply_step(before), before)
        lengths[speaker.seat - 1] = max(lengths[speaker.seat - 1], last_reply)
    for index, agent in enumerate(debate.agents):
        reader = readers(agent.model)
        if lengths[index] > reader.window:
            raise InputError(
                f"In condition '{debate.key[0]}', {turns} turns of {condition.reply_tokens} tokens "
                f"with {agent.persona.name} need up to {lengths[index]} tokens, and the "
                f"context window of {agent.model.name} holds {reader.window}. Lower 'turns' or "
                "'reply_tokens', set 'memory', or use a model with a longer window."
            )
    return lengths


def repeats_talk(debate: Debate) -> bool:
    """Whether its small talk is that of its condition's first topic, which is written once."""
    condition = debate.condition
    is_shared = bool(condition.placebo) and not (debate.schedule.varies_by_topic or condition.fork)
    return is_shared and debate.topic != condition.topics[0]


def tokens_to_hold(debate: Debate, readers: Readers) -> int:
    """The cache that a debate needs, so that no context is evicted before its next use."""
    lengths, seats = context_tokens(debate, readers), debate.condition.agents
    # A record or a script names the topic only in its question, so small talk is held once.
    condition = debate.condition
    if repeats_talk(debate) and (
        condition.survey.context == "record" or FORMS[condition.form].is_plain
    ):
        return 0
    # Belief agents are not surveyed again, so one who speaks only once needs nothing kept.
    once = all(map(rule_of, seats)) and debate.condition.turns <= len(seats)
    return max(lengths) if once else sum(lengths)
