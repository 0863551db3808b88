"""What every survey method offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from debatesim.design.condition import Survey
from debatesim.design.topics import MAX_SCALE_POINTS, Item
from debatesim.prompting.requests import Request
from debatesim.prompting.templates import Template
from debatesim.prompting.view import View


class Reading(TypedDict, total=False):
    status: str
    score: float | None
    text: str
    distribution: dict[str, float]
    outside: float
    unseen: float
    parts: list[float]
    length_bias: float


@dataclass(frozen=True)
class Poll:
    requests: tuple[Request, ...]
    read: Callable[[Sequence[Any]], Reading]  # takes one result for each request


class Method(ABC):
    name: str
    needs: str | None = None  # the kind of answer, of READS, whose probabilities it reads
    needs_prefill = False  # the model must be able to continue an answer that is begun for it
    stands_in_for: str | None = None  # the method that asks the same, of a model that can do more
    reads_pairs = False  # it asks an item's pairs, and not its question
    worded = False  # it offers the item's labels, and not its numbers
    most_outside = 0.9  # of the probability, beyond which an answer is off its options
    least_inside = 0.001  # and with less than this on them, it has no score
    templates: tuple[Template, ...] = ()

    @abstractmethod
    def poll(self, view: View, item: Item, survey: Survey) -> Poll: ...

    def against_first(self, now: Reading, first: Reading, item: Item) -> Reading:
        """A later reading, made comparable with the same agent's first."""
        return now

    def wordings(self, item: Item, most: int | None = None) -> list[Item]:
        """The item in each of the ways that this method can put it."""
        return item.wordings[:most]

    def doubts(self, answers: Any) -> dict[str, int]:
        """In a table of its own answers: reasons to doubt a score, and how many each concerns."""
        return {}

    def conflict(self, item: Item, survey: Survey) -> str | None:
        """Why the item cannot be asked this way, if it cannot."""
        if self.worded and not item.labels:
            return (
                f"'{self.name}' needs worded options, and the item '{item.name}' has none. Give "
                "it 'labels', or use 'numeric' or 'generate'."
            )
        if self.worded and survey.range:
            return f"'range' has no effect on '{self.name}'. Use 'numeric' or 'generate'."
        if survey.range and not 1 <= survey.range[1] - survey.range[0] < MAX_SCALE_POINTS:
            return f"'range' must rise by 1 to {MAX_SCALE_POINTS - 1}, such as [1, 5]."
        if not self.needs and (survey.calibrate or survey.temperature != 1):
            return "'calibrate' and 'temperature' act on probabilities. Use another method."
        return None


def as_shown(item: Item, survey: Survey) -> tuple[Item, Callable[[float], float]]:
    """The item on the survey's `range`, and the way from there back to its own scale."""
    shown = item.model_copy(update={"scale": survey.range, "step": 1}) if survey.range else item
    (low, high), (first, last) = item.ends, shown.ends
    return shown, lambda value: round(low + (value - first) / (last - first) * (high - low), 9)
