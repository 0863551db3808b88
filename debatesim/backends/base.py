"""What a backend is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol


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


@dataclass(frozen=True)
class Generate:
    prompt: Prompt
    max_tokens: int
    temperature: float
    seed: int = 0
    stop: tuple[str, ...] = ()


@dataclass(frozen=True)
class Generated:
    text: str  # without the prefill and the stop string
    cut_off: bool  # the token limit ended it, not the model
    tokens: int


@dataclass(frozen=True)
class Score:
    prompt: Prompt
    continuations: tuple[str, ...]
    # Count a continuation only where no letter or digit follows, so that "10" is not also "1".
    whole_words: bool = False


Request = Generate | Score


class Reader(Protocol):
    """A model's tokenizer and limits, which are known without loading its weights."""

    window: int

    def render(self, prompt: Prompt) -> str:
        """The text that the model reads."""

    def length(self, request: Request) -> int:
        """Tokens in the prompt and its longest answer."""


class Backend(Protocol):
    @property
    def reader(self) -> Reader: ...

    @property
    def capacity(self) -> int:
        """How many tokens of context it can hold for reuse between calls."""

    def generate(self, requests: Sequence[Generate]) -> list[Generated]: ...

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        """The natural log-probability of each continuation of each request."""
