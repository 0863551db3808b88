"""From one cell of an experiment to its condition, with every text and default spelled out."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from debatesim.agents.briefing import Briefing
from debatesim.debate.schedules import SCHEDULES
from debatesim.design.condition import MAX_DEBATES, MAX_EVENTS, MAX_TURNS, Condition, Seat, Survey
from debatesim.design.experiment import Wish
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.topics import Topic
from debatesim.inputs import builtin, network
from debatesim.inputs.blanks import Blanks
from debatesim.inputs.factors import Cell
from debatesim.inputs.keys import Prompts, stated
from debatesim.inputs.languages import read_language
from debatesim.inputs.messages import with_each
from debatesim.inputs.models import located
from debatesim.inputs.personas import available_personas, read_personas
from debatesim.inputs.phases import check_closing_items, with_phases
from debatesim.inputs.seating import Seating
from debatesim.inputs.seats import personas_of, seats_of
from debatesim.inputs.topics import read_topic
from debatesim.prompting.forms import FORMS
from debatesim.prompting.templates import INSTRUCTION, LENGTH
from debatesim.support.errors import InputError, suggest
from debatesim.survey import METHODS, conflict

POPULATION_MEMORY = 10
_AS_WRITTEN = {"form", "reply_tokens", "temperature", "seed", "alone", "continues"}


class Resolver:
    """Makes conditions of cells, and keeps what they have in common."""

    def __init__(
        self, models: tuple[Model, ...], seating: Seating | None, messages: Mapping[str, str]
    ) -> None:
        self._models = models
        self._messages = messages
        self._seating = seating
        self._read_topic = cache(read_topic)
        self._read_personas = cache(read_personas)
        self._languages: dict[str, Language] = {}
        self._events = self._debates = 0
        self._topics: dict[str, Topic] = {}
        self.wishes: dict[str, Wish] = {}
        self.offered: dict[Persona, str] = {}  # the user's personas, and the file of each
        self.labels = dict(seating.survey.sample.names) if seating else {}

    def conditions(self, cell: Cell) -> dict[str, Condition]:
        """The cell's own, or one for each message."""
        base = self._condition(cell)
        found = {cell.name: base}
        if self._messages:
            opening = f"{cell.name}: " if cell.places or cell.name != "main" else ""
            found = {f"{opening}{own.message}": own for own in with_each(base, self._messages)}
        for name, condition in found.items():
            self._count(cell, condition)
            placebo = self.language(cell).placebo
            self.wishes[name] = Wish(control=cell.settings.control, placebo=placebo)
        return found

    def _condition(self, cell: Cell) -> Condition:
        settings, home, seating = cell.settings, cell.document.home, self._seating
        models = self._models
        if "model" in cell.places:
            with cell.at("model"):
                models = tuple(located(model, home, models[0]) for model in settings.model)
        language = self.language(cell)
        prompts = _prompts(cell, language)
        # A crowd has other defaults: a poll of all after each turn would cost its square.
        survey = Survey(every="cycle" if settings.network or seating else "turn")
        survey = Survey(every="phase") if settings.phases else survey
        survey = survey.model_copy(update=stated(settings.survey))
        if survey.method and survey.method not in METHODS:
            with cell.at("survey", "method"):
                raise InputError(METHODS.unknown("method", survey.method))
        topics = self._topics_of(cell, survey, prompts)
        self.labels |= {a.group.lower(): a.group for a in settings.agents if not a.group.islower()}
        available = self._personas(cell, language)
        if seating:
            cell = _at_tables(cell, seating)
        blanks = Blanks(cell, topics)
        seats = seats_of(cell, models, topics, blanks, fewest=1 if self._messages else 2)
        personas = seating.personas(prompts) if seating else personas_of(cell, seats, available)
        cycles = None if settings.phases else self._cycles(cell, len(seats))
        forgets = settings.network and "memory" not in settings.model_fields_set
        condition = Condition(
            agents=seats,
            staggered=_models_keep_step(seats, bool(settings.phases)),
            topics=topics,
            personas=personas,
            repetitions=cell.settings.repetitions,
            turns=settings.turns if cycles is None else cycles * len(seats),
            placebo=language.placebo if settings.placebo is True else settings.placebo or (),
            default_persona=available[DEFAULT_GROUP][0] if settings.default_attitude else None,
            survey=survey,
            prompts=prompts,
            order=settings.order or ("shuffled" if settings.network else "counterbalanced"),
            memory=POPULATION_MEMORY if forgets else settings.memory,
            moderator={
                turn: cell.document.text(text, cell.place("moderator", str(turn)))
                for turn, text in settings.moderator.items()
            },
            **settings.model_dump(include=_AS_WRITTEN),
            language=language.name,
            levels=cell.levels,
            tables=seating.tables if seating else (),
            table_topics=seating.table_topics if seating else (),
            in_cycles=bool(seating) and cycles is not None,
        )
        if settings.phases:
            condition = with_phases(condition, cell, blanks)
        check_closing_items(condition, cell, blanks)
        self._check(cell, condition)
        if settings.network is None:
            return condition
        with cell.at("network"):
            drawn = network.draw(settings.network, condition, home)
        return condition.model_copy(update={"network": drawn})

    def language(self, cell: Cell) -> Language:
        if (key := str(cell.settings.language)) not in self._languages:
            with cell.at("language"):
                self._languages[key] = read_language(cell.settings.language, cell.document.home)
        return self._languages[key]

    def _cycles(self, cell: Cell, seats: int) -> int | None:
        """None where the length is in turns."""
        settings = cell.settings
        cycles = None if "turns" in cell.places else settings.cycles
        if cycles is None and "turns" not in settings.model_fields_set:
            if self._seating:
                return 1
            if settings.network and seats > settings.turns:
                raise cell.error("agents", f"{seats} agents need more than 9 turns. Set 'cycles'.")
        if cycles and cycles * seats > MAX_TURNS:
            raise cell.error("cycles", f"over {MAX_TURNS:,} turns. Use fewer.")
        return cycles

    def _check(self, cell: Cell, condition: Condition) -> None:
        order, seats = condition.order, len(condition.agents)
        turns = min(condition.at(n + 1).turns for n in range(len(condition.tables) or 1))
        if isinstance(order, str) and order not in SCHEDULES and not condition.phases:
            raise cell.error("order", SCHEDULES.unknown("order", order))
        if isinstance(order, tuple) and not 1 <= min(order) <= max(order) <= seats:
            raise cell.error("order", f"seats count from 1 to {seats}.")
        if not all(1 <= turn <= turns for turn in condition.moderator):
            raise cell.error("moderator", f"turns count from 1 to {turns}.")
        if isinstance(every := condition.survey.every, tuple) and max(every, default=0) > turns:
            raise cell.error("survey", f"'every' goes past the last turn, {turns}.")
        if not turns and any(seat.option(Briefing.name) for seat in condition.agents):
            raise cell.error("turns", "a briefing follows the first survey. Give 1 turn or more.")

    def _count(self, cell: Cell, condition: Condition) -> None:
        self._events += condition.size
        self._debates += round(condition.debates_a_topic * len(condition.topics))
        if self._events > MAX_EVENTS or self._debates > MAX_DEBATES:
            raise cell.document.error(
                ("repetitions",),
                f"over {MAX_DEBATES:,} debates, or {MAX_EVENTS:,} replies and answers. Split the "
                "experiment.",
            )

    def _topics_of(
        self, cell: Cell, survey: Survey, prompts: Mapping[str, str]
    ) -> tuple[Topic, ...]:
        error, seating = cell.document.error, self._seating
        proposals = seating.survey.proposals if seating else {}
        listed = cell.settings.topics
        if seating and seating.table_topics:
            if listed:
                raise cell.error("topics", "the panel says what each table discusses. Remove this.")
            listed = tuple(dict.fromkeys(seating.table_topics))
        if not listed:
            example = next((own.item for own in proposals.values()), "climate_change")
            raise cell.error("topics", f"list one or more, such as: topics: [{example}]")
        topics: dict[str, Topic] = {}
        for n, given in enumerate(listed):
            at = cell.place("topics", n)
            if isinstance(given, Topic):
                topic, origin = given, given.name
            elif seating and given.lower() in proposals:
                topic, origin = seating.topic(given, prompts), given
            elif seating and not (Path(given).suffix or given in builtin.shipped("topic")):
                raise error(at, f"the panel has no item '{given}'. {suggest(given, proposals)}")
            else:
                with cell.at("topics", n):
                    path = builtin.locate("topic", given, cell.document.home)
                topic, origin = self._read_topic(path), str(path)
            if not topic.items:
                raise error((*at, "items"), "list at least 1, that is not only asked at the end.")
            if topic.name in topics or self._topics.setdefault(topic.name, topic) != topic:
                raise error(at, f"a second topic is named '{topic.name}'. Remove or rename it.")
            topics[topic.name] = topic
            for item in topic.all_items:
                if problem := conflict(item, survey):
                    raise cell.error("survey", f"{problem} ({origin})")
        return tuple(topics.values())

    def _personas(self, cell: Cell, language: Language) -> dict[str, list[Persona]]:
        own: list[Persona] = []
        for n, given in enumerate(cell.settings.personas):
            if isinstance(given, Persona):
                own.append(given)
                self.offered[given] = cell.document.name
                continue
            with cell.at("personas", n):
                path = builtin.locate("persona file", given, cell.document.home)
            own += self._read_personas(path)
            self.offered |= dict.fromkeys(self._read_personas(path), str(path))
        return available_personas(own, language.persona)


def _prompts(cell: Cell, language: Language) -> dict[str, str]:
    settings, form = cell.settings, FORMS[str(cell.settings.form)]
    prompts: dict[str, str] = Prompts().model_dump() | language.prompts | dict(form.wordings)
    prompts |= stated(settings.prompts)
    if settings.phases or any(agent.words for agent in settings.agents):
        # The usual wordings ask for two short sentences, and for the speaker's own view.
        for name, other in {INSTRUCTION.name: LENGTH.name, **form.at_any_length}.items():
            prompts[name] = prompts[other]
    return prompts | stated(settings.prompts)


def _at_tables(cell: Cell, seating: Seating) -> Cell:
    """With the panel's seats, and a repetition for each meeting of each table."""
    settings = cell.settings
    by_seat = {
        "personas": settings.personas,
        "network": settings.network,
        "order": isinstance(settings.order, tuple),
    }
    for key in filter(by_seat.get, by_seat):
        raise cell.error(key, "the panel says who sits where. Remove this.")
    with cell.at("agents"):
        agents = seating.agents(settings.agents)
    meetings = settings.repetitions if "repetitions" in settings.model_fields_set else 1
    changes = {"agents": agents, "repetitions": meetings * len(seating.tables)}
    return replace(cell, settings=settings.model_copy(update=changes))


def _models_keep_step(seats: Sequence[Seat], has_phases: bool) -> bool:
    """Whether a list of models, taken strictly in turn, would tie each to certain orders.

    Orders come round after twice as many repetitions as there are seats that change places. In
    phases those are the seats of one label.
    """
    sizes = {len(seats), *(Counter(seat.label for seat in seats).values() if has_phases else ())}
    return any(math.gcd(len(seat.models), 2 * size) > 1 for seat in seats for size in sizes)
