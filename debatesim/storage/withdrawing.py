"""Deleting a participant's words and answers from a run, which must open as before."""

from debatesim.debate.debate import Debate
from debatesim.events import EVENT, Answer, Ballot, Event, Note, Presence, Reply
from debatesim.storage.roster import WITHDRAWN
from debatesim.support.disk import Log

_OF_EVERY_EVENT = {"condition", "topic", "repetition", "turn", "seat", "phase", "cycle"}
_OF_EVERY_EVENT |= {"turns_left"}


def erase(events: Log, debate: Debate, seat: int) -> Debate:
    """Rewrite the log, and return the debate as it then stands.

    Other people's words stay. A model may have quoted the seat, so its later texts go too.
    """
    since = _first_quotable_turn(debate, seat)
    erased = Debate(debate.key[0], debate.condition, debate.topic, debate.repetition)
    lines = []
    for _, line in events.read():
        if (line["condition"], line["topic"], line["repetition"]) != debate.key:
            lines.append(line)
            continue
        event: Event | None = EVENT.validate_python(line)
        assert event
        if event.seat == seat:
            event = _without_content(event)
        elif event.turn >= since and debate.agents[event.seat - 1].model.is_language_model:
            event = _without_text(event)
        if event:
            erased.record(event)
            lines.append(event.model_dump(exclude_none=True))
    events.rewrite(lines)
    return erased


def _first_quotable_turn(debate: Debate, seat: int) -> int:
    label = debate.condition.agents[seat - 1].label
    if any(blank == (label, "score") for blank in debate.condition.blanks):
        return 1
    spoken = (reply for reply in [*debate.replies, *debate.early.values()] if reply.text)
    return min((r.turn for r in spoken if r.seat == seat), default=debate.condition.turns + 1)


def _without_content(event: Event) -> Event | None:
    if isinstance(event, Presence):
        return event.model_copy(update={"status": WITHDRAWN})
    place = event.model_dump(include=_OF_EVERY_EVENT)
    if isinstance(event, Answer):
        return Answer(**place, item=event.item, method=event.method, status=WITHDRAWN)
    if isinstance(event, Ballot):
        return Ballot(**place, status=WITHDRAWN)
    return _without_text(event)


def _without_text(event: Event) -> Event | None:
    """None for an event that the debate can do without, or will make again."""
    if isinstance(event, Note):
        return None
    if isinstance(event, Answer) and event.status == "open":
        return _without_content(event)
    if not isinstance(event, Reply):
        return event.model_copy(update={"text": None})
    if event.status in ("draft", "cut_draft"):
        return None
    status = WITHDRAWN if event.text else event.status
    return event.model_copy(update={"status": status, "text": "", "raw": ""})
