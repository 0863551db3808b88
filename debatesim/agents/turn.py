"""What a component is shown of a debate, and the work that it hands back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from debatesim.design.condition import Condition, Seat
from debatesim.design.models import Model
from debatesim.design.topics import Topic
from debatesim.events import DebateKey, Event, Reply
from debatesim.prompting.requests import Request
from debatesim.prompting.view import Remark, Speaker, View
from debatesim.support.seeds import Place


@dataclass(frozen=True)
class Step:
    """Requests for one model, and the event that their results make."""

    debate: DebateKey
    seat: int
    model: Model
    requests: tuple[Request, ...]
    finish: Callable[[Sequence[Any]], Event]
    is_survey: bool  # or another quick question, which goes before any reply


@dataclass(frozen=True)
class Query:
    """Requests for the agent's own model, and what their results mean. There may be none."""

    requests: tuple[Request, ...]
    read: Callable[[Sequence[Any]], Any]

    @classmethod
    def of(cls, parts: Sequence["Query"], read: Callable[[list[Any]], Any]) -> "Query":
        """Several as one. `read` takes what each of them has read."""

        def read_all(results: Sequence[Any]) -> Any:
            rest = iter(results)
            return read([part.read([next(rest) for _ in part.requests]) for part in parts])

        return cls(tuple(request for part in parts for request in part.requests), read_all)


@dataclass(frozen=True)
class Turn:
    """A reply that is due, or one that was just heard, as one agent sees it."""

    view: View
    condition: Condition
    topic: Topic
    place: dict[str, Any]  # the fields that say where its event belongs
    seeds: Place
    spoken: int  # earlier replies of this seat
    willing: bool  # its speaker has decided to speak
    states: Mapping[str, Any]  # the latest of each of the agent's components that has one
    fill: Callable[[str], str]  # a user's text, with the debate's names and scores in its blanks
    assigned: Collection[int]  # the seats with a task or a side, who need not speak their minds
    # The rest is only for components with a state.
    heard: Sequence[Remark] = ()  # from others, in this turn
    off_topic: bool = False  # those others were asked to talk of something else
    first: Mapping[str, float] = field(default_factory=dict)  # the agent's first scores, by item
    respondent: Mapping[str, float] = field(default_factory=dict)  # its respondent's own answers
    has_crossed: Callable[[Speaker], bool] = lambda _: False  # to where its persona does not stand

    @property
    def seat(self) -> Seat:
        return self.condition.agents[self.view.agent.seat - 1]

    @property
    def last_speaker(self) -> Speaker | None:
        """Who spoke last, unless that was the moderator or this agent itself."""
        history = self.view.history
        return history[-1].speaker if history and not self.view.is_mine(history[-1]) else None

    @property
    def accord(self) -> int:
        """1 if the last speaker is on this agent's side, -1 if opposed, and 0 if not known."""
        return self._accord_with(self.last_speaker)

    @property
    def opponent(self) -> Speaker | None:
        """The latest speaker of the other side that this agent has heard."""
        for speaker in reversed(self.view.speakers):
            if self._accord_with(speaker) < 0:
                return speaker
        return None

    def _accord_with(self, other: Speaker | None) -> int:
        # A respondent need not share its group's view.
        if other is None or self.condition.placebo or self.condition.tables:
            return 0
        if self.view.agent.seat in self.assigned or other.seat in self.assigned:
            return 0
        if self.has_crossed(self.view.agent) or self.has_crossed(other):
            return 0
        return self.topic.side_of(self.view.agent.persona) * self.topic.side_of(other.persona)

    def called(self, agent: Speaker) -> str:
        """Its first name, unless that would not say who is meant."""
        first, *rest = agent.name.split()
        names = {remark.name for remark in self.view.history} | {self.view.agent.name}
        shared = any(name.split()[0] == first for name in names - {agent.name})
        titled = first.endswith(".") or (rest and rest[-1].isdecimal())  # Dr. Lee, Speaker 2
        return agent.name if shared or titled else first

    def recite(self, lines: Sequence[str]) -> Step:
        """The next of some fixed replies, or a pass once they are used up."""
        line = "".join(lines[self.spoken :][:1])
        reply = Reply(**self.place, status="ok" if line else "passed", text=line, raw=line)
        return self.given(self.view.agent.model, reply, is_survey=False)

    def step(
        self,
        model: Model,
        requests: tuple[Request, ...],
        finish: Callable[[Sequence[Any]], Event],
        is_survey: bool,
    ) -> Step:
        """A step of this agent in this debate."""
        debate = self.place["condition"], self.place["topic"], self.place["repetition"]
        return Step(debate, self.view.agent.seat, model, requests, finish, is_survey)

    def given(self, model: Model, event: Event, is_survey: bool) -> Step:
        """A step that asks nothing, because its event is known."""
        return self.step(model, (), lambda _: event, is_survey)
