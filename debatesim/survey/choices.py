"""The probability of each label's letter."""

from collections.abc import Sequence
from string import ascii_uppercase

from debatesim.design.topics import Item
from debatesim.prompting.requests import Score
from debatesim.prompting.templates import Template
from debatesim.prompting.view import View
from debatesim.survey.probabilities import Asked, ByProbability, scoring

CHOICES = Template(
    "choices", "{question}\n{options}\nAnswer with one letter.", ("question", "options")
)
PREFILL = Template("choices_prefill", "Answer:", may=(), optional=True)


class Choices(ByProbability):
    name, needs, worded, templates = "choices", "letters", True, (CHOICES, PREFILL)

    def ask(self, view: View, item: Item) -> list[Asked]:
        """Forward and reversed: a taste for some letter or place then averages to the midpoint."""
        letters = ascii_uppercase[: len(item.labels)]
        return [
            (lettered(view, item.question, item.labels[::way], letters), item.label_values[::way])
            for way in (1, -1)
        ]


def lettered(view: View, question: str, options: Sequence[str], letters: Sequence[str]) -> Score:
    """A question with its options under these letters, in this order."""
    lines = "\n".join(f"{a}. {b}" for a, b in zip(letters, options, strict=True))
    text = view.fill(CHOICES, question=question, options=lines)
    return scoring(view.prompt(text, prefill=view.fill(PREFILL)), letters, whole_words=True)
