"""Whose turn it is."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from numbers import Integral
from random import Random
from typing import Any

from debatesim.debate.counterbalancing import speaking_order
from debatesim.design.condition import Condition
from debatesim.events import Reply
from debatesim.support import seeds
from debatesim.support.errors import InputError
from debatesim.support.registry import Registry
from debatesim.support.seeds import Place

Order = Callable[[Sequence[str], Sequence[tuple[int, str]], Random], int]

ORDERS = Registry[Any](dict.fromkeys(["counterbalanced", "round_robin", "shuffled", "random"]))


def register_order(name: str, order: Order) -> None:
    """Make `order: NAME` call `order(groups, history, random)` for the seat that speaks next.

    `groups` has each seat's group, and `history` the (seat, text) of every turn so far. Seats
    count from 1. Draw only from `random`, which is seeded for the turn, so that runs repeat.
    """
    if not callable(order):
        raise InputError(f"Register a function for the order '{name}'.")
    ORDERS.add(name, order)


def is_fixed(condition: Condition) -> bool:
    """Whether the speakers are known in advance, whatever is said."""
    return not isinstance(condition.order, str) or condition.order in ORDERS.built_in


def seat_for(turn: int, condition: Condition, place: Place, replies: Sequence[Reply]) -> int:
    order, seats = condition.order, len(condition.agents)
    if not isinstance(order, str):
        return order[(turn - 1) % len(order)]
    if order == "counterbalanced":
        groups = tuple(seat.group for seat in condition.agents)
        return speaking_order(groups, condition.seed, int(place[-1]))[(turn - 1) % seats]
    if order == "round_robin":
        # A fraction of the table, so that conditions of any size share the draw.
        first = seeds.derive(*place, "first speaker") * seats >> 63
        return (first + turn - 1) % seats + 1
    if order == "shuffled":
        cycle, within = divmod(turn - 1, seats)
        return _shuffle(seats, (*place, "order", cycle))[within]
    seed = seeds.derive(*place, "speaker", turn)
    if order == "random":
        return (seed * seats >> 63) + 1
    history = [(r.seat, r.text) for r in replies]
    seat = ORDERS[order]([seat.group for seat in condition.agents], history, Random(seed))
    if not isinstance(seat, Integral) or not 1 <= int(seat) <= seats:
        raise InputError(f"The order '{order}' returned {seat!r}. Return a seat from 1 to {seats}.")
    return int(seat)


@lru_cache(1024)
def _shuffle(seats: int, place: Place) -> list[int]:
    return seeds.shuffled(range(1, seats + 1), *place)
