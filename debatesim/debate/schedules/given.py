"""Schedules whose order of speakers the user gives, as a list of seats or as a function."""

from collections.abc import Callable, Sequence
from numbers import Integral
from random import Random

from debatesim.debate.schedules.schedule import Schedule
from debatesim.events import Reply
from debatesim.support import seeds
from debatesim.support.errors import InputError

Order = Callable[[Sequence[str], Sequence[tuple[int, str]], Random], int]


class Listed(Schedule):
    varies_by_topic = False

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        seats = self.condition.order
        return int(seats[(turn - 1) % len(seats)])


class Ruled(Schedule):
    """`register_order` makes a subclass with the user's function. A run opens without it."""

    method, reacts = "by a rule of the study's own", True
    rule: Order | None = None

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        name = self.condition.order
        if self.rule is None:
            raise InputError(
                f"The order '{name}' needs register_order, in your script or in a `plugin` file."
            )
        groups = [seat.group for seat in self.condition.agents]
        history = [(reply.seat, reply.text) for reply in replies]
        seat = self.rule(groups, history, Random(seeds.derive(*self.place, "speaker", turn)))
        if not isinstance(seat, Integral) or not 1 <= int(seat) <= self.seats:
            raise InputError(
                f"The order '{name}' returned {seat!r}. Return a seat from 1 to {self.seats}."
            )
        return int(seat)
