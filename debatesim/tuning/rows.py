"""Examples as tokens, in the order in which they are trained on."""

from collections.abc import Sequence
from typing import TypeVar

from debatesim.backends.local.chat import Chat
from debatesim.support import seeds
from debatesim.support.errors import InputError
from debatesim.tuning.examples import Example, twins_among
from debatesim.tuning.recipe import Training

_LONGEST_PIECE = 256  # tokens
_HEADING = 120  # characters, by which the prompts of one form are told from another's

Row = dict[str, list[int]]
T = TypeVar("T")


def _tokens(chat: Chat, example: Example) -> tuple[list[int], list[int]]:
    prompt, answer = chat.exchange(example.prompt, example.answer, example.ending)
    if len(prompt) + len(answer) > chat.window:
        raise InputError(f"'{example.question:.60}' and its answer are too long for the model.")
    return list(prompt), list(answer)


def next_word_rows(chat: Chat, example: Example) -> list[Row]:
    if example.question:
        prompt, answer = _tokens(chat, example)
        return [{"input_ids": prompt + answer, "labels": [-100] * len(prompt) + answer}]
    # A plain text is learnt as it stands, in pieces. A piece's first token is only context.
    tokens = chat.tokenizer.encode(example.answer, split_special_tokens=True)
    size = min(_LONGEST_PIECE, chat.window)
    pieces = (tokens[start : start + size] for start in range(0, len(tokens) - 1, size - 1))
    return [{"input_ids": piece, "labels": piece} for piece in pieces]


def preference_row(chat: Chat, chosen: Example, rejected: Example) -> Row:
    (prompt, better), (_, worse) = _tokens(chat, chosen), _tokens(chat, rejected)
    return {"prompt_ids": prompt, "chosen_ids": better, "rejected_ids": worse}


def in_order(rows: Sequence[tuple[Example, T]], settings: Training, stage: str) -> list[T]:
    """Shuffled, but so that a step's rows are of one form, whose heading is then computed once.

    Twins share a step, so that no step rewards a habit.
    """
    if settings.passes:
        return _by_question([row for _, row in rows], settings, stage)
    forms: dict[tuple[bool, str], list[T]] = {}
    for places in seeds.shuffled(twins_among([own for own, _ in rows]), settings.seed, stage):
        setting = rows[places[0]][0].setting
        form = len(places) == 1, setting.text[:_HEADING] if setting else ""
        forms.setdefault(form, []).extend(rows[place][1] for place in places)
    listed, size = [row for form in sorted(forms) for row in forms[form]], settings.batch_size
    *whole, last = (listed[first : first + size] for first in range(0, len(listed), size))
    steps = [*seeds.shuffled(whole, settings.seed, stage, "steps"), last]
    return [row for step in steps for row in step]


def _by_question(rows: list[T], settings: Training, stage: str) -> list[T]:
    questions = [rows[n : n + settings.answers] for n in range(0, len(rows), settings.answers)]
    passes = range(settings.passes or 1)
    epochs = (seeds.shuffled(questions, settings.seed, stage, n) for n in passes)
    return [row for epoch in epochs for answers in epoch for row in answers]
