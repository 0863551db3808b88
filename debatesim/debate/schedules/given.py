"""Schedules that the user gives, as a list of seats or as a function."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from numbers import Integral
from random import Random

from debatesim.debate.schedules.schedule import ONLY_PHASE, Schedule
from debatesim.design.condition import Condition, Seat
from debatesim.events import Reply, Stage
from debatesim.support import seeds
from debatesim.support.errors import InputError

History = Sequence[tuple[int, str]]  # the seat and the text of each turn


@dataclass(frozen=True)
class Call:
    """What a registered schedule returns for one turn.

    `seat` speaks, and is told `instruction` in private. `heard_by` lists the other seats that hear
    the reply, and None is all of them. `phase` names the turn's part of the debate in the tables.
    """

    seat: int
    instruction: str = ""
    heard_by: Sequence[int] | None = None
    phase: str = ONLY_PHASE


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
    """Registering makes a subclass with the user's function. A run opens without it."""

    reacts = True

    def __init__(self, condition: Condition, topic: str, repetition: int) -> None:
        super().__init__(condition, topic, repetition)
        self._calls: dict[int, Call] = {}  # by turn, from when its speaker was asked for

    @classmethod
    def describe(cls, condition: Condition) -> str:
        return f'agents spoke by a rule of the study\'s own, "{condition.order}".'

    def call(self, seats: Sequence[Seat], history: History, random: Random) -> Call:
        raise InputError(
            f"The order '{self.condition.order}' needs register_order or register_schedule, in "
            "your script or in a `plugin` file."
        )

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        history = [(reply.seat, reply.text) for reply in replies]
        random = Random(seeds.derive(*self.place, "speaker", turn))
        call = self.call(self.condition.agents, history, random)
        if not (isinstance(call, Call) and isinstance(call.instruction, str)):
            raise InputError(
                f"The schedule '{self.condition.order}' returned {call!r:.60}. Return a Call."
            )
        for seat in (call.seat, *(call.heard_by or ())):
            if not isinstance(seat, Integral) or not 1 <= int(seat) <= self.seats:
                raise InputError(
                    f"The order '{self.condition.order}' returned {seat!r}. Return a seat from 1 "
                    f"to {self.seats}."
                )
        self._calls[turn] = call
        return int(call.seat)

    def listeners(self, turn: int, seat: int) -> Collection[int] | None:
        call = self._calls.get(turn)
        if call is None or call.heard_by is None:
            return super().listeners(turn, seat)
        return set(map(int, call.heard_by)) - {seat}

    def instruction(self, turn: int, fill: Callable[[str], str]) -> str:
        return self._calls[turn].instruction  # unfilled, since it may quote a reply

    def stage(self, turn: int) -> Stage:
        stage = super().stage(turn)
        return stage._replace(phase=str(self._calls[turn].phase)) if turn in self._calls else stage
