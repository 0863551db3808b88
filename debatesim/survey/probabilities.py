"""Methods that score an item by the probabilities of its options."""

import math
import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from debatesim.design.condition import Survey
from debatesim.design.personas import Persona
from debatesim.design.topics import Item
from debatesim.prompting.requests import Bounded, Prompt, Score, Withheld
from debatesim.prompting.view import View
from debatesim.survey.method import Method, Poll, Reading, as_shown

DIGITS = 6
# Of the options' probability. A score is off by at most the same share of its scale.
MOST_UNSEEN = 0.02


# A request, and the scale value of each of its continuations.
Asked = tuple[Score, list[float]]


class ByProbability(Method):
    @abstractmethod
    def ask(self, view: View, item: Item) -> list[Asked]:
        """One request for each order of the options."""

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        shown, convert = as_shown(item, survey)
        asked = self.ask(view, shown)
        orders = [[convert(value) for value in values] for _, values in asked]
        asked += self.ask(*_about_nothing(view, shown)) if survey.calibrate else []
        requests = tuple(request for request, _ in asked)
        return Poll(requests, lambda got: distribution(orders, got, survey.temperature))


def _about_nothing(view: View, item: Item) -> tuple[View, Item]:
    """The question with persona and subject as 'N/A', to measure the model's habit alone."""
    subject = re.compile(re.escape(view.subject), re.IGNORECASE)
    question, found = subject.subn("N/A", item.question)
    stem = item.stem and subject.sub("N/A", item.stem)
    nobody = Persona(name="N/A", group="n/a", narrative="N/A")
    agent = replace(view.agent, name="N/A", persona=nobody)
    blank = replace(view, agent=agent, subject="N/A", history=(), traits=())
    return blank, item.model_copy(update={"question": question if found else "N/A", "stem": stem})


def number(value: float) -> str:
    return f"{value:.10g}"


def scoring(prompt: Prompt, options: Sequence[str], whole_words: bool) -> Score:
    # "good" would also count "good enough", and "1" would count "1.5": a full stop tells them
    # apart. Between "1" and "10" `whole_words` does, at no loss of probability.
    rests = [b[len(a) :] for a in options for b in options if b != a and b.startswith(a)]
    nested = any(not (whole_words and rest[0].isalnum()) for rest in rests)
    space, stop = " " if prompt.prefill else "", "." if nested else ""
    return Score(prompt, tuple(space + option + stop for option in options), whole_words)


def distribution(
    orders: Sequence[list[float]], results: Sequence[list[float]], temperature: float
) -> Reading:
    """Normalise within each order of the options, then average over the orders.

    Results beyond the orders are those of the question about nothing, to divide by.
    """
    if any(isinstance(logs, Withheld) for logs in results):
        return {"status": "refused"}
    shares = dict.fromkeys(sorted(orders[0]), 0.0)
    inside = unseen = 0.0
    habits = results[len(orders) :] or [[0.0] * len(shares)] * len(orders)
    for values, logs, habit in zip(orders, results, habits, strict=False):
        unseen = max(unseen, _unseen(logs, habit, temperature))
        if unseen > MOST_UNSEEN:
            return {"status": "options_missing", "unseen": round(unseen, DIGITS)}
        if max(logs) == -math.inf or min(habit) == -math.inf:
            return {"status": "no_probability"}
        inside += sum(map(math.exp, logs)) / len(orders)
        adjusted = [(log - usual) / temperature for log, usual in zip(logs, habit, strict=True)]
        weights = [math.exp(log - max(adjusted)) for log in adjusted]
        for value, weight in zip(values, weights, strict=True):
            shares[value] += weight / sum(weights) / len(orders)
    reading: Reading = {
        "status": "ok",
        "score": round(sum(value * share for value, share in shares.items()), DIGITS),
        "distribution": {number(value): round(share, DIGITS) for value, share in shares.items()},
        "outside": round(max(1 - inside, 0), DIGITS),
    }
    if isinstance(results[0], Bounded):
        reading["unseen"] = round(unseen, DIGITS)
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
