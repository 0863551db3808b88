"""Having a model say what the opponents of a proposal are for."""

import logging
import re

from debatesim.backends.pool import Pool
from debatesim.design.experiment import Design
from debatesim.prompting.cleaning import is_refusal, without_thoughts
from debatesim.prompting.requests import Generate, Message, Prompt
from debatesim.prompting.respondents import OPPOSITE
from debatesim.support import seeds
from debatesim.support.errors import InputError
from debatesim.support.sentences import sentences

log = logging.getLogger(__name__)

_TOKENS = 64
_LABEL = re.compile(r"^\W*\w+ ?:\W+")
_TEMPERATURES = (0, 0.7, 0.7, 1)  # of each attempt


def write_opposites(design: Design, pool: Pool) -> dict[str, str | None]:
    """The design's opposites, with those that it lacks written by its first model."""
    condition, written = next(iter(design.conditions.values())), dict(design.opposites)
    model = condition.language_models[0]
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
            # A model may copy the form of the examples, with their labels and the proposal.
            lines = (_LABEL.sub("", line) for line in without_thoughts(wrote.text).splitlines())
            said = (
                line.strip(' *"\u201c\u201d\u201e')
                for line in lines
                if _words(line) not in ([], _words(proposal)) and line.strip()[-1] != ":"
            )
            first, *rest = sentences(next(said, "")) or [""]
            whole = rest or next(said, "") or not wrote.cut_off
            if whole and _words(first) not in ([], _words(proposal)) and not is_refusal(first):
                written[proposal] = first
                log.warning('Check this model-written opposite of "%s": "%s"', proposal, first)
    if lacking := [proposal for proposal, opposite in written.items() if not opposite]:
        raise InputError(
            f"The model wrote no opposite of '{lacking[0]}'. Add a column 'opposite' to the items."
        )
    return written


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
