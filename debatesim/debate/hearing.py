"""What each agent in a debate has heard, and still remembers."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence

from debatesim.debate.agents import MODERATOR
from debatesim.debate.events import Reply
from debatesim.design.experiment import Condition
from debatesim.prompting.view import Agent


class Hearing:
    def __init__(self, condition: Condition, repetition: int, agents: Sequence[Agent]) -> None:
        self._condition = condition
        self._agents = agents
        self._all: list[Reply] = []
        self._by_seat: dict[int, list[Reply]] = defaultdict(list)
        links = condition.network.links(repetition) if condition.network else None
        self.is_sparse = links is not None
        self._neighbours: dict[int, list[int]] = defaultdict(list)
        for one, other in links or ():
            self._neighbours[one].append(other)
            self._neighbours[other].append(one)

    def add(self, reply: Reply) -> None:
        if reply.text:
            self._all.append(reply)
            self._by_seat[reply.seat].append(reply)

    def spoken(self, seat: int) -> int:
        return len(self._by_seat[seat])

    def sources(self, seat: int) -> Collection[int]:
        """The seats that this one hears, itself included."""
        if self._condition.alone:
            return [seat]
        return (
            [seat, *self._neighbours[seat]] if self.is_sparse else range(1, len(self._agents) + 1)
        )

    def history(self, seat: int, turn: int, dropped: int = 0) -> list[tuple[Agent, str]]:
        """The messages that a seat has in mind at a turn, without the first `dropped` turns."""
        latest = -(self._condition.memory or 0)
        apart = self.is_sparse or self._condition.alone
        heard = [self._by_seat[source] for source in self.sources(seat)] if apart else [self._all]
        ends = (bisect_right(own, turn, key=lambda reply: reply.turn) for own in heard)
        replies = [
            r
            for own, end in zip(heard, ends, strict=True)
            for r in own[max(end + latest, 0) if latest else 0 : end]
        ]
        messages = [(r.turn, self._agents[r.seat - 1], r.text) for r in replies]
        messages += [(at, MODERATOR, text) for at, text in self._condition.moderator.items()]
        messages.sort(key=lambda message: (message[0], message[1].seat))
        return [(who, text) for at, who, text in messages if dropped < at <= turn][latest:]
