"""A condition: who talks, how, under which treatment, and how they are surveyed."""

import math
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from debatesim.design.blanks import Blank, blanks_in
from debatesim.design.models import HUMAN, SCRIPT, Model
from debatesim.design.network import Network
from debatesim.design.participants import SERVED
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.phases import Phase
from debatesim.design.schema import Line, Schema, Several
from debatesim.design.topics import Topic
from debatesim.support.errors import suggest

_INTERVALS = ("turn", "cycle", "phase", "ends")
# A run holds all its debates in memory.
MAX_DEBATES = 100_000
MAX_EVENTS = 2_000_000
MAX_TURNS = 10_000
TEMPERATURE = 0.7  # of replies. At 1, small models lose the thread within a sentence.

Subjects = Annotated[Several[Line], BeforeValidator(lambda given: given or ())]


class Survey(Schema):
    every: Literal["turn", "cycle", "phase", "ends"] | tuple[int, ...] = "turn"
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
        if every not in _INTERVALS:
            raise ValueError(
                f"give a schedule, or a list of turns. {suggest(str(every), _INTERVALS)}"
            )
        return every


class Seat(Schema):
    """Its other keys are the components that are on."""

    model_config = ConfigDict(extra="allow")

    group: str
    models: tuple[Model, ...]  # several take the repetitions in turn
    cast: tuple[Persona, ...] = ()  # its own personas, taken in turn, instead of the group's
    label: str = ""  # its name in the design. Several seats may share one
    name: str = ""  # in place of its persona's
    words: int | None = None  # the most in a reply
    unsurveyed: bool = False
    moves_others: bool = False  # so results leave its scores out

    @model_validator(mode="before")
    @classmethod
    def _without_options_off(cls, data: dict[str, Any]) -> dict[str, Any]:
        # A participant's model already says what the seat is.
        plain = {
            key: value.model_dump(exclude_defaults=True) if isinstance(value, Schema) else value
            for key, value in data.items()
        }
        return {key: value for key, value in plain.items() if value and key != HUMAN}

    @property
    def is_counted(self) -> bool:
        """Whether its scores enter the results."""
        return not (self.unsurveyed or self.moves_others or self.models[0].backend == SCRIPT)

    def option(self, name: str) -> Any:
        return (self.model_extra or {}).get(name)

    def without(self, components: Iterable[str]) -> "Seat":
        return Seat(**dict(self) | dict.fromkeys(components))


class Fork(Schema):
    """Where a condition's debates come from, up to and including a turn."""

    run: str
    condition: str
    at: int
    shared: int  # the first turns, which ran under other conditions than the last ones
    placebo: Subjects = ()  # what those first turns were about, if not the topic
    polled: bool = False  # a survey is added after those, which the schedule lacks


class Cast(Schema):
    agents: tuple[Seat, ...]
    personas: dict[str, tuple[Persona, ...]]  # by group
    default_persona: Persona | None = None  # polled on each model, seated or not
    # A panel's tables take the repetitions in turn. A seat is a group and a place in its personas.
    # `agents` and `turns` are then those of the largest table.
    tables: tuple[tuple[tuple[str, int], ...], ...] = ()
    table_topics: tuple[str, ...] = ()  # by table, where each discusses one topic and not all
    staggered: bool = False  # a list of models does not go strictly in turn: see `model_turn`

    @property
    def models(self) -> tuple[Model, ...]:
        return tuple(dict.fromkeys(model for seat in self.agents for model in seat.models))

    @property
    def language_models(self) -> tuple[Model, ...]:
        return tuple(m for m in self.models if m.is_language_model)

    @property
    def parties(self) -> list[str]:
        return [group for group in self.personas if group != DEFAULT_GROUP]

    @property
    def counted_groups(self) -> list[str]:
        return list(dict.fromkeys(seat.group for seat in self.agents if seat.is_counted))

    @property
    def people(self) -> list[int]:
        """The seats, from 1, that participants take in a browser."""
        return [n for n, seat in enumerate(self.agents, 1) if seat.option(SERVED)]

    def seats_of(self, labels: Iterable[str]) -> list[int]:
        """From 1, label by label."""
        found = []
        for label in labels:
            found += [n for n, seat in enumerate(self.agents, 1) if seat.label == label]
        return found

    @property
    def rotation(self) -> int:
        """How many models take the repetitions in turn."""
        return max(len(seat.models) for seat in self.agents)

    def model_turn(self, repetition: int) -> int:
        """Where in a list of models that repetition is, counting round and round from 0.

        Who opens changes with every repetition, so one of two models in turn would always have the
        same opener. Skipping a place now and then gives each model every order: A, B, B, A.
        """
        earlier = repetition - 1
        return earlier + (earlier // math.lcm(self.rotation, 2) if self.staggered else 0)


class Talk(Schema):
    form: str = "chat"  # the only one that formats 1 to 3 had
    turns: int
    in_cycles: bool = False  # a panel's smaller table has fewer turns
    order: str | tuple[int, ...] = "round_robin"
    phases: tuple[Phase, ...] = ()
    swaps: tuple[tuple[str, str], ...] = ()  # labels that change places in every second debate
    network: Network | None = None
    memory: int | None = None  # how many of the latest messages an agent keeps
    reply_tokens: int
    temperature: float


class Treatment(Schema):
    """All in which a condition may differ from its control."""

    placebo: Subjects = ()  # talked about in place of the topic. Repetitions take them in turn
    alone: bool = False  # nobody hears anybody else
    moderator: dict[int, str] = Field(default_factory=dict)  # by the turn that follows
    fork: Fork | None = None

    @property
    def small_talk(self) -> str:
        """Its subjects, as words that can follow "talk about"."""
        if len(self.placebo) > 1:
            return f"one of {len(self.placebo)} subjects, such as {self.placebo[0]}"
        return "".join(self.placebo)


class Questions(Schema):
    topics: tuple[Topic, ...]
    survey: Survey
    retired: tuple[str, ...] = ()  # options that an older run had on, and that are gone
    written_votes: bool = False  # some model gives no probabilities, so all write their letters
    language: str = "English"
    prompts: dict[str, str]  # by template


class Condition(Questions, Treatment, Talk, Cast):
    """Its parts are stored side by side, as an experiment's keys are written."""

    repetitions: int
    seed: int
    draw: int = 0  # seeds the replies too, and follows from the hypotheses
    control: str | None = None  # the condition, or the added control, that it is judged against
    levels: dict[str, str] = Field(default_factory=dict)  # by factor
    message: str | None = None  # the name of the one that its first seat says, and nobody answers
    continues: str | None = Field(None, exclude=True)  # what the experiment names for its fork

    def at(self, repetition: int) -> "Condition":
        """With the seats, the length and the topics of that repetition's table."""
        if not self.tables:
            return self
        number = (repetition - 1) % len(self.tables)
        table, discussed = self.tables[number], self.table_topics[number : number + 1]
        topics = tuple(topic for topic in self.topics if topic.name in discussed) or self.topics
        usual = {seat.group: seat for seat in self.agents}
        seats = tuple(seat for seat in self.agents if not seat.models[0].is_language_model)
        seats += tuple(
            usual[g].model_copy(update={"cast": (self.personas[g][n],)}) for g, n in table
        )
        turns = round(self.cycles * len(seats)) if self.in_cycles else self.turns
        changes = {"agents": seats, "turns": turns, "topics": topics}
        return self.model_copy(update=changes | {"tables": (table,), "table_topics": discussed})

    @property
    def debates_a_topic(self) -> float:
        """On average, where tables discuss one topic each."""
        return self.repetitions / len(self.topics) if self.table_topics else self.repetitions

    def instrument(self) -> list[Any]:
        """Equal where agents are surveyed in the same way on the same models."""
        models = {model.label for model in self.language_models}
        form = self.form if self.survey.context == "chat" else None
        return [models, self.survey.model_dump(exclude={"every"}), self.prompts, self.retired, form]

    def has_view(self, group: str) -> bool:
        """Whether any of the group's personas states a view on any of the topics."""
        return any(p.view_on(topic.subject) for p in self.personas[group] for topic in self.topics)

    def without_view(self) -> list[tuple[str, str, int]]:
        """A subject, a party, and how many of its personas never name that subject."""
        played = {seat.group for seat in self.agents if not seat.cast}
        parties = [] if self.tables else [party for party in self.parties if party in played]
        counts = [
            (topic.subject, party, sum(not p.view_on(topic.subject) for p in self.personas[party]))
            for topic in self.topics
            for party in parties
        ]
        return [entry for entry in counts if entry[2]]

    @property
    def blanks(self) -> list[Blank]:
        """Those that a debate fills in, in any of its texts."""
        return blanks_in(self.model_dump_json(include={"agents", "phases", "topics"}))

    @property
    def size(self) -> int:
        """The most replies and answers that its debates can have."""
        polls = len(self.survey_turns) * len(self.agents)
        one_on_each = sum(self.turns + polls * len(topic.items) for topic in self.topics)
        return round(self.debates_a_topic * one_on_each)

    @property
    def cycles(self) -> float:
        return len(self.cycle_ends) if self.phases else self.turns / len(self.agents)

    @property
    def cycle_ends(self) -> Sequence[int]:
        """The turns that complete a cycle."""
        if not self.phases:
            return range(len(self.agents), self.turns + 1, len(self.agents))
        ends: list[int] = []
        for phase, turns in self.turns_by_phase():
            if length := len(turns) // phase.cycles:
                ends += turns[length - 1 :: length]
        return ends

    def turns_by_phase(self) -> list[tuple[Phase, range]]:
        """A vote has none: it comes before the turn at which its empty range starts."""
        found, first = [], 1
        for phase in self.phases:
            count = phase.cycles * len(self.seats_of(phase.speakers))
            found.append((phase, range(first, first + count)))
            first += count
        return found

    @property
    def turns_of_phases(self) -> int:
        return sum(len(turns) for _, turns in self.turns_by_phase())

    @property
    def has_lengths(self) -> bool:
        """Whether any phase or seat has a word limit of its own."""
        return any(phase.words for phase in self.phases) or any(s.words for s in self.agents)

    @property
    def may_end_early(self) -> bool:
        return any(phase.chair for phase in self.phases)

    @property
    def votes(self) -> list[tuple[int, Phase]]:
        """Each with the turn after which it is taken."""
        return [(turns.start - 1, phase) for phase, turns in self.turns_by_phase() if phase.vote]

    @property
    def survey_turns(self) -> list[int]:
        fixed = {0, self.turns, self.fork.shared if self.fork and self.fork.polled else 0}
        between: dict[str, Iterable[int]] = {
            "turn": range(self.turns),
            "cycle": self.cycle_ends,
            "phase": [turns.stop - 1 for _, turns in self.turns_by_phase()],
            "ends": (),
        }
        every = self.survey.every
        turns = {*fixed, *(every if isinstance(every, tuple) else between[every])}
        for phase, its_turns in self.turns_by_phase():
            if phase.together:  # a survey would show a reply that is still sealed
                turns -= {*its_turns} - {*self.cycle_ends}
        return sorted(turns)
