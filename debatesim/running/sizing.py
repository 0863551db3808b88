"""How long a debate's prompts will get, found with the tokenizer alone."""

from collections.abc import Callable

from debatesim.agents.agent import Agent
from debatesim.agents.belief.component import rule_of
from debatesim.agents.turn import Step
from debatesim.backends.base import Reader
from debatesim.debate.debate import Debate
from debatesim.debate.replies import reply_step
from debatesim.debate.steps import poll_step
from debatesim.debate.views import reply_due
from debatesim.debate.votes import ballot_step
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
            copy.record(
                Reply(**reply_due(copy, speaker, turn, 0).place, status="ok", text=text, raw=text)
            )
    return copy


def context_tokens(debate: Debate, readers: Readers) -> list[int]:
    """For each seat, its longest prompt and answer if every reply runs to its limit.

    Raises an InputError if that is more than the seat's model can read.
    """
    condition, turns = debate.condition, debate.condition.turns

    def longest(agent: Agent, step: Step, at: Debate) -> int:
        written = 0
        for remark in at.hearing.history(agent.seat, len(at.replies)):
            if remark.speaker:  # each stand-in reply is one token
                written += at.schedule.reply_tokens(remark.turn, remark.speaker.seat) - 1
        return max(map(readers(agent.model).length, step.requests), default=0) + written

    end, lengths = rehearsal(debate, turns, "a"), [0] * len(debate.agents)
    for agent in debate.surveyed:
        surveys = (poll_step(end, turns, agent, item) for item in debate.items_at(turns))
        lengths[agent.seat - 1] = max((longest(agent, step, end) for step in surveys), default=0)
    for turn, phase, agent in debate.voters:
        ballot = longest(agent, ballot_step(end, turn, phase, agent), end)
        lengths[agent.seat - 1] = max(lengths[agent.seat - 1], ballot)
    # The last turn of all, and that of each seat whose prompts no survey has measured.
    last_turns = {reply.seat: reply.turn for reply in end.replies}
    for seat, turn in last_turns.items():
        speaker = end.speaker(turn)
        if turn < turns and (lengths[seat - 1] or not speaker.can_answer):
            continue
        before = rehearsal(debate, turn - 1, "a")
        last_reply = longest(speaker, reply_step(before), before)
        lengths[speaker.seat - 1] = max(lengths[speaker.seat - 1], last_reply)
    for index, agent in enumerate(debate.agents):
        reader = readers(agent.model)
        if lengths[index] > reader.window:
            longest_reply = max(
                (end.schedule.reply_tokens(reply.turn, reply.seat) for reply in end.replies),
                default=condition.reply_tokens,
            )
            raise InputError(
                f"In condition '{debate.key[0]}', {turns} turns of {longest_reply} tokens "
                f"with {agent.persona.name} need up to {lengths[index]} tokens, and the "
                f"context window of {agent.model.name} holds {reader.window}. Lower 'turns' or "
                "the replies' length, set 'memory', or use a model with a longer window."
            )
    return lengths


def repeats_talk(debate: Debate) -> bool:
    """Whether its small talk is that of its condition's first topic, which is written once."""
    condition = debate.condition
    is_shared = bool(condition.placebo) and not (
        debate.schedule.varies_by_topic or condition.fork or condition.may_end_early
    )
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
