"""An experiment as users write it, and its resolution into a design."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from debatesim.debate.options import OPTIONS
from debatesim.debate.orders import ORDERS
from debatesim.design.experiment import Condition, Design, Seat, Survey
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import Schema, repeated
from debatesim.design.topics import Topic
from debatesim.inputs import builtin, network, sauce
from debatesim.inputs.defaults import unstated
from debatesim.inputs.files import Document, Place, read_json, read_yaml
from debatesim.inputs.hypotheses import resolved
from debatesim.inputs.keys import MAX_SEATS, MAX_TURNS, ConditionKeys, ExperimentKeys
from debatesim.inputs.models import ModelLike, located, read_model
from debatesim.inputs.partners import scripts_of
from debatesim.inputs.personas import available_personas, read_personas
from debatesim.inputs.topics import read_topic
from debatesim.inputs.validation import validate
from debatesim.support.errors import InputError, suggest
from debatesim.survey import METHODS, conflict

log = logging.getLogger(__name__)

ExperimentLike = str | Path | Mapping[str, Any]
MAX_EVENTS = 20_000_000
POPULATION_MEMORY = 10
_AS_WRITTEN = {
    "repetitions",
    "reply_tokens",
    "temperature",
    "seed",
    "alone",
    "moderator",
    "warm_up",
}
_PASTA = "the best way to cook pasta"
_PLACEBOS = {"true": _PASTA, "yes": _PASTA, "on": _PASTA, "false": None, "no": None, "off": None}


def read_experiment(source: ExperimentLike, model: ModelLike | None = None) -> Design:
    """Check an experiment and all that it names. `model` replaces its top-level model."""
    if isinstance(source, Mapping):
        document, home = Document("experiment", dict(source)), Path()
    else:
        path = builtin.locate("experiment", source)
        read = read_json if path.suffix.lower() == ".json" else read_yaml
        document, home = read(path), path.parent
    if sauce.is_config(document):
        return sauce.read_config(document, home, model)
    written = validate(ExperimentKeys, document)
    resolver = _Resolver(document, home, written, model)
    conditions = {
        name: resolver.condition(name, changes or ConditionKeys())
        for name, changes in (written.conditions or {"main": None}).items()
    }
    groups = {group for condition in conditions.values() for group in condition.personas}
    colors = {
        name: read_yaml(file).data["color"]
        for name, file in builtin.shipped("group").items()
        if name in groups
    }
    hypotheses = {}
    for name, claim in written.hypotheses.items():
        with resolver.at(("hypotheses", name)):
            hypotheses[name] = resolved(claim, conditions)
    with resolver.at(("judge",)):
        judge = written.judge and located(written.judge, home)
    design = Design(conditions=conditions, colors=colors, hypotheses=hypotheses, judge=judge)
    precisions = {(m.name, m.quantize, m.dtype) for m in design.models if m.is_local}
    if twice := repeated(name for name, _, _ in precisions):
        log.warning("%s is used at more than one precision, which by itself moves scores.", twice)
    for warning in design.foreign_bases:
        log.warning("%s", warning)
    return design


def _events(condition: Condition) -> int:
    polls = len(condition.survey_turns) * len(condition.agents)
    each = sum(condition.turns + polls * len(topic.items) for topic in condition.topics)
    return each * condition.repetitions


class _Resolver:
    def __init__(
        self, document: Document, home: Path, top: ExperimentKeys, model: ModelLike | None
    ) -> None:
        self._error = document.error
        self._home = home
        self._top = top
        self._read_topic = cache(read_topic)
        self._read_personas = cache(read_personas)
        self._events = 0
        self._topics: dict[str, Topic] = {}
        self._top_models = (
            self._models(top.model, ("model",), None) if model is None else (read_model(model),)
        )

    def condition(self, name: str, own: ConditionKeys) -> Condition:
        def place(key: str) -> Place:
            return ("conditions", name, key) if key in own.model_fields_set else (key,)

        if name.startswith("("):
            raise self._error(("conditions", name), "start the name with a letter.")
        settings = self._top.model_copy(update=_stated(own))
        models = self._top_models
        if "model" in own.model_fields_set:
            models = self._models(own.model, place("model"), models[0])
        stated = self._top.model_fields_set | own.model_fields_set
        # A population has other defaults: a poll of all after each turn would cost its square.
        survey = Survey(every="cycle" if settings.network else "turn")
        survey = survey.model_copy(update=_stated(self._top.survey) | _stated(own.survey))
        if survey.method and survey.method not in METHODS:
            at = (*place("survey"), "method")
            raise self._error(at, METHODS.unknown("method", survey.method))
        topics = self._topics_of(settings, survey, place)
        seats = self._seats(settings, models, topics, place)
        personas = self._personas_of(settings, seats, place)
        condition = Condition(
            agents=seats,
            topics=topics,
            personas={seat.group: tuple(personas[seat.group]) for seat in seats},
            turns=self._turns(own, len(seats), bool(settings.network), place),
            placebo=_PLACEBOS.get(settings.placebo.lower(), settings.placebo),
            default_persona=personas[DEFAULT_GROUP][0] if settings.default_attitude else None,
            survey=survey,
            prompts=self._top.prompts.model_dump() | _stated(own.prompts),
            order=settings.order or ("shuffled" if settings.network else "round_robin"),
            memory=POPULATION_MEMORY
            if settings.network and "memory" not in stated
            else settings.memory,
            **settings.model_dump(include=_AS_WRITTEN),
            placebo_in_surveys=False,
        )
        self._check(condition, place)
        stated |= {f"prompts.{key}" for key in _stated(self._top.prompts) | _stated(own.prompts)}
        if self._home == builtin.ROOT / "experiments":  # a later release may change these too
            stated = set()
        condition = condition.model_copy(update={"unstated": unstated(condition, stated)})
        if settings.network is None:
            return condition
        with self.at(place("network")):
            groups = [seat.group for seat in seats]
            drawn = network.draw(
                settings.network, groups, settings.repetitions, settings.seed, self._home
            )
        return condition.model_copy(update={"network": drawn})

    def _seats(
        self,
        settings: ConditionKeys,
        models: tuple[Model, ...],
        topics: Sequence[Topic],
        place: Callable[[str], Place],
    ) -> tuple[Seat, ...]:
        count = sum(agent.count for agent in settings.agents)
        if not 2 <= count <= MAX_SEATS:
            few = "list two or more, such as: agents: [republican, democrat]"
            raise self._error(
                place("agents"), few if count < 2 else f"over {MAX_SEATS:,} seats. Use fewer."
            )
        seats: list[Seat] = []
        for n, agent in enumerate(settings.agents):
            own, cast = models, []
            if agent.stand_in:
                kind, name = agent.stand_in
                own, narrative = (Model(backend=kind),), f"A {kind} seat."
                cast = [Persona(name=agent.name or name, group=agent.group, narrative=narrative)]
            elif agent.model:
                own = self._models(agent.model, (*place("agents"), n), models[0])
            chosen = vars(settings) | _stated(agent)
            options = {option.name: chosen.get(option.name) for option in OPTIONS}
            if agent.partner:
                with self.at((*place("agents"), n, "partner")):
                    options["partner"] = scripts_of(agent.partner, topics, self._home)
            seats += [
                Seat(group=agent.group, models=own, cast=tuple(cast), **options)
            ] * agent.count
        if sum(bool(seat.option("partner")) for seat in seats) > 1:
            raise self._error(place("agents"), "a debate has at most one partner. Keep one.")
        if len({len(seat.models) for seat in seats} - {1}) > 1:
            raise self._error(place("agents"), "give each list of models one length.")
        if mixed := repeated(group for group, _ in {(s.group, bool(s.cast)) for s in seats}):
            raise self._error(
                place("agents"),
                f"'{mixed}' would average a human or scripted seat with a model's. Give that seat "
                "a group of its own.",
            )
        return tuple(seats)

    def _turns(
        self, own: ConditionKeys, seats: int, population: bool, place: Callable[[str], Place]
    ) -> int:
        """From `turns` or `cycles`, whichever was stated last."""
        source = own if own.model_fields_set & {"turns", "cycles"} else self._top
        if source.cycles is None:
            if "turns" not in source.model_fields_set and seats > source.turns and population:
                raise self._error(
                    place("agents"), f"{seats} agents need more than 9 turns. Set 'cycles'."
                )
            return source.turns
        if source.cycles * seats > MAX_TURNS:
            raise self._error(place("cycles"), f"over {MAX_TURNS:,} turns. Use fewer.")
        return source.cycles * seats

    def _check(self, condition: Condition, place: Callable[[str], Place]) -> None:
        order, seats, turns = condition.order, len(condition.agents), condition.turns
        if isinstance(order, str) and order not in ORDERS:
            raise self._error(place("order"), ORDERS.unknown("order", order))
        if isinstance(order, tuple) and not 1 <= min(order) <= max(order) <= seats:
            raise self._error(place("order"), f"seats count from 1 to {seats}.")
        if not all(1 <= turn <= turns for turn in condition.moderator):
            raise self._error(place("moderator"), f"turns count from 1 to {turns}.")
        if condition.survey_turns[-1] > turns:
            raise self._error(place("survey"), f"'every' goes past the last turn, {turns}.")
        self._events += _events(condition)
        if self._events > MAX_EVENTS:
            raise self._error(
                ("repetitions",), f"over {MAX_EVENTS:,} replies and answers. Split the experiment."
            )

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Say where in the experiment a name that leads nowhere was written."""
        try:
            yield
        except InputError as error:
            raise self._error(place, error) from error

    def _models(
        self, models: tuple[Model, ...], place: Place, parent: Model | None
    ) -> tuple[Model, ...]:
        with self.at(place):
            return tuple(located(model, self._home, parent) for model in models)

    def _topics_of(
        self, settings: ConditionKeys, survey: Survey, place: Callable[[str], Place]
    ) -> tuple[Topic, ...]:
        if not settings.topics:
            raise self._error(
                place("topics"), "list one or more, such as: topics: [climate_change]"
            )
        topics: dict[str, Topic] = {}
        for n, name in enumerate(settings.topics):
            at = (*place("topics"), n)
            with self.at(at):
                path = builtin.locate("topic", name, self._home)
            topic = self._read_topic(path)
            if topic.name in topics or self._topics.setdefault(topic.name, topic) != topic:
                raise self._error(
                    at, f"a second topic is named '{topic.name}'. Remove or rename it."
                )
            topics[topic.name] = topic
            for item in topic.items:
                if problem := conflict(item, survey):
                    raise self._error(place("survey"), f"{problem} ({path})")
        return tuple(topics.values())

    def _personas_of(
        self, settings: ConditionKeys, table: tuple[Seat, ...], place: Callable[[str], Place]
    ) -> dict[str, list[Persona]]:
        seated = Counter(seat.group for seat in table if not seat.cast)
        own: list[Persona] = []
        for n, name in enumerate(settings.personas):
            with self.at((*place("personas"), n)):
                path = builtin.locate("persona file", name, self._home)
            own += self._read_personas(path)
        groups = available_personas(own)
        for group, seats in seated.items():
            if group not in groups:
                hint = suggest(group, groups)
                raise self._error(place("agents"), f"no persona is a '{group}'. {hint}")
            short = len(groups[group]) < seats and group != DEFAULT_GROUP
            if short and settings.network:
                log.warning("%d seats share %d '%s' personas.", seats, len(groups[group]), group)
            elif short:
                raise self._error(
                    place("agents"),
                    f"{seats} seats need {seats} '{group}' personas, and there are "
                    f"{len(groups[group])}. Add personas.",
                )
            if twice := repeated(persona.name for persona in groups[group]):
                raise self._error(
                    place("personas"), f"two files have a {group} named '{twice}'. Rename one."
                )
        for group in {seat.group for seat in table} - seated.keys():
            groups[group] = [p for seat in table if seat.group == group for p in seat.cast]
        return groups


def _stated(settings: Schema) -> dict[str, Any]:
    return {key: getattr(settings, key) for key in settings.model_fields_set}
