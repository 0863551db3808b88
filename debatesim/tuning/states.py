"""A model's mean hidden states over what a group's personas say."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from debatesim.backends.interventions.direction import layers_of
from debatesim.design.language import Language
from debatesim.design.personas import Persona
from debatesim.prompting.requests import Generate, Message, Prompt, Score
from debatesim.running.asking import ask
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError
from debatesim.support.progress import progress
from debatesim.tuning.data import TEMPERATURE, answer_prompt

if TYPE_CHECKING:
    from debatesim.backends.local.backend import LocalBackend

BEGUN = "I believe"
_PERSONAS, _QUESTIONS = 16, 3  # of each group, and for each of them
_TOKENS = 24  # of an answer. Its start takes the side


def mean_states(
    backend: "LocalBackend",
    personas: Sequence[Persona],
    questions: Sequence[str],
    language: Language,
) -> Any:
    """By layer, over the words of their answers.

    The answers are read without the persona that wrote them, as a steered model has none.
    """
    answers, states = _answers(backend, personas, questions, language), []
    with progress(f"States of {personas[0].group} agents", len(answers)) as advance:
        for answer in answers:
            # Scoring does not read an answer's last token.
            if (count := len(backend.reader.branches(answer)[1][0]) - 1) > 0:
                states.append(_last_states(backend, answer, count))
            advance(1)
    if not states:
        raise DebatesimError(
            f"The model wrote no answers as {personas[0].group} agents. Try another model."
        )
    return np.mean(states, axis=0)


def _answers(
    backend: "LocalBackend",
    personas: Sequence[Persona],
    questions: Sequence[str],
    language: Language,
) -> list[Score]:
    cast = seeds.shuffled(list(personas), "steering")[:_PERSONAS]
    # Both groups get each question equally often, however many personas they have.
    count = len(questions) * -(-_PERSONAS * _QUESTIONS // len(questions))
    asked = [questions[n % len(questions)] for n in range(count)]
    begun, requests = BEGUN if language.is_english else "", []
    for n, question in enumerate(asked):
        prompt = answer_prompt(question, cast[n * len(cast) // count], language)
        seed = seeds.derive("steering", n)
        requests.append([Generate(replace(prompt, prefill=begun), _TOKENS, TEMPERATURE, seed)])
    written = ask(backend, requests, f"Answers of {personas[0].group} agents")
    return [
        Score(Prompt((Message("user", question),), begun), (wrote.text,))
        for question, (wrote,) in zip(asked, written, strict=True)
        if wrote.text.strip()
    ]


def _last_states(backend: "LocalBackend", answer: Score, count: int) -> Any:
    """One answer at a time, so that the last tokens that pass a layer are its own."""
    passed = defaultdict(list)

    def keep(number: int, _: Any, __: Any, output: Any) -> None:
        hidden = output[0] if isinstance(output, tuple) else output
        passed[number].append(hidden[0, -count:].float().cpu().numpy().copy())

    with ExitStack() as stack:
        for number, layer in enumerate(layers_of(backend.base.model)):
            stack.enter_context(layer.register_forward_hook(partial(keep, number)))
        backend.score([answer])
    return [np.concatenate(own)[-count:].mean(0) for own in passed.values()]
