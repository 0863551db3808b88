"""A debate as a function of its events: it says what to ask next, and what the results mean."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from debatesim import orders, plugins, seeds
from debatesim.agents import Agent, View, seat_agents
from debatesim.backends.base import Generate, Generated, Request
from debatesim.errors import DebatesimError
from debatesim.events import Answer, DebateKey, Event, Reply
from debatesim.hearing import Hearing
from debatesim.inputs.design import Condition, Design, Seat, Survey
from debatesim.inputs.models import Model
from debatesim.inputs.topics import Item, Topic
from debatesim.replies import clean_reply
from debatesim.survey import poll

BASELINE = "(default) "  # begins the condition name of a poll of the default agent
ATTEMPTS = 4  # at a reply, before the turn is recorded as empty
_DECISION_TOKENS = 8
_NO = re.compile(r"\W*(no|nope|pass)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Step:
    """Requests for one model, and the event that their results make."""

    model: Model
    requests: tuple[Request, ...]
    finish: Callable[[Sequence[Any]], Event]
    is_survey: bool


class Debate:
    def __init__(self, name: str, condition: Condition, topic: Topic, repetition: int) -> None:
        self.key: DebateKey = (name, topic.name, repetition)
        self.condition = condition
        self.topic = topic
        self.repetition = repetition
        self.replies: list[Reply] = []
        self.answers: dict[tuple[int, int, str], Answer] = {}  # by turn, seat and item
        self._early: dict[int, Reply] = {}  # finished ahead of a turn that they do not hear
        self._retries: Counter[int] = Counter()  # by turn
        self._willing: set[int] = set()  # turns whose speaker has decided to speak

    @cached_property
    def agents(self) -> tuple[Agent, ...]:
        return seat_agents(self.condition, self.repetition)

    @cached_property
    def surveyed(self) -> list[Agent]:
        return [agent for agent in self.agents if agent.model.backend != plugins.SCRIPT]

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(self.condition, self.repetition, self.agents)

    @cached_property
    def size(self) -> int:
        """Replies and answers in the finished debate."""
        polls = len(self.condition.survey_turns) * len(self.surveyed)
        return self.condition.turns + polls * len(self.topic.items)

    @property
    def done(self) -> int:
        return len(self.replies) + len(self._early) + len(self.answers)

    @property
    def finished(self) -> bool:
        return self.done == self.size

    def speaker(self, turn: int) -> Agent:
        if turn <= len(self.replies):
            return self.agents[self.replies[turn - 1].seat - 1]
        return self.agents[orders.seat_for(turn, self.condition, self._place, self.replies) - 1]

    def record(self, event: Event) -> None:
        """Take the next event. Raises ValueError for one that cannot come next."""
        if not 1 <= event.seat <= len(self.agents):
            raise ValueError("no such seat")
        if isinstance(event, Answer):
            place = (event.turn, event.seat, event.item)
            known = any(item.name == event.item for item in self.topic.items)
            if place in self.answers or not known or event.turn != len(self.replies):
                raise ValueError("an answer out of place")
            self.answers[place] = event
        elif event.turn not in self._open_turns() or event.turn in self._early:
            raise ValueError("a reply out of place")
        elif event.status == "retry":
            self._retries[event.turn] += 1
        elif event.status == "speaks":
            self._willing.add(event.turn)
        else:
            self.hearing.add(event)
            self._early[event.turn] = event
            while len(self.replies) + 1 in self._early:
                self.replies.append(self._early.pop(len(self.replies) + 1))

    def pending(self, fits: Callable[[Step], bool] = lambda step: True) -> list[Step]:
        """The answers due at this turn, or else the replies that wait for no other.

        A step that does not fit the context window is made again without the oldest turn.
        """
        turn = len(self.replies)
        builders = [
            partial(self.survey_step, agent, item)
            for agent in (self.surveyed if turn in self.condition.survey_turns else ())
            for item in self.topic.items
            if (turn, agent.seat, item.name) not in self.answers
        ] or [partial(self.reply_step, turn=ready) for ready in self._ready_turns()]
        steps = []
        for build in builders:
            step = next(filter(fits, map(build, range(self._open_turns().stop))), None)
            if step is None:
                raise DebatesimError(
                    "A persona and a question alone overflow the model's context window. "
                    "Shorten them, or use another model."
                )
            steps.append(step)
        return steps

    def survey_step(self, agent: Agent, item: Item, dropped: int = 0) -> Step:
        survey, turn = self.condition.survey, len(self.replies)
        if agent.model.backend == plugins.HUMAN:
            survey = Survey(method="generate", range=survey.range)
        asked = poll(self._view(agent, turn, dropped), item, survey)
        place = self.place(turn, agent, dropped)

        def finish(results: Sequence[Any]) -> Answer:
            method = survey.method_for(item)
            return Answer(**place, item=item.name, method=method, **asked.read(results))

        return Step(agent.model, asked.requests, finish, is_survey=True)

    def reply_step(self, dropped: int = 0, turn: int | None = None) -> Step:
        turn = turn or len(self.replies) + 1
        agent, attempt = self.speaker(turn), self._retries[turn]
        seat, place = self.condition.agents[agent.seat - 1], self.place(turn, agent, dropped)
        if agent.model.backend == plugins.SCRIPT:
            line = "".join(seat.says[self.hearing.spoken(agent.seat) :][:1])
            reply = Reply(**place, status="ok" if line else "passed", text=line, raw=line)
            return Step(agent.model, (), lambda _: reply, is_survey=False)
        view = self._view(agent, turn, dropped)
        if seat.may_pass and turn not in self._willing:
            return self._decision_step(view, place)
        # In a population an agent knows only those whom it remembers.
        known = [who for who, _ in view.history] if self.condition.network else self.agents
        others = list(dict.fromkeys(other.name for other in known if other is not agent))
        request = Generate(
            view.prompt(view.fill(view.templates.cue), view.fill(view.templates.instruction)),
            self.condition.reply_tokens,
            self.condition.temperature,
            seeds.derive(*self._place, "reply", turn, attempt),
            stop=tuple(f"\n{name}:" for name in others),
        )

        def finish(results: Sequence[Generated]) -> Reply:
            (wrote,) = results
            text = clean_reply(wrote.text, agent.name, others, wrote.cut_off)
            if text:
                status = "cut_off" if wrote.cut_off else "ok"
            else:
                status = "retry" if attempt + 1 < ATTEMPTS else "empty"
            return Reply(**place, status=status, text=text, raw=wrote.text)

        return Step(agent.model, (request,), finish, is_survey=False)

    def _decision_step(self, view: View, place: dict[str, Any]) -> Step:
        """Ask in private whether the agent wants its turn. Anything but a no is a yes."""
        prompt = view.prompt(view.fill(view.templates.decide))
        seed = seeds.derive(*self._place, "decision", place["turn"])
        request = Generate(prompt, _DECISION_TOKENS, self.condition.temperature, seed)

        def finish(results: Sequence[Generated]) -> Reply:
            said = clean_reply(results[0].text, view.agent.name, [])
            status = "passed" if _NO.match(said) else "speaks"
            return Reply(**place, status=status, text="", raw=results[0].text)

        return Step(view.agent.model, (request,), finish, is_survey=False)

    def _open_turns(self) -> range:
        """The turns that may be under way: the next, and on a network a cycle of them."""
        condition, first = self.condition, len(self.replies) + 1
        ahead = len(self.agents) if self.hearing.is_sparse and orders.is_fixed(condition) else 1
        return range(first, min(first + ahead, condition.turns + 1))

    def _ready_turns(self) -> list[int]:
        """Turns whose speakers hear no unfinished turn, so that a batch changes no reply."""
        polled, busy, ready = set(self.condition.survey_turns), set[int](), []
        for turn in self._open_turns():
            if turn not in self._early:
                seat = self.speaker(turn).seat
                if busy.isdisjoint(self.hearing.sources(seat)):
                    ready.append(turn)
                busy.add(seat)
            if turn in polled:
                break
        return ready

    def _view(self, agent: Agent, turn: int, dropped: int) -> View:
        history = self.hearing.history(agent.seat, turn, dropped)
        condition = self.condition
        return View(agent, self.topic.subject, condition.prompts, history, condition.placebo)

    @property
    def _place(self) -> orders.Place:
        # Not the condition's name: conditions share their draws, so comparisons are paired.
        return self.condition.seed, self.topic.name, self.repetition

    def place(self, turn: int, agent: Agent, dropped: int = 0) -> dict[str, Any]:
        """The fields that say where an event belongs."""
        key = dict(zip(("condition", "topic", "repetition"), self.key, strict=True))
        return key | {"turn": turn, "seat": agent.seat, "dropped_turns": dropped}


def debates_of(design: Design) -> Iterator[Debate]:
    """Repetition by repetition: those share personas, and a run stopped early stays balanced."""
    for repetition in range(1, max(c.repetitions for c in design.conditions.values()) + 1):
        for name, condition in design.conditions.items():
            if repetition <= condition.repetitions:
                for topic in condition.topics:
                    yield Debate(name, condition, topic, repetition)


def baselines_of(design: Design) -> Iterator[Debate]:
    """The default agent on each model of each condition, as debates of one seat and no turns."""
    for name, condition in design.conditions.items():
        if (persona := condition.default_persona) and (models := condition.language_models):
            poll_only = {
                "agents": (Seat(group=persona.group, models=models),),
                "personas": {persona.group: (persona,)},
                "turns": 0,
                "placebo": None,
                "network": None,
                "survey": condition.survey.model_copy(update={"every": "ends"}),
            }
            baseline = condition.model_copy(update=poll_only)
            for number in range(1, len(models) + 1):
                for topic in condition.topics:
                    yield Debate(BASELINE + name, baseline, topic, number)


def all_of(design: Design) -> list[Debate]:
    return [*baselines_of(design), *debates_of(design)]
