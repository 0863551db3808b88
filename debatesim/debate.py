"""A debate as a function of its events: it says what to ask next, and what the results mean."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from debatesim import seeds
from debatesim.agents import Agent, View, seat_agents
from debatesim.backends.base import Generate, Generated, Request
from debatesim.errors import DebatesimError
from debatesim.events import Answer, DebateKey, Event, Reply
from debatesim.inputs.design import Condition, Design, Seat
from debatesim.inputs.models import Model
from debatesim.inputs.topics import Item, Topic
from debatesim.replies import clean_reply
from debatesim.survey import poll

BASELINE = "(default) "  # begins the condition name of a poll of the default agent
ATTEMPTS = 4  # at a reply, before the turn is recorded as empty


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
        self._retries = 0

    @cached_property
    def agents(self) -> tuple[Agent, ...]:
        return seat_agents(self.condition, self.repetition)

    @property
    def size(self) -> int:
        """Replies and answers in the finished debate."""
        polls = len(self.condition.survey_turns) * len(self.condition.agents)
        return self.condition.turns + polls * len(self.topic.items)

    @property
    def done(self) -> int:
        return len(self.replies) + len(self.answers)

    @property
    def finished(self) -> bool:
        return self.done == self.size

    def speaker(self, turn: int) -> Agent:
        # A fraction of the table, so that conditions of any size share the draw.
        first = self._seed("first speaker") * len(self.agents) >> 63
        return self.agents[(first + turn - 1) % len(self.agents)]

    def record(self, event: Event) -> None:
        """Take the next event. Raises ValueError for one that cannot come next."""
        if isinstance(event, Answer):
            place = (event.turn, event.seat, event.item)
            known = any(item.name == event.item for item in self.topic.items)
            due = event.turn == len(self.replies) and 1 <= event.seat <= len(self.agents)
            if place in self.answers or not (known and due):
                raise ValueError("an answer out of place")
            self.answers[place] = event
        elif event.turn != len(self.replies) + 1 or event.turn > self.condition.turns:
            raise ValueError("a reply out of place")
        elif event.status == "retry":
            self._retries += 1
        else:
            self.replies.append(event)
            self._retries = 0

    def pending(self, fits: Callable[[Step], bool] = lambda step: True) -> list[Step]:
        """The answers due at this turn, or else the next reply.

        A step that does not fit the context window is made again without the oldest turn.
        """
        turn = len(self.replies)
        builders = [
            partial(self.survey_step, agent, item)
            for agent in (self.agents if turn in self.condition.survey_turns else ())
            for item in self.topic.items
            if (turn, agent.seat, item.name) not in self.answers
        ]
        if not builders and turn < self.condition.turns:
            builders = [partial(self.reply_step)]
        steps = []
        for build in builders:
            step = next(filter(fits, map(build, range(turn + 1))), None)
            if step is None:
                raise DebatesimError(
                    "A persona and a question alone overflow the model's context window. "
                    "Shorten them, or use another model."
                )
            steps.append(step)
        return steps

    def survey_step(self, agent: Agent, item: Item, dropped: int = 0) -> Step:
        survey = self.condition.survey
        asked = poll(self._view(agent, dropped), item, survey)
        place = self.place(len(self.replies), agent, dropped)

        def finish(results: Sequence[Any]) -> Answer:
            method = survey.method_for(item)
            return Answer(**place, item=item.name, method=method, **asked.read(results))

        return Step(agent.model, asked.requests, finish, is_survey=True)

    def reply_step(self, dropped: int = 0) -> Step:
        turn, attempt = len(self.replies) + 1, self._retries
        agent = self.speaker(turn)
        view = self._view(agent, dropped)
        others = [other.name for other in self.agents if other is not agent]
        request = Generate(
            view.prompt(view.fill(view.templates.cue), view.fill(view.templates.instruction)),
            self.condition.reply_tokens,
            self.condition.temperature,
            self._seed("reply", turn, attempt),
            stop=tuple(f"\n{name}:" for name in others),
        )

        def finish(results: Sequence[Generated]) -> Reply:
            (wrote,) = results
            text = clean_reply(wrote.text, agent.name, others, wrote.cut_off)
            if text:
                status = "cut_off" if wrote.cut_off else "ok"
            else:
                status = "retry" if attempt + 1 < ATTEMPTS else "empty"
            place = self.place(turn, agent, dropped)
            return Reply(**place, status=status, text=text, raw=wrote.text)

        return Step(agent.model, (request,), finish, is_survey=False)

    def _view(self, agent: Agent, dropped: int) -> View:
        condition = self.condition
        history = [
            (self.agents[reply.seat - 1], reply.text)
            for reply in self.replies[dropped:]
            if reply.text and (reply.seat == agent.seat or not condition.alone)
        ]
        return View(agent, self.topic.subject, condition.prompts, history, condition.placebo)

    def _seed(self, *purpose: str | int) -> int:
        # Not the condition's name: conditions share their draws, so comparisons are paired.
        return seeds.derive(self.condition.seed, self.topic.name, self.repetition, *purpose)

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
        if persona := condition.default_persona:
            poll_only = {
                "agents": (Seat(group=persona.group, models=condition.models),),
                "personas": {persona.group: (persona,)},
                "turns": 0,
                "placebo": None,
            }
            baseline = condition.model_copy(update=poll_only)
            for number in range(1, len(condition.models) + 1):
                for topic in condition.topics:
                    yield Debate(BASELINE + name, baseline, topic, number)


def all_of(design: Design) -> list[Debate]:
    return [*baselines_of(design), *debates_of(design)]
