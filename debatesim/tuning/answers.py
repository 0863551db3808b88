"""The training data: agents' answers to broad questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from debatesim import seeds
from debatesim.backends.base import Generate, Generated, Message, Prompt
from debatesim.backends.journal import Journal
from debatesim.inputs.personas import Persona
from debatesim.inputs.templates import Templates
from debatesim.progress import progress
from debatesim.replies import clean_reply, ends_sentence, is_refusal

INSTRUCTION = "Give your own view in one or two sentences."
MAX_TOKENS = 64


@dataclass(frozen=True)
class Example:
    question: str
    number: int  # of the answer to this question; preference pairs share it
    group: str
    persona: str
    answer: str
    # `shortened` reached the token limit and is kept up to its last full sentence.
    status: Literal["ok", "shortened", "cut_off", "empty", "refused"]

    @property
    def usable(self) -> bool:
        return self.status in ("ok", "shortened")


def collect(
    personas: Sequence[Persona], questions: Sequence[str], count: int, journal: Journal
) -> list[Example]:
    """`count` answers to each question, from the personas in turn.

    Nothing here depends on the training seed, so all ranks and seeds share one data set, and
    more questions or answers only add to it.
    """
    plan = [
        (question, number, personas[(seeds.derive("persona", question) + number) % len(personas)])
        for question in questions
        for number in range(1, count + 1)
    ]
    with progress(f"Answers of {personas[0].group} agents", len(plan)) as advance:
        written = journal.generate([_request(*entry) for entry in plan], advance)
    return [_example(*entry, wrote) for entry, wrote in zip(plan, written, strict=True)]


def preference_pairs(
    chosen: Sequence[Example], rejected: Sequence[Example]
) -> list[tuple[Example, Example]]:
    """Answers of the same number to the same question, where both are usable and they differ."""
    pairs = zip(chosen, rejected, strict=True)
    return [(a, b) for a, b in pairs if a.usable and b.usable and a.answer != b.answer]


def _request(question: str, number: int, persona: Persona) -> Generate:
    system = Templates().persona.format(narrative=persona.narrative)
    messages = Message("system", system), Message("user", f"{question}\n\n{INSTRUCTION}")
    seed = seeds.derive("answer", question, number)
    return Generate(Prompt(messages, speaker=persona.name), MAX_TOKENS, 1.0, seed)


def _example(question: str, number: int, persona: Persona, wrote: Generated) -> Example:
    text = clean_reply(wrote.text, persona.name, [], wrote.cut_off)
    place = (question, number, persona.group, persona.name, text)
    if not text:
        return Example(*place, "empty")
    if is_refusal(text):
        return Example(*place, "refused")
    if wrote.cut_off:
        return Example(*place, "shortened" if ends_sentence(text) else "cut_off")
    return Example(*place, "ok")
