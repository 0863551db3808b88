"""An agent: a persona in a seat, the model that speaks for it, and its components."""

from dataclasses import dataclass, field

from debatesim.agents.component import Component
from debatesim.prompting.view import Speaker


@dataclass(frozen=True)
class Agent(Speaker):
    components: tuple[Component, ...] = field(default=(), compare=False)
    readings: dict[int, str] = field(default_factory=dict, compare=False)  # by the turn after
