"""Having a model draft opposing statements, and checking them.

Every question here is answered in writing, so that any server can take part.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from debatesim.agents.hold_side import PREFILL, WHICH
from debatesim.backends.base import Backend
from debatesim.design.language import Language
from debatesim.design.schema import one_line
from debatesim.design.topics import Pair
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.running.asking import ask
from debatesim.support import seeds
from debatesim.survey.balanced import AGREE, DISAGREE

SURVEYED, REASONS = 3, 2  # the fewest pairs that a draft should have for each use
_ROUNDS = 3
_TEMPERATURE = 0.7  # of every try but the first
_MOST_WORDS = 8  # of a subject
_VERDICT_TOKENS = 2
_STEM = 4  # letters, so that "hurts" is "hurt"


@dataclass(frozen=True)
class Draft:
    subject: str
    sides: Pair  # the question's yes and no
    # No pair has both uses, or the survey would ask a persona to repeat its own narrative.
    surveyed: tuple[Pair, ...]
    reasons: tuple[Pair, ...]
    rejected: int
    confirmed: bool  # that the yes is the question's


@dataclass(frozen=True)
class Drafter:
    question: str
    language: Language
    backend: Backend
    seed: int

    def draft(self, attempt: int) -> Draft | None:
        """None if the model wrote nothing that passes."""
        asked = self.language.drafting.sides.format(question=self.question)
        (lines,) = self._written([asked], 3, attempt)
        if not (sides := _pair(lines[1:])):
            return None
        subject = lines[0].removesuffix(".") if lines[0].count(".") == 1 else lines[0]
        if not 0 < len(subject.split()) <= _MOST_WORDS or re.search("[?!]", subject):
            return None
        keyed = self._keyed(subject, sides)
        sides = keyed or sides
        found, sensible, rejected = self._pairs(subject, sides, attempt)
        if len(found) < 2 or not sensible:  # so the sides cannot be told apart, or have no reasons
            return None
        count = len(found) - min(SURVEYED, (len(found) + 1) // 2)
        reasons = tuple(sensible[-count:])
        surveyed = tuple(pair for pair in found if pair not in reasons)[:SURVEYED]
        return Draft(subject, sides, surveyed, reasons, rejected, bool(keyed))

    def _keyed(self, subject: str, sides: Pair) -> Pair | None:
        """With the question's yes as its high end. None if that cannot be told."""
        # A "not" can trip a model, so the question's very words decide where they can.
        yes, no = (_restates(text, self.question) for text in (sides.high, sides.low))
        if yes != no:
            return sides if yes else _turned(sides)
        words = (answer.filled(self.language.prompts) for answer in (AGREE, DISAGREE))
        high, low = (f"{self.question} {word}." for word in words)
        answers = Pair(high=high, low=low)
        (read,) = self._checked([answers], subject, sides)
        return sides if read == answers else None  # a reading is too unsure to turn them by

    def _pairs(self, subject: str, sides: Pair, attempt: int) -> tuple[list[Pair], list[Pair], int]:
        """The pairs that pass, by angle; those of them that can be reasons; and how many failed."""
        words, rejected = self.language.drafting, 0
        found: dict[str, Pair] = {}
        sensible: set[Pair] = set()
        taken = {sides.high.lower(), sides.low.lower()}
        for number in range(attempt * _ROUNDS, (attempt + 1) * _ROUNDS):
            if len(found) >= SURVEYED + REASONS and len(sensible) >= REASONS:
                break
            due = [angle for angle in words.angles if angle not in found]
            asked = [words.pair.format(**sides.model_dump(), angle=angle) for angle in due]
            drafts = list(map(_pair, self._written(asked, 2, number)))
            for angle, pair in zip(due, self._checked(drafts, subject, sides), strict=True):
                if pair and taken.isdisjoint(own := {pair.high.lower(), pair.low.lower()}):
                    found[angle] = pair
                    taken |= own
                else:
                    rejected += 1
            sensible.update(self._sensible([found[a] for a in due if a in found], sides))
        passed = [found[angle] for angle in words.angles if angle in found]
        return passed, [pair for pair in passed if pair in sensible], rejected

    def _sensible(self, pairs: Sequence[Pair], sides: Pair) -> list[Pair]:
        """Those whose statements each support their side. Naming a side is not enough for that."""
        yes = AGREE.filled(self.language.prompts).lower()

        def supports(reason: str, view: str) -> Generate:
            asked = self.language.drafting.reason.format(view=view, reason=reason)
            return Generate(_taught(asked, 1), _VERDICT_TOKENS, 0)

        groups = [[supports(p.high, sides.high), supports(p.low, sides.low)] for p in pairs]
        sensible = []
        for pair, answers in zip(pairs, ask(self.backend, groups, "Reasons checked"), strict=True):
            if all(yes in re.findall(r"\w+", answer.text.lower()) for answer in answers):
                sensible.append(pair)
        return sensible

    def _checked(
        self, drafts: Sequence[Pair | None], subject: str, sides: Pair
    ) -> list[Pair | None]:
        """Each statement must be read as one side's, whichever side is shown first."""
        prompts = self.language.prompts

        def which(text: str, first: str, second: str) -> Generate:
            asked = WHICH.filled(prompts, subject=subject, first=first, second=second, text=text)
            return Generate(Prompt((Message("user", asked),), PREFILL.filled(prompts)), 2, 0)

        orders = list(permutations((sides.high, sides.low)))
        groups = [
            [which(text, *order) for text in (pair.high, pair.low) for order in orders]
            if pair
            else []
            for pair in drafts
        ]
        read = ("".join(map(_letter, own)) for own in ask(self.backend, groups, "Pairs checked"))
        return [
            pair and {"ABBA": pair, "BAAB": _turned(pair)}.get(letters)
            for pair, letters in zip(drafts, read, strict=True)
        ]

    def _written(self, asked: Sequence[str], count: int, number: int) -> list[list[str]]:
        """For each task, the `count` lines of its answer without their labels, or none."""
        length = 90 + len(self.question)  # room for the question twice
        temperature = _TEMPERATURE if number or self.seed else 0
        requests = [
            Generate(
                _taught(text, count), length, temperature, seeds.derive(self.seed, text, number)
            )
            for text in asked
        ]
        found = []
        for request, answer in zip(requests, self.backend.generate(requests), strict=True):
            text = ("" if answer.fresh else request.prompt.prefill) + answer.text.replace("*", "")
            lines = [one_line(line.partition(":")[2]) for line in text.splitlines()]
            lines = list(filter(None, lines))
            found.append(lines[:count] if len(lines) >= count and not answer.cut_off else [])
        return found


def _taught(text: str, count: int) -> Prompt:
    """An instruction, examples that end in `count` lines of answer, and the case at hand.

    A small model follows examples only if they stand as its own earlier answers.
    """
    instruction, *examples, case = text.split("\n\n")
    messages, label = [Message("system", instruction)], ""
    for lines in map(str.splitlines, examples):
        messages.append(Message("user", "\n".join(lines[:-count])))
        messages.append(Message("assistant", "\n".join(lines[-count:])))
        label = lines[-count].partition(":")[0] + ":"
    return Prompt((*messages, Message("user", case)), label)


def _pair(lines: Sequence[str]) -> Pair | None:
    bare = (re.sub(r'^"([^"]*)"\.?$', r"\1", line) for line in lines)
    statements = [text.rstrip(".!") + "." for text in bare]
    if len({text.lower() for text in statements}) != 2 or any("?" in text for text in statements):
        return None
    return Pair(high=statements[0], low=statements[1])


def _restates(statement: str, question: str) -> bool:
    """With the same words in the same order, but for the verb that a question puts first."""
    said, asked = (
        [word[:_STEM] for word in re.findall(r"\w+", text.lower())]
        for text in (statement, question)
    )
    rest = [[word for word in own if word != asked[0]] for own in (said, asked)]
    return asked[0] in said and rest[0] == rest[1]


def _turned(pair: Pair) -> Pair:
    return Pair(high=pair.low, low=pair.high)


def _letter(answer: Generated) -> str:
    found = re.search(r"\b[AB]\b", answer.text)
    return found[0] if found else "-"
