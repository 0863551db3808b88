"""What a seat option can do. Each overrides the hooks that it needs."""

from typing import Any

from debatesim.debate.step import Check, Step, Turn
from debatesim.design.experiment import Seat, Survey
from debatesim.design.personas import Persona
from debatesim.prompting.templates import Template


class SeatOption:
    name: str  # its key in an experiment
    kind: Any = bool  # of that key's value
    usual: Any = False  # its value where the experiment does not set it
    # Where no model speaks for the seat: its backend, and the name that it has unless given one.
    # Other options can also be set for a whole condition.
    stand_in: tuple[str, str] | None = None
    templates: tuple[Template, ...] = ()
    trait: Template | None = None  # follows the persona, in replies and surveys alike
    surveyed = True

    def applies(self, seat: Seat, persona: Persona) -> bool:
        return bool(seat.option(self.name))

    def take_turn(self, turn: Turn) -> Step | None:
        """A step in place of the model's reply."""
        return None

    def before_reply(self, turn: Turn) -> str:
        """A paragraph for the reply at hand. Neither the history nor a survey has it."""
        return ""

    def fault(self, turn: Turn, text: str) -> str | None:
        """Why this reply should be drawn again, if it should."""
        return None

    def check(self, turn: Turn, text: str) -> Check | None:
        """As `fault`, where the model must be asked."""
        return None

    def survey(self, settings: Survey) -> Survey:
        """How the seat is surveyed."""
        return settings
