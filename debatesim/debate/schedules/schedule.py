"""What a debate asks of its schedule: who speaks next, to whom, and with what instruction."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from debatesim.design.condition import Condition
from debatesim.events import Reply, Stage

ONLY_PHASE = "debate"
_TOKENS_A_WORD = 2  # more than a word takes, because models overrun a word limit


class Chair(NamedTuple):
    seat: int
    question: str | None  # None for the usual one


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

    def heard_until(self, turn: int) -> int:
        """The last turn whose reply this turn's speaker may know of."""
        return turn - 1

    def instruction(self, turn: int, fill: Callable[[str], str]) -> str:
        """What the speaker is told for this turn alone, unless in a placebo.

        `fill` fills the blanks of a user's text.
        """
        return ""

    def words(self, turn: int, seat: int) -> int | None:
        """The most in the reply, if it has a length of its own."""
        return self.condition.agents[seat - 1].words

    def reply_tokens(self, turn: int, seat: int) -> int:
        words = self.words(turn, seat)
        return words * _TOKENS_A_WORD if words else self.condition.reply_tokens

    def chair_before(self, turn: int) -> Chair | None:
        """Who is asked, before this turn, whether its phase is over."""
        return None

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
