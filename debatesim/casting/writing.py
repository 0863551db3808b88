"""Having a model write personas.

A narrative is written a sentence at a time: who the person is, then one position each. That
way none is left out, and a sentence that fails a check is made again without the others.
"""

import json
import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.groups import Group, Position
from debatesim.inputs.groups import read_group, with_opposite_view
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.personas import FORMAT
from debatesim.prompting.cleaning import ends_sentence, is_refusal, whole_sentences
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.reporting.export import as_csv
from debatesim.running.judge import Judge
from debatesim.support import seeds
from debatesim.support.disk import write_whole
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.progress import progress

log = logging.getLogger(__name__)

# What differs between personas comes last, so that the rest is computed once.
PROMPTS = {
    "system": "You play a fictional person. Answer in one short sentence, in the first person.",
    "introduction": "You are {description}. Give your name, age, job and home state, and say that "
    "you are {description}.\nYou: {name}, {age}, {job} from {place}.",
    "view": "You are {description}, and you believe that {view}. Say so {conviction}, with one "
    "reason.\nYou: {job} from {place}.",
    "open": "You are {description}. Say {conviction} how serious a problem you think {subject} "
    "is, with one reason.\nYou: {job} from {place}.",
}
# Starting the sentence for a small model keeps it in the first person and on the subject.
GREETING = "My name is {name}, and I am a {age}-year-old"
OPENINGS = [
    "I think {subject}",
    "I believe {subject}",
    "To me, {subject}",
    "I feel that {subject}",
    "The way I see it, {subject}",
    "From what I have seen, {subject}",
]
_MAX_TOKENS = 32  # five such sentences make a little over 100 words
_TEMPERATURE = 0.7
_ATTEMPTS = 40
_CHECKER = "facebook/bart-large-mnli"  # the shipped personas were checked by this one
_SURE = 0.8  # how far toward the right side the judge must lean


@dataclass
class _Sentence:
    persona: int
    position: Position | None  # None for the introduction
    traits: dict[str, str]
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
) -> pd.DataFrame:
    """Write `count` fictional personas of a group to a .yaml, .jsonl or .csv file.

    `group` is a built-in name or a group file. With `check`, an NLI model rejects sentences that
    miss the group's positions. `incongruous` names a subject on which the personas take the
    opposite group's view; their group is then `incongruous_GROUP`. `stance_first` puts the
    introduction after the views. An interrupted call resumes. Returns the personas.
    """
    described, writer, path = read_group(group), read_model(model), Path(out)
    if incongruous:
        described = with_opposite_view(described, incongruous, Path(group).parent)
    if path.suffix.lower() not in (".yaml", ".yml", ".jsonl", ".csv"):
        raise InputError(f"{path}: personas are saved as .yaml, .jsonl or .csv. Use one of those.")
    if path.exists():
        raise InputError(f"{path} exists already. Remove it, or choose another `out`.")
    cast = _draw_traits(described, count, seed)
    sentences = [
        _Sentence(index, position, traits)
        for index, traits in enumerate(cast)
        for position in [None, *seeds.shuffled(described.positions, seed, "order", index)]
    ]
    pool, unfinished = Pool(), path.with_name(f"{path.name}.partial")
    journal = Journal(unfinished, pool, writer)
    rejected = _write_all(sentences, described, seed, journal, Judge(_CHECKER) if check else None)
    sentences.sort(key=lambda sentence: stance_first and sentence.position is None)
    rows = [
        {
            "name": traits["name"],
            "group": described.name,
            "narrative": " ".join(s.text or "" for s in sentences if s.persona == index),
        }
        | traits
        for index, traits in enumerate(cast)
    ]
    origin = {
        "note": "Fictional people, written by a language model.",
        "model": writer.label,
        **pool.pin(writer).model_dump(exclude_none=True),
        "seed": seed,
        "stance_first": stance_first,
        "temperature": _TEMPERATURE,
        "prompts": PROMPTS | {"greeting": GREETING, "openings": OPENINGS},
        "group": described.model_dump(mode="json", exclude={"traits"}, exclude_none=True),
        "judge": _CHECKER if check else None,
        "made_again": dict(rejected),
    }
    _save(path, rows, origin)
    unfinished.unlink()
    pool.report_usage()
    return pd.DataFrame(rows)


def _draw_traits(group: Group, count: int, seed: int) -> list[dict[str, str]]:
    traits = group.traits
    firsts, lasts = (
        seeds.shuffled(list(dict.fromkeys(names)), seed, group.name, kind)
        for kind, names in (("first", traits.first_names), ("last", traits.last_names))
    )
    if not 1 <= count <= len(firsts) * len(lasts):
        raise InputError(
            f"`count` must be from 1 to {len(firsts) * len(lasts)}, the number of different "
            "names. For more, list more under 'traits' in the group file."
        )
    lists = {
        "age": traits.ages,
        "place": traits.places,
        "job": traits.jobs,
        "conviction": traits.convictions,
    }
    cast = []
    for index in range(count):
        lap, first = divmod(index, len(firsts))
        person = {"name": f"{firsts[first]} {lasts[(first + lap) % len(lasts)]}"}
        for trait, values in lists.items():
            # Dealt like cards, and without the group's name: groups match in these traits.
            deck, card = divmod(index, len(values))
            person[trait] = seeds.shuffled(values, seed, trait, deck)[card]
        cast.append(person)
    return cast


def _write_all(
    sentences: Sequence[_Sentence], group: Group, seed: int, journal: Journal, judge: Judge | None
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
            requests = [_request(sentence, group, seed, n) for sentence, n in drafts]
            answers = journal.generate(requests)
            sound = []
            for (sentence, _), request, answer in zip(drafts, requests, answers, strict=True):
                text = _tidy(request.prompt.prefill, answer)
                if fault := _fault(text):
                    rejected[fault] += 1
                else:
                    sound.append((sentence, text))
            for (sentence, text), agrees in zip(sound, _agree(sound, group, judge), strict=True):
                words = " ".join(re.findall(r"\w+", text.lower()))
                if not agrees or words in taken:
                    rejected["duplicate" if agrees else "misses the position"] += 1
                elif sentence.text is None:
                    sentence.text = text
                    taken.add(words)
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


def _request(sentence: _Sentence, group: Group, seed: int, attempt: int) -> Generate:
    position = sentence.position
    subject = position.subject if position else ""
    place = (seed, group.name, sentence.persona, subject, attempt)
    values = sentence.traits | {"description": group.description, "subject": subject}
    if position is None:
        task = PROMPTS["introduction"].format(**values)
    elif position.views:
        task = PROMPTS["view"].format(**values, view=seeds.pick(position.views, *place, "view"))
    else:
        task = PROMPTS["open"].format(**values)
    opening = GREETING
    if position:
        openings = seeds.shuffled(OPENINGS, seed, "opening", sentence.persona)
        opening = openings[(group.positions.index(position) + attempt) % len(openings)]
    messages = Message("system", PROMPTS["system"]), Message("user", task)
    prompt = Prompt(messages, prefill=opening.format(**values))
    return Generate(prompt, _MAX_TOKENS, _TEMPERATURE, seeds.derive(*place), stop=("\n",))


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
    claims = {
        index: (text, claim)
        for index, (sentence, text) in enumerate(drafts)
        if (claim := _claim(sentence.position, group))
    }
    agree = [True] * len(drafts)
    shares = judge.agreement(list(claims.values())) if judge else []
    for index, share in zip(claims, shares, strict=False):
        position = drafts[index][0].position
        agree[index] = (1 - share if position and position.denies else share) >= _SURE
    return agree


def _claim(position: Position | None, group: Group) -> str | None:
    return position.affirms or position.denies if position else f"I am {group.description}."


def _save(path: Path, rows: list[dict[str, str]], origin: dict[str, Any]) -> None:
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        lines = (row | {"format": FORMAT, "generated": origin} for row in rows)
        text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    elif suffix == ".csv":
        text = "\ufeff" + as_csv(
            pd.DataFrame(rows).assign(format=FORMAT, generated=json.dumps(origin))
        )
    else:
        content = {"format": FORMAT, "generated": origin, "personas": rows}
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=96)
    write_whole(path, text)
