"""The states of components, which are events like any other."""

from collections.abc import Iterator, Sequence
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.component import Component
from debatesim.debate.hearing import Hearing
from debatesim.events import Note, Reply


class Notes:
    def __init__(self, agents: Sequence[Agent], hearing: Hearing) -> None:
        self._hearing = hearing
        self.keepers = [(a, c) for a in agents for c in a.components if c.has_state]
        self.taken: dict[tuple[int, int, str], Note] = {}  # by turn, seat and component

    def add(self, note: Note) -> None:
        place = note.turn, note.seat, note.component
        if place in self.taken or all((a.seat, c.name) != place[1:] for a, c in self.keepers):
            raise ValueError("a note out of place")
        self.taken[place] = note

    def due(self, replies: Sequence[Reply]) -> Iterator[tuple[int, Agent, Component]]:
        """For each component, the first turn that it has heard and not yet taken in."""
        for agent, component in self.keepers:
            for reply in replies:
                noted = (reply.turn, agent.seat, component.name) in self.taken
                if not noted and self._hearing.hears(agent.seat, reply):
                    yield reply.turn, agent, component
                    break

    def states(self, seat: int, turn: int) -> dict[str, Any]:
        """By component, as they were before that turn."""
        earlier = sorted(place for place in self.taken if place[0] < turn and place[1] == seat)
        return {place[2]: self.taken[place].state for place in earlier}
