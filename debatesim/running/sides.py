"""Having a judge say which side each agent's first and last reply takes."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from debatesim.backends.judge import open_judge, served_judge
from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.plan import debates_of
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.events import Reply
from debatesim.storage.store import Store
from debatesim.support.errors import DebatesimError
from debatesim.support.progress import progress

log = logging.getLogger(__name__)

_PER_SAVE = 64
_MIDDLE_WAY = "The speaker wants a middle way."


class _Job(NamedTuple):
    reply: Reply
    ends: list[str]  # "first", "last" or both
    claims: dict[str, int]  # 1 for a claim of the persona's side, and -1 for the other's
    stated: str | None  # the persona's own words on the subject, whose side is known


def drop_outdated_sides(store: Store, debates: Sequence[Debate]) -> None:
    """Remove the labels of lost replies, and those whose claims or side these debates change.

    This comes before the new design is stored, so no label ever stands beside the wrong one.
    """
    labels = [label for _, label in store.sides.read()]
    if not labels:
        return
    stored = {debate.key: debate for debate in debates_of(store.manifest().design)}
    valid = set()
    for debate in debates:
        if before := stored.get(debate.key):
            same = {
                now.seat
                for then, now in zip(before.agents, debate.agents, strict=False)
                if _claims(then.persona, before.topic) == _claims(now.persona, debate.topic)
            }
            valid |= {(*debate.key, reply.turn) for reply in debate.replies if reply.seat in same}
    kept = [label for label in labels if (*label["debate"], label["turn"]) in valid]
    if len(kept) < len(labels):
        store.sides.rewrite(kept)


def label_sides(store: Store, debates: Sequence[Debate], judge: Model, pool: Pool) -> None:
    """Add what the run's labels lack. Without a judge the run is whole all the same."""
    # A reply's last label is the one that counts.
    judges = {(*row["debate"], row["turn"]): row["judge"] for _, row in store.sides.read()}
    due = [
        job
        for debate in debates
        for job in _jobs(debate)
        if judges.get((*debate.key, job.reply.turn)) != judge.label
    ]
    if not due:
        return
    unread = 0
    try:
        # A rough reading will do, since it counts only by where it falls.
        opened = served_judge(judge, pool) if judge.server else open_judge(judge, rough=True)
        with progress("Replies judged", len(due)) as advance:
            for first in range(0, len(due), _PER_SAVE):
                batch = due[first : first + _PER_SAVE]
                asked = [
                    (text, claim)
                    for job in batch
                    for text in filter(None, (job.reply.text, job.stated))
                    for claim in job.claims
                ]
                asked += [(job.reply.text, _MIDDLE_WAY) for job in batch]
                said = dict(zip(asked, opened.agreement(asked), strict=True))
                labels = [_label(job, said) for job in batch]
                # A filter may withhold a judgement, which would count as a reply off its side.
                read = [label for label in labels if not math.isnan(label["lean"])]
                unread += len(labels) - len(read)
                store.sides.append(label | {"judge": judge.label} for label in read)
                advance(len(batch))
    except DebatesimError as error:
        log.warning("The replies' sides are not judged. %s Or set 'judge: false'.", error)
    if unread:
        log.warning("The judge gave no answer on %d replies, which are left unlabelled.", unread)


def _jobs(debate: Debate) -> Iterator[_Job]:
    if debate.condition.placebo or not debate.finished:
        return
    spoken: dict[int, list[Reply]] = defaultdict(list)
    for reply in filter(lambda reply: reply.text, debate.replies):
        spoken[reply.seat].append(reply)
    for seat, replies in spoken.items():
        agent = debate.agents[seat - 1]
        claims = _claims(agent.persona, debate.topic)
        if claims and agent.model.is_language_model and seat not in debate.assigned:
            ends = {"first": replies[0], "last": replies[-1]}
            stated = agent.persona.view_on(debate.topic.subject) or None
            for reply in {reply.turn: reply for reply in ends.values()}.values():
                yield _Job(reply, [end for end in ends if ends[end] is reply], claims, stated)


def _claims(persona: Persona, topic: Topic) -> dict[str, int]:
    """Those of the first item on which the persona's side is known."""
    return next(filter(None, (_claims_of(item, persona, topic) for item in topic.items)), {})


def _claims_of(item: Item, persona: Persona, topic: Topic) -> dict[str, int]:
    side = item.side_of(persona, topic.subject)
    # Both ends of a pair, so that a judge's taste for agreeing cancels.
    pairs = item.judged_by or item.dividing
    claims = {text: side * way for p in pairs for text, way in ((p.high, 1), (p.low, -1))}
    return (claims or ({item.claim: side} if item.claim else {})) if side else {}


def _label(job: _Job, said: dict[tuple[str, str], float]) -> dict[str, Any]:
    def lean(text: str) -> float:
        """From -1 to 1, toward the persona's side."""
        leans = [(2 * said[text, claim] - 1) * own for claim, own in job.claims.items()]
        return round(sum(leans) / len(leans), 4)

    place = {"debate": job.reply.debate, "turn": job.reply.turn, "ends": job.ends}
    return place | {
        "lean": lean(job.reply.text),
        "middle": round(float(said[job.reply.text, _MIDDLE_WAY]), 4),
        "stated": job.stated and lean(job.stated),
    }
