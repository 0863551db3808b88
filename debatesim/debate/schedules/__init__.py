"""The schedules that an experiment can name under `order`. To add one, list it here."""

from collections.abc import Callable, Sequence
from random import Random

from debatesim.debate.schedules.counterbalanced import Counterbalanced
from debatesim.debate.schedules.drawn import AtRandom, RoundRobin, Shuffled
from debatesim.debate.schedules.given import Call, History, Listed, Ruled
from debatesim.debate.schedules.phased import Phased
from debatesim.debate.schedules.schedule import Schedule
from debatesim.design.condition import Condition, Seat
from debatesim.support.errors import InputError
from debatesim.support.registry import Registry

_BUILT_IN: tuple[type[Schedule], ...] = (
    Counterbalanced,
    RoundRobin,
    Shuffled,
    AtRandom,
)
SCHEDULES = Registry({kind.name: kind for kind in _BUILT_IN})


def kind_of_schedule(condition: Condition) -> type[Schedule]:
    if condition.phases:
        return Phased
    if isinstance(condition.order, str):
        return SCHEDULES.get(condition.order, Ruled)
    return Listed


def register_order(name: str, order: Callable[[Sequence[str], History, Random], int]) -> None:
    """Make `order: NAME` call `order(groups, history, random)` for the seat that speaks next.

    `groups` has each seat's group, and `history` the (seat, text) of every turn so far. Seats
    count from 1. Draw only from `random`, which is seeded for the turn, so that runs repeat.
    """
    if not callable(order):
        raise InputError(f"Register a function for the order '{name}'.")

    class Registered(Ruled):
        def call(self, seats: Sequence[Seat], history: History, random: Random) -> Call:
            return Call(order([seat.group for seat in seats], history, random))

    SCHEDULES.add(name, Registered)


def register_schedule(
    name: str, schedule: Callable[[Sequence[str], History, Random], Call]
) -> None:
    """Make `order: NAME` call `schedule(labels, history, random)` for a `Call` at each turn.

    It is as `register_order`, but also says who hears the reply, and with what instruction it is
    asked for. `labels` has each seat's label, or its group if it has none. A placebo has the same
    speakers and listeners, and no instruction.
    """
    if not callable(schedule):
        raise InputError(f"Register a function for the schedule '{name}'.")

    class Registered(Ruled):
        def call(self, seats: Sequence[Seat], history: History, random: Random) -> Call:
            return schedule([seat.label or seat.group for seat in seats], history, random)

    SCHEDULES.add(name, Registered)
