"""A persona that is told to trust what supports its views."""

from debatesim.agents.component import Component
from debatesim.design.condition import Seat
from debatesim.design.personas import Persona
from debatesim.prompting.templates import Template

BIAS = Template(
    "confirmation_bias",
    "You readily believe whatever supports your views, and distrust whatever goes against them.",
)


class ConfirmationBias(Component):
    name, templates, trait = "confirmation_bias", (BIAS,), BIAS
    method = "were told to trust what supports their views"

    def applies(self, seat: Seat, persona: Persona) -> bool:
        return persona.confirmation_bias or super().applies(seat, persona)
