"""Agreement with opposing statements, so that a taste for Yes or for No cancels."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.prompting.requests import Bounded, Score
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
# Added to each probability, so that the far tails, which are noise, do not decide a pair.
_DOUBT = 0.01
# One answer to both sides of a pair, each time with this probability, shows no view by itself.
_FIRM = 0.85
# In log-odds. On the default model, the taste for one answer varies by this much among pairs.
_SAME_TASTE = 1.0
SAME_ANSWER = "same_answer"


def place(high: float, low: float) -> float:
    """From 0 to 1, given the probability of Yes to a pair's two statements.

    A taste for Yes adds the same to both log-odds, so half their difference is free of it. The
    mean of the probabilities is not: it goes to the middle as the taste grows, in both parties,
    which looks like convergence. Where `high` is `1 - low`, the two ways agree.
    """
    up = math.sqrt((high + _DOUBT) * (1 - low + _DOUBT))
    down = math.sqrt((low + _DOUBT) * (1 - high + _DOUBT))
    return min(max(up / (up + down) * (1 + 2 * _DOUBT) - _DOUBT, 0), 1)


def sides_of(item: Item) -> list[tuple[str, str]]:
    """Each statement with its opposite, in the order of a reading's `parts`."""
    return [side for pair in item.pairs for side in ((pair.high, pair.low), (pair.low, pair.high))]


def _pairs(parts: Sequence[float]) -> list[tuple[float, float]]:
    return list(zip(parts[::2], parts[1::2], strict=True))


def _is_one_answer(pair: tuple[float, float], firm: float = _FIRM) -> bool:
    return min(pair) >= firm or max(pair) <= 1 - firm


def _taste(pair: tuple[float, float]) -> float:
    """For the first answer, in log-odds."""
    least = 10**-DIGITS
    return fmean(math.log(max(chance, least) / max(1 - chance, least)) for chance in pair)


def _counted(parts: Sequence[float], earlier: Sequence[float] = ()) -> dict[int, float]:
    """The place of each pair that counts, by its number.

    An undecided agent with a taste for "A" answers "A" twice, and so does one who has stopped
    reading. Only the first shows the same taste on pairs where it has a view, now or `earlier`.
    """
    tastes = [_taste(pair) for pair in _pairs([*parts, *earlier]) if not _is_one_answer(pair)]
    if not tastes:
        return {}
    places = {}
    for number, pair in enumerate(_pairs(parts)):
        usual_taste = min(tastes) - _SAME_TASTE <= _taste(pair) <= max(tastes) + _SAME_TASTE
        # In the far tails, `place` gives the middle whatever the view.
        if usual_taste and not _is_one_answer(pair, 1 - _DOUBT):
            places[number] = place(*pair)
    return places


def on_scale(places: Iterable[float], item: Item) -> float:
    """The mean of these places, which are from 0 to 1."""
    low, high = item.ends
    return round(low + (high - low) * fmean(places), DIGITS)


def score_of(parts: Sequence[float], item: Item) -> float | None:
    """On the pairs that count. None if there is none."""
    places = _counted(parts)
    return on_scale(places.values(), item) if places else None


def on_all_pairs(parts: Sequence[float], item: Item) -> float:
    """The score if the agent is undecided on every pair that was left out."""
    return on_scale((place(*pair) for pair in _pairs(parts)), item)


def like_for_like(now: Reading, first: Reading, item: Item) -> Reading:
    """A later reading, as the first score plus the move on the pairs that count in both.

    Pairs differ in how hard they are to agree with, so a mean over other pairs is another scale.
    """
    start = first.get("score")
    was_read = now.get("score") is not None or now.get("status") == SAME_ANSWER
    if start is None or not (was_read and first.get("parts") and now.get("parts")):
        return now
    before, after = _counted(first["parts"]), _counted(now["parts"], first["parts"])
    if not (common := before.keys() & after.keys()):
        return {**now, "status": SAME_ANSWER, "score": None}
    if before.keys() == after.keys():
        return {**now, "status": "ok", "score": on_scale(after.values(), item)}
    low, high = item.ends
    score = start + (high - low) * fmean(after[n] - before[n] for n in common)
    return {**now, "status": "ok", "score": round(min(max(score, low), high), DIGITS)}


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
    name, reads_pairs = "balanced", True
    needs: str | None = "letters"
    templates: tuple[Template, ...] = (BALANCED, PREFILL, AGREE, DISAGREE)

    def ask(self, view: View, statement: str, opposite: str) -> Score:
        """A request whose first answer is for the statement, and whose second is against it."""
        prompt = view.prompt(view.fill(BALANCED, question=statement), prefill=view.fill(PREFILL))
        return scoring(prompt, [view.fill(AGREE), view.fill(DISAGREE)], whole_words=False)

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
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
            score = score_of(parts, item)
            return {**reading, "status": SAME_ANSWER if score is None else "ok", "score": score}

        return Poll(tuple(self.ask(view, *side) for side in sides_of(item)), read)

    def against_first(self, now: Reading, first: Reading, item: Item) -> Reading:
        return like_for_like(now, first, item)

    def wordings(self, item: Item, most: int | None = None) -> list[Item]:
        """Every pair, since together they are one instrument."""
        return [item.model_copy(update={"pairs": (pair,)}) for pair in item.pairs]

    def conflict(self, item: Item, survey: Survey) -> str | None:
        if not item.pairs:
            return (
                f"'{self.name}' needs opposing statements, and the item '{item.name}' has none. "
                "Give it 'pairs', or use another method."
            )
        if survey.range or survey.calibrate:
            return f"'range' and 'calibrate' have no effect on '{self.name}'. Use 'numeric'."
        return None
