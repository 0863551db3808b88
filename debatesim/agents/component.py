"""One behaviour of an agent. A component overrides the hooks that it needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from debatesim.agents.turn import Query, Step, Turn
from debatesim.design.condition import Condition, Seat, Survey
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.prompting.templates import Template
from debatesim.support.errors import InputError
from debatesim.survey.method import Reading


@dataclass(frozen=True)
class Setting:
    """What is known of a seat while its experiment is read."""

    group: str
    topics: Sequence[Topic]
    text: Callable[[str], str]  # a text as given, or that of the file which it names
    with_values: Callable[[str], str]  # the same, with the experiment's values in its blanks
    on_any_topic: Callable[[str], str]  # the same, for a text that cannot name the subject
    scripts: Callable[[Any], list[dict[str, Any]]]  # as given, or those of a stored run
    error: Callable[[str], InputError]  # with the place where the component's key was written


class Component:
    name: str  # its key in an experiment
    within = ""  # the key that holds its own, if that is not at the top
    kind: Any = bool  # of that key's value
    usual: Any = False  # its value where the experiment does not set it
    method = ""  # for the methods paragraph, the end of a sentence that begins "Agents"
    # Where no model speaks for the seat: its backend, and the name that it has unless given one.
    # Other components can also be set for a whole condition.
    stand_in: tuple[str, str] | None = None
    templates: tuple[Template, ...] = ()
    trait: Template | None = None  # follows the persona, in replies and surveys alike
    surveyed = True
    needs_model = False  # so a stand-in's seat goes without it
    needs_probabilities = False  # so a run goes without it if any model gives none
    on_topic = False  # it brings up the topic, so a placebo goes without it
    censors = ""  # the fault by which it throws a reply away for the side that it takes
    has_state = False  # so `take_in`, `answer` and `side` are called
    rates_on_base = False  # the model without its interventions takes in, and is surveyed

    def settled(self, value: Any, setting: Setting) -> Any:
        """The value as a run stores it. One that is false turns the component off."""
        return value

    def applies(self, seat: Seat, persona: Persona) -> bool:
        return bool(seat.option(self.name))

    def acts(self, seat: Seat, condition: Condition) -> bool:
        """Whether it does anything there, and so belongs in the methods."""
        return any(self.applies(seat, p) for p in seat.cast or condition.personas[seat.group])

    def describe(self, condition: Condition) -> str:
        return self.method

    def readings(self, seat: Seat) -> dict[int, str]:
        """Texts that this seat alone is given, by the turn that follows."""
        return {}

    def take_in(self, turn: Turn) -> Query:
        """The new state, as JSON data, once the agent has heard `turn.heard`.

        It is stored as an event, and later turns have it in `Turn.states`.
        """
        raise NotImplementedError

    def answer(self, turn: Turn, item: Item) -> tuple[str, Reading] | None:
        """The name of a method and its reading, in place of the survey after this turn."""
        return None

    def side(self, turn: Turn) -> int | None:
        """The side that its state puts the agent on, as `Topic.side_of` gives it."""
        return None

    def take_turn(self, turn: Turn) -> Step | None:
        """A step in place of the model's reply."""
        return None

    def before_reply(self, turn: Turn) -> str:
        """A paragraph for the reply at hand. Neither the history nor a survey has it."""
        return ""

    def fault(self, turn: Turn, text: str) -> str | None:
        """Why this reply should be drawn again, if it should."""
        return None

    def check(self, turn: Turn, text: str) -> Query | None:
        """As `fault`, where the model must be asked."""
        return None

    def survey(self, settings: Survey) -> Survey:
        """How the seat is surveyed."""
        return settings
