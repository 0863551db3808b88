"""Schedules whose order of speakers the user gives, as a list of seats or as a function."""

from collections.abc import Callable, Sequence
from numbers import Integral
from random import Random

from debatesim.debate.schedules.schedule import Schedule
from debatesim.design.condition import Condition
from debatesim.events import Reply
from debatesim.support import seeds
from debatesim.support.errors import InputError

Order = Callable[[Sequence[str], Sequence[tuple[int, str]], Random], int]


class Listed(Schedule):
    varies_by_topic = False

    @classmethod
    def describe(cls, condition: Condition) -> str:
        groups = [condition.agents[int(seat) - 1].group for seat in condition.order]
        if len(set(condition.order)) == 1:
            return f"only the {groups[0]} agent spoke."
        return f"the order of speakers was fixed: {', then '.join(groups)}."

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        seats = self.condition.order
        return int(seats[(turn - 1) % len(seats)])


class Ruled(Schedule):
    """`register_order` makes a subclass with the user's function. A run opens without it."""

    reacts = True
    rule: Order | None = None

    @classmethod
    def describe(cls, condition: Condition) -> str:
        return f'agents spoke by a rule of the study\'s own, "{condition.order}".'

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
