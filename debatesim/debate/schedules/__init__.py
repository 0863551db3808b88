"""The schedules that an experiment can name under `order`."""

from debatesim.debate.schedules.counterbalanced import Counterbalanced
from debatesim.debate.schedules.drawn import AtRandom, RoundRobin, Shuffled
from debatesim.debate.schedules.given import Listed, Order, Ruled
from debatesim.debate.schedules.schedule import Schedule
from debatesim.design.condition import Condition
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
    if isinstance(condition.order, str):
        return SCHEDULES.get(condition.order, Ruled)
    return Listed


def register_order(name: str, order: Order) -> None:
    """Make `order: NAME` call `order(groups, history, random)` for the seat that speaks next.

    `groups` has each seat's group, and `history` the (seat, text) of every turn so far. Seats
    count from 1. Draw only from `random`, which is seeded for the turn, so that runs repeat.
    """
    if not callable(order):
        raise InputError(f"Register a function for the order '{name}'.")

    class Registered(Ruled):
        rule = staticmethod(order)

    SCHEDULES.add(name, Registered)
