"""Material that a seat reads after the first survey, and keeps in mind to the end."""

from debatesim.agents.component import Component, Setting
from debatesim.design.condition import Seat
from debatesim.design.schema import Name


class Briefing(Component):
    name, usual = "briefing", None
    kind = Name | None
    method = "read a briefing, which no first survey saw"

    def settled(self, value: str, setting: Setting) -> dict[str, str]:
        text = setting.on_any_topic(value)  # it is read in small talk too
        return {"1": text} if text else {}

    def readings(self, seat: Seat) -> dict[int, str]:
        """Only a fork has one after the first."""
        return {int(turn): text for turn, text in (seat.option(self.name) or {}).items()}
