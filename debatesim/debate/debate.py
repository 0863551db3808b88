"""A debate as a function of its events: it says what to ask next, and what the results mean."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.component import Component
from debatesim.agents.partner import Partner, drawn
from debatesim.agents.turn import Query, Step, Turn
from debatesim.debate import orders
from debatesim.debate.controls import dealt_subject, with_subject
from debatesim.debate.hearing import Hearing
from debatesim.debate.notes import Notes
from debatesim.debate.seating import seat_agents
from debatesim.design.condition import Condition
from debatesim.design.models import Model
from debatesim.design.topics import Item, Topic
from debatesim.events import Answer, DebateKey, Event, Note, Reply
from debatesim.prompting.cleaning import is_refusal
from debatesim.prompting.forms import FORMS
from debatesim.prompting.forms.chat import Chat
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.templates import INSTRUCTION, WORDS_A_TOKEN
from debatesim.prompting.view import Speaker, View
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError
from debatesim.survey import name_for, poll
from debatesim.survey.balanced import like_for_like

ATTEMPTS = 4  # at a reply. The last one stands, whatever it is.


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
        self._early: dict[int, Reply] = {}  # finished ahead of a turn that they do not hear
        self._retries: Counter[int] = Counter()  # by turn
        self.redraws: Counter[int] = Counter()  # those among them that had a fault
        self.censored: set[int] = set()  # turns that lost a draft for the side that it took
        self._drafts: dict[int, Reply] = {}  # by turn, until they are checked
        self._willing: set[int] = set()  # turns whose speaker has decided to speak

    @property
    def id(self) -> str:
        """What users call it."""
        return "/".join(map(str, self.key))

    @cached_property
    def agents(self) -> tuple[Agent, ...]:
        return seat_agents(self.condition, self.repetition)

    @property
    def models(self) -> set[Model]:
        return {model for agent in self.agents for model in (agent.model, agent.rater)}

    @cached_property
    def surveyed(self) -> list[Agent]:
        return [a for a in self.agents if all(component.surveyed for component in a.components)]

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(self.condition, self.repetition, self.agents)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.agents, self.hearing)

    @cached_property
    def size(self) -> int:
        """Replies and answers in the finished debate."""
        polls = len(self._survey_turns) * len(self.surveyed)
        return self.condition.turns + polls * len(self.topic.items)

    @property
    def done(self) -> int:
        return len(self.replies) + len(self._early) + len(self.answers)

    @property
    def finished(self) -> bool:
        return self.done == self.size and not any(self.notes.due(self.replies))

    @cached_property
    def stance(self) -> Mapping[str, float]:
        """By item, that of the partner who was drawn for this debate, if it has one."""
        seats = (seat for seat in self.condition.agents if seat.option(Partner.name))
        return next((drawn(seat, self._place)["stance"] for seat in seats), {})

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
            known &= event.turn in self._survey_turns
            if place in self.answers or not known or event.turn > len(self.replies):
                raise ValueError("an answer out of place")
            self.answers[place] = event
        elif isinstance(event, Note):
            self.notes.add(event)
        elif event.turn not in self._open_turns() or event.turn in self._early:
            raise ValueError("a reply out of place")
        elif event.status in ("draft", "cut_draft"):
            self._drafts[event.turn] = event
        elif event.status in ("retry", "redrawn"):
            self._drafts.pop(event.turn, None)
            self._retries[event.turn] += 1
            if event.status == "redrawn":
                self.redraws[event.turn] += 1
            if any(event.fault == c.censors for c in self.agents[event.seat - 1].components):
                self.censored.add(event.turn)
        elif event.status == "speaks":
            self._willing.add(event.turn)
        else:
            self.hearing.add(event)
            self._early[event.turn] = event
            while len(self.replies) + 1 in self._early:
                self.replies.append(self._early.pop(len(self.replies) + 1))

    def pending(self, fits: Callable[[Step], bool] = lambda step: True) -> list[Step]:
        """The notes due at this turn, or else the answers, or else the replies that can begin.

        A step that does not fit the context window is made again without the oldest turn.
        """
        unanswered = self._unanswered()
        first = [place for place in unanswered if place[0] == 0]  # which a state may start from
        builders = (
            [partial(self.note_step, *due) for due in self.notes.due(self.replies) if not first]
            or [partial(self.survey_step, a, item, turn=t) for t, a, item in first or unanswered]
            or [partial(self.reply_step, turn=ready) for ready in self._ready_turns()]
        )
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

    def _unanswered(self) -> list[tuple[int, Agent, Item]]:
        """Up to this turn. An earlier answer is asked again if its line was lost from the log."""
        turns = [turn for turn in self._survey_turns if turn <= len(self.replies)]
        each = len(self.surveyed) * len(self.topic.items)
        if len(self.answers) >= each * len(turns):
            return []
        places = product(turns, self.surveyed, self.topic.items)
        return [(t, a, item) for t, a, item in places if (t, a.seat, item.name) not in self.answers]

    @cached_property
    def _survey_turns(self) -> list[int]:
        return self.condition.survey_turns

    def note_step(self, turn: int, agent: Agent, component: Component, dropped: int = 0) -> Step:
        fork = self.condition.fork
        heard = replace(
            self._turn(agent, turn, dropped),
            heard=self.hearing.news(agent.seat, self.replies[turn - 1]),
            # Talk that a fork took over may have had another subject.
            off_topic=bool(self.condition.placebo or (fork and turn <= fork.shared)),
        )
        query = component.take_in(heard)

        def finish(results: Sequence[Any]) -> Note:
            return Note(**heard.place, component=component.name, state=query.read(results))

        return Step(agent.rater, query.requests, finish, is_survey=True)

    def survey_step(
        self, agent: Agent, item: Item, dropped: int = 0, turn: int | None = None
    ) -> Step:
        """A component's answer, or else a poll."""
        turn = len(self.replies) if turn is None else turn
        for component in filter(lambda component: component.has_state, agent.components):
            over = replace(self._turn(agent, turn, 0), states=self.notes.states(agent, turn))
            if own := component.answer(over, item):
                break
        else:
            return self.poll_step(agent, item, dropped, turn)
        answer = Answer(**over.place, item=item.name, method=own[0], **own[1])
        return Step(agent.rater, (), lambda _: answer, is_survey=True)

    def poll_step(
        self,
        agent: Agent,
        item: Item,
        dropped: int = 0,
        turn: int | None = None,
        history: Sequence[tuple[Agent, str]] | None = None,  # in place of what the agent heard
    ) -> Step:
        survey, turn = self.condition.survey, len(self.replies) if turn is None else turn
        for component in agent.components:
            survey = component.survey(survey)
        view = self._view(agent, turn, dropped)
        asked = poll(view if history is None else replace(view, history=history), item, survey)
        place = self.place(turn, agent, dropped)

        def finish(results: Sequence[Any]) -> Answer:
            reading = asked.read(results)
            first = self.answers.get((0, agent.seat, item.name))
            if first and first.parts:
                reading = like_for_like(reading, {"score": first.score, "parts": first.parts}, item)
            return Answer(**place, item=item.name, method=name_for(item, survey), **reading)

        return Step(agent.rater, asked.requests, finish, is_survey=True)

    def reply_step(self, dropped: int = 0, turn: int | None = None) -> Step:
        turn = turn or len(self.replies) + 1
        agent, attempt = self.speaker(turn), self._retries[turn]
        due = self._turn(agent, turn, dropped)
        view, place = due.view, due.place
        for component in agent.components:
            if step := component.take_turn(due):
                return step
        if draft := self._drafts.get(turn):
            return self._check_step(due, draft)
        # In a population an agent knows only those whom it remembers.
        known = [who for who, _ in view.history] if self.condition.network else self.agents
        others = list(dict.fromkeys(other.name for other in known if other.seat != agent.seat))
        asides = [component.before_reply(due) for component in agent.components]
        words = str(max(int(self.condition.reply_tokens * WORDS_A_TOKEN), 1))
        _, topic, repetition = self._place
        instruction = view.fill(INSTRUCTION, words=words)
        if view.placebo and self.topic.subject.lower() in instruction.lower():
            instruction = ""  # it would bring the topic into small talk
        seed = self.condition.seed + self.condition.draw
        draw = (seed, repetition) if self.condition.shares_talk else (seed, topic, repetition)
        request = Generate(
            view.form.reply(view, [*asides, instruction]),
            self.condition.reply_tokens,
            self.condition.temperature,
            seeds.derive(*draw, "reply", turn, attempt),
            stop=view.form.stops(others),
        )

        def finish(results: Sequence[Generated]) -> Reply:
            (wrote,) = results
            text = view.form.words(wrote, agent.name, others)
            last = attempt + 1 == ATTEMPTS
            faults = (component.fault(due, text) for component in agent.components)
            if wrote.refused or (agent.model.is_language_model and is_refusal(text)):
                status, text = "refused", ""
            elif not text:
                status = "empty" if last else "retry"
            elif not last and (fault := next(filter(None, faults), None)):
                return Reply(**place, status="redrawn", text="", raw=wrote.text, fault=fault)
            elif not last and self._check(due, text):
                status = "cut_draft" if wrote.cut_off else "draft"
            else:
                status = "cut_off" if wrote.cut_off else "ok"
            return Reply(**place, status=status, text=text, raw=wrote.text)

        return Step(agent.model, (request,), finish, is_survey=False)

    def _check(self, due: Turn, text: str) -> Query | None:
        components = self.agents[due.view.agent.seat - 1].components
        checks = (component.check(due, text) for component in components)
        return next(filter(None, checks), None)

    def _check_step(self, due: Turn, draft: Reply) -> Step:
        check = self._check(due, draft.text)

        def finish(results: Sequence[Any]) -> Reply:
            if check and (fault := check.read(results)):
                return draft.model_copy(update={"status": "redrawn", "text": "", "fault": fault})
            status = "cut_off" if draft.status == "cut_draft" else "ok"
            return draft.model_copy(update={"status": status})

        return Step(due.view.agent.model, check.requests if check else (), finish, is_survey=True)

    def _open_turns(self) -> range:
        """The turns that may be under way: the next, and on a network a cycle of them."""
        condition, first = self.condition, len(self.replies) + 1
        together = self.hearing.is_sparse and orders.is_fixed(condition) and not self.notes.keepers
        ahead = len(self.agents) if together else 1
        return range(first, min(first + ahead, condition.turns + 1))

    def _ready_turns(self) -> list[int]:
        """Turns whose speakers hear no unfinished turn, so that a batch changes no reply."""
        polled, busy, ready = set(self._survey_turns), set[int](), []
        for turn in self._open_turns():
            if turn not in self._early:
                seat = self.speaker(turn).seat
                if busy.isdisjoint(self.hearing.sources(seat)):
                    ready.append(turn)
                busy.add(seat)
            if turn in polled:
                break
        return ready

    def _turn(self, agent: Agent, turn: int, dropped: int) -> Turn:
        # A briefing, such as one to persuade, would bring the topic into small talk. Surveys keep
        # it, so that the control has what reading it does.
        view = self._view(agent, turn, dropped, briefed=not self.condition.placebo)
        place = self.place(turn, agent, dropped)
        spoken, willing = self.hearing.spoken(agent.seat), turn in self._willing
        states = self.notes.states(agent, turn - 1)
        due = Turn(view, self.condition, self.topic, place, self._place, spoken, willing, states)
        if not self.notes.keepers:
            return due
        answers = (self.answers.get((0, agent.seat, item.name)) for item in self.topic.items)
        first = {a.item: a.score for a in answers if a and a.score is not None}
        own, crossed = self.respondents.get(agent.persona.name, {}), partial(self._crossed, turn)
        return replace(due, first=first, respondent=own, has_crossed=crossed)

    def _crossed(self, turn: int, speaker: Speaker) -> bool:
        agent = self.agents[speaker.seat - 1]
        keepers = (c for c in agent.components if c.has_state and speaker.seat)
        sides = {component.side(self._turn(agent, turn, 0)) for component in keepers}
        return bool(sides - {None, self.topic.side_of(agent.persona)})

    def _view(self, agent: Agent, turn: int, dropped: int, briefed: bool = True) -> View:
        condition = self.condition
        messages, before_fork = self.hearing.messages(agent.seat, turn, dropped, briefed), None
        if (fork := condition.fork) and (count := sum(at <= fork.shared for at, _, _ in messages)):
            subjects = fork.placebo or [self.topic.subject]
            before_fork = count, dealt_subject(subjects, self.repetition)
        return View(
            agent,
            self.topic.subject,
            condition.prompts,
            [(speaker, text) for _, speaker, text in messages],
            placebo=condition.small_talk or None,
            traits=[component.trait for component in agent.components if component.trait],
            warm_up=condition.warm_up,
            before_fork=before_fork,
            # A person is shown messages, whatever the models read.
            form=FORMS[condition.form if agent.model.is_language_model else Chat.name],
        )

    @property
    def _place(self) -> seeds.Place:
        # Not the condition's name: conditions share their draws, so comparisons are paired.
        return self.condition.seed, self.topic.name, self.repetition

    def place(self, turn: int, agent: Agent, dropped: int = 0) -> dict[str, Any]:
        """The fields that say where an event belongs."""
        key = dict(zip(("condition", "topic", "repetition"), self.key, strict=True))
        return key | {"turn": turn, "seat": agent.seat, "dropped_turns": dropped}
