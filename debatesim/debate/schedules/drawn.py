"""Schedules whose order of speakers is left to chance."""

from collections.abc import Sequence
from functools import lru_cache

from debatesim.debate.schedules.schedule import Schedule
from debatesim.events import Reply
from debatesim.support import seeds


class RoundRobin(Schedule):
    name, method = "round_robin", "in turn from a random first speaker"

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        first = _share_of(self.seats, seeds.derive(*self.place, "first speaker"))
        return (first + turn - 1) % self.seats + 1


class Shuffled(Schedule):
    name, method = "shuffled", "in a new order each cycle"

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        cycles_before, turns_before = divmod(turn - 1, self.seats)
        return _shuffled_seats(self.seats, (*self.place, "order", cycles_before))[turns_before]


class AtRandom(Schedule):
    name, method = "random", "in random order"

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        return _share_of(self.seats, seeds.derive(*self.place, "speaker", turn)) + 1


def _share_of(seats: int, seed: int) -> int:
    """A seed's 63 bits as a fraction of the table, so that tables of any size share the draw."""
    return seats * seed >> 63


@lru_cache(1024)
def _shuffled_seats(seats: int, place: seeds.Place) -> list[int]:
    return seeds.shuffled(range(1, seats + 1), *place)
