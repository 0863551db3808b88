"""Agreement with opposing statements, so that a taste for Yes or for No cancels."""

import math
from collections.abc import Sequence

from debatesim.design.experiment import Survey
from debatesim.design.topics import Item
from debatesim.prompting.requests import Bounded
from debatesim.prompting.templates import Template
from debatesim.prompting.view import View
from debatesim.survey.method import Method, Poll, Reading
from debatesim.survey.probabilities import DIGITS, MOST_UNSEEN, distribution, scoring

BALANCED = Template(
    "balanced",
    "Given your views, do you agree with this statement? Answer Yes or No.\n\n{question}",
    must=("question",),
)
PREFILL = Template("balanced_prefill", "", may=(), optional=True)
AGREE = Template("balanced_yes", "Yes", may=())
DISAGREE = Template("balanced_no", "No", may=())
# Added to each probability. Two firm Noes say nothing, whichever of them is the firmer.
_DOUBT = 0.01


def place(high: float, low: float) -> float:
    """From 0 to 1, given the probability of Yes to a pair's two statements.

    A taste for Yes adds the same to both log-odds, so half their difference is free of it. The
    mean of the probabilities is not: it goes to the middle as the taste grows, in both parties,
    which looks like convergence. Where `high` is `1 - low`, the two ways agree.
    """
    up = math.sqrt((high + _DOUBT) * (1 - low + _DOUBT))
    down = math.sqrt((low + _DOUBT) * (1 - high + _DOUBT))
    return min(max(up / (up + down) * (1 + 2 * _DOUBT) - _DOUBT, 0), 1)


def _share(highs: Sequence[float], lows: Sequence[float]) -> float:
    return sum(map(place, highs[::2], lows[1::2])) / len(highs[::2])


def _unseen(results: Sequence[list[float]], temperature: float) -> float:
    """How far the answers that a server left out could move the score, as a share of its scale."""

    def chance(yes: float, no: float) -> float:
        return distribution([[1, 0]], [[yes, no]], temperature).get("score") or 0.0

    uppers = [logs.upper if isinstance(logs, Bounded) else logs for logs in results]
    least = [chance(logs[0], upper[1]) for logs, upper in zip(results, uppers, strict=True)]
    most = [chance(upper[0], logs[1]) for logs, upper in zip(results, uppers, strict=True)]
    return round(_share(most, least) - _share(least, most), DIGITS)


class Balanced(Method):
    name, needs, templates = "balanced", "letters", (BALANCED, PREFILL, AGREE, DISAGREE)

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        statements = [text for pair in item.pairs for text in (pair.high, pair.low)]
        prefill, answers = view.fill(PREFILL), [view.fill(AGREE), view.fill(DISAGREE)]
        prompts = (
            view.prompt(view.fill(BALANCED, question=s), prefill=prefill) for s in statements
        )
        low, high = item.ends

        def read(results: Sequence[list[float]]) -> Reading:
            keyed = [[high, low], [low, high]] * len(item.pairs)
            reading = distribution(keyed, results, survey.temperature)
            if not reading.pop("distribution", None):
                return reading
            if "unseen" in reading:
                reading["unseen"] = _unseen(results, survey.temperature)
                if reading["unseen"] > MOST_UNSEEN:
                    return {"status": "options_missing", "unseen": reading["unseen"]}
            answered = (distribution([[1, 0]], [logs], survey.temperature) for logs in results)
            parts = reading["parts"] = [part["score"] or 0.0 for part in answered]
            reading["score"] = round(low + (high - low) * _share(parts, parts), DIGITS)
            return reading

        return Poll(tuple(scoring(prompt, answers, whole_words=False) for prompt in prompts), read)

    def wordings(self, item: Item, most: int | None = None) -> list[Item]:
        """Every pair, since together they are one instrument."""
        return [item.model_copy(update={"pairs": (pair,)}) for pair in item.pairs]

    def conflict(self, item: Item, survey: Survey) -> str | None:
        if not item.pairs:
            return (
                f"'balanced' needs opposing statements, and the item '{item.name}' has none. "
                "Give it 'pairs', or use another method."
            )
        if survey.range or survey.calibrate:
            return "'range' and 'calibrate' have no effect on 'balanced'. Use 'numeric'."
        return None
