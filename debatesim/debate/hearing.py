"""What each agent in a debate has heard, and still remembers."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence

from debatesim.agents.agent import Agent
from debatesim.debate.seating import MODERATOR
from debatesim.design.condition import Condition
from debatesim.events import Reply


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

    def hears(self, seat: int, reply: Reply) -> bool:
        """Whether another seat's reply reaches this one."""
        alone = self._condition.alone if reply.alone is None else reply.alone
        linked = not self.is_sparse or reply.seat in self._neighbours[seat]
        return bool(reply.text) and reply.seat != seat and linked and not alone

    def news(self, seat: int, reply: Reply) -> list[tuple[Agent, str]]:
        """All that reaches a seat from others in the turn of that reply."""
        told = (self._agents[seat - 1].readings, self._condition.moderator)
        texts = [(MODERATOR, own[reply.turn]) for own in told if reply.turn in own]
        return texts + [(self._agents[reply.seat - 1], reply.text)] * self.hears(seat, reply)

    def history(self, seat: int, turn: int, dropped: int = 0) -> list[tuple[Agent, str]]:
        """The messages that a seat has in mind at a turn, without the first `dropped` turns."""
        return [(who, text) for _, who, text in self.messages(seat, turn, dropped)]

    def messages(
        self, seat: int, turn: int, dropped: int = 0, briefed: bool = True
    ) -> list[tuple[int, Agent, str]]:
        """As `history`, each with its turn. Unless `briefed`, without the seat's briefings."""
        latest = -(self._condition.memory or 0)
        heard = self._heard(seat)
        ends = (bisect_right(own, turn, key=lambda reply: reply.turn) for own in heard)
        replies = [
            r
            for own, end in zip(heard, ends, strict=True)
            for r in own[max(end + latest, 0) if latest else 0 : end]
        ]
        messages = [(r.turn, self._agents[r.seat - 1], r.text) for r in replies]
        messages += [(at, MODERATOR, text) for at, text in self._condition.moderator.items()]
        messages.sort(key=lambda message: (message[0], message[1].seat))
        messages = [message for message in messages if dropped < message[0] <= turn][latest:]
        read = self._agents[seat - 1].readings.items() if briefed else ()
        messages[:0] = [(at, MODERATOR, text) for at, text in read if dropped < at <= turn]
        return sorted(messages, key=lambda message: message[0])

    def _heard(self, seat: int) -> list[list[Reply]]:
        """Lists of replies, each in the order of turns."""
        if self._condition.fork:  # before it, agents may have had other company
            linked = self._neighbours[seat] if self.is_sparse else list(self._by_seat)
            aloud = ([r for r in self._by_seat[other] if self.hears(seat, r)] for other in linked)
            return [self._by_seat[seat], *aloud]
        if self._condition.alone or self.is_sparse:
            return [self._by_seat[source] for source in self.sources(seat)]
        return [self._all]
