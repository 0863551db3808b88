"""A resolved experiment: every text and setting spelled out. A run stores it whole."""

from typing import Annotated, Literal

from pydantic import Field

from debatesim.inputs.models import Model
from debatesim.inputs.personas import Persona
from debatesim.inputs.schema import Schema
from debatesim.inputs.templates import Templates
from debatesim.inputs.topics import Item, Topic

Method = Literal["generate", "numeric", "choices", "statements"]
DEFAULT_METHOD: Method = "statements"


class Survey(Schema):
    every: Literal["turn", "cycle", "ends"] = "turn"
    method: Method | None = None
    answer_tokens: Annotated[int, Field(ge=1, le=100_000)] = 48

    def method_for(self, item: Item) -> Method | Literal["open"]:
        if item.scale is None:
            return "open"
        return self.method or (DEFAULT_METHOD if item.labels else "numeric")


class Seat(Schema):
    group: str
    models: tuple[Model, ...]  # several take the repetitions in turn


class Condition(Schema):
    agents: tuple[Seat, ...]
    topics: tuple[Topic, ...]
    personas: dict[str, tuple[Persona, ...]]  # by group
    repetitions: int
    turns: int
    reply_tokens: int
    temperature: float
    seed: int
    survey: Survey
    prompts: Templates

    @property
    def survey_turns(self) -> list[int]:
        gap = {"turn": 1, "cycle": len(self.agents), "ends": self.turns}[self.survey.every]
        return sorted({*range(0, self.turns, gap or 1), self.turns})


class Design(Schema):
    conditions: dict[str, Condition]
    colors: dict[str, str]  # by group

    @property
    def models(self) -> list[Model]:
        seats = (seat for condition in self.conditions.values() for seat in condition.agents)
        return list(dict.fromkeys(model for seat in seats for model in seat.models))
