"""One side of a condition, such as its seats or its order of speakers, in words."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial

from debatesim.design.condition import Condition
from debatesim.prompting.templates import Template, usual_words
from debatesim.reporting.wording import capital, in_conditions
from debatesim.storage.stored_run import StoredRun

Cells = dict[str, str | int | None]  # by column. One that is None in every row is left out


class Aspect:
    """It overrides `sentence`, `notes` or `cells`, for each reader who needs to know of it."""

    def applies(self, condition: Condition) -> bool:
        """If not, the methods text does not count the condition, even as an exception."""
        return True

    def sentence(self, run: StoredRun, condition: Condition) -> str:
        """For the methods text. It begins in lower case, as "In these conditions," may precede."""
        return ""

    def notes(self, condition: Condition) -> list[str]:
        """Sentences that stand above a transcript."""
        return []

    def cells(self, condition: Condition) -> Cells:
        """For a preregistration's table of conditions."""
        return {}

    def sentences(self, run: StoredRun) -> list[str]:
        """What the methods text says of it, over all the run's conditions."""
        conditions = {name: c for name, c in run.design.conditions.items() if self.applies(c)}
        return by_condition(conditions, partial(self.sentence, run))


def by_condition(conditions: Mapping[str, Condition], say: Callable[[Condition], str]) -> list[str]:
    """One sentence for all these conditions, or one for each set that differs."""
    names_by_text = defaultdict(list)
    for name, condition in conditions.items():
        names_by_text[say(condition)].append(name)
    all_are_described = "" not in names_by_text
    sentences, last = [], []
    for text, names in names_by_text.items():
        if not text:
            continue
        opening = in_conditions(names, conditions)
        if opening.startswith("except") and all_are_described:  # the exceptions are named anyway
            last.append(f"In the other conditions, {text}")
        else:
            sentences.append(capital(opening + text))
    return sentences + last


def worded(condition: Condition, template: Template) -> str:
    """The template as the condition words it, on one line, with its blanks in brackets."""
    text = " ".join(condition.prompts.get(template.name, template.text).split())
    if not condition.has_lengths:
        text = text.replace("{words}", str(usual_words(condition.reply_tokens)))
    return re.sub(r"(?<!\{)\{(\w+)\}", r"[\1]", text)
