"""Seats for which no model speaks."""

from debatesim.debate.events import Reply
from debatesim.debate.options.option import SeatOption
from debatesim.debate.step import Step, Turn
from debatesim.design.experiment import Survey
from debatesim.design.models import HUMAN, SCRIPT
from debatesim.design.schema import Several, Text


class Says(SeatOption):
    """Replies fixed in advance."""

    name, kind, off, stand_in, surveyed = "says", Several[Text], (), (SCRIPT, "Guest"), False

    def take_turn(self, turn: Turn) -> Step:
        line = "".join(turn.seat.option(self.name)[turn.spoken :][:1])
        reply = Reply(**turn.place, status="ok" if line else "passed", text=line, raw=line)
        return Step(turn.view.agent.model, (), lambda _: reply, is_survey=False)


class Human(SeatOption):
    """A participant, who types a number whatever the agents' method."""

    name, stand_in = "human", (HUMAN, "Participant")

    def survey(self, settings: Survey) -> Survey:
        return Survey(method="generate", range=settings.range)
