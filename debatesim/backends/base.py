"""What every backend and provider offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, runtime_checkable

from debatesim.agents.turn import Step
from debatesim.backends.usage import Usage
from debatesim.design.abilities import READS
from debatesim.design.models import Model, Pinned
from debatesim.prompting.requests import Generate, Generated, Prompt, Request, Score
from debatesim.support.errors import DebatesimError

# More than most text has, so that no run is refused on a guess.
_CHARACTERS_PER_TOKEN = 6
MOST_DEBATES = 128  # at once; a wider batch is hardly faster and delays the first result


class UnfinishedError(DebatesimError):
    """A batch failed part-way. What was answered has been paid for, and is worth saving."""

    def __init__(self, message: str, done: Mapping[Request, Any]) -> None:
        super().__init__(message)
        self.done = done


class Reader(Protocol):
    """A model's tokenizer and limits, which are known without loading its weights."""

    window: int

    def render(self, prompt: Prompt) -> str:
        """The text that the model reads."""

    def length(self, request: Request) -> int:
        """Tokens in the prompt and its longest answer."""


def can_read(reader: Reader, requests: Sequence[Request]) -> bool:
    """Whether each fits the model's context window."""
    return all(reader.length(request) <= reader.window for request in requests)


class EstimatingReader:
    """Estimates a prompt's length from its characters, where the tokenizer is out of reach."""

    def __init__(self, window: int | None = None) -> None:
        self.window = window or 10**9

    def render(self, prompt: Prompt) -> str:
        if prompt.plain:
            return prompt.text
        turns = [f"[{message.role}] {message.content}" for message in prompt.messages]
        return "\n".join([*turns, f"[assistant] {prompt.prefill}"])

    def length(self, request: Request) -> int:
        characters = sum(len(message.content) for message in request.prompt.messages)
        answer = request.max_tokens if isinstance(request, Generate) else 1
        return characters // _CHARACTERS_PER_TOKEN + answer


class Backend(Protocol):
    @property
    def reader(self) -> Reader: ...

    @property
    def capacity(self) -> int:
        """How many tokens of context it can hold for reuse between calls."""

    def generate(self, requests: Sequence[Generate]) -> list[Generated]: ...

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        """The natural log-probability of each continuation of each request."""


@runtime_checkable
class Waiting(Protocol):
    """A backend that answers in its own time, as a person does. Other debates go on meanwhile."""

    def submit(self, step: Step) -> Future[list[Any]]:
        """It gives a result for each of the step's requests."""


@dataclass
class Shared:
    """What the providers of one pool have in common."""

    usage: Usage
    cache_bytes: int | None
    share: float  # of that budget, or of the free memory, for each set of weights
    dry: bool = False  # nothing will be asked
    least_tokens: int = 0  # that a cache should hold, if the memory is free
    chats: dict[Hashable, Any] = field(default_factory=dict)  # by `weights` and tokenizer
    bases: dict[Hashable, Any] = field(default_factory=dict)  # by `weights`


class Provider(ABC):
    """Supplies one model's backend. The constructor pins the model, and loads no weights."""

    weights: Hashable = None  # equal for models that can share one loaded base

    def __init__(self, model: Model, shared: Shared, earlier: Pinned | None) -> None:
        self.model = model
        self.shared = shared
        self.pinned = self.pin(earlier)

    def pin(self, earlier: Pinned | None) -> Pinned:
        """Say what the name means now, keeping to `earlier` where that is possible."""
        return Pinned(revision=self.model.name, dtype=self.model.backend or "")

    def memory_needed(self) -> str | None:
        """In words, whether its weights fit on this machine, if they are loaded here."""
        return None

    @abstractmethod
    def open(self) -> Backend: ...

    @cached_property
    def backend(self) -> Backend:
        return self.open()

    @property
    def reader(self) -> Reader:
        return self.backend.reader

    @property
    def reads(self) -> Collection[str]:
        return self.pinned.abilities.reads if self.pinned.abilities else READS
