"""The keys of an experiment file."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from debatesim import plugins
from debatesim.inputs.design import Survey
from debatesim.inputs.models import Model
from debatesim.inputs.network import Shape
from debatesim.inputs.schema import Key, Line, Name, Schema, Several, Text
from debatesim.inputs.templates import Templates

MAX_SEATS = 2_000
MAX_TURNS = 10_000

Models = Annotated[Several[Model], Field(min_length=1)]


class Agent(Schema):
    group: Key
    count: Annotated[int, Field(ge=1, le=MAX_SEATS)] = 1
    model: Models | None = None
    may_pass: bool = False
    confirmation_bias: bool = False
    human: bool = False
    says: Several[Text] = ()
    name: Line | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_group(cls, data: Any) -> Any:
        if isinstance(data, dict) and (data.get("human") or data.get("says")):
            return {"group": plugins.SCRIPT if data.get("says") else plugins.HUMAN, **data}
        return {"group": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_speaker(self) -> Self:
        if self.human + bool(self.says) + bool(self.model) > 1:
            raise ValueError("give only one of 'model', 'human' and 'says'.")
        if self.name and not self.stand_in:
            raise ValueError(
                "'name' is for a seat with 'human' or 'says'. Others take a persona's."
            )
        return self

    @property
    def stand_in(self) -> str | None:
        """What speaks for the seat, if no model does."""
        return plugins.HUMAN if self.human else plugins.SCRIPT if self.says else None


class Settings(Schema):
    model: Models = (Model(),)
    topics: Several[Name] = ()
    agents: Several[Agent] = ()
    personas: Several[Name] = ()
    repetitions: Annotated[int, Field(ge=1, le=100_000)] = 40
    turns: Annotated[int, Field(ge=0, le=MAX_TURNS)] = 9
    cycles: Annotated[int, Field(ge=0, le=MAX_TURNS)] | None = None
    reply_tokens: Annotated[int, Field(ge=1, le=100_000)] = 60
    temperature: Annotated[float, Field(ge=0, le=10)] = 1.0
    seed: int = 0
    survey: Survey = Survey()
    prompts: Templates = Templates()
    placebo: Annotated[Line, BeforeValidator(lambda v: str(v) if isinstance(v, bool) else v)] = "no"
    alone: bool = False
    default_attitude: bool = True
    order: tuple[int, ...] | Line | None = None
    network: Shape | None = None
    memory: Annotated[int, Field(ge=1)] | None = None
    moderator: dict[int, Text] = Field(default_factory=dict)
    may_pass: bool = False
    confirmation_bias: bool = False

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


class Experiment(Settings):
    conditions: dict[Line, Settings | None] = Field(default_factory=dict)
