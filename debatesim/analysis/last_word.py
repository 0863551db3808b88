"""Turn orders that give one party the last word more often than its seats would."""

from collections import Counter

from debatesim.debate.schedules.phased import Phased
from debatesim.design.condition import Condition

_MIRRORED = 2  # repetitions, after which the parties have had each other's places


def favoured(condition: Condition) -> str | None:
    """The party that the order itself favours. A lopsided draw is noise, which intervals cover."""
    if condition.placebo or condition.alone or condition.network:
        return None
    parties = {
        number: seat.group
        for number, seat in enumerate(condition.agents, 1)
        if seat.group in condition.parties and seat.models[0].is_language_model
    }
    seats = [*range(1, len(condition.agents) + 1)]
    if condition.phases:
        orders = []
        for repetition in range(1, _MIRRORED + 1):
            schedule = Phased(condition, "", repetition)
            orders.append([schedule.speaker(turn + 1, ()) for turn in range(condition.turns)])
        speaking = {seat for order in orders for seat in order}
        parties = {seat: party for seat, party in parties.items() if seat in speaking}
    elif condition.order == "round_robin":
        orders = [seats[first:] + seats[:first] for first in range(len(seats))]
    elif isinstance(condition.order, str):
        return None
    else:
        orders = [[*condition.order]]
    last = Counter[str]()
    for order in orders:
        speakers = (order[turn % len(order)] for turn in reversed(range(condition.turns)))
        last.update(next(([parties[seat]] for seat in speakers if seat in parties), []))
    held = Counter(parties.values())
    beyond = (party for party in last if last[party] * held.total() > held[party] * last.total())
    return next(beyond, None)
