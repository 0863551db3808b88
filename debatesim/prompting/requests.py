"""What a backend is asked, and what it answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    """An optional system message, then user and assistant in turn, ending with the user."""

    messages: tuple[Message, ...]
    prefill: str = ""  # the start of the answer, already written
    speaker: str = "Answer"  # labels the answers for a model without a chat template
    plain: bool = False  # the model is to continue `text`, outside any chat template

    @property
    def text(self) -> str:
        """What a plain prompt reads as."""
        return "\n\n".join(message.content for message in self.messages) + self.prefill


_SHORT = Message("system", "Be the brief and exact persona."), Message("user", "Count from 1")
_LONG = (*_SHORT, Message("assistant", "First reply"), Message("user", "Second question"))
# Every form that a prompt takes, for proving that the persona is read in each.
PERSONA_PROBES = [Prompt(messages, begun) for messages in (_SHORT, _LONG) for begun in ("", "One")]


@dataclass(frozen=True)
class Generate:
    """A request for text. `prompt.messages` have a `role` and a `content`.

    The text goes on from `prompt.prefill`, and ends before any string in `stop`. In the form
    `script`, `prompt.plain` is true, and the model should continue `prompt.text` as it stands.
    """

    prompt: Prompt
    max_tokens: int
    temperature: float
    seed: int = 0
    stop: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rate(Generate):
    """A request for a number, so that a server can enforce one and a person be asked again."""

    ends: tuple[float, float] = (0, 10)


@dataclass(frozen=True)
class Generated:
    """The answer to a `Generate`. `cut_off` says that the token limit ended it."""

    text: str  # without the prefill and the stop string
    cut_off: bool
    tokens: int
    fresh: bool = False  # the model could not be made to continue the prefill, and began anew
    refused: bool = False  # by the model or a content filter, as a server reports it


@dataclass(frozen=True)
class Score:
    """A request for the log-probability of each continuation, as the answer to the prompt."""

    prompt: Prompt
    continuations: tuple[str, ...]
    # Count a continuation only where no letter or digit follows, so that "10" is not also "1".
    whole_words: bool = False


Request = Generate | Score


class Withheld(list[float]):
    """In place of log-probabilities that a content filter kept back."""


class Bounded(list[float]):
    """Log-probabilities from a server's lists, and how much probability each may lack."""

    def __init__(self, logs: Sequence[float], unseen: Sequence[float]) -> None:
        super().__init__(logs)
        self.unseen = unseen

    @property
    def upper(self) -> list[float]:
        chances = (math.exp(log) + more for log, more in zip(self, self.unseen, strict=True))
        return [math.log(chance) if chance else -math.inf for chance in chances]

    @property
    def unseen_share(self) -> float:
        missing = sum(self.unseen)
        return missing / (missing + sum(map(math.exp, self))) if missing else 0.0
