"""A resolved experiment: every text and setting spelled out. A run stores it whole."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from debatesim import plugins
from debatesim.errors import suggest
from debatesim.inputs.models import Model
from debatesim.inputs.network import Network
from debatesim.inputs.personas import Persona
from debatesim.inputs.schema import Schema
from debatesim.inputs.templates import Templates
from debatesim.inputs.topics import MAX_SCALE_POINTS, Item, Topic

Method = Literal["generate", "numeric", "choices", "statements"]
METHODS: tuple[Method, ...] = ("statements", "choices", "numeric", "generate")  # best first
_SCHEDULES = ("turn", "cycle", "ends")


class Survey(Schema):
    every: Literal["turn", "cycle", "ends"] | tuple[int, ...] = "turn"
    method: Method | None = None
    answer_tokens: Annotated[int, Field(ge=1, le=100_000)] = 48
    # Three remedies for ratings that pile up on one value.
    temperature: Annotated[float, Field(gt=0)] = 1
    calibrate: bool = False
    range: tuple[int, int] | None = None

    @field_validator("every", mode="before")
    @classmethod
    def _schedule(cls, every: Any) -> Any:
        if isinstance(every, list | tuple) and all(str(turn).isdecimal() for turn in every):
            return sorted(set(map(int, every)))
        if every not in _SCHEDULES:
            raise ValueError(
                f"give a schedule, or a list of turns. {suggest(str(every), _SCHEDULES)}"
            )
        return every

    def method_for(self, item: Item) -> Method | Literal["open"]:
        if item.scale is None:
            return "open"
        return self.method or (METHODS[0] if item.labels else "numeric")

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
    cast: tuple[Persona, ...] = ()  # its own personas, taken in turn, instead of the group's
    may_pass: bool = False
    confirmation_bias: bool = False
    says: tuple[str, ...] = ()  # replies fixed in advance; such a seat is not surveyed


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
    order: str | tuple[int, ...] = "round_robin"
    network: Network | None = None
    memory: int | None = None  # how many of the latest messages an agent keeps
    moderator: dict[int, str] = Field(default_factory=dict)  # by the turn that follows

    @property
    def models(self) -> tuple[Model, ...]:
        return tuple(dict.fromkeys(model for seat in self.agents for model in seat.models))

    @property
    def language_models(self) -> tuple[Model, ...]:
        return tuple(m for m in self.models if m.backend not in (plugins.HUMAN, plugins.SCRIPT))

    @property
    def rotation(self) -> int:
        """How many models take the repetitions in turn."""
        return max(len(seat.models) for seat in self.agents)

    @property
    def survey_turns(self) -> list[int]:
        if isinstance(self.survey.every, tuple):
            return sorted({0, *self.survey.every, self.turns})
        gap = {"turn": 1, "cycle": len(self.agents), "ends": self.turns}[self.survey.every]
        return sorted({*range(0, self.turns, gap or 1), self.turns})


class Design(Schema):
    conditions: dict[str, Condition]
    colors: dict[str, str]  # by group

    @property
    def models(self) -> list[Model]:
        return list(dict.fromkeys(m for c in self.conditions.values() for m in c.models))

    @property
    def has_human(self) -> bool:
        return any(model.backend == plugins.HUMAN for model in self.models)
