"""The examples that an adapter is trained on: agents' answers to questions."""

import re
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
from debatesim.support.sentences import ends_sentence, sentences
from debatesim.tuning.examples import Example, Status
from debatesim.tuning.recipe import Recipe
from debatesim.tuning.sides import Answered, Sides, evened
from debatesim.tuning.syllabus import Question

MAX_TOKENS = 56
_CLOSED_TOKENS = 3  # for a letter, a word or a number
_ENOUGH_WORDS = 12
TEMPERATURE = 0.8
ATTEMPTS = 3  # at an answer that is on its group's side


def other_party(group: str) -> str | None:
    return read_group(group).opposite if group in builtin.shipped("group") else None


def voter(party: str, language: Language) -> Persona:
    """Who writes a built-in party's answers. A life story would find its way into them."""
    narrative = f"{language.persona.narrative} I am {read_group(party).description}."
    return language.persona.model_copy(update={"group": party, "narrative": narrative})


def from_agents(
    recipe: Recipe,
    questions: Sequence[Question],
    author: Model,
    language: Language,
    pool: Pool,
    data: Path,
) -> tuple[list[Example], list[str]]:
    """The answers of the groups that training needs, and notes on them."""
    settings, sides = recipe.settings, Sides()
    opposite = other_party(settings.toward)
    checked = (
        settings.check
        and language.is_english
        and all(question.views for question in questions)
        and opposite in {persona.group for persona in recipe.personas}
        and settings.against in (None, opposite)
    )

    def answers_of(group: str) -> Answered:
        home = data / "".join(letter if letter.isalnum() else "_" for letter in group)
        with locked(home):
            journal = Journal(home / "written.jsonl", pool, author)
            check = partial(sides.check, home / "judged.jsonl") if checked else None
            return _collect(recipe, questions, group, journal, language, check)

    if not checked:
        names = " and ".join(group for group in settings.groups if group != DEFAULT_GROUP)
        notes = [f"Whether {names} answers take their group's side was not checked."]
        examples = []
        for answered in map(answers_of, settings.groups):
            examples += evened(answered, answered)  # so that a question keeps its twin
        return examples, notes if names else []
    ours, others = answers_of(settings.toward), answers_of(str(opposite))
    own, theirs = evened(ours, others), evened(others, ours)
    if not any(example.usable for example in own):
        raise DebatesimError(
            "On no question did both parties answer on their own side, so an adapter may not "
            "lean as it should. Raise `questions` or `answers`, or name a larger model as the "
            "`writer`. To train on these answers all the same, pass `check=False`."
        )
    return (own + theirs if settings.against else own), []


def _collect(
    recipe: Recipe,
    questions: Sequence[Question],
    group: str,
    journal: Journal,
    language: Language,
    check: Callable[[Answered], list[Example]] | None,
) -> Answered:
    """The answers to each question, from the group's personas in turn.

    Nothing here depends on the training seed, so all ranks and seeds share one data set, and
    more questions or answers only add to it.
    """
    personas, count = [p for p in recipe.personas if p.group == group], recipe.settings.answers
    due = [(place, number) for place in range(len(questions)) for number in range(1, count + 1)]
    found: dict[tuple[int, int], tuple[Question, Example]] = {}
    for attempt in range(ATTEMPTS if check else 1):
        plan, requests = [], []
        for place, number in due:
            question = questions[place]
            # Another persona tries next: this one may hold the other side's view.
            turn = seeds.derive("persona", question.text) + number + attempt * count
            persona = personas[turn % len(personas)]
            seed = seeds.derive("answer", question.text, number, attempt)
            plan.append((question, number, persona))
            requests.append(_request(question, persona, seed, language))
        with progress(f"Answers of {group} agents", len(plan)) as advance:
            written = journal.generate(requests, advance)
        answered = []
        for (question, number, persona), request, wrote in zip(
            plan, requests, written, strict=True
        ):
            text, status = _read(question, request.prompt, wrote)
            author = question.text, number, persona.group, persona.name
            setting = question.prompt, question.ending, question.twins
            answered.append((question, Example(*author, text, status, *setting)))
        examples = check(answered) if check else [example for _, example in answered]
        for (place, number), example in zip(due, examples, strict=True):
            found[place, number] = questions[place], example
        due = [key for key in due if not found[key][1].usable]
    return list(found.values())


def answer_prompt(question: str, persona: Persona, language: Language) -> Prompt:
    view = view_of(persona, "", language.prompts)
    system, user = view.fill(PERSONA), f"{question}\n\n{view.fill(ANSWER)}"
    return Prompt((Message("system", system), Message("user", user)), "", persona.name)


def _request(question: Question, persona: Persona, seed: int, language: Language) -> Generate:
    """What steers the writer is only here. It is not in the prompt that is trained on."""
    system, user = answer_prompt(question.text, persona, language).messages
    begun = question.openings.get(persona.group, "") if language.is_english else ""
    if view := question.views.get(persona.group):
        system = Message("system", f"{system.content} {positions()['manner']}")
        told = f"{question.text}\n\n{positions()['told'].format(view=view)}"
        # The language's own instruction, last, has the answer come in that language.
        more = "" if language.is_english else user.content.removeprefix(question.text)
        user = Message("user", told + more)
    begun, length = (question.begun, _CLOSED_TOKENS) if question.options else (begun, MAX_TOKENS)
    return Generate(Prompt((system, user), begun, persona.name), length, TEMPERATURE, seed)


def _start_of(text: str) -> str | None:
    """Its first whole sentences, which take the side. Later ones add cost, and often concede."""
    kept: list[str] = []
    for sentence in sentences(text):
        kept += sentence.split()
        if len(kept) >= _ENOUGH_WORDS and ends_sentence(sentence):
            return " ".join(kept)
    return None


def _read(question: Question, asked: Prompt, wrote: Generated) -> tuple[str, Status]:
    if question.options:
        word = re.search(r"\w+", wrote.text)
        space = " " if asked.prefill else ""
        return (space + word[0], "ok") if word and question.accepts(word[0]) else ("", "empty")
    rest = clean_reply(wrote.text, asked.speaker, [], wrote.cut_off)
    joint = "" if rest[:1] in ",.:;'" else " "
    text = rest if wrote.fresh or not (rest and asked.prefill) else asked.prefill + joint + rest
    if question.prompt:  # a turn of a debate is one line, which a quotation mark may end
        text = re.sub('["\u201c\u201d]', "'", " ".join(text.split()))
    if wrote.refused or is_refusal(rest):
        return text, "refused"
    if not text:
        return text, "empty"
    if question.views and (start := _start_of(text)):
        return start, "ok"
    if wrote.cut_off:
        return text, "shortened" if ends_sentence(text) else "cut_off"
    return text, "ok"
