"""The keys of an experiment file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    create_model,
    field_validator,
    model_validator,
)

from debatesim.agents import COMPONENTS
from debatesim.agents.component import Component
from debatesim.design.condition import MAX_TURNS, TEMPERATURE, Survey
from debatesim.design.experiment import Hypothesis
from debatesim.design.models import DEFAULT_JUDGE, Model
from debatesim.design.participants import Participants
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.phases import Phase, Words
from debatesim.design.schema import Color, Key, Line, Name, ProseLine, Schema, Several, Text
from debatesim.design.topics import Topic
from debatesim.inputs.network import Shape
from debatesim.inputs.personas import rows_of
from debatesim.inputs.validation import as_keys
from debatesim.prompting import respondents
from debatesim.prompting.forms import FORMS
from debatesim.prompting.templates import TEMPLATES
from debatesim.prompting.view import Form
from debatesim.survey import METHODS, OPEN_ENDED
from debatesim.survey.method import Method

MAX_SEATS = 2_000
ON, OFF = ("true", "yes", "on"), ("false", "no", "off")

Models = Annotated[Several[Model], Field(min_length=1)]


def _file_or(kind: Any) -> Any:
    """A name, or the thing itself. A union would report the errors of both."""
    name, own = TypeAdapter[str](Name), TypeAdapter[Any](kind)

    def checked(given: Any, info: ValidationInfo) -> Any:
        if isinstance(given, str | Path):
            return name.validate_python(given)
        return own.validate_python(as_keys(given), context=info.context)

    return Annotated[Any, PlainValidator(checked)]


_Topic: Any = _file_or(Topic)
_Persona: Any = _file_or(Persona)
_Described: Any = _file_or(dict[str, Any])


def _keys(name: str, fields: Mapping[str, Any]) -> Any:
    return create_model(name, __base__=Schema, **fields)


_STAND_INS = {c.name: c.stand_in for c in COMPONENTS if c.stand_in}
_OWNERS: list[Form | Method | Component] = [
    *FORMS.values(),
    *COMPONENTS,
    *METHODS.values(),
    OPEN_ENDED,
]
ALL_TEMPLATES = (*TEMPLATES, *respondents.TEMPLATES, *(t for o in _OWNERS for t in o.templates))
_WORDINGS = {
    t.name: (Annotated[str if t.optional else Text, AfterValidator(t.checked)], t.text)
    for t in ALL_TEMPLATES
}
# Forms, methods and components bring their own keys.
Prompts: Any = _keys("Prompts", _WORDINGS)
_KEYED = [component for component in COMPONENTS if not component.within]
_OfSeat: Any = _keys("_OfSeat", {o.name: (o.kind, o.usual) for o in _KEYED})
_OfAll: Any = _keys("_OfAll", {o.name: (o.kind, o.usual) for o in _KEYED if not o.stand_in})


class SeatKeys(_OfSeat):
    group: Line  # its capitals are kept for labels
    count: Annotated[int, Field(ge=1, le=MAX_SEATS)] = 1
    model: Models | None = None
    name: ProseLine | None = None
    label: Key = ""
    words: Words | None = None
    surveyed: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_group(cls, data: Any) -> Any:
        for key, (backend, _) in _STAND_INS.items():
            if isinstance(data, dict) and data.get(key):
                return {"group": backend, **data}
        return {"group": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_speaker(self) -> Self:
        if sum(bool(getattr(self, key)) for key in ("model", *_STAND_INS)) > 1:
            raise ValueError("give only one of 'model', 'human', 'says' and 'partner'.")
        if self.name and not (self.stand_in or self.group.lower() == DEFAULT_GROUP):
            raise ValueError(
                "'name' is for the group default, or a seat with 'human', 'says' or 'partner'. "
                "Others take a persona's."
            )
        return self

    @property
    def stand_in(self) -> tuple[str, str] | None:
        """The backend and the usual name of what speaks for the seat, if no model does."""
        return next((kind for key, kind in _STAND_INS.items() if getattr(self, key)), None)


def _control(given: Any) -> Any:
    word = str(given).strip().lower()
    if word in (*OFF, "none"):
        return "none"
    if word in (*ON, "placebo"):
        return "placebo"
    return word if word == "alone" else given


def _placebo(given: Any, info: ValidationInfo) -> Any:
    """True for the language's own subjects."""
    word = str(given).strip().lower()
    if word in (*ON, *OFF):
        return word in ON
    return TypeAdapter(Several[ProseLine]).validate_python(given, context=info.context)


def _value(given: Any) -> Any:
    return "" if given is None else str(given) if isinstance(given, Path) else given


_Count = Annotated[int, Field(ge=1, le=100_000)]


class Until(Schema):
    until: Literal["decided"]
    most: _Count


def _count_or_until(given: Any) -> Any:
    """A union would report the errors of both."""
    if isinstance(given, str) and "decided" in given.lower():
        raise ValueError("give a number, or write: {until: decided, most: 100}")
    return TypeAdapter(Until if isinstance(given, Mapping) else _Count).validate_python(given)


class ConditionKeys(_OfAll):
    form: Key | None = None
    model: Models = (Model(),)
    topics: Several[_Topic] = ()
    agents: Several[SeatKeys] = ()
    personas: Annotated[Several[_Persona], BeforeValidator(rows_of)] = ()
    crossing: bool = False  # whether to seat personas who hold the other group's view
    repetitions: _Count = 40
    turns: Annotated[int, Field(ge=0, le=MAX_TURNS)] = 9
    cycles: Annotated[int, Field(ge=0, le=MAX_TURNS)] | None = None
    reply_tokens: Annotated[int, Field(ge=1, le=100_000)] = 80
    temperature: Annotated[float, Field(ge=0, le=10)] = TEMPERATURE
    seed: int = 0
    survey: Survey = Survey()
    prompts: Prompts = Prompts()
    control: Annotated[Line, BeforeValidator(_control)] | None = None
    placebo: Annotated[bool | Several[Line], PlainValidator(_placebo)] = False
    alone: bool = False
    default_attitude: bool = True
    order: tuple[int, ...] | Line | None = None
    phases: Several[Phase] = ()
    values: dict[Key, Annotated[str, BeforeValidator(_value)]] = Field(default_factory=dict)
    network: Shape | None = None
    memory: Annotated[int, Field(ge=1)] | None = None
    moderator: dict[int, Name] = Field(default_factory=dict)
    language: _Described = "en"
    continues: Line | None = None  # in a fork: a condition of the stored run

    @field_validator("order", mode="before")
    @classmethod
    def _name_or_seats(cls, order: Any) -> Any:
        seats = isinstance(order, list | tuple) and all(str(seat).isdecimal() for seat in order)
        if not (order is None or (order and (seats or isinstance(order, str)))):
            raise ValueError("give a name, such as random, or a list of seats, such as [1, 2, 1].")
        return order

    @model_validator(mode="after")
    def _one_length(self) -> Self:
        if {"turns", "cycles"} <= self.model_fields_set:
            raise ValueError("give 'turns' or 'cycles', not both.")
        return self


def _judge(given: Any) -> Any:
    word = str(given).lower()
    if word in OFF:
        return None
    return DEFAULT_JUDGE if word in ON else given


class ExperimentKeys(ConditionKeys):
    repetitions: Annotated[Any, PlainValidator(_count_or_until)] = 40
    hypotheses: dict[Line, Hypothesis] = Field(default_factory=dict)
    new_debates: bool = True
    judge: Annotated[Model | None, BeforeValidator(_judge)] = Model(name=DEFAULT_JUDGE)
    conditions: dict[Line, ConditionKeys | None] = Field(default_factory=dict)
    factors: dict[Line, dict[Line, ConditionKeys | None]] = Field(default_factory=dict)
    panel: _Described = None
    messages: Any = None
    participants: Participants | None = None
    colors: dict[Key, Color] = Field(default_factory=dict)


def stated(settings: Schema) -> dict[str, Any]:
    return {key: getattr(settings, key) for key in settings.model_fields_set}
