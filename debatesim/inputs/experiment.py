"""An experiment as users write it, and its resolution into a design."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from debatesim.errors import InputError, suggest
from debatesim.inputs import builtin
from debatesim.inputs.design import Condition, Design, Seat, Survey
from debatesim.inputs.files import Document, Place, read_yaml
from debatesim.inputs.models import Model, ModelLike, read_model
from debatesim.inputs.personas import DEFAULT_GROUP, Persona, available_personas, read_personas
from debatesim.inputs.schema import Key, Line, Name, Schema, Several, repeated, validate
from debatesim.inputs.templates import Templates
from debatesim.inputs.topics import Topic, read_topic

log = logging.getLogger(__name__)

ExperimentLike = str | Path | Mapping[str, Any]
MAX_EVENTS = 20_000_000
_PASTA = "the best way to cook pasta"
_PLACEBOS = {"true": _PASTA, "yes": _PASTA, "on": _PASTA, "false": None, "no": None, "off": None}

Models = Annotated[Several[Model], Field(min_length=1)]


class _Agent(Schema):
    group: Key
    model: Models | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_group(cls, data: Any) -> Any:
        return {"group": data} if isinstance(data, str) else data


class _Settings(Schema):
    model: Models = (Model(),)
    topics: Several[Name] = ()
    agents: Several[_Agent] = ()
    personas: Several[Name] = ()
    repetitions: Annotated[int, Field(ge=1, le=100_000)] = 40
    turns: Annotated[int, Field(ge=0, le=10_000)] = 9
    reply_tokens: Annotated[int, Field(ge=1, le=100_000)] = 60
    temperature: Annotated[float, Field(ge=0, le=10)] = 1.0
    seed: int = 0
    survey: Survey = Survey()
    prompts: Templates = Templates()
    placebo: Annotated[Line, BeforeValidator(lambda v: str(v) if isinstance(v, bool) else v)] = "no"
    alone: bool = False
    default_attitude: bool = True


class _Experiment(_Settings):
    conditions: dict[Line, _Settings | None] = Field(default_factory=dict)


def read_experiment(source: ExperimentLike, model: ModelLike | None = None) -> Design:
    """Check an experiment and all that it names. `model` replaces its top-level model."""
    if isinstance(source, Mapping):
        document, home = Document("experiment", dict(source)), Path()
    else:
        path = builtin.locate("experiment", source)
        document, home = read_yaml(path), path.parent
    written = validate(_Experiment, document)
    resolver = _Resolver(document, home, written, model)
    conditions = {
        name: resolver.condition(name, changes or _Settings())
        for name, changes in (written.conditions or {"main": None}).items()
    }
    if sum(map(_events, conditions.values())) > MAX_EVENTS:
        raise document.error(
            ("repetitions",), f"over {MAX_EVENTS:,} replies and answers. Split the experiment."
        )
    groups = {group for condition in conditions.values() for group in condition.personas}
    colors = {
        name: read_yaml(file).data["color"]
        for name, file in builtin.shipped("group").items()
        if name in groups
    }
    design = Design(conditions=conditions, colors=colors)
    precisions = {(m.name, m.quantize, m.dtype) for m in design.models}
    if name := repeated(name for name, _, _ in precisions):
        log.warning("%s is used at more than one precision, which by itself moves scores.", name)
    return design


def _events(condition: Condition) -> int:
    polls = len(condition.survey_turns) * len(condition.agents)
    each = sum(condition.turns + polls * len(topic.items) for topic in condition.topics)
    return each * condition.repetitions


class _Resolver:
    def __init__(
        self, document: Document, home: Path, top: _Experiment, model: ModelLike | None
    ) -> None:
        self._document = document
        self._home = home
        self._top = top
        self._read_topic = cache(read_topic)
        self._read_personas = cache(read_personas)
        self._topics: dict[str, Topic] = {}
        self._top_models = (
            self._models(top.model, ("model",), None) if model is None else (read_model(model),)
        )

    def condition(self, name: str, own: _Settings) -> Condition:
        def place(key: str) -> Place:
            return ("conditions", name, key) if key in own.model_fields_set else (key,)

        if name.startswith("("):
            raise self._document.error(("conditions", name), "start the name with a letter.")
        settings = self._top.model_copy(update=_stated(own))
        models = self._top_models
        if "model" in own.model_fields_set:
            models = self._models(own.model, place("model"), models[0])
        if len(settings.agents) < 2:
            raise self._document.error(
                place("agents"), "list two or more, such as: agents: [republican, democrat]"
            )
        seats = tuple(
            Seat(
                group=agent.group,
                models=self._models(agent.model, (*place("agents"), n), models[0])
                if agent.model
                else models,
            )
            for n, agent in enumerate(settings.agents)
        )
        if len({len(seat.models) for seat in seats} - {1}) > 1:
            raise self._document.error(place("agents"), "give each list of models one length.")
        survey = self._top.survey.model_copy(update=_stated(own.survey))
        personas = self._personas_of(settings, place)
        return Condition(
            agents=seats,
            topics=self._topics_of(settings, survey, place),
            personas={seat.group: tuple(personas[seat.group]) for seat in seats},
            placebo=_PLACEBOS.get(settings.placebo.lower(), settings.placebo),
            default_persona=personas[DEFAULT_GROUP][0] if settings.default_attitude else None,
            survey=survey,
            prompts=self._top.prompts.model_copy(update=_stated(own.prompts)),
            **settings.model_dump(
                include={"repetitions", "turns", "reply_tokens", "temperature", "seed", "alone"}
            ),
        )

    @contextmanager
    def _at(self, place: Place) -> Iterator[None]:
        """Say where in the experiment a name that leads nowhere was written."""
        try:
            yield
        except InputError as error:
            raise self._document.error(place, error) from error

    def _models(
        self, models: tuple[Model, ...], place: Place, parent: Model | None
    ) -> tuple[Model, ...]:
        with self._at(place):
            return tuple(model.located(self._home, parent) for model in models)

    def _topics_of(
        self, settings: _Settings, survey: Survey, place: Callable[[str], Place]
    ) -> tuple[Topic, ...]:
        if not settings.topics:
            raise self._document.error(
                place("topics"), "list one or more, such as: topics: [climate_change]"
            )
        topics: dict[str, Topic] = {}
        for n, name in enumerate(settings.topics):
            at = (*place("topics"), n)
            with self._at(at):
                path = builtin.locate("topic", name, self._home)
            topic = self._read_topic(path)
            if topic.name in topics or self._topics.setdefault(topic.name, topic) != topic:
                raise self._document.error(
                    at, f"a second topic is named '{topic.name}'. Remove or rename it."
                )
            topics[topic.name] = topic
            for item in topic.items:
                if problem := survey.conflict(item):
                    raise self._document.error(place("survey"), f"{problem} ({path})")
        return tuple(topics.values())

    def _personas_of(
        self, settings: _Settings, place: Callable[[str], Place]
    ) -> dict[str, list[Persona]]:
        seated = Counter(agent.group for agent in settings.agents)
        own: list[Persona] = []
        for n, name in enumerate(settings.personas):
            with self._at((*place("personas"), n)):
                path = builtin.locate("persona file", name, self._home)
            own += self._read_personas(path)
        groups = available_personas(own)
        for group, seats in seated.items():
            if group not in groups:
                hint = suggest(group, groups)
                raise self._document.error(place("agents"), f"no persona is a '{group}'. {hint}")
            if len(groups[group]) < seats and group != DEFAULT_GROUP:
                raise self._document.error(
                    place("agents"),
                    f"{seats} seats need {seats} '{group}' personas, and there are "
                    f"{len(groups[group])}. Add personas.",
                )
            if twice := repeated(persona.name for persona in groups[group]):
                raise self._document.error(
                    place("personas"), f"two files have a {group} named '{twice}'. Rename one."
                )
        return groups


def _stated(settings: Schema) -> dict[str, Any]:
    return {key: getattr(settings, key) for key in settings.model_fields_set}
