"""Material that a seat reads after the first survey, and keeps in mind to the end."""

from debatesim.debate.options.option import SeatOption
from debatesim.design.experiment import Seat
from debatesim.design.schema import Name


class Briefing(SeatOption):
    name, usual = "briefing", None
    kind = Name | None


def briefings(seat: Seat) -> dict[int, str]:
    """By the turn that follows. Only a fork has one after the first."""
    return {int(turn): text for turn, text in (seat.option(Briefing.name) or {}).items()}
