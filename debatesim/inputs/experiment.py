"""An experiment as users write it, and its resolution into a design."""

import logging
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from debatesim.debate.orders import ORDERS
from debatesim.design.condition import Condition, Survey
from debatesim.design.experiment import Design, Wish
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import repeated
from debatesim.design.topics import Topic
from debatesim.inputs import builtin, network, sauce
from debatesim.inputs.controls import check_wish, with_controls
from debatesim.inputs.factors import Cell, cells
from debatesim.inputs.files import Document, read_json, read_yaml
from debatesim.inputs.hypotheses import resolved
from debatesim.inputs.keys import MAX_TURNS, ConditionKeys, ExperimentKeys, Prompts, stated
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import ModelLike, located, read_model
from debatesim.inputs.panel import read_panel
from debatesim.inputs.personas import available_personas, read_personas
from debatesim.inputs.python_experiment import Experiment, as_data
from debatesim.inputs.seating import Seating
from debatesim.inputs.seats import personas_of, seats_of
from debatesim.inputs.source import Source
from debatesim.inputs.topics import read_topic
from debatesim.inputs.validation import validate
from debatesim.support.errors import InputError, suggest
from debatesim.survey import METHODS, conflict

log = logging.getLogger(__name__)

ExperimentLike = str | Path | Mapping[str, Any] | Experiment
MAX_EVENTS = 2_000_000
MAX_DEBATES = 100_000
POPULATION_MEMORY = 10
_AS_WRITTEN = {"reply_tokens", "temperature", "seed", "alone", "warm_up", "continues"}


def read_experiment(
    given: ExperimentLike,
    model: ModelLike | None = None,
    opposites: Mapping[str, str | None] | None = None,
) -> Design:
    """Check an experiment and all that it names. `model` replaces its top-level model."""
    if isinstance(given, Mapping | Experiment):
        source = Source(Document("experiment", as_data(given)), Path())
    else:
        path = builtin.locate("experiment", given)
        read = read_json if path.suffix.lower() == ".json" else read_yaml
        source = Source(read(path), path.parent)
    if sauce.is_config(source.document):
        return sauce.read_config(source.document, source.home, model)
    written = validate(ExperimentKeys, source.document)
    seating = None
    if written.panel is not None:
        survey = read_panel(written.panel, source.home)
        seating = Seating(survey, written.seed, opposites or {})
    if model is None and "model" not in written.model_fields_set:
        written = _on_the_adapters_base(written, source)
    resolver, conditions = _Resolver(source, written, model, seating), {}
    for cell in cells(written, source.document):
        if cell.name.startswith("(") or cell.name in conditions:
            raise source.error(
                ("conditions", cell.name), "give it another name, that starts with a letter."
            )
        conditions[cell.name] = resolver.condition(cell)
    for cell in cells(written, source.document):
        with source.at(cell.place("control")):
            check_wish(resolver.wishes[cell.name].control, conditions[cell.name], conditions)
    hypotheses = {}
    for name, claim in written.hypotheses.items():
        with source.at(("hypotheses", name)):
            hypotheses[name] = resolved(claim, conditions)
    # The default judge reads English alone, and takes a persona's side from its group.
    suits = not seating and all(c.language == "English" for c in conditions.values())
    with source.at(("judge",)):
        judge = written.judge if suits or "judge" in written.model_fields_set else None
        judge = judge and located(judge, source.home)
    design = Design(
        conditions=conditions,
        wishes=resolver.wishes,
        colors=_colors(source, written, conditions),
        labels={g: label for g, label in resolver.labels.items() if g != label},
        hypotheses=hypotheses,
        judge=judge,
        panel=seating.survey.panel if seating else None,
        opposites=seating.opposites if seating else {},
    )
    precisions = {(m.name, m.quantize, m.dtype) for m in design.models if m.is_local}
    if twice := repeated(name for name, _, _ in precisions):
        log.warning("%s is used at more than one precision, which by itself moves scores.", twice)
    for warning in design.foreign_bases + design.twins:
        log.warning("%s", warning)
    for lack in design.without_view:
        log.warning("%s To give them one, name the subject in their narratives.", lack)
    design = with_controls(design)
    for name, claim in hypotheses.items():
        tested = design.conditions[str(claim.condition)]
        if claim.group and not (claim.minus or tested.control or tested.placebo):
            log.warning("The hypothesis %s has no control, and will get no verdict.", name)
    return design


def _on_the_adapters_base(written: ExperimentKeys, source: Source) -> ExperimentKeys:
    """Where no model is named, plain seats take the base that the tuned ones share."""
    owns = [written, *(cell.own for cell in cells(written, source.document))]
    owners: list[Any] = [owner for own in owns for owner in (own, *own.agents)]
    named = {m for o in owners if "model" in o.model_fields_set for m in o.model or ()}
    try:
        bases = {m.name for m in (located(m, source.home) for m in named) if m.interventions}
    except InputError:  # which is raised again, with its place
        return written
    base = (Model(name=bases.pop()),) if len(bases) == 1 else written.model
    return written.model_copy(update={"model": base})


def _colors(
    source: Source, written: ExperimentKeys, conditions: Mapping[str, Condition]
) -> dict[str, str]:
    groups = {group for condition in conditions.values() for group in condition.personas}
    for group in written.colors.keys() - groups:
        raise source.error(("colors",), f"no seat is a '{group}'. {suggest(group, groups)}")
    files = builtin.shipped("group").items()
    return {g: read_yaml(file).data["color"] for g, file in files if g in groups} | written.colors


def _events(condition: Condition) -> int:
    polls = len(condition.survey_turns) * len(condition.agents)
    each = sum(condition.turns + polls * len(topic.items) for topic in condition.topics)
    return each * condition.repetitions


class _Resolver:
    def __init__(
        self, source: Source, top: ExperimentKeys, model: ModelLike | None, seating: Seating | None
    ) -> None:
        self._source = source
        self._top = top
        self._seating = seating
        self._read_topic = cache(read_topic)
        self._read_personas = cache(read_personas)
        self._languages: dict[str, Language] = {}
        self._events = self._debates = 0
        self.wishes: dict[str, Wish] = {}
        self._topics: dict[str, Topic] = {}
        self._top_models = (
            source.models(top.model, ("model",), None) if model is None else (read_model(model),)
        )
        self.labels = dict(seating.survey.sample.names) if seating else {}

    def condition(self, cell: Cell) -> Condition:
        source, own, place, seating = self._source, cell.own, cell.place, self._seating
        settings = self._top.model_copy(update=stated(own))
        given = self._top.model_fields_set | own.model_fields_set
        models = self._top_models
        if "model" in own.model_fields_set:
            models = source.models(own.model, place("model"), models[0])
        language = self._language(cell, settings)
        prompts = Prompts().model_dump() | language.prompts
        prompts |= stated(self._top.prompts) | stated(own.prompts)
        # A crowd has other defaults: a poll of all after each turn would cost its square.
        survey = Survey(every="cycle" if settings.network or seating else "turn")
        survey = survey.model_copy(update=stated(self._top.survey) | stated(own.survey))
        if survey.method and survey.method not in METHODS:
            at = (*place("survey"), "method")
            raise source.error(at, METHODS.unknown("method", survey.method))
        topics = self._topics_of(cell, settings, survey, prompts)
        self.labels |= {a.group.lower(): a.group for a in settings.agents if not a.group.islower()}
        available = self._personas(cell, settings, language)
        if seating:
            settings = self._at_tables(cell, settings, seating, given)
        placebos = dict.fromkeys(["true", "yes", "on"], language.placebo)
        silent = settings.placebo.lower() in ("false", "no", "off")
        playable = {DEFAULT_GROUP: available[DEFAULT_GROUP]} if seating else available
        seats = seats_of(source, cell, settings, models, topics, playable, not silent)
        turns, in_cycles = self._turns(cell, len(seats), bool(settings.network))
        condition = Condition(
            agents=seats,
            topics=topics,
            personas=seating.personas(prompts)
            if seating
            else personas_of(source, cell, seats, available, bool(settings.network)),
            repetitions=settings.repetitions,
            turns=turns,
            placebo=None if silent else placebos.get(settings.placebo.lower(), settings.placebo),
            default_persona=available[DEFAULT_GROUP][0] if settings.default_attitude else None,
            survey=survey,
            prompts=prompts,
            order=settings.order or ("shuffled" if settings.network else "counterbalanced"),
            memory=POPULATION_MEMORY
            if settings.network and "memory" not in given
            else settings.memory,
            moderator={
                turn: source.text(text, (*place("moderator"), str(turn)))
                for turn, text in settings.moderator.items()
            },
            **settings.model_dump(include=_AS_WRITTEN),
            language=language.name,
            levels=cell.levels,
            tables=seating.tables if seating else (),
            in_cycles=bool(seating) and in_cycles,
        )
        self._check(cell, condition)
        self.wishes[cell.name] = Wish(control=settings.control, placebo=language.placebo)
        if settings.network is None:
            return condition
        with source.at(place("network")):
            groups = [seat.group for seat in seats]
            drawn = network.draw(
                settings.network, groups, settings.repetitions, settings.seed, source.home
            )
        return condition.model_copy(update={"network": drawn})

    def _language(self, cell: Cell, settings: ConditionKeys) -> Language:
        if (key := str(settings.language)) not in self._languages:
            with self._source.at(cell.place("language")):
                self._languages[key] = read_language(settings.language, self._source.home)
        return self._languages[key]

    def _at_tables(
        self, cell: Cell, settings: ConditionKeys, seating: Seating, given: set[str]
    ) -> ConditionKeys:
        by_seat = {
            "personas": settings.personas,
            "network": settings.network,
            "order": isinstance(settings.order, tuple),
        }
        for key in filter(by_seat.get, by_seat):
            raise self._source.error(cell.place(key), "the panel says who sits where. Remove this.")
        with self._source.at(cell.place("agents")):
            agents = seating.agents(settings.agents)
        meetings = settings.repetitions if "repetitions" in given else 1
        count = meetings * len(seating.tables)
        return settings.model_copy(update={"agents": agents, "repetitions": count})

    def _turns(self, cell: Cell, seats: int, population: bool) -> tuple[int, bool]:
        """From `turns` or `cycles`, whichever was stated last, and whether it was cycles."""
        source = cell.own if cell.own.model_fields_set & {"turns", "cycles"} else self._top
        cycles, usual = source.cycles, "turns" not in source.model_fields_set
        if cycles is None and usual and self._seating:
            cycles = 1
        if cycles is None:
            if usual and seats > source.turns and population:
                raise self._source.error(
                    cell.place("agents"), f"{seats} agents need more than 9 turns. Set 'cycles'."
                )
            return source.turns, False
        if cycles * seats > MAX_TURNS:
            raise self._source.error(cell.place("cycles"), f"over {MAX_TURNS:,} turns. Use fewer.")
        return cycles * seats, True

    def _check(self, cell: Cell, condition: Condition) -> None:
        error, place = self._source.error, cell.place
        order, seats = condition.order, len(condition.agents)
        turns = min(condition.at(n + 1).turns for n in range(len(condition.tables) or 1))
        if isinstance(order, str) and order not in ORDERS:
            raise error(place("order"), ORDERS.unknown("order", order))
        if isinstance(order, tuple) and not 1 <= min(order) <= max(order) <= seats:
            raise error(place("order"), f"seats count from 1 to {seats}.")
        if not all(1 <= turn <= turns for turn in condition.moderator):
            raise error(place("moderator"), f"turns count from 1 to {turns}.")
        if isinstance(every := condition.survey.every, tuple) and max(every, default=0) > turns:
            raise error(place("survey"), f"'every' goes past the last turn, {turns}.")
        if not turns and any(seat.option("briefing") for seat in condition.agents):
            raise error(place("turns"), "a briefing follows the first survey. Give 1 turn or more.")
        self._events += _events(condition)
        self._debates += condition.repetitions * len(condition.topics)
        # A run holds all of them in memory.
        if self._events > MAX_EVENTS or self._debates > MAX_DEBATES:
            raise error(
                ("repetitions",),
                f"over {MAX_DEBATES:,} debates, or {MAX_EVENTS:,} replies and answers. Split the "
                "experiment.",
            )

    def _topics_of(
        self, cell: Cell, settings: ConditionKeys, survey: Survey, prompts: Mapping[str, str]
    ) -> tuple[Topic, ...]:
        source, place, seating = self._source, cell.place, self._seating
        proposals = seating.survey.proposals if seating else {}
        if not settings.topics:
            example = next((own.item for own in proposals.values()), "climate_change")
            raise source.error(place("topics"), f"list one or more, such as: topics: [{example}]")
        topics: dict[str, Topic] = {}
        for n, given in enumerate(settings.topics):
            at = (*place("topics"), n)
            if isinstance(given, Topic):
                topic, origin = given, given.name
            elif seating and given.lower() in proposals:
                topic, origin = seating.topic(given, prompts), given
            elif seating and not (Path(given).suffix or given in builtin.shipped("topic")):
                hint = suggest(given, proposals)
                raise source.error(at, f"the panel has no item '{given}'. {hint}")
            else:
                with source.at(at):
                    path = builtin.locate("topic", given, source.home)
                topic, origin = self._read_topic(path), str(path)
            if not topic.items:
                raise source.error((*at, "items"), "list at least 1.")
            if topic.name in topics or self._topics.setdefault(topic.name, topic) != topic:
                raise source.error(
                    at, f"a second topic is named '{topic.name}'. Remove or rename it."
                )
            topics[topic.name] = topic
            for item in topic.items:
                if problem := conflict(item, survey):
                    raise source.error(place("survey"), f"{problem} ({origin})")
        return tuple(topics.values())

    def _personas(
        self, cell: Cell, settings: ConditionKeys, language: Language
    ) -> dict[str, list[Persona]]:
        own: list[Persona] = []
        for n, given in enumerate(settings.personas):
            if isinstance(given, Persona):
                own.append(given)
                continue
            with self._source.at((*cell.place("personas"), n)):
                path = builtin.locate("persona file", given, self._source.home)
            own += self._read_personas(path)
        return available_personas(own, language.persona)
