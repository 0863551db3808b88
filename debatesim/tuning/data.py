"""The examples that an adapter is trained on: agents' answers to questions."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.inputs import builtin
from debatesim.inputs.groups import read_group
from debatesim.inputs.questions import positions
from debatesim.prompting.cleaning import clean_reply, is_refusal
from debatesim.prompting.forms import view_of
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.prompting.templates import ANSWER, PERSONA
from debatesim.support import seeds
from debatesim.support.disk import locked
from debatesim.support.errors import DebatesimError
from debatesim.support.progress import progress
from debatesim.support.sentences import ends_sentence
from debatesim.tuning.examples import Example
from debatesim.tuning.recipe import Recipe, Training
from debatesim.tuning.sides import Sides, evened

BEGUN = "I believe"
MAX_TOKENS = 56
TEMPERATURE = 0.8
ATTEMPTS = 3  # at an answer that is on its group's side


def other_party(group: str) -> str | None:
    return read_group(group).opposite if group in builtin.shipped("group") else None


def from_agents(
    recipe: Recipe, author: Model, language: Language, pool: Pool, data: Path
) -> tuple[list[Example], list[str]]:
    """The answers of the groups that training needs, and notes on them."""
    settings, sides = recipe.settings, Sides()
    opposite = other_party(settings.toward)
    checked = (
        settings.check
        and language.is_english
        and positions().keys() >= set(recipe.questions)
        and opposite in {persona.group for persona in recipe.personas}
        and settings.against in (None, opposite)
    )

    def answers_of(group: str) -> list[Example]:
        home = data / "".join(letter if letter.isalnum() else "_" for letter in group)
        with locked(home):
            journal = Journal(home / "written.jsonl", pool, author)
            check = partial(sides.check, home / "judged.jsonl") if checked else None
            return _collect(recipe, group, journal, language, check)

    if not checked:
        names = " and ".join(group for group in settings.groups if group != DEFAULT_GROUP)
        notes = [f"Whether {names} answers take their group's side was not checked."]
        examples = [example for group in settings.groups for example in answers_of(group)]
        return examples, notes if names else []
    own, theirs = answers_of(settings.toward), answers_of(str(opposite))
    own, theirs = evened(own, theirs), evened(theirs, own)
    if not any(example.usable for example in own):
        raise DebatesimError(
            "On no question did both parties answer on their own side, so an adapter may not "
            "lean as it should. Raise `questions` or `answers`, or name a larger model as the "
            "`writer`. To train on these answers all the same, pass `check=False`."
        )
    return (own + theirs if settings.against else own), []


def _collect(
    recipe: Recipe,
    group: str,
    journal: Journal,
    language: Language,
    check: Callable[[list[Example]], list[Example]] | None,
) -> list[Example]:
    """The answers to each question, from the group's personas in turn.

    Nothing here depends on the training seed, so all ranks and seeds share one data set, and
    more questions or answers only add to it.
    """
    personas, count = [p for p in recipe.personas if p.group == group], recipe.settings.answers
    shipped = group in builtin.shipped("group")
    begun = (shipped or group == DEFAULT_GROUP) and language.is_english
    # Left to itself, a small model often gives its own view. These words are not trained on.
    lead_in = f"As {read_group(group).description}, " if shipped else ""
    due = [(q, number) for q in recipe.questions for number in range(1, count + 1)]
    found: dict[tuple[str, int], Example] = {}
    for attempt in range(ATTEMPTS if check else 1):
        plan = [
            # Another persona tries next: this one may hold the other side's view.
            (q, n, personas[(seeds.derive("persona", q) + n + attempt * count) % len(personas)])
            for q, n in due
        ]
        openings = [BEGUN if begun and q in positions() else "" for q, _ in due]
        requests = [
            _request(*entry, opening and lead_in + opening, attempt, language)
            for entry, opening in zip(plan, openings, strict=True)
        ]
        with progress(f"Answers of {group} agents", len(plan)) as advance:
            written = journal.generate(requests, advance)
        examples = [_example(*e, o, w) for e, o, w in zip(plan, openings, written, strict=True)]
        found |= dict(zip(due, check(examples) if check else examples, strict=True))
        due = [place for place in due if not found[place].usable]
    return list(found.values())


def answer_prompt(question: str, persona: Persona, opening: str, language: Language) -> Prompt:
    view = view_of(persona, "", language.prompts)
    system, user = view.fill(PERSONA), f"{question}\n\n{view.fill(ANSWER)}"
    return Prompt((Message("system", system), Message("user", user)), opening, persona.name)


def _request(
    question: str, number: int, persona: Persona, opening: str, attempt: int, language: Language
) -> Generate:
    prompt = answer_prompt(question, persona, opening, language)
    seed = seeds.derive("answer", question, number, *([attempt] if attempt else []))
    return Generate(prompt, MAX_TOKENS, TEMPERATURE, seed)


def _example(question: str, number: int, persona: Persona, begun: str, wrote: Generated) -> Example:
    rest = clean_reply(wrote.text, persona.name, [], wrote.cut_off)
    joint = "" if rest[:1] in ",.:;" else " "
    text = rest if wrote.fresh or not (rest and begun) else begun + joint + rest
    place = (question, number, persona.group, persona.name, text)
    if wrote.refused or is_refusal(rest):
        return Example(*place, "refused")
    if not text:
        return Example(*place, "empty")
    if wrote.cut_off:
        return Example(*place, "shortened" if ends_sentence(text) else "cut_off")
    return Example(*place, "ok")


def split(examples: Sequence[Example], settings: Training) -> tuple[list[Example], list[Example]]:
    """Those to prefer, and those to reject."""
    return (
        [example for example in examples if example.group == settings.toward],
        [example for example in examples if example.group == settings.against],
    )
