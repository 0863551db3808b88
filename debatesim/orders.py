"""Whose turn it is."""

from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from random import Random

from debatesim import plugins, seeds
from debatesim.errors import InputError
from debatesim.events import Reply
from debatesim.inputs.design import Condition

Place = tuple[str | int, ...]  # of a debate, for its seeds


def is_fixed(condition: Condition) -> bool:
    """Whether the speakers are known in advance, whatever is said."""
    return not isinstance(condition.order, str) or condition.order in plugins.BUILT_IN_ORDERS


def seat_for(turn: int, condition: Condition, place: Place, replies: Sequence[Reply]) -> int:
    order, seats = condition.order, len(condition.agents)
    if not isinstance(order, str):
        return order[(turn - 1) % len(order)]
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
    groups = [seat.group for seat in condition.agents]
    seat = plugins.orders[order](groups, [(r.seat, r.text) for r in replies], Random(seed))
    if not isinstance(seat, Integral) or not 1 <= int(seat) <= seats:
        raise InputError(f"The order '{order}' returned {seat!r}. Return a seat from 1 to {seats}.")
    return int(seat)


@lru_cache(1024)
def _shuffle(seats: int, place: Place) -> list[int]:
    return seeds.shuffled(range(1, seats + 1), *place)
