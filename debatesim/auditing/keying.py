"""Checks that a gap between groups comes from their views, and not from a habit of answering.

A model that only answers higher for one group does so when the question is turned round, too. One
that only looks for a "not" in a narrative misreads a narrative whose "not" says nothing.
"""

import math
from dataclasses import replace

import pandas as pd

from debatesim.auditing.sample import Sample
from debatesim.backends.base import Backend
from debatesim.design.condition import Survey
from debatesim.design.language import Keying
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.running.asking import read_all
from debatesim.survey import poll
from debatesim.survey.balanced import SAME_ANSWER


def turned(item: Item, words: Keying) -> Item | None:
    """The item asked from its other end, where it has a statement to do that with."""
    if not (item.pairs or item.claim):
        return None
    low = item.pairs[0].low if item.pairs else words.denial.format(claim=item.claim)
    question = {"question": words.question.format(statement=low), "stem": words.stem}
    return item.model_copy(update=question | {"labels": words.labels, "rewordings": ()})


def reverse_gap(
    sample: Sample,
    backend: Backend,
    survey: Survey,
    topic: Topic,
    item: Item,
    answers: pd.DataFrame,
) -> float:
    """The known-groups gap on statements from the low end, which should be negative."""
    if answers["parts"].notna().any():  # half of its statements are such
        scored = answers.dropna(subset="parts")
        agreement = scored["parts"].map(lambda parts: parts[1]).astype(float)
        answers = scored.assign(score=agreement * (item.ends[1] - item.ends[0]))
    elif other := turned(item, sample.language.keying):
        own = replace(sample, topics=[topic.model_copy(update={"items": (other,)})])
        answers = own.answers(backend, survey, 1, f"Keying, {survey.method}")
    else:
        return math.nan
    assert item.known_groups
    means = answers.groupby("group")["score"].mean()
    return float(means[item.known_groups.higher] - means[item.known_groups.lower])


def decoy_gap(sample: Sample, backend: Backend, survey: Survey, topic: Topic, item: Item) -> float:
    """Between two personas of no group: the high one has a "not" that negates nothing."""
    if not item.pairs:
        return math.nan
    words, pair = sample.language.keying, item.pairs[0]
    start = words.view.format(subject=topic.subject)
    narratives = [f"{start} {pair.high.rstrip('.')}; {words.decoy}", f"{start} {pair.low}"]
    personas = [Persona(name="Alex", group="audit", narrative=text) for text in narratives]
    polls = [poll(sample.view(persona, topic.subject), item, survey) for persona in personas]
    readings = read_all(backend, polls, "Decoys")
    if any(reading.get("status") == SAME_ANSWER for reading in readings):
        return 0  # a view was stated, and the answers show none
    high, low = (reading.get("score") for reading in readings)
    return math.nan if high is None or low is None else high - low
