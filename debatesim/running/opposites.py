"""Having a model say what the opponents of a proposal are for."""

import logging
import re

from debatesim.backends.pool import Pool
from debatesim.design.experiment import Design
from debatesim.prompting.cleaning import is_refusal, without_thoughts
from debatesim.prompting.requests import Generate, Generated, Message, Prompt
from debatesim.prompting.respondents import OPPOSITE
from debatesim.support import seeds
from debatesim.support.copies import words
from debatesim.support.errors import InputError
from debatesim.support.sentences import sentences

log = logging.getLogger(__name__)

_TOKENS = 64
_MARKS = ' *"\u201c\u201d\u201e'
_TEMPERATURES = (0, 0.7, 0.7, 1)  # of each attempt


def write_opposites(design: Design, pool: Pool) -> dict[str, str | None]:
    """The design's opposites, with those that it lacks written by its first model."""
    condition, written = next(iter(design.conditions.values())), dict(design.opposites)
    model = condition.language_models[0]
    label = words(OPPOSITE.filled(condition.prompts, statement=""))[-1]  # the prompt ends with it
    can = pool.pin(model).abilities
    for attempt, temperature in enumerate(_TEMPERATURES):
        due = [proposal for proposal, opposite in written.items() if not opposite]
        if not due:
            break
        temperature = 1 if can and "temperature" in can.refused else temperature
        asked = (OPPOSITE.filled(condition.prompts, statement=proposal) for proposal in due)
        requests = [
            Generate(
                Prompt((Message("user", text),)), _TOKENS, temperature, seeds.derive(text, attempt)
            )
            for text in asked
        ]
        for proposal, wrote in zip(due, pool.backend(model).generate(requests), strict=True):
            if first := _opposite(wrote, proposal, label):
                written[proposal] = first
                log.warning('Check this model-written opposite of "%s": "%s"', proposal, first)
    if lacking := [proposal for proposal, opposite in written.items() if not opposite]:
        raise InputError(
            f"The model wrote no opposite of '{lacking[0]}'. Add a column 'opposite' to the items."
        )
    return written


def _opposite(wrote: Generated, proposal: str, label: str) -> str | None:
    """A model may greet, or copy the form of the examples and the proposal with it."""
    text = without_thoughts(wrote.text)
    if is_refusal(text) or re.match(r"\W*(I.m |I am )?sorry", text, re.IGNORECASE):
        return None
    text = re.split(rf"(?im)\b{re.escape(label)}[ *]*(?::|$)", text, maxsplit=1)[-1]
    lines = (line.strip(_MARKS) for line in text.splitlines())
    # No sentence ends before a small letter, as in "$7/hr. to $9/hr."
    joined = (re.sub(r"\. (?=[a-z])", ".\0", line) for line in lines)
    said = [sentence.replace("\0", " ") for line in joined for sentence in sentences(line)]
    echo = " ".join(words(proposal))
    for number, sentence in enumerate(said, 1):
        found = words(sentence)
        repeats = " ".join(words(sentence.partition(":")[2])) == echo or " ".join(found) == echo
        if len(found) > 1 and not (repeats or sentence.endswith(":")):
            return sentence if number < len(said) or not wrote.cut_off else None
    return None
