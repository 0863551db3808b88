"""What each agent in a debate has heard, and still remembers."""

from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from operator import attrgetter

from debatesim.agents.agent import Agent
from debatesim.debate.schedules.schedule import Schedule
from debatesim.events import Reply
from debatesim.prompting.view import Remark

_TURN = attrgetter("turn")


class Hearing:
    def __init__(
        self, schedule: Schedule, agents: Sequence[Agent], fill: Callable[[str], str]
    ) -> None:
        self._fill = fill  # a briefing's blanks
        self._schedule = schedule
        self._condition = schedule.condition
        self._agents = agents
        self.spoken: Counter[int] = Counter()  # replies, by seat
        # Each in the order of turns. What all hear is kept once, since seats may be thousands.
        self._heard_by_all: list[Remark] = []
        self._heard_by_seat: dict[int, list[Remark]] = defaultdict(list)

    def add(self, reply: Reply) -> None:
        if not reply.text:
            return
        self.spoken[reply.seat] += 1
        remark, listeners = self._remark(reply), self._listeners_of(reply)
        if listeners is None:
            insort(self._heard_by_all, remark, key=_TURN)
            return
        for seat in (reply.seat, *listeners):
            insort(self._heard_by_seat[seat], remark, key=_TURN)

    def news(self, seat: int, reply: Reply) -> list[Remark]:
        """All that reaches a seat from others in the turn of that reply."""
        found = []
        for texts in (self.readings(seat), self._schedule.announcements):
            if reply.turn in texts:
                found.append(Remark(None, texts[reply.turn], reply.turn))
        listeners = self._listeners_of(reply)
        if reply.text and reply.seat != seat and (listeners is None or seat in listeners):
            found.append(self._remark(reply))
        return found

    def history(self, seat: int, turn: int, dropped: int = 0, briefed: bool = True) -> list[Remark]:
        """What a seat has in mind once a turn is over, without the first `dropped` turns.

        Its briefings are never forgotten or dropped, and are left out unless `briefed`.
        """
        memory = self._condition.memory
        # Sorting keeps this order within a turn: a briefing, an announcement, the reply.
        talk = [Remark(None, text, at) for at, text in self._schedule.announcements.items()]
        for heard in (self._heard_by_all, self._heard_by_seat[seat]):
            end = bisect_right(heard, turn, key=_TURN)
            talk += heard[max(end - memory, 0) if memory else 0 : end]
        talk = sorted((remark for remark in talk if dropped < remark.turn <= turn), key=_TURN)
        if memory:
            talk = talk[-memory:]
        readings = self.readings(seat) if briefed else {}
        read = [Remark(None, text, at) for at, text in readings.items() if at <= turn]
        history = sorted(read + talk, key=_TURN)
        if any(phase.together for phase in self._condition.phases):
            history.sort(key=partial(self._when_heard, seat))
        return history

    def _when_heard(self, seat: int, remark: Remark) -> tuple[int, bool]:
        """Of simultaneous replies, each speaker has written its own before it hears the others."""
        is_anothers = remark.speaker is not None and remark.speaker.seat != seat
        return self._schedule.heard_until(remark.turn), is_anothers

    def readings(self, seat: int) -> dict[int, str]:
        """Its briefings, by the turn that follows."""
        return {turn: self._fill(text) for turn, text in self._agents[seat - 1].readings.items()}

    def listeners(self, turn: int, seat: int, alone: bool | None = None) -> Collection[int] | None:
        """As the schedule has them. Being alone is a treatment, which any schedule can be given."""
        if self._condition.alone if alone is None else alone:
            return ()
        return self._schedule.listeners(turn, seat)

    def _listeners_of(self, reply: Reply) -> Collection[int] | None:
        if reply.heard_by is not None:
            return reply.heard_by
        return self.listeners(reply.turn, reply.seat, reply.alone)

    def _remark(self, reply: Reply) -> Remark:
        return Remark(self._agents[reply.seat - 1], reply.text, reply.turn)
