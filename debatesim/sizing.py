"""How long a debate's prompts will get, found with the tokenizer alone."""

from collections.abc import Callable

from debatesim.backends.base import Generated, Reader
from debatesim.debate import Debate
from debatesim.errors import InputError
from debatesim.inputs.models import Model

Readers = Callable[[Model], Reader]


def rehearsal(debate: Debate, turns: int, text: str) -> Debate:
    """A copy of the debate after `turns` stand-in replies."""
    copy = Debate(debate.key[0], debate.condition, debate.topic, debate.repetition)
    for _ in range(turns):
        copy.record(copy.reply_step().finish([Generated(text, cut_off=False, tokens=0)]))
    return copy


def context_tokens(debate: Debate, readers: Readers) -> list[int]:
    """For each seat, its longest prompt and answer if every reply runs to its limit.

    Raises an InputError if that is more than the seat's model can read.
    """
    condition = debate.condition
    growth = condition.reply_tokens - 1  # the stand-in reply is one token
    turns = condition.turns
    last = rehearsal(debate, max(turns - 1, 0), "a")
    lengths = [0] * len(debate.agents)
    if turns:
        step = last.reply_step()
        length = readers(step.model).length(step.requests[0]) + (turns - 1) * growth
        lengths[debate.speaker(turns).seat - 1] = length
        last.record(step.finish([Generated("a", cut_off=False, tokens=0)]))
    for index, agent in enumerate(debate.agents):
        reader = readers(agent.model)
        asked = [r for item in debate.topic.items for r in last.survey_step(agent, item).requests]
        lengths[index] = max(lengths[index], max(map(reader.length, asked)) + turns * growth)
        if lengths[index] > reader.window:
            raise InputError(
                f"In condition '{debate.key[0]}', {turns} turns of {condition.reply_tokens} tokens "
                f"with {agent.persona.name} need up to {lengths[index]} tokens, and the "
                f"context window of {agent.model.name} holds {reader.window}. Lower 'turns' or "
                "'reply_tokens', or use a model with a longer window."
            )
    return lengths
