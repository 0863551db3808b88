"""An agent: a persona in a seat, the model that speaks for it, and its components."""

from dataclasses import dataclass, field

from debatesim.agents.component import Component
from debatesim.design.models import SCRIPT, Model
from debatesim.prompting.view import Speaker


@dataclass(frozen=True)
class Agent(Speaker):
    components: tuple[Component, ...] = field(default=(), compare=False)
    readings: dict[int, str] = field(default_factory=dict, compare=False)  # by the turn after

    @property
    def can_answer(self) -> bool:
        return self.model.backend != SCRIPT

    @property
    def rater(self) -> Model:
        """The model that answers its surveys and takes in what it hears."""
        return self.model.base if any(c.rates_on_base for c in self.components) else self.model
