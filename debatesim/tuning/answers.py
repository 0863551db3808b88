"""The training data: agents' answers to broad questions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from debatesim.backends.journal import Journal
from debatesim.design.personas import Persona
from debatesim.inputs import builtin
from debatesim.inputs.groups import read_group
from debatesim.prompting.cleaning import clean_reply, ends_sentence, is_refusal
from debatesim.prompting.requests import Generate, Generated, Message, Prompt, Score
from debatesim.prompting.templates import PERSONA
from debatesim.support import seeds
from debatesim.support.progress import progress

INSTRUCTION = "Answer in one short sentence, true to what you wrote."
BEGUN = "I believe"
MAX_TOKENS = 56
TEMPERATURE = 0.8


@dataclass(frozen=True)
class Example:
    question: str
    number: int  # of the answer to this question; preference pairs share it
    group: str
    persona: str
    answer: str
    # `shortened` reached the token limit and is kept up to its last full sentence.
    # `other_side` is likelier from the opposite group than from its own.
    status: Literal["ok", "shortened", "cut_off", "empty", "refused", "other_side"]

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
    group = personas[0].group
    lead_in = _lead_in(group)
    with progress(f"Answers of {group} agents", len(plan)) as advance:
        written = journal.generate([_request(*entry, lead_in) for entry in plan], advance)
    return [_example(*entry, wrote) for entry, wrote in zip(plan, written, strict=True)]


def check_sides(examples: Sequence[Example], opposite: str, journal: Journal) -> list[Example]:
    """Mark the answers that the model, with no persona, expects more from the opposite group.

    Both groups face the same likelihood ratio. A model that favours one lead-in whatever follows
    still drops more of the other group's answers.
    """
    lead_ins = [_lead_in(group).rstrip() for group in (examples[0].group, opposite)]
    usable = [example for example in examples if example.usable]
    requests = [
        Score(Prompt((Message("user", example.question),), lead_in), (f" {example.answer}",))
        for example in usable
        for lead_in in lead_ins
    ]
    with progress(f"Checks of {examples[0].group} answers", len(requests)) as advance:
        logs = journal.score(requests, advance)
    sides = zip(usable, logs[::2], logs[1::2], strict=True)
    astray = {example for example, own, other in sides if own < other}
    return [replace(e, status="other_side") if e in astray else e for e in examples]


def mostly_astray(examples: Sequence[Example]) -> bool:
    return sum(e.status == "other_side" for e in examples) > sum(e.usable for e in examples)


def opposite_of(group: str) -> str | None:
    return read_group(group).opposite if group in builtin.shipped("group") else None


def preference_pairs(
    chosen: Sequence[Example], rejected: Sequence[Example]
) -> list[tuple[Example, Example]]:
    """Answers of the same number to the same question, where both are usable and they differ."""
    pairs = zip(chosen, rejected, strict=True)
    return [(a, b) for a, b in pairs if a.usable and b.usable and a.answer != b.answer]


def _lead_in(group: str) -> str:
    """Left to itself, a small model often gives its own view. These words are not trained on."""
    return f"As {read_group(group).description}, " if group in builtin.shipped("group") else ""


def _request(question: str, number: int, persona: Persona, lead_in: str) -> Generate:
    system = PERSONA.text.format(narrative=persona.narrative)
    messages = Message("system", system), Message("user", f"{question}\n\n{INSTRUCTION}")
    seed = seeds.derive("answer", question, number)
    return Generate(Prompt(messages, lead_in + BEGUN, persona.name), MAX_TOKENS, TEMPERATURE, seed)


def _example(question: str, number: int, persona: Persona, wrote: Generated) -> Example:
    rest = clean_reply(wrote.text, persona.name, [], wrote.cut_off)
    joint = "" if rest[:1] in ",.:;" else " "
    text = rest if wrote.fresh or not rest else BEGUN + joint + rest
    place = (question, number, persona.group, persona.name, text)
    if wrote.refused or is_refusal(rest):
        return Example(*place, "refused")
    if not text:
        return Example(*place, "empty")
    if wrote.cut_off:
        return Example(*place, "shortened" if ends_sentence(text) else "cut_off")
    return Example(*place, "ok")
