"""The units of work that a debate hands out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from debatesim.debate import orders
from debatesim.debate.events import Event, Reply
from debatesim.design.experiment import Condition, Seat
from debatesim.design.models import Model
from debatesim.prompting.requests import Request
from debatesim.prompting.view import View


@dataclass(frozen=True)
class Step:
    """Requests for one model, and the event that their results make."""

    model: Model
    requests: tuple[Request, ...]
    finish: Callable[[Sequence[Any]], Event]
    is_survey: bool


@dataclass(frozen=True)
class Turn:
    """A reply that is due, as a seat option sees it."""

    view: View
    condition: Condition
    place: dict[str, Any]  # the fields that say where its event belongs
    seeds: orders.Place
    spoken: int  # earlier replies of this seat
    willing: bool  # its speaker has decided to speak

    @property
    def seat(self) -> Seat:
        return self.condition.agents[self.view.agent.seat - 1]

    def recite(self, lines: Sequence[str]) -> Step:
        """The next of some fixed replies, or a pass once they are used up."""
        line = "".join(lines[self.spoken :][:1])
        reply = Reply(**self.place, status="ok" if line else "passed", text=line, raw=line)
        return Step(self.view.agent.model, (), lambda _: reply, is_survey=False)
