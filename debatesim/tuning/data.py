"""The examples that an adapter is trained on, from each kind of source."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.inputs.corpus import read_corpus
from debatesim.inputs.questions import positions
from debatesim.support.disk import locked
from debatesim.support.errors import DebatesimError, InputError, suggest
from debatesim.tuning.answers import collect, evened, opposite_of
from debatesim.tuning.examples import Example, preference_pairs
from debatesim.tuning.recipe import Recipe, Training
from debatesim.tuning.sides import Sides


def from_agents(
    recipe: Recipe, author: Model, language: Language, pool: Pool, data: Path
) -> tuple[list[Example], list[str]]:
    """The answers of the groups that training needs, and notes on them."""
    settings, sides = recipe.settings, Sides()

    def answers_of(group: str, checked: bool) -> list[Example]:
        cast = [persona for persona in recipe.personas if persona.group == group]
        home = data / "".join(letter if letter.isalnum() else "_" for letter in group)
        with locked(home):
            journal = Journal(home / "written.jsonl", pool, author)
            check = partial(sides.check, home / "judged.jsonl") if checked else None
            return collect(cast, recipe.questions, settings.answers, journal, language, check)

    groups = [settings.toward, *filter(None, [settings.against])]
    opposite = opposite_of(settings.toward)
    judged = settings.check and language.is_english and positions().keys() >= {*recipe.questions}
    if (
        judged
        and opposite in {p.group for p in recipe.personas}
        and settings.against in (None, opposite)
    ):
        own, theirs = (answers_of(group, True) for group in (settings.toward, str(opposite)))
        own, theirs = evened(own, theirs), evened(theirs, own)
        if not any(example.usable for example in own):
            raise DebatesimError(
                "On no question did both parties answer on their own side, so an adapter may not "
                "lean as it should. Raise `questions` or `answers`, or name a larger model as the "
                "`writer`. To train on these answers all the same, pass `check=False`."
            )
        return (own + theirs if settings.against else own), []
    notes = []
    if unchecked := " and ".join(group for group in groups if group != DEFAULT_GROUP):
        notes.append(f"Whether {unchecked} answers take their group's side was not checked.")
    return [example for group in groups for example in answers_of(group, False)], notes


def from_corpus(path: Path, settings: Training) -> list[Example]:
    """Without a column `group`, all of it is by the group that is trained toward."""
    entries = read_corpus(path)
    named = {entry.group for entry in entries if entry.group}
    counts: Counter[tuple[str, str]] = Counter()
    examples = []
    for entry in entries:
        group, question = entry.group or ("" if named else settings.toward), entry.question or ""
        counts[group, question] += 1
        if group in (settings.toward, settings.against):
            text = entry.answer or entry.text or ""
            examples.append(Example(question, counts[group, question], group, "", text, "ok"))
    own, theirs = split(examples, settings)
    if not own:
        raise InputError(
            f"{path} has no '{settings.toward}' row. {suggest(settings.toward, named)}"
        )
    if settings.against and not preference_pairs(own, theirs):
        raise InputError(
            f"DPO needs answers of '{settings.toward}' and of '{settings.against}' to the same "
            f"questions. Give {path} the columns group, question and answer."
        )
    return examples


def split(examples: Sequence[Example], settings: Training) -> tuple[list[Example], list[Example]]:
    """Those to prefer, and those to reject."""
    return (
        [example for example in examples if example.group == settings.toward],
        [example for example in examples if example.group == settings.against],
    )
