"""Speaking orders that are fair over the repetitions, by design and not by chance.

Repetitions come in pairs, and the second is the first with the two parties' places swapped.
A block of pairs starts the same circle of seats at each seat in turn. Later blocks take the
other circles, until every order has been used once.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations

from debatesim.debate.schedules.schedule import Schedule
from debatesim.design.condition import Condition
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.events import Reply
from debatesim.support import seeds

Places = tuple[int, ...]  # in a row of seats, from 0

_MOST_LISTED = 6  # seats. With more, no study has as many repetitions as there are orders.


class Counterbalanced(Schedule):
    name = "counterbalanced"
    method = "in turn, in an order that was counterbalanced over the debates"
    varies_by_topic = False

    @classmethod
    def describe(cls, condition: Condition) -> str:
        if evens_out(len(condition.agents), condition.repetitions):
            return super().describe(condition)
        return (
            f"agents spoke {cls.method}, though the seats did not have every place equally often."
        )

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        groups = tuple(seat.group for seat in self.condition.agents)
        order = speaking_order(groups, self.condition.seed, self.repetition)
        return order[(turn - 1) % self.seats]


@lru_cache(4096)
def speaking_order(groups: tuple[str, ...], seed: int, repetition: int) -> list[int]:
    """The seats, from 1, in the order in which they speak in every cycle."""
    count, pair = len(groups), (repetition - 1) // 2
    if count <= _MOST_LISTED:
        places = _firsts(count)[pair % len(_firsts(count))]
    else:
        block, start = divmod(pair, count)
        circle = seeds.shuffled(range(count), seed, "circle", block)
        places = (*circle[start:], *circle[:start])
    # The seed says which party an odd repetition out falls to.
    if (repetition + seeds.derive(seed, "first party")) % 2:
        places = _mirrored(places)
    row = _row(groups)
    return [row[place] for place in places]


def evens_out(seats: int, repetitions: int) -> bool:
    """Whether every seat speaks in every place equally often."""
    groups = tuple(map(str, range(seats)))
    orders = (speaking_order(groups, 0, number + 1) for number in range(repetitions))
    counts = Counter(place for order in orders for place in enumerate(order))
    return len(counts) == seats**2 and len(set(counts.values())) == 1


def _mirrored(places: Places) -> Places:
    return tuple(len(places) - 1 - place for place in places)


@cache
def _firsts(count: int) -> list[Places]:
    """One order of each mirrored pair."""
    found: dict[Places, None] = {}
    for rest in permutations(range(1, count)):
        circle = (0, *rest)
        for start in range(count):
            places = circle[start:] + circle[:start]
            if _mirrored(places) not in found:
                found[places] = None
    return list(found)


def _row(groups: tuple[str, ...]) -> list[int]:
    """The seats, with the two largest parties at the two ends, so that a mirror swaps them."""
    sizes = Counter(group for group in groups if group != DEFAULT_GROUP)
    largest = sorted(sizes, key=lambda group: (-sizes[group], group))
    ends = dict(zip(largest, (-1, 1), strict=False))
    return sorted(range(1, len(groups) + 1), key=lambda seat: ends.get(groups[seat - 1], 0))
