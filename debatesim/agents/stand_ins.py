"""Seats for which no model speaks."""

from debatesim.agents.component import Component, Setting
from debatesim.agents.turn import Step, Turn
from debatesim.design.condition import Seat, Survey
from debatesim.design.models import HUMAN, SCRIPT
from debatesim.design.personas import Persona
from debatesim.design.schema import Several, Text


class Says(Component):
    """Replies fixed in advance."""

    name, kind, usual, stand_in, surveyed = "says", Several[Text], (), (SCRIPT, "Guest"), False
    method = "spoke from a fixed script"

    def settled(self, value: tuple[str, ...], setting: Setting) -> tuple[str, ...]:
        return tuple(map(setting.text, value))

    def take_turn(self, turn: Turn) -> Step:
        return turn.recite(turn.seat.option(self.name))


class Human(Component):
    """A participant, who types a number whatever the agents' method."""

    name, stand_in = "human", (HUMAN, "Participant")
    method = "were people, who typed their replies and answers"

    def applies(self, seat: Seat, persona: Persona) -> bool:
        return seat.models[0].backend == HUMAN

    def survey(self, settings: Survey) -> Survey:
        return Survey(method="generate", range=settings.range, context="chat")
