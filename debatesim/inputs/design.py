"""A resolved experiment: every text and setting spelled out. A run stores it whole."""

from typing import Annotated, Literal

from pydantic import Field

from debatesim.inputs.models import Model
from debatesim.inputs.personas import Persona
from debatesim.inputs.schema import Schema
from debatesim.inputs.templates import Templates
from debatesim.inputs.topics import MAX_SCALE_POINTS, Item, Topic

Method = Literal["generate", "numeric", "choices", "statements"]
DEFAULT_METHOD: Method = "statements"


class Survey(Schema):
    every: Literal["turn", "cycle", "ends"] = "turn"
    method: Method | None = None
    answer_tokens: Annotated[int, Field(ge=1, le=100_000)] = 48
    # Three remedies for ratings that pile up on one value.
    temperature: Annotated[float, Field(gt=0)] = 1
    calibrate: bool = False
    range: tuple[int, int] | None = None

    def method_for(self, item: Item) -> Method | Literal["open"]:
        if item.scale is None:
            return "open"
        return self.method or (DEFAULT_METHOD if item.labels else "numeric")

    def conflict(self, item: Item) -> str | None:
        """Why the item cannot be asked this way, if it cannot."""
        method = self.method_for(item)
        worded = method in ("choices", "statements")
        if worded and not item.labels:
            return (
                f"'{method}' needs worded options, and the item '{item.name}' has none. Give it "
                "'labels', or use 'numeric' or 'generate'."
            )
        if worded and self.range:
            return f"'range' has no effect on '{method}'. Use 'numeric' or 'generate'."
        if self.range and not 1 <= self.range[1] - self.range[0] < MAX_SCALE_POINTS:
            return f"'range' must rise by 1 to {MAX_SCALE_POINTS - 1}, such as [1, 5]."
        if method == "generate" and (self.calibrate or self.temperature != 1):
            return "'calibrate' and 'temperature' act on probabilities. Use another method."
        return None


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
    placebo: str | None  # what is talked about in place of the topic
    alone: bool  # nobody hears anybody else
    default_persona: Persona | None  # polled on each model, seated or not

    @property
    def models(self) -> tuple[Model, ...]:
        return tuple(dict.fromkeys(model for seat in self.agents for model in seat.models))

    @property
    def rotation(self) -> int:
        """How many models take the repetitions in turn."""
        return max(len(seat.models) for seat in self.agents)

    @property
    def survey_turns(self) -> list[int]:
        gap = {"turn": 1, "cycle": len(self.agents), "ends": self.turns}[self.survey.every]
        return sorted({*range(0, self.turns, gap or 1), self.turns})


class Design(Schema):
    conditions: dict[str, Condition]
    colors: dict[str, str]  # by group

    @property
    def models(self) -> list[Model]:
        return list(dict.fromkeys(m for c in self.conditions.values() for m in c.models))
