"""A debate as a function of its events. `steps.py` says what to ask next."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.partner import Partner, drawn
from debatesim.debate.controls import with_subject
from debatesim.debate.hearing import Hearing
from debatesim.debate.notes import Notes
from debatesim.debate.schedules import kind_of_schedule
from debatesim.debate.schedules.schedule import Schedule
from debatesim.debate.seating import seat_agents
from debatesim.design.condition import Condition
from debatesim.design.models import Model
from debatesim.design.topics import Topic
from debatesim.events import Answer, DebateKey, Event, Note, Reply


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
        self.replies: list[Reply] = []
        self.answers: dict[tuple[int, int, str], Answer] = {}  # by turn, seat and item
        self.early: dict[int, Reply] = {}  # finished ahead of a turn that they do not hear
        self.retries: Counter[int] = Counter()  # by turn
        self.redraws: Counter[int] = Counter()  # those among them that had a fault
        self.censored: set[int] = set()  # turns that lost a draft for the side that it took
        self.drafts: dict[int, Reply] = {}  # by turn, until they are checked
        self.willing: set[int] = set()  # turns whose speaker has decided to speak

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
        return [a for a in self.agents if all(component.surveyed for component in a.components)]

    @cached_property
    def survey_turns(self) -> list[int]:
        return self.condition.survey_turns

    @cached_property
    def schedule(self) -> Schedule:
        return kind_of_schedule(self.condition)(self.condition, self.topic.name, self.repetition)

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(self.schedule, self.agents)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.agents, self.hearing)

    @cached_property
    def size(self) -> int:
        """Replies and answers in the finished debate."""
        polls = len(self.survey_turns) * len(self.surveyed)
        return self.condition.turns + polls * len(self.topic.items)

    @property
    def done(self) -> int:
        return len(self.replies) + len(self.early) + len(self.answers)

    @property
    def finished(self) -> bool:
        return self.done == self.size and not any(self.notes.due(self.replies))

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
            **self.schedule.stage(turn)._asdict(),
        }

    def record(self, event: Event) -> None:
        """Take the next event. Raises ValueError for one that cannot come next."""
        if not 1 <= event.seat <= len(self.agents):
            raise ValueError("no such seat")
        if isinstance(event, Answer):
            self._record_answer(event)
        elif isinstance(event, Note):
            self.notes.add(event)
        else:
            self._record_reply(event)

    def _record_answer(self, answer: Answer) -> None:
        place = answer.turn, answer.seat, answer.item
        is_item = any(item.name == answer.item for item in self.topic.items)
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
        else:
            self.hearing.add(reply)
            self.early[turn] = reply
            while len(self.replies) + 1 in self.early:
                self.replies.append(self.early.pop(len(self.replies) + 1))
