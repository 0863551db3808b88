"""Whether a reply answers the last one, judged by its words.

It must take up three words that the last speaker used, or two if it speaks to them or about their
point. One shows little: agents asked to answer put "you" before any speech, and two speeches on
one subject share a word.
"""

import re
from collections.abc import Iterator

from debatesim.agents.agent import Agent
from debatesim.debate.debate import Debate
from debatesim.events import Reply
from debatesim.support.copies import is_copy, words

_STEM = 4  # letters, so that "cost" and "costly" are one word
_ADDRESS = re.compile(r"\b(your?|(dis)?agree|that (point|idea|argument|claim))\b", re.IGNORECASE)
_COMMON = """about after again against also always been before being believe better both could does
doing down each even every from going good have here into just keep know like make many more most
much must need only other over people point really right said same should some something still
such take than that their them then there these they thing think this those through very want well
were what when where which while will with without would wrong your agree issue problem"""


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) >= _STEM}


def answers(reply: str, last: str, speaker: str, given: str) -> bool:
    """`speaker` said `last`. Words in `given`, such as the subject's, show nothing."""
    addressed = speaker.split()[0].lower() in words(reply) or _ADDRESS.search(reply)
    taken_up = (_stems(reply) & _stems(last)) - _stems(f"{given} {_COMMON}")
    return len(taken_up) >= (2 if addressed else 3) and not is_copy(reply, [last])


def engagements(debate: Debate) -> Iterator[tuple[Agent, Reply, bool]]:
    """Each reply of a model that directly follows another agent's, and whether it answers it."""
    subject = debate.condition.small_talk or debate.topic.subject
    for reply in debate.replies:
        agent = debate.agents[reply.seat - 1]
        heard = debate.hearing.history(reply.seat, reply.turn - 1)
        if not (reply.text and heard and agent.model.is_language_model):
            continue
        other, last = heard[-1].speaker, heard[-1].text
        if other and other.seat != reply.seat:
            given = f"{subject} {agent.name} {other.name}"
            yield agent, reply, answers(reply.text, last, other.name, given)
