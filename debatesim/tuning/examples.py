"""One text to train on, or to leave out."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from debatesim.prompting.requests import Message, Prompt


@dataclass(frozen=True)
class Example:
    question: str  # empty for a plain text
    number: int  # of the answer to this question; preference pairs share it
    group: str
    persona: str
    answer: str
    # `shortened` reached the token limit and is kept up to its last full sentence. `other_side`
    # misses its group's position. `spare` is sound, and left out to keep the sets equal.
    status: Literal["ok", "shortened", "cut_off", "empty", "refused", "other_side", "spare"]
    # A conversation's system line and turns before the question. Only a corpus has them.
    earlier: tuple[Message, ...] = field(default=(), repr=False)

    @property
    def prompt(self) -> Prompt:
        """It has no persona: the model itself is to change."""
        return Prompt((*self.earlier, Message("user", self.question)))

    @property
    def usable(self) -> bool:
        return self.status in ("ok", "shortened")


def preference_pairs(
    chosen: Sequence[Example], rejected: Sequence[Example]
) -> list[tuple[Example, Example]]:
    """Answers of the same number to the same question, where both are usable and they differ."""
    theirs = {(b.prompt, b.number): b for b in rejected if b.usable and b.question}
    pairs = ((a, theirs.get((a.prompt, a.number))) for a in chosen if a.usable)
    return [(a, b) for a, b in pairs if b and a.answer != b.answer]


def digest_of(examples: Sequence[Example]) -> str:
    """Without conversations it is what earlier releases stored, so that their training resumes."""
    earlier = [example.earlier for example in examples]
    text = repr(examples) + (repr(earlier) if any(earlier) else "")
    return hashlib.sha256(text.encode()).hexdigest()


def tally(examples: Sequence[Example]) -> str:
    counts = Counter[str](example.status for example in examples)
    reasons = {"other_side": "off their group's side", "spare": "to keep the sets equal"}
    more = "".join(f", {counts[status]} {why}" for status, why in reasons.items() if counts[status])
    return (
        f"{counts['ok'] + counts['shortened']} of {len(examples)} {examples[0].group} answers "
        f"are used, {counts['shortened']} of them shortened to their last full sentence. Dropped: "
        f"{counts['empty']} empty, {counts['refused']} refused, "
        f"{counts['cut_off']} cut off{more}."
    )
