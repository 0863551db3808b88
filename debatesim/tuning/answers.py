"""Training data that agents write: their answers to questions of policy."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from debatesim.backends.journal import Journal
from debatesim.design.language import Language
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.inputs import builtin
from debatesim.inputs.groups import read_group
from debatesim.inputs.questions import positions
from debatesim.prompting.cleaning import clean_reply, is_refusal
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.prompting.templates import ANSWER, PERSONA
from debatesim.prompting.view import view_of
from debatesim.support import seeds
from debatesim.support.progress import progress
from debatesim.support.sentences import ends_sentence
from debatesim.tuning.examples import Example

BEGUN = "I believe"
MAX_TOKENS = 56
TEMPERATURE = 0.8
ATTEMPTS = 3  # at an answer that is on its group's side


def collect(
    personas: Sequence[Persona],
    questions: Sequence[str],
    count: int,
    journal: Journal,
    language: Language,
    check: Callable[[list[Example]], list[Example]] | None = None,
) -> list[Example]:
    """`count` answers to each question, from the personas in turn.

    Nothing here depends on the training seed, so all ranks and seeds share one data set, and
    more questions or answers only add to it.
    """
    group = personas[0].group
    begun = group in (*builtin.shipped("group"), DEFAULT_GROUP) and language.is_english
    lead_in = _lead_in(group)
    due = [(q, number) for q in questions for number in range(1, count + 1)]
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


def evened(one: Sequence[Example], other: Sequence[Example]) -> list[Example]:
    """`one`, with only the answers that two groups can both be trained on.

    Both then answer the same questions, and each agrees with as many as it rejects. Otherwise an
    adapter could learn to say Yes, or No, in place of its group's views.
    """
    both = [a for a, b in zip(one, other, strict=True) if a.usable and b.usable]
    agreed = [a for a in both if positions()[a.question][a.group] in a.question]
    sides = agreed, list(set(both).difference(agreed))
    size = min(map(len, sides)) or len(both)  # a very small set is used as it is

    def draw(example: Example) -> int:
        return seeds.derive("kept", example.question, example.number)

    kept = {example for side in sides for example in sorted(side, key=draw)[:size]}
    return [replace(a, status="spare") if a.usable and a not in kept else a for a in one]


def opposite_of(group: str) -> str | None:
    return read_group(group).opposite if group in builtin.shipped("group") else None


def _lead_in(group: str) -> str:
    """Left to itself, a small model often gives its own view. These words are not trained on."""
    return f"As {read_group(group).description}, " if group in builtin.shipped("group") else ""


def _request(
    question: str, number: int, persona: Persona, opening: str, attempt: int, language: Language
) -> Generate:
    view = view_of(persona, "", language.prompts)
    system, user = view.fill(PERSONA), f"{question}\n\n{view.fill(ANSWER)}"
    prompt = Prompt((Message("system", system), Message("user", user)), opening, persona.name)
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
