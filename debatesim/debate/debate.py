"""A debate as a function of its events. `steps.py` says what to ask next."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.partner import Partner, drawn
from debatesim.agents.task import is_assigned
from debatesim.debate.controls import with_subject
from debatesim.debate.hearing import Hearing
from debatesim.debate.notes import Notes
from debatesim.debate.schedules import kind_of_schedule
from debatesim.debate.schedules.schedule import Schedule
from debatesim.debate.seating import seat_agents
from debatesim.design.blanks import Blank, blanks_in, filled
from debatesim.design.condition import Condition
from debatesim.design.models import Model
from debatesim.design.phases import Phase
from debatesim.design.schema import one_line
from debatesim.design.topics import Item, Topic
from debatesim.events import Answer, Ballot, DebateKey, Event, Note, Presence, Reply, Stage

UNKNOWN = "-"  # in a blank: a score that was not given, or a phase in which nothing was said


class Debate:
    def __init__(
        self,
        name: str,
        condition: Condition,
        topic: Topic,
        repetition: int,
        respondents: Mapping[str, Mapping[str, float]] | None = None,
    ) -> None:
        """`respondents` has their own earlier answers, by id and item."""
        self.respondents = respondents or {}
        self.key: DebateKey = (name, topic.name, repetition)
        self.condition = with_subject(condition.at(repetition), repetition)
        self.topic = topic
        self.repetition = repetition
        self.treated: Debate | None = None  # for an added control, the debate that it is one for
        self.replies: list[Reply] = []
        self.answers: dict[tuple[int, int, str], Answer] = {}  # by turn, seat and item
        self.early: dict[int, Reply] = {}  # finished ahead of a turn that they do not hear
        self.retries: Counter[int] = Counter()  # by turn
        self.redraws: Counter[int] = Counter()  # those among them that had a fault
        self.censored: set[int] = set()  # turns that lost a draft for the side that it took
        self.drafts: dict[int, Reply] = {}  # by turn, until they are checked
        self.willing: set[int] = set()  # turns whose speaker has decided to speak
        self.continued: set[int] = set()  # turns before which the chair has let the phase go on
        self.ballots: dict[tuple[str, int], Ballot] = {}  # by phase and seat
        self.presence: dict[int, Presence] = {}  # the latest of each participant's seat

    @property
    def id(self) -> str:
        """What users call it."""
        return "/".join(map(str, self.key))

    @cached_property
    def agents(self) -> tuple[Agent, ...]:
        return seat_agents(self.condition, self.repetition)

    @cached_property
    def models(self) -> set[Model]:
        return {model for agent in self.agents for model in (agent.model, agent.rater)}

    @cached_property
    def surveyed(self) -> list[Agent]:
        found = []
        for agent, seat in zip(self.agents, self.condition.agents, strict=True):
            if not seat.unsurveyed and all(component.surveyed for component in agent.components):
                found.append(agent)
        return found

    @cached_property
    def assigned(self) -> set[int]:
        """The seats that have a task or a side."""
        return {n for n, seat in enumerate(self.condition.agents, 1) if is_assigned(seat)}

    @cached_property
    def voters(self) -> list[tuple[int, Phase, Agent]]:
        """One for each ballot, with the turn after which it is due."""
        found = []
        for turn, phase in self.condition.votes:
            seats = self.condition.seats_of(dict.fromkeys(phase.vote.voters if phase.vote else ()))
            agents = [self.agents[seat - 1] for seat in seats]
            found += [(turn, phase, agent) for agent in agents if agent.can_answer]
        return found

    @property
    def closing_items(self) -> tuple[Item, ...]:
        """A placebo has produced nothing for them to be about."""
        is_asked = self.condition.turns and not self.condition.placebo
        return self.topic.closing_items if is_asked else ()

    def items_at(self, turn: int) -> tuple[Item, ...]:
        return self.topic.items + (self.closing_items if turn == self.condition.turns else ())

    @cached_property
    def survey_turns(self) -> list[int]:
        return self.condition.survey_turns

    @cached_property
    def schedule(self) -> Schedule:
        return kind_of_schedule(self.condition)(self.condition, self.topic.name, self.repetition)

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(self.schedule, self.agents, self._fill_briefing)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.agents, self.hearing)

    @cached_property
    def size(self) -> int:
        """Replies, answers and ballots in the finished debate."""
        each = len(self.survey_turns) * len(self.topic.items) + len(self.closing_items)
        return self.condition.turns + each * len(self.surveyed) + len(self.voters)

    @property
    def done(self) -> int:
        return len(self.replies) + len(self.early) + len(self.answers) + len(self.ballots)

    @property
    def finished(self) -> bool:
        return self.done == self.size and not any(self.notes.due(self.replies))

    def is_over_for(self, seat: int) -> bool:
        """Whether nothing more will be asked of that seat. Others may still be answering."""
        last = self.condition.turns
        if len(self.replies) < last:
            return False
        items = self.items_at(last) if self.agents[seat - 1] in self.surveyed else ()
        votes = [phase.name for _, phase, agent in self.voters if agent.seat == seat]
        has_answered = all((last, seat, item.name) in self.answers for item in items)
        return has_answered and all((name, seat) in self.ballots for name in votes)

    def persona_name(self, seat: int) -> str:
        """For tables. A participant goes by their number."""
        presence = self.presence.get(seat)
        return f"P{presence.participant}" if presence else self.agents[seat - 1].persona.name

    @cached_property
    def stance(self) -> Mapping[str, float]:
        """By item, that of the partner who was drawn for this debate, if it has one."""
        for seat in self.condition.agents:
            if seat.option(Partner.name):
                stance: Mapping[str, float] = drawn(seat, self.schedule.place)["stance"]
                return stance
        return {}

    def speaker(self, turn: int) -> Agent:
        if turn <= len(self.replies):
            return self.agents[self.replies[turn - 1].seat - 1]
        return self.agents[self.schedule.speaker(turn, self.replies) - 1]

    def open_turns(self) -> range:
        """The turns that may be under way."""
        first = len(self.replies) + 1
        # A state must take in each reply before the next one is written.
        count = 1 if self.notes.keepers else self.schedule.turns_at_once
        return range(first, min(first + count, self.condition.turns + 1))

    def stage(self, turn: int) -> Stage:
        if 1 <= turn <= len(self.replies):
            reply = self.replies[turn - 1]
            return Stage(reply.phase, reply.cycle, reply.turns_left)
        return self.schedule.stage(turn)

    def fill(self, text: str) -> str:
        """A user's text, with what is known of the seats and the phases so far in its blanks."""
        return filled(text, self.value_of)

    def lacks_text(self, text: str) -> bool:
        """Whether it quotes a phase in which nothing was said."""
        quoted = [blank.name for blank in blanks_in(text) if blank.field == "text"]
        return not all(map(self._last_said_in, quoted))

    def _last_said_in(self, phase: str) -> str:
        """Where agents are alone, a blank must not tell them either."""
        said = [reply.text for reply in self.replies if reply.phase == phase and reply.text]
        return one_line(said[-1]) if said and not self.condition.alone else ""

    def _fill_briefing(self, text: str) -> str:
        """Where no seat has a label, its braces are plain text."""
        return filled(text, lambda blank: self.value_of(blank) if blank.field else None)

    def value_of(self, blank: Blank) -> str | None:
        """Of a blank that is the same for every reader."""
        if blank == Blank("subject", ""):
            return self.topic.subject
        if blank.field == "text" and any(p.name == blank.name for p in self.condition.phases):
            return self._last_said_in(blank.name) or UNKNOWN
        seats = self.condition.seats_of([blank.name])
        if not seats:
            return None
        agent = self.agents[seats[0] - 1]
        if blank.field == "score":
            return self.first_score(agent.seat)
        return {"name": agent.name, "narrative": one_line(agent.persona.narrative)}.get(blank.field)

    def first_score(self, seat: int) -> str:
        """As a blank shows it."""
        item = next(item for item in self.topic.items if item.scale)
        first = self.answers.get((0, seat, item.name))
        return UNKNOWN if first is None or first.score is None else f"{first.score:z.1f}"

    def place(self, turn: int, agent: Agent, dropped: int = 0) -> dict[str, Any]:
        """The fields that say where an event belongs."""
        condition, topic, repetition = self.key
        return {
            "condition": condition,
            "topic": topic,
            "repetition": repetition,
            "turn": turn,
            "seat": agent.seat,
            "dropped_turns": dropped,
            **self.stage(turn)._asdict(),
        }

    def record(self, event: Event) -> None:
        """Take the next event. Raises ValueError for one that cannot come next."""
        if not 1 <= event.seat <= len(self.agents):
            raise ValueError("no such seat")
        if isinstance(event, Answer):
            self._record_answer(event)
        elif isinstance(event, Note):
            self.notes.add(event)
        elif isinstance(event, Ballot):
            self._record_ballot(event)
        elif isinstance(event, Presence):
            self.presence[event.seat] = event
        else:
            self._record_reply(event)

    @cached_property
    def _ballot_turns(self) -> dict[tuple[str, int], int]:
        return {(phase.name, agent.seat): turn for turn, phase, agent in self.voters}

    def _record_ballot(self, ballot: Ballot) -> None:
        place = ballot.phase, ballot.seat
        is_due = self._ballot_turns.get(place) == ballot.turn and ballot.turn <= len(self.replies)
        if place in self.ballots or not is_due:
            raise ValueError("a ballot out of place")
        self.ballots[place] = ballot

    def _record_answer(self, answer: Answer) -> None:
        place = answer.turn, answer.seat, answer.item
        is_item = any(item.name == answer.item for item in self.items_at(answer.turn))
        is_due = answer.turn in self.survey_turns and answer.turn <= len(self.replies)
        if place in self.answers or not (is_item and is_due):
            raise ValueError("an answer out of place")
        self.answers[place] = answer

    def _record_reply(self, reply: Reply) -> None:
        turn = reply.turn
        if turn not in self.open_turns() or turn in self.early:
            raise ValueError("a reply out of place")
        if reply.status in ("draft", "cut_draft"):
            self.drafts[turn] = reply
        elif reply.status in ("retry", "redrawn"):
            self.drafts.pop(turn, None)
            self.retries[turn] += 1
            if reply.status == "redrawn":
                self.redraws[turn] += 1
            if any(reply.fault == c.censors for c in self.agents[reply.seat - 1].components):
                self.censored.add(turn)
        elif reply.status == "speaks":
            self.willing.add(turn)
        elif reply.status == "goes_on":
            self.continued.add(turn)
        else:
            self.hearing.add(reply)
            self.early[turn] = reply
            while len(self.replies) + 1 in self.early:
                self.replies.append(self.early.pop(len(self.replies) + 1))
