"""The first stage of tuning: to read each question as the model does once it is told its party.

Answers alone cannot turn a model against its own lean in a few steps. On the way it passes through
having no view, and there it stays: it gives one rating whatever the subject. But the model knows
what each party thinks. Told its party, its inner states move, and the adapter first learns that
move. It gets thousands of numbers for each word, where an answer gives it one.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from debatesim.backends.local.chat import Chat, Tokens, shared_length
from debatesim.inputs.questions import positions
from debatesim.prompting.requests import Message, Prompt
from debatesim.tuning.passes import own_precision, padded

QUESTIONS_A_STEP = 12

ByRow = Callable[[torch.Tensor], torch.Tensor]  # gives a layer's states a row for each text


class Readings(NamedTuple):
    """One question's tokens: as it stands, and after the model is told each party."""

    plain: Tokens
    own: Tokens
    other: Tokens


def readings(chat: Chat, prompt: Prompt, party: str) -> Readings:
    convictions = dict(positions()["convictions"])
    own, (other,) = convictions.pop(party), convictions.values()
    return Readings(*map(chat.encode, (prompt, _told(prompt, own), _told(prompt, other))))


def _told(prompt: Prompt, conviction: str) -> Prompt:
    first, *later = prompt.messages
    if prompt.plain or first.role == "system":
        begun = [replace(first, content=f"{conviction}\n\n{first.content}")]
    else:
        begun = [Message("system", conviction), first]
    return replace(prompt, messages=(*begun, *later))


def loss(model: Any, layer: Any, by_row: ByRow, questions: Sequence[Readings]) -> torch.Tensor:
    """How far the adapter's states after `layer` are from the base's, moved toward its party.

    The move is the difference between the two parties' states, so being told anything at all is
    no part of it, and the other party's adapter gets just the opposite one.
    """
    heading = shared_length(*(own.plain for own in questions))
    counts = []  # of the last tokens, which are alike in all three, and are not the heading
    for own in questions:
        alike = shared_length(*(tokens[::-1] for tokens in own))
        counts.append(min(alike, len(own.plain) - heading + 1))

    def states(texts: Sequence[Tokens]) -> torch.Tensor:
        rows = zip(by_row(_states(model, layer, texts)), texts, counts, strict=True)
        return torch.cat([row[len(text) - count : len(text)] for row, text, count in rows]).float()

    with torch.no_grad(), model.disable_adapter():
        plain, as_own, as_other = map(states, zip(*questions, strict=True))
    missed = states([own.plain for own in questions]) - (plain + as_own - as_other)
    return (missed.square().sum(1) / plain.square().sum(1)).mean()


class _ReachedError(Exception):
    """Ends a pass whose later layers are not needed."""


def _states(model: Any, layer: Any, texts: Sequence[Tokens]) -> torch.Tensor:
    found: list[torch.Tensor] = []

    def keep(_: Any, __: Any, output: Any) -> None:
        found.append(output[0] if isinstance(output, tuple) else output)
        raise _ReachedError

    with own_precision(model), layer.register_forward_hook(keep), suppress(_ReachedError):
        model(**padded(texts, model.device), use_cache=False)
    return found[0]
