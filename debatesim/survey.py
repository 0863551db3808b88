"""Putting one item to one agent, by each method."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any, TypedDict

from debatesim.agents import View
from debatesim.backends.base import Bounded, Generate, Generated, Prompt, Rate, Request, Score
from debatesim.inputs.design import Survey
from debatesim.inputs.personas import Persona
from debatesim.inputs.topics import Item
from debatesim.ratings import parse_rating
from debatesim.replies import without_thoughts

_DIGITS = 6
# Of the options' probability. A score is off by at most the same share of its scale.
MOST_UNSEEN = 0.02
# Beyond this the model would say none of the labels, and which one wins can be an accident.
MOST_OUTSIDE = 0.9999
FAINT_LABELS = (
    "answers put under 0.01% of their probability on the labels, so their scores may mean nothing; "
    "read some replies, and compare with a run whose survey method is 'numeric'"
)


class Reading(TypedDict, total=False):
    status: str
    score: float | None
    text: str
    distribution: dict[str, float]
    outside: float
    unseen: float


@dataclass(frozen=True)
class Poll:
    requests: tuple[Request, ...]
    read: Callable[[Sequence[Any]], Reading]  # takes one result for each request


def poll(view: View, item: Item, survey: Survey) -> Poll:
    method = survey.method_for(item)
    if method == "open":
        prompt = view.prompt(view.fill(view.templates.open, question=item.question))
        return Poll((Generate(prompt, survey.answer_tokens, 0),), lambda got: _text(got[0]))
    shown = item.model_copy(update={"scale": survey.range, "step": 1}) if survey.range else item

    def on_own_scale(value: float) -> float:
        (low, high), (first, last) = item.ends, shown.ends
        return round(low + (value - first) / (last - first) * (high - low), 9)

    if method == "generate":
        request = Rate(_rating_prompt(view, shown), survey.answer_tokens, 0, ends=shown.ends)
        return Poll((request,), lambda got: _rating(got[0], shown, on_own_scale))
    ask = {"numeric": _numeric, "choices": _choices, "statements": _statements}[method]
    asked = ask(view, shown)
    orders = [[on_own_scale(value) for value in values] for _, values in asked]
    asked += ask(*_about_nothing(view, shown)) if survey.calibrate else []
    return Poll(
        tuple(request for request, _ in asked),
        lambda got: _distribution(orders, got, survey.temperature),
    )


def _about_nothing(view: View, item: Item) -> tuple[View, Item]:
    """The same form of question from nobody about nothing: its answer is pure habit."""
    subject = re.compile(re.escape(view.subject), re.IGNORECASE)
    question, found = subject.subn("N/A", item.question)
    stem = item.stem and subject.sub("N/A", item.stem)
    nobody = Persona(name="N/A", group="n/a", narrative="N/A")
    blank = View(replace(view.agent, name="N/A", persona=nobody), "N/A", view.templates)
    return blank, item.model_copy(update={"question": question if found else "N/A", "stem": stem})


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


def lettered(view: View, question: str, options: Sequence[str], letters: Sequence[str]) -> Score:
    """A question with its options under these letters, in this order."""
    lines = "\n".join(f"{a}. {b}" for a, b in zip(letters, options, strict=True))
    text = view.fill(view.templates.choices, question=question, options=lines)
    prompt = view.prompt(text, prefill=view.fill(view.templates.choices_prefill))
    return _score(prompt, letters, whole_words=True)


def _choices(view: View, item: Item) -> list[Asked]:
    """Forward and reversed: a taste for some letter or place then averages to the midpoint."""
    letters = ascii_uppercase[: len(item.labels)]
    return [
        (lettered(view, item.question, item.labels[::order], letters), item.label_values[::order])
        for order in (1, -1)
    ]


def _statements(view: View, item: Item) -> list[Asked]:
    question = view.fill(view.templates.statements, question=item.question)
    prompt = view.prompt(question, prefill=item.stem or "")
    return [(_score(prompt, item.labels, whole_words=False), item.label_values)]


def _distribution(
    orders: Sequence[list[float]], results: Sequence[list[float]], temperature: float
) -> Reading:
    """Normalise within each order of the options, then average over the orders.

    Results beyond the orders are those of the question about nothing, to divide by.
    """
    shares = dict.fromkeys(sorted(orders[0]), 0.0)
    inside = unseen = 0.0
    habits = results[len(orders) :] or [[0.0] * len(shares)] * len(orders)
    for values, logs, habit in zip(orders, results, habits, strict=False):
        unseen = max(unseen, _unseen(logs, habit, temperature))
        if unseen > MOST_UNSEEN:
            return {"status": "options_missing", "unseen": round(unseen, _DIGITS)}
        if max(logs) == -math.inf or min(habit) == -math.inf:
            return {"status": "no_probability"}
        inside += sum(map(math.exp, logs)) / len(orders)
        adjusted = [(log - usual) / temperature for log, usual in zip(logs, habit, strict=True)]
        weights = [math.exp(log - max(adjusted)) for log in adjusted]
        for value, weight in zip(values, weights, strict=True):
            shares[value] += weight / sum(weights) / len(orders)
    reading: Reading = {
        "status": "ok",
        "score": round(sum(value * share for value, share in shares.items()), _DIGITS),
        "distribution": {number(value): round(share, _DIGITS) for value, share in shares.items()},
        "outside": round(max(1 - inside, 0), _DIGITS),
    }
    if isinstance(results[0], Bounded):
        reading["unseen"] = round(unseen, _DIGITS)
    return reading


def _unseen(logs: list[float], habit: list[float], temperature: float) -> float:
    """The most of the options' weight that a server's lists left out, after the remedies."""
    if not isinstance(logs, Bounded) or max(logs.upper) == -math.inf:
        return 0
    if min(habit) == -math.inf:
        return 1
    most_habit = habit.upper if isinstance(habit, Bounded) else habit
    low = [(log - usual) / temperature for log, usual in zip(logs, most_habit, strict=True)]
    high = [(log - usual) / temperature for log, usual in zip(logs.upper, habit, strict=True)]
    least, most = (sum(math.exp(log - max(high)) for log in side) for side in (low, high))
    return 1 - least / most


def _rating(answer: Generated, item: Item, convert: Callable[[float], float]) -> Reading:
    score, status = parse_rating(answer.text, *item.ends, answer.cut_off)
    score = None if score is None else convert(score)
    return {"status": status, "score": score, "text": answer.text.strip()}


def _text(answer: Generated) -> Reading:
    text = without_thoughts(answer.text).strip()
    return {"status": "open" if text else "empty", "text": text}
