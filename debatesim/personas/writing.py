"""Having a model write personas.

A narrative is written a sentence at a time: who the person is, then one position each. That
way none is left out, and a sentence that fails a check is made again without the others.
"""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from debatesim.backends.journal import Journal
from debatesim.backends.judge import Judge
from debatesim.backends.pool import Pool
from debatesim.design.language import Writing
from debatesim.inputs.groups import (
    Group,
    Position,
    Shares,
    home_of,
    opposite_of,
    read_group,
    with_opposite_view,
)
from debatesim.inputs.languages import LanguageLike, read_language
from debatesim.inputs.models import ModelLike, read_model
from debatesim.personas.dealing import Kind, deal_views, draw_traits
from debatesim.personas.saving import save_personas
from debatesim.prompting.cleaning import is_refusal
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.progress import progress
from debatesim.support.sentences import ends_sentence, whole_sentences

log = logging.getLogger(__name__)

_SENTENCE_TOKENS, _STORY_SENTENCE_TOKENS = 40, 60
_TEMPERATURE = 0.7
_ATTEMPTS = 40
_CHECKER = "facebook/bart-large-mnli"  # the shipped personas were checked by this one
# How far the judge must lean the sentence's way.
_SURE = {"strong": 0.8, "firm": 0.8, "moderate": 0.5, "opposite": 0.5}


@dataclass
class _Sentence:
    persona: int
    position: Position | None  # None for the introduction
    traits: dict[str, str]
    tokens: int  # at most
    kind: Kind = "firm"
    text: str | None = None


def generate_personas(
    group: str | Path,
    count: int,
    out: str | Path,
    *,
    model: ModelLike | None = None,
    seed: int = 0,
    check: bool = True,
    incongruous: str | None = None,
    stance_first: bool = False,
    stories: bool = False,
    language: LanguageLike | None = None,
) -> pd.DataFrame:
    """Write `count` fictional personas of a group to a .yaml, .jsonl or .csv file.

    `group` is a built-in name or a group file. With `check`, an NLI model rejects sentences that
    miss the group's positions. `incongruous` names a subject on which the personas take the
    opposite group's view; their group is then `incongruous_GROUP`. `stance_first` puts the
    introduction after the views. `stories` writes the paper's kind: longer, addressed to "you",
    and firm on every subject. `language` is as in an experiment; only English is checked. An
    interrupted call resumes. Returns the personas.
    """
    spoken = read_language(language)
    described, writer, path = read_group(group, spoken), read_model(model), Path(out)
    if check and not spoken.is_english:
        check = False
        log.warning("The judge reads English alone, so no position is checked. Read the personas.")
    home, crossed = home_of(group), (incongruous or "").replace("_", " ")
    if crossed:
        described = with_opposite_view(described, crossed, home)
    words, tokens = spoken.writing, _SENTENCE_TOKENS
    if stories:
        words, tokens = spoken.stories, _STORY_SENTENCE_TOKENS
        firm = Shares(strong=described.shares.strong)
        described = described.model_copy(update={"shares": firm})
    if path.suffix.lower() not in (".yaml", ".yml", ".jsonl", ".csv"):
        raise InputError(f"{path}: personas are saved as .yaml, .jsonl or .csv. Use one of those.")
    if path.exists():
        raise InputError(f"{path} exists already. Remove it, or choose another `out`.")
    cast = draw_traits(described, count, seed)
    opposed = opposite_of(described, home).positions if described.shares.opposite else ()
    dealt = [deal_views(described, own, opposed, count, seed) for own in described.positions]
    sentences = []
    for index, traits in enumerate(cast):
        sentences.append(_Sentence(index, None, traits, tokens))
        for views in seeds.shuffled(dealt, seed, "order", index):
            position, kind = views[index]
            sentences.append(_Sentence(index, position, traits, tokens, kind))
    pool, unfinished = Pool(), path.with_name(f"{path.name}.partial")
    journal = Journal(unfinished, pool, writer)
    judge = Judge(_CHECKER) if check else None
    rejected = _write_all(sentences, described, words, seed, journal, judge)
    sentences.sort(key=lambda sentence: stance_first and sentence.position is None)
    narratives: list[list[str]] = [[] for _ in cast]
    for sentence in sentences:
        narratives[sentence.persona].append(sentence.text or "")

    def subjects(index: int, kind: Kind) -> list[str]:
        return [views[index][0].subject for views in dealt if views[index][1] == kind]

    rows = [
        {
            "name": traits["name"],
            "group": described.name,
            "narrative": " ".join(narratives[index]),
        }
        | ({"second_person": True} if stories else {})
        | traits
        | {
            "strong": "; ".join(subjects(index, "strong")),
            "moderate": "; ".join(subjects(index, "moderate")),
            "crosses": crossed or "; ".join(subjects(index, "opposite")),
        }
        for index, traits in enumerate(cast)
    ]
    origin = {
        "note": "Fictional people, written by a language model.",
        "model": writer.label,
        **pool.pin(writer).model_dump(exclude_none=True),
        "seed": seed,
        "stance_first": stance_first,
        "temperature": _TEMPERATURE,
        "prompts": words.model_dump(mode="json"),
        "group": described.model_dump(mode="json", exclude={"traits"}, exclude_none=True),
        "judge": _CHECKER if check else None,
        "made_again": dict(rejected),
    }
    save_personas(path, rows, origin)
    unfinished.unlink()
    pool.report_usage()
    return pd.DataFrame(rows)


def _write_all(
    sentences: Sequence[_Sentence],
    group: Group,
    words: Writing,
    seed: int,
    journal: Journal,
    judge: Judge | None,
) -> Counter[str]:
    """Fill in every sentence. Returns how many were made again, by reason."""
    rejected: Counter[str] = Counter()
    taken: set[str] = set()
    waiting, attempt = list(sentences), 0
    with progress("Sentences", len(sentences)) as advance:
        while waiting and attempt < _ATTEMPTS:
            # A few stragglers cost as much a step as a small batch, so they get several tries.
            tries = range(attempt, attempt + min(max(16 // len(waiting), 1), 4))
            drafts = [(sentence, n) for sentence in waiting for n in tries]
            requests = [_request(sentence, group, words, seed, n) for sentence, n in drafts]
            answers = journal.generate(requests)
            sound = []
            for (sentence, _), request, answer in zip(drafts, requests, answers, strict=True):
                text = _tidy(request.prompt.prefill, answer)
                if fault := "refusal" if answer.refused else _fault(text):
                    rejected[fault] += 1
                else:
                    sound.append((sentence, text))
            for (sentence, text), agrees in zip(sound, _agree(sound, group, judge), strict=True):
                bare = " ".join(re.findall(r"\w+", text.lower()))
                if not agrees or bare in taken:
                    rejected["duplicate" if agrees else "misses the position"] += 1
                elif sentence.text is None:
                    sentence.text = text
                    taken.add(bare)
            still = [sentence for sentence in waiting if sentence.text is None]
            advance(len(waiting) - len(still))
            waiting, attempt = still, tries.stop
    if waiting:
        subjects = {s.position.subject if s.position else "the introduction" for s in waiting}
        reasons = ", ".join(f"{reason}: {n}" for reason, n in rejected.most_common())
        raise DebatesimError(
            f"In {_ATTEMPTS} tries the model wrote nothing usable on {', '.join(sorted(subjects))}"
            f" ({reasons}). Use a larger model, reword the group's views, or pass `check=False`."
        )
    return rejected


def _request(
    sentence: _Sentence, group: Group, words: Writing, seed: int, attempt: int
) -> Generate:
    position = sentence.position
    subject = position.subject if position else ""
    place = (seed, group.name, sentence.persona, subject, attempt)
    values = sentence.traits | {"description": group.description, "subject": subject}
    openings = words.openings
    if sentence.kind == "strong":
        values["conviction"] = group.traits.convictions[-1]
        openings = words.strong_openings or openings
    elif sentence.kind != "firm":
        values["conviction"] = group.traits.convictions[0]
        openings = words.mild_openings or openings
    if position is None:
        task = words.introduction.format(**values)
    elif position.views:
        task = words.view.format(**values, view=seeds.pick(position.views, *place, "view"))
    else:
        task = words.open.format(**values)
    opening = words.greeting
    if position:
        dealt = seeds.shuffled(openings, seed, "opening", sentence.persona)
        number = [p.subject for p in group.positions].index(subject)
        opening = dealt[(number + attempt) % len(dealt)]
    messages = Message("system", words.system), Message("user", task)
    prompt = Prompt(messages, prefill=opening.format(**values))
    return Generate(prompt, sentence.tokens, _TEMPERATURE, seeds.derive(*place), stop=("\n",))


def _tidy(opening: str, answer: Generated) -> str:
    opening = "" if answer.fresh else opening
    # Some tokenizers drop the space before a first word.
    space = " " if answer.text[:1].isalnum() else ""
    text = " ".join(f"{opening}{space}{answer.text}".split())
    return whole_sentences(text) if answer.cut_off else text


def _fault(text: str) -> str | None:
    if not ends_sentence(text):
        return "cut off"
    if is_refusal(text):
        return "refusal"
    return "out of character" if re.search(r"[\[\]<>]|fictional|\bYou:", text) else None


def _agree(
    drafts: Sequence[tuple[_Sentence, str]], group: Group, judge: Judge | None
) -> list[bool]:
    """Whether each draft takes its group's side, where there is a judge and a claim."""
    claims = {}
    for index, (sentence, text) in enumerate(drafts):
        if sentence.position:
            claim = sentence.position.affirms or sentence.position.denies
        elif group.description.lower() in text.lower():
            claim = None  # it names the group outright
        else:
            claim = f"I am {group.description}."
        if claim:
            claims[index] = text, claim
    agree = [True] * len(drafts)
    shares = judge.agreement(list(claims.values())) if judge else []
    for index, share in zip(claims, shares, strict=False):
        sentence = drafts[index][0]
        denies = sentence.position and sentence.position.denies
        agree[index] = (1 - share if denies else share) >= _SURE[sentence.kind]
    return agree
