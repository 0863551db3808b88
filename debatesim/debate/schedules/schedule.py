"""What a debate asks of its schedule: who speaks next, to whom, and with what instruction."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from debatesim.design.condition import Condition
from debatesim.events import Reply, Stage
from debatesim.prompting.templates import INSTRUCTION, WORDS_A_TOKEN
from debatesim.prompting.view import View

ONLY_PHASE = "debate"


class Schedule(ABC):
    """That of one debate. A new one says who speaks, and overrides what else it needs."""

    name: str  # under `order` in an experiment
    method: str  # for the methods paragraph, the end of a sentence that begins "Agents spoke"
    reacts = False  # who speaks may depend on what was said
    varies_by_topic = True  # so small talk is not the same on every topic

    def __init__(self, condition: Condition, topic: str, repetition: int) -> None:
        self.condition = condition
        self.repetition = repetition
        self.seats = len(condition.agents)
        # Not the condition's name: conditions share their draws, so comparisons are paired.
        self.place = condition.seed, topic, repetition
        self._neighbours: dict[int, set[int]] | None = None
        links = condition.network.links(repetition) if condition.network else None
        if links is not None:
            self._neighbours = defaultdict(set)
            for one, other in links:
                self._neighbours[one].add(other)
                self._neighbours[other].add(one)

    @classmethod
    def describe(cls, condition: Condition) -> str:
        """A sentence for the methods text."""
        return f"agents spoke {cls.method}."

    @abstractmethod
    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        """The seat that has this turn. Both count from 1."""

    def listeners(self, turn: int, seat: int) -> Collection[int] | None:
        """The other seats that a reply of this one reaches, or None for all of them."""
        return None if self._neighbours is None else self._neighbours[seat]

    def instruction(self, turn: int, view: View) -> str:
        """What the speaker is told for this turn alone."""
        words = max(int(self.condition.reply_tokens * WORDS_A_TOKEN), 1)
        return view.fill(INSTRUCTION, words=str(words))

    @property
    def announcements(self) -> Mapping[int, str]:
        """What the moderator says to all, by the turn that follows."""
        return self.condition.moderator

    def stage(self, turn: int) -> Stage:
        """Where in the debate a turn lies. Turn 0, before the first reply, ends cycle 0."""
        cycles_before, turns_before = divmod(turn - 1, self.seats)
        return Stage(ONLY_PHASE, cycles_before + 1, self.seats - turns_before - 1)

    @property
    def turns_at_once(self) -> int:
        """How many turns may be under way, where their speakers do not hear each other."""
        return 1 if self._neighbours is None or self.reacts else self.seats
