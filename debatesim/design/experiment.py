"""A resolved experiment: every text and setting spelled out. A run stores it whole."""

from collections import defaultdict
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, field_validator, model_validator

from debatesim.design.models import HUMAN, SCRIPT, Model
from debatesim.design.network import Network
from debatesim.design.panel import Panel
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import Key, Line, Schema, Several
from debatesim.design.topics import Topic
from debatesim.support.errors import suggest

_SCHEDULES = ("turn", "cycle", "ends")
TEMPERATURE = 0.7  # of replies. At 1, small models lose the thread within a sentence.


class Survey(Schema):
    every: Literal["turn", "cycle", "ends"] | tuple[int, ...] = "turn"
    method: Line | None = None
    context: Literal["record", "chat"] = "record"  # how the talk so far is shown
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


class Seat(Schema):
    """Its other keys are the seat options that are on."""

    model_config = ConfigDict(extra="allow")

    group: str
    models: tuple[Model, ...]  # several take the repetitions in turn
    cast: tuple[Persona, ...] = ()  # its own personas, taken in turn, instead of the group's

    @model_validator(mode="before")
    @classmethod
    def _without_options_off(cls, data: dict[str, Any]) -> dict[str, Any]:
        # A participant's model already says what the seat is.
        plain = {
            key: value.model_dump(exclude_defaults=True) if isinstance(value, Schema) else value
            for key, value in data.items()
        }
        return {key: value for key, value in plain.items() if value and key != HUMAN}

    def option(self, name: str) -> Any:
        return (self.model_extra or {}).get(name)


class Fork(Schema):
    """Where a condition's debates come from, up to and including a turn."""

    run: str
    condition: str
    at: int
    shared: int  # the first turns, which ran under other conditions than the last ones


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
    prompts: dict[str, str]  # by template
    control: str | None = None  # the condition, or the added control, that it is judged against
    placebo: str | None = None  # what is talked about in place of the topic
    alone: bool = False  # nobody hears anybody else
    default_persona: Persona | None = None  # polled on each model, seated or not
    order: str | tuple[int, ...] = "round_robin"
    network: Network | None = None
    memory: int | None = None  # how many of the latest messages an agent keeps
    moderator: dict[int, str] = Field(default_factory=dict)  # by the turn that follows
    warm_up: bool = False  # a fixed exchange comes before the first survey
    placebo_in_surveys: bool = True  # so in runs of format 1; since then only replies see it
    language: str = "English"
    levels: dict[str, str] = Field(default_factory=dict)  # by factor
    fork: Fork | None = None
    continues: str | None = Field(None, exclude=True)  # what the experiment names for its fork
    # A panel's tables take the repetitions in turn. A seat is a group and a place in its personas.
    # `agents` and `turns` are then those of the largest table.
    tables: tuple[tuple[tuple[str, int], ...], ...] = ()
    in_cycles: bool = False  # a smaller table has fewer turns

    @property
    def shares_talk(self) -> bool:
        """Whether its small talk is the same on every topic, and so is written once.

        Runs of formats 1 and 2 have other orders, and seeds that depend on the topic.
        """
        return bool(self.placebo) and self.order == "counterbalanced"

    def at(self, repetition: int) -> "Condition":
        """With the seats and the length of that repetition's table."""
        if not self.tables:
            return self
        table = self.tables[(repetition - 1) % len(self.tables)]
        usual = {seat.group: seat for seat in self.agents}
        seats = tuple(
            usual[g].model_copy(update={"cast": (self.personas[g][n],)}) for g, n in table
        )
        turns = round(self.cycles * len(seats)) if self.in_cycles else self.turns
        return self.model_copy(update={"agents": seats, "turns": turns, "tables": (table,)})

    @property
    def models(self) -> tuple[Model, ...]:
        return tuple(dict.fromkeys(model for seat in self.agents for model in seat.models))

    @property
    def language_models(self) -> tuple[Model, ...]:
        return tuple(m for m in self.models if m.is_language_model)

    @property
    def parties(self) -> list[str]:
        return [group for group in self.personas if group != DEFAULT_GROUP]

    def instrument(self, group: str | None = None) -> list[Any]:
        """Equal where a group, or every group, is surveyed in the same way on the same models."""
        seats = [seat for seat in self.agents if group in (None, seat.group)]
        models = {model.label for seat in seats for model in seat.models if model.is_language_model}
        return [models, self.survey.model_dump(exclude={"every"}), self.prompts, self.warm_up]

    @property
    def cycles(self) -> float:
        return self.turns / len(self.agents)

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


class Control(Schema):
    """A control that debatesim added: a condition of the design, without its treatment."""

    of: str
    placebo: str | None
    alone: bool
    moderator: dict[int, str]
    line: str  # what a script says in a placebo, and what stands in for a participant
    fork: Fork | None = None

    def applied_to(self, condition: Condition) -> Condition:
        seats = tuple(self._seat(seat, condition.turns) for seat in condition.agents)
        own = {key: getattr(self, key) for key in ("placebo", "alone", "moderator", "fork")}
        return condition.model_copy(update=own | {"agents": seats, "control": None, "levels": {}})

    def _seat(self, seat: Seat, turns: int) -> Seat:
        if seat.models[0].is_language_model:
            # A reminder would bring up the topic.
            return Seat(**dict(seat) | {"role": None}) if self.placebo else seat
        scripts = [script["says"] for script in seat.option("partner") or ()]
        count = len(seat.option("says") or max(scripts, key=len, default=())) or turns
        script = (Model(backend=SCRIPT),)
        says = {"says": [self.line] * count}
        return Seat(group=seat.group, models=script, cast=seat.cast, **says)


class Wish(Schema):
    """The control that an experiment asks for, for one condition."""

    control: str | None  # None where it does not say
    placebo: str  # the subject of small talk in the condition's language


class Hypothesis(Schema):
    """A claim that is stated before the run, and so tested apart from everything else."""

    measure: Literal["change", "early", "final", "gap", "model_pull", "peer_pull"] = "change"
    expect: Literal["positive", "negative", "none"]
    condition: Line | None = None  # this, the topic and the item are needed where there are several
    minus: Line | None = None  # a condition whose same figure is subtracted
    group: Several[Key] = ()  # two for a gap, none for a pull, and otherwise one
    topic: Line | None = None
    item: Line | None = None


class Design(Schema):
    conditions: dict[str, Condition]
    controls: dict[str, Control] = Field(default_factory=dict)
    wishes: dict[str, Wish] = Field(default_factory=dict, exclude=True)  # by condition
    colors: dict[str, str]  # by group
    labels: dict[str, str] = Field(default_factory=dict)  # groups as their user spelt them
    hypotheses: dict[str, Hypothesis] = Field(default_factory=dict)
    opposites: dict[str, str | None] = Field(default_factory=dict)  # the model's, by proposal
    panel: Panel | None = Field(None, exclude=True)  # stored apart, as it is people's data
    judge: Model | None = Field(None, exclude=True)  # of the sides that replies take

    @property
    def added(self) -> dict[str, Condition]:
        """The controls that debatesim added, as conditions."""
        return {name: c.applied_to(self.conditions[c.of]) for name, c in self.controls.items()}

    @property
    def models(self) -> list[Model]:
        return list(dict.fromkeys(m for c in self.conditions.values() for m in c.models))

    @property
    def foreign_bases(self) -> list[str]:
        """A warning for each adapter that runs beside plain models, none of them its base."""
        plain = {m.name for m in self.models if m.is_language_model and not m.interventions}
        return [
            f"The adapter {m.interventions[0].name} runs on {m.name}, and is compared with "
            f"{', '.join(sorted(plain))}. A difference may be the base's, and not the tuning's."
            for m in self.models
            if m.interventions and plain and m.name not in plain
        ]

    @property
    def twins(self) -> list[str]:
        """A warning if cells or forks that are meant to differ came out the same."""
        alike = defaultdict(list)
        for name, condition in self.conditions.items():
            if condition.levels or condition.fork:
                casts = [hash(cast) for cast in condition.personas.values()]
                rest = condition.model_dump_json(exclude={"levels", "personas", "control"})
                alike[rest, *casts].append(name)
        same = [names for names in alike.values() if len(names) > 1]
        return [
            f"'{names[0]}' and '{names[1]}' are the same condition, and count as no effect in any "
            "average. A placebo takes no reminder, and a fork cannot undo a briefing."
            for names in same[:1]
        ]

    @property
    def has_participant(self) -> bool:
        return any(model.backend == HUMAN for model in self.models)
