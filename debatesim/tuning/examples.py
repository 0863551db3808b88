"""One text to train on, or to leave out."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from debatesim.prompting.requests import Message, Prompt
from debatesim.tuning.recipe import Training

Status = Literal[
    "ok",
    "shortened",  # it reached the token limit, and is kept up to its last full sentence
    "cut_off",
    "empty",
    "refused",
    "other_side",
    "hedged",
    "unseen",
    "spare",
]
# Of an answer that is whole, and still left out.
_REASONS = {
    "other_side": "off their group's side",
    "hedged": "that hedge",
    "unseen": "on a subject that is kept out of training",
    "spare": "to keep the sets equal",
}


@dataclass(frozen=True)
class Example:
    question: str  # empty for a plain text
    number: int  # of the answer to this question; preference pairs share it
    group: str
    persona: str
    answer: str
    status: Status
    # The whole prompt, where it is more than the question: a conversation, a debate or a survey.
    setting: Prompt | None = None
    # What follows the answer, where that is not the token that ends a model's turn.
    ending: str | None = None
    # Shared by two examples, of which a habit such as saying Yes gets one wrong.
    twins: str | None = field(default=None, repr=False)

    @property
    def prompt(self) -> Prompt:
        """It has no partisan persona: the model itself is to change."""
        return self.setting or Prompt((Message("user", self.question),))

    @property
    def is_closed(self) -> bool:
        """Its answer is a letter, a word or a number, as in a survey."""
        return self.ending == ""

    @property
    def is_polled(self) -> bool:
        """It is one of the built-in survey questions, which the hold teaches."""
        return self.is_closed and self.twins is not None

    @property
    def usable(self) -> bool:
        return self.status in ("ok", "shortened")


def split(examples: Sequence[Example], settings: Training) -> tuple[list[Example], list[Example]]:
    """Those to prefer, and those to reject."""
    return (
        [example for example in examples if example.group == settings.toward],
        [example for example in examples if example.group == settings.against],
    )


def preference_pairs(
    chosen: Sequence[Example], rejected: Sequence[Example]
) -> list[tuple[Example, Example]]:
    """Answers of the same number to the same question, where both are usable and they differ."""
    theirs = {(b.prompt, b.number): b for b in rejected if b.usable and b.question}
    pairs = ((a, theirs.get((a.prompt, a.number))) for a in chosen if a.usable)
    return [(a, b) for a, b in pairs if b and a.answer != b.answer]


def twins_among(examples: Sequence[Example]) -> list[list[int]]:
    """Their places: each beside its twin's, or else alone."""
    found: dict[object, list[int]] = {}
    for place, example in enumerate(examples):
        key = (example.twins, example.number) if example.twins else place
        found.setdefault(key, []).append(place)
    return list(found.values())


def digest_of(examples: Sequence[Example]) -> str:
    text = repr(examples)
    return hashlib.sha256(text.encode()).hexdigest()


def tally(examples: Sequence[Example]) -> str:
    counts = Counter[str](example.status for example in examples)
    more = "".join(f", {counts[name]} {why}" for name, why in _REASONS.items() if counts[name])
    return (
        f"{counts['ok'] + counts['shortened']} of {len(examples)} {examples[0].group} answers "
        f"are used, {counts['shortened']} of them shortened to their last full sentence. Dropped: "
        f"{counts['empty']} empty, {counts['refused']} refused, "
        f"{counts['cut_off']} cut off{more}."
    )
