"""What one participant sees now. A page is made from this alone, so it can show no more."""

import hashlib
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import quote

from debatesim.agents.task import ASSIGNMENTS
from debatesim.debate.debate import Debate
from debatesim.debate.instructing import instruction_for
from debatesim.debate.steps import Due
from debatesim.debate.views import reply_due
from debatesim.prompting.templates import MODERATOR_NAME
from debatesim.prompting.view import Remark
from debatesim.serving.debriefing import Wording, debriefing, kind_of
from debatesim.serving.hall import Hall
from debatesim.serving.questions import Choice, Question, question_of
from debatesim.serving.room import JOINED, Room
from debatesim.storage.roster import INTERRUPTED, TURNED_AWAY, WITHDRAWN, Person


class Line(NamedTuple):
    """Of the conversation."""

    name: str
    tag: str  # what kind of speaker that is
    text: str
    style: str  # mine, theirs or note


@dataclass(frozen=True)
class Screen:
    kind: str  # consent, group, lobby, survey, talk, end or notice
    status: str = ""
    subject: str = ""
    name: str = ""  # what the others call them
    lines: tuple[Line, ...] = ()
    progress: str = ""
    told: tuple[str, ...] = ()  # their own side, task and instruction for this turn
    questions: tuple[Question, ...] = ()
    will_speak: bool = False  # so they may write ahead
    has_turn: bool = False
    may_pass: bool = False
    words: int | None = None  # the most in this reply
    form: str = ""
    debriefing: tuple[str, ...] | None = None  # None for someone who never began
    completion: str = ""
    may_stop: bool = False
    may_withdraw: bool = False

    @property
    def version(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


def screen_of(hall: Hall, person: Person) -> Screen:
    wording, room = hall.rules.wording, hall.room_of(person)
    if person.ended or (room and room.is_done(person.seat)):
        return _end(hall, person, room)
    if room:
        screen = _in_room(room, person.seat, wording)
    elif hall.needs_group(person):
        screen = Screen("group", questions=(group_question(hall),))
    else:
        screen = Screen("lobby", wording["lobby_status"])
    return replace(screen, may_stop=True, may_withdraw=True)


def group_question(hall: Hall) -> Question:
    assert hall.rules.group
    choices = tuple(Choice(*option) for option in hall.rules.group.options.items())
    return Question(hall.rules.group.question, choices, may_skip=False)


def _end(hall: Hall, person: Person, room: Room | None) -> Screen:
    rules = hall.rules
    debate = room.debate if room else hall.last_debates.get(person.id)
    completion = None
    if person.ended in ("", INTERRUPTED) or person.had_finished:
        completion = rules.completion
    elif person.ended == TURNED_AWAY:
        completion = rules.turned_away
    return Screen(
        "end",
        rules.wording[person.ended or "finished"],
        debriefing=tuple(debriefing(debate, rules.wording)) if debate else None,
        completion=(completion or "").replace("{id}", quote(person.id, safe="")),
        may_withdraw=person.ended != WITHDRAWN,
    )


def _in_room(room: Room, seat: int, wording: Wording) -> Screen:
    debate, own = room.debate, room.due_from(seat)
    questions = tuple(question_of(debate, asked, wording) for asked in own if asked.kind != "reply")
    form = room.form_id(seat) if own else ""
    if own and own[0].kind == "answer" and own[0].turn == 0:  # it shows nothing of the condition
        return Screen("survey", questions=questions, form=form)
    turns, spoken = debate.condition.turns, len(debate.replies)
    gone = [debate.agents[n - 1].name for n, p in debate.presence.items() if p.status != JOINED]
    progress = [wording["progress"].format(count=spoken, total=turns)]
    progress += [wording["has_left"].format(name=name) for name in gone]
    screen = Screen(
        "talk",
        status=_status(room, seat, wording),
        subject=debate.condition.small_talk or debate.topic.subject,
        name=debate.agents[seat - 1].name,
        lines=tuple(_line(debate, seat, remark, wording) for remark in _heard(room, seat)),
        progress=" ".join(progress),
        questions=questions,
        will_speak=not questions and _will_speak(debate, seat),
        form=form,
    )
    if not own or questions:
        return screen
    return replace(
        screen,
        has_turn=True,
        told=_told(debate, own[0]),
        may_pass=room.may_pass(own[0]),
        words=debate.schedule.words(own[0].turn, seat),
    )


def _heard(room: Room, seat: int) -> list[Remark]:
    """As a model in that seat would have it."""
    debate, spoken = room.debate, len(room.debate.replies)
    under_way = [asked for asked in room.due if asked.kind == "reply"]
    own = [asked.turn for asked in under_way if asked.agent.seat == seat]
    # What is read or announced before a turn appears once that turn is due.
    remarks = debate.hearing.history(seat, own[0] if own else spoken + bool(under_way))
    if not (remarks or spoken) and any(asked.kind == "ballot" for asked in room.due):
        briefing = debate.hearing.readings(seat).get(1)
        return [Remark(None, briefing, 1)] if briefing else []
    if spoken == debate.condition.turns:
        return remarks
    unsealed = debate.schedule.heard_until(own[0] if own else spoken + 1)
    return [r for r in remarks if r.turn <= unsealed or not r.speaker or r.speaker.seat == seat]


def _line(debate: Debate, seat: int, remark: Remark, wording: Wording) -> Line:
    if remark.speaker is None:
        is_announced = debate.schedule.announcements.get(remark.turn) == remark.text
        moderator = MODERATOR_NAME.filled(debate.condition.prompts)
        return Line(moderator if is_announced else wording["to_read"], "", remark.text, "note")
    if remark.speaker.seat == seat:
        return Line(wording["you"], "", remark.text, "mine")
    agent = debate.agents[remark.speaker.seat - 1]
    return Line(agent.name, wording[kind_of(agent)], remark.text, "theirs")


def _status(room: Room, seat: int, wording: Wording) -> str:
    if own := room.due_from(seat):
        return wording["your_turn" if own[0].kind == "reply" else "please_answer"]
    if room.failing_since is not None:
        return wording["model_failing"]
    for asked in room.due:
        if asked.kind == "reply":
            listeners = room.debate.hearing.listeners(asked.turn, asked.agent.seat)
            if listeners is None or seat in listeners:
                name = f"{asked.agent.name} ({wording[kind_of(asked.agent)]})"
                return wording["is_writing"].format(name=name)
    return wording["please_wait"]


def _will_speak(debate: Debate, seat: int) -> bool:
    schedule, later = debate.schedule, range(len(debate.replies) + 1, debate.condition.turns + 1)
    return any(schedule.reacts or schedule.speaker(turn, debate.replies) == seat for turn in later)


def _told(debate: Debate, asked: Due) -> tuple[str, ...]:
    turn = reply_due(debate, asked.agent, asked.turn, 0)
    told = [c.before_reply(turn) for c in asked.agent.components if c.name in ASSIGNMENTS]
    if not debate.condition.placebo:
        told.append(instruction_for(debate, asked.turn, asked.agent.seat))
    return tuple(filter(None, told))
