"""Putting one item to one agent, by each method."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, TypedDict

from debatesim.agents import View
from debatesim.backends.base import Generate, Generated, Prompt, Request, Score
from debatesim.inputs.design import Survey
from debatesim.inputs.topics import Item
from debatesim.ratings import parse_rating
from debatesim.replies import without_thoughts

_DIGITS = 6


class Reading(TypedDict, total=False):
    status: str
    score: float | None
    text: str
    distribution: dict[str, float]
    outside: float


@dataclass(frozen=True)
class Poll:
    requests: tuple[Request, ...]
    read: Callable[[Sequence[Any]], Reading]  # takes one result for each request


def poll(view: View, item: Item, survey: Survey) -> Poll:
    method = survey.method_for(item)
    if method == "open":
        prompt = view.prompt(view.fill(view.templates.open, question=item.question))
        return Poll((Generate(prompt, survey.answer_tokens, 0),), lambda got: _text(got[0]))
    if method == "generate":
        request = Generate(_rating_prompt(view, item), survey.answer_tokens, 0)
        return Poll((request,), lambda got: _rating(got[0], item))
    asked = {"numeric": _numeric, "choices": _choices, "statements": _statements}[method](
        view, item
    )
    return Poll(
        tuple(request for request, _ in asked),
        lambda got: _distribution([values for _, values in asked], got),
    )


# A request, and the scale value of each of its continuations.
Asked = tuple[Score, list[float]]


def number(value: float) -> str:
    return f"{value:.10g}"


def _score(prompt: Prompt, options: Sequence[str], whole_words: bool) -> Score:
    # "good" would also count "good enough", and "1" would count "1.5": a full stop tells them
    # apart. Between "1" and "10" `whole_words` does, at no loss of probability.
    rests = [b[len(a) :] for a in options for b in options if b != a and b.startswith(a)]
    nested = any(not (whole_words and rest[0].isalnum()) for rest in rests)
    space, stop = " " if prompt.prefill else "", "." if nested else ""
    return Score(prompt, tuple(space + option + stop for option in options), whole_words)


def _rating_prompt(view: View, item: Item) -> Prompt:
    low, high = map(number, item.ends)
    anchors = ""
    if item.labels:
        anchors = f', where {low} means "{item.labels[0]}" and {high} means "{item.labels[-1]}"'
    question = view.fill(
        view.templates.rating, question=item.question, low=low, high=high, anchors=anchors
    )
    return view.prompt(question, prefill=view.fill(view.templates.rating_prefill))


def _numeric(view: View, item: Item) -> list[Asked]:
    numbers = [number(point) for point in item.points]
    return [(_score(_rating_prompt(view, item), numbers, whole_words=True), item.points)]


def _choices(view: View, item: Item) -> list[Asked]:
    """Forward and reversed: a taste for some letter or place then averages to the midpoint."""
    asked = []
    letters = ascii_uppercase[: len(item.labels)]
    for order in (1, -1):
        lines = (f"{a}. {b}" for a, b in zip(letters, item.labels[::order], strict=True))
        question = view.fill(
            view.templates.choices, question=item.question, options="\n".join(lines)
        )
        prompt = view.prompt(question, prefill=view.fill(view.templates.choices_prefill))
        asked.append((_score(prompt, letters, whole_words=True), item.label_values[::order]))
    return asked


def _statements(view: View, item: Item) -> list[Asked]:
    question = view.fill(view.templates.statements, question=item.question)
    prompt = view.prompt(question, prefill=item.stem or "")
    return [(_score(prompt, item.labels, whole_words=False), item.label_values)]


def _distribution(orders: Sequence[list[float]], results: Sequence[list[float]]) -> Reading:
    """Normalise within each order of the options, then average over the orders."""
    shares = dict.fromkeys(sorted(orders[0]), 0.0)
    inside = 0.0
    for values, logs in zip(orders, results, strict=True):
        top = max(logs)
        if top == -math.inf:
            return {"status": "no_probability", "outside": 1.0}
        weights = [math.exp(log - top) for log in logs]
        inside += math.exp(top) * sum(weights) / len(orders)
        for value, weight in zip(values, weights, strict=True):
            shares[value] += weight / sum(weights) / len(orders)
    return {
        "status": "ok",
        "score": round(sum(value * share for value, share in shares.items()), _DIGITS),
        "distribution": {number(value): round(share, _DIGITS) for value, share in shares.items()},
        "outside": round(max(1 - inside, 0), _DIGITS),
    }


def _rating(answer: Generated, item: Item) -> Reading:
    score, status = parse_rating(answer.text, *item.ends, answer.cut_off)
    return {"status": status, "score": score, "text": answer.text.strip()}


def _text(answer: Generated) -> Reading:
    text = without_thoughts(answer.text).strip()
    return {"status": "open" if text else "empty", "text": text}
