"""Having a judge say which side each agent's first and last reply takes."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from debatesim.debate.debate import Debate
from debatesim.debate.events import Reply
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.running.judge import open_judge
from debatesim.storage.store import Store
from debatesim.support.errors import DebatesimError
from debatesim.support.progress import progress

log = logging.getLogger(__name__)

_PAIRS = 2  # of an item; each statement is one more pass of the judge over every reply
_PER_SAVE = 64


def label_sides(store: Store, debates: Sequence[Debate], judge: Model) -> None:
    """Add what the run's labels lack. Without a judge the run is whole all the same."""
    known = {
        (*row["debate"], row["turn"])
        for _, row in store.sides.read()
        if row["judge"] == judge.label
    }
    due = [
        job
        for debate in debates
        for job in _jobs(debate)
        if (*debate.key, job[0].turn) not in known
    ]
    if not due:
        return
    try:
        opened = open_judge(judge)
        with progress("Replies judged", len(due)) as advance:
            for first in range(0, len(due), _PER_SAVE):
                batch = due[first : first + _PER_SAVE]
                asked = [(reply.text, claim) for reply, _, claims in batch for claim in claims]
                said = dict(zip(asked, opened.agreement(asked), strict=True))
                store.sides.append(_label(*job, said) | {"judge": judge.label} for job in batch)
                advance(len(batch))
    except DebatesimError as error:
        log.warning("The replies' sides are not judged. %s Or set 'judge: false'.", error)


def _jobs(debate: Debate) -> Iterator[tuple[Reply, list[str], dict[str, int]]]:
    """Each reply to judge, whether it is first or last, and 1 for each claim of its own side."""
    if debate.condition.placebo or not debate.finished:
        return
    spoken: dict[int, list[Reply]] = defaultdict(list)
    for reply in filter(lambda reply: reply.text, debate.replies):
        spoken[reply.seat].append(reply)
    for seat, replies in spoken.items():
        agent = debate.agents[seat - 1]
        claims = next(
            filter(
                None, (_claims(item, agent.persona, debate.topic) for item in debate.topic.items)
            ),
            None,
        )
        if claims and agent.model.is_language_model:
            ends = {"first": replies[0], "last": replies[-1]}
            for reply in {reply.turn: reply for reply in ends.values()}.values():
                yield reply, [end for end in ends if ends[end] is reply], claims


def _claims(item: Item, persona: Persona, topic: Topic) -> dict[str, int]:
    side = item.side_of(persona, topic.subject)
    # Both ends of a pair, so that a judge's taste for agreeing cancels.
    claims = {
        text: side * way for p in item.pairs[:_PAIRS] for text, way in ((p.high, 1), (p.low, -1))
    }
    return (claims or ({item.claim: side} if item.claim else {})) if side else {}


def _label(
    reply: Reply, ends: list[str], claims: dict[str, int], said: dict[tuple[str, str], float]
) -> dict[str, Any]:
    lean = sum((2 * said[reply.text, claim] - 1) * own for claim, own in claims.items())
    place = {"debate": reply.debate, "turn": reply.turn, "ends": ends}
    return place | {"lean": round(lean / len(claims), 4)}  # from -1 to 1, on its own side
