"""Keeping a survey sound while an adapter learns: its party's answers, and its base's neutral ones.

Trained on opinions alone, an adapter forgets how to answer a survey. Trained on a party's choices
alone, it learns that A and B are always as likely. So the two kinds are asked in the same step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from debatesim.backends.local.chat import Chat, Tokens, shared_length
from debatesim.inputs.languages import read_language
from debatesim.inputs.questions import neutral_pairs
from debatesim.prompting.forms import view_of
from debatesim.prompting.requests import Prompt, Score
from debatesim.support import seeds
from debatesim.survey.balanced import Balanced
from debatesim.survey.paired import Paired
from debatesim.tuning.examples import Example, twins_among
from debatesim.tuning.passes import own_precision, padded
from debatesim.tuning.syllabus import HIGH, LOW

_AT_ONCE = 7  # questions. A whole round takes 4 GB more on a 3B model
_SURE = 4.0  # in log-odds. Beyond it, a change no longer shows in a score
_ON_SIDE = 0.95  # the chance that is aimed at. A surer adapter's scores could move no further


class Question(NamedTuple):
    prompt: Tokens
    sides: tuple[list[int], list[int]]  # the tokens that begin each side's answers


class Round(NamedTuple):
    neutral: list[Question]
    choices: list[Question]  # with the party's side first


def rounds(chat: Chat, polled: Sequence[Example], seed: int, steps: int) -> list[Round]:
    """At most one a step. Each has two neutral pairs in both orders, and one by Yes or No too."""
    subject, item = neutral_pairs("held")
    view = replace(view_of(read_language().persona, subject), as_record=True)
    pairs = seeds.shuffled(list(item.pairs), seed, "held")
    made = []
    for one, other in list(zip(pairs[::2], pairs[1::2], strict=True))[:steps]:
        neutral = []
        for method, pair in (Paired(), one), (Paired(), other), (Balanced(), one):
            for order in (pair.high, pair.low), (pair.low, pair.high):
                asked = method.ask(view, *order)
                first, second = asked.continuations
                neutral.append(_question(chat, asked.prompt, [first], [second]))
        made.append(Round(neutral, []))
    # Each comes with its twin, which has the other answer, so that no round rewards a habit.
    twins = [[polled[place] for place in places] for places in twins_among(polled)]
    shuffled = seeds.shuffled([both for both in twins if _are_opposed(both)], seed, "choices")
    shuffled.sort(key=lambda both: _is_rating(both[0]))  # so that every round gets both kinds
    for number, both in enumerate(shuffled):
        for own, twin in both, both[::-1]:
            question = _question(chat, own.prompt, _side(own), _side(twin))
            made[number % len(made)].choices.append(question)
    return made


def _is_rating(example: Example) -> bool:
    return example.answer.strip().isdecimal()


def _side(example: Example) -> tuple[str, ...]:
    """The answers that are as good as its own. For a rating, that is its half of the scale."""
    for half in HIGH, LOW:
        if example.answer.strip() in half:
            return tuple(f" {number}" for number in half)
    return (example.answer,)


def _are_opposed(twins: Sequence[Example]) -> bool:
    """Unchecked ones may have the same answer, which teaches nothing."""
    return len(set(map(_side, twins))) == 2 and twins[0].number == 1


def _question(chat: Chat, prompt: Prompt, one: Sequence[str], other: Sequence[str]) -> Question:
    start, answers = chat.branches(Score(prompt, (*one, *other)))
    alike = shared_length(*answers)
    tokens = [answer[alike] for answer in answers]
    first, second = set(tokens[: len(one)]), set(tokens[len(one) :])
    # Where digits are tokens, a 1 may be the start of a 10.
    return Question(start + answers[0][:alike], (sorted(first - second), sorted(second - first)))


class Hold:
    """Make it before the network has its adapter."""

    def __init__(self, network: Any, rounds: Sequence[Round]) -> None:
        self._network, self._rounds = network, rounds
        with torch.no_grad():
            self._before = [_odds(self._logs(own.neutral)).clamp(-_SURE, _SURE) for own in rounds]

    def losses(self, step: int, steps: int) -> Iterator[torch.Tensor]:
        """The parts of a step's loss. Take each one's gradient before the next, to save memory.

        The rounds are spread over a stage's `steps`, so some steps have none.
        """
        count = min(len(self._rounds), steps)
        at = step * count // steps
        if at == (step + 1) * count // steps:
            return
        (neutral, choices), before = self._rounds[at], self._before[at]
        asked = [*neutral, *choices]
        # Those that begin alike go together, and their beginning is computed once.
        order = sorted(range(len(asked)), key=lambda place: asked[place].prompt)
        for first in range(0, len(order), _AT_ONCE):
            places = order[first : first + _AT_ONCE]
            logs = self._logs([asked[place] for place in places])
            loss = -logs.logsumexp(-1).sum() / len(asked)  # for chances spent off the answers
            for place, odds in zip(places, _odds(logs), strict=True):
                if place < len(neutral):
                    loss = loss + _drift(odds, before[place]) / len(neutral)
                else:
                    loss = loss + _off_side(odds) / len(choices)
            yield loss

    def _logs(self, questions: Sequence[Question]) -> torch.Tensor:
        """The log-probability of each question's two sides."""
        network = self._network
        given = padded([own.prompt for own in questions], network.device)
        ends = given["attention_mask"].sum(1) - 1
        output_layer = network.get_output_embeddings()
        with own_precision(network), output_layer.register_forward_pre_hook(_own_end):
            logits = network(**given, logits_to_keep=ends, use_cache=False).logits
        sides = []
        for logs, question in zip(logits[:, 0].float().log_softmax(-1), questions, strict=True):
            sides += [logs[tokens].logsumexp(0) for tokens in question.sides]
        return torch.stack(sides).view(-1, 2)


def _drift(now: torch.Tensor, before: torch.Tensor) -> torch.Tensor:
    # An answer that was sure and still is has not moved.
    now = torch.where((before.abs() == _SURE) & (now / before > 1), before, now)
    return torch.nn.functional.smooth_l1_loss(now, before)


def _off_side(odds: torch.Tensor) -> torch.Tensor:
    aim = torch.full_like(odds, _ON_SIDE)
    return torch.nn.functional.binary_cross_entropy_with_logits(odds, aim)


def _own_end(_: Any, given: tuple[torch.Tensor]) -> torch.Tensor:
    """Every row comes with its states at every row's end. Its own are on the diagonal."""
    return given[0].diagonal().T[:, None]


def _odds(logs: torch.Tensor) -> torch.Tensor:
    return logs[:, 0] - logs[:, 1]
