"""The choice between opposing statements as a written letter, for a model with no probabilities."""

from collections.abc import Sequence
from statistics import fmean

from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.view import View
from debatesim.survey.balanced import SAME_ANSWER, on_scale, sides_of
from debatesim.survey.letters import chosen, why_no_choice
from debatesim.survey.method import Poll, Reading
from debatesim.survey.paired import PairedAsked

_TIE = 0.5  # the place of a pair that got the same letter in both orders


class PairedWritten(PairedAsked):
    name, needs, stands_in_for = "paired_written", None, PairedAsked.name

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        sides = sides_of(item)

        def read(results: Sequence[Generated]) -> Reading:
            parts = []
            for side, wrote in zip(sides, results, strict=True):
                place = chosen(wrote, side)
                if place is None:  # the other pairs alone would be another scale
                    return {"status": why_no_choice(wrote), "text": wrote.text.strip()}
                parts.append(float(place == 0))
            places = _places(parts)
            if set(places) == {_TIE}:
                return {"status": SAME_ANSWER, "parts": parts}
            return {"status": "ok", "score": on_scale(places, item), "parts": parts}

        prompts = (self.ask(view, *side).prompt for side in sides)
        return Poll(tuple(Generate(prompt, survey.answer_tokens, 0) for prompt in prompts), read)

    def against_first(self, now: Reading, first: Reading, item: Item) -> Reading:
        """Every pair counts in every score, so they are comparable as they stand."""
        return now

    def conflict(self, item: Item, survey: Survey) -> str | None:
        if item.pairs and survey.temperature != 1:
            return "'temperature' acts on probabilities. Use another method."
        return super().conflict(item, survey)


def without_ties(parts: Sequence[float], first: Sequence[float], item: Item) -> float:
    """The first score, plus the move on the pairs that are a tie in neither survey.

    A tie may be an undecided agent. It may also be a taste for one letter that grew with the talk,
    which takes both parties toward the middle. No taste can turn a choice round in both orders.
    """
    before, after = _places(first), _places(parts)
    moves = [now - then for then, now in zip(before, after, strict=True) if _TIE not in (then, now)]
    return on_scale([min(max(fmean(before) + fmean(moves or [0]), 0), 1)], item)


def _places(parts: Sequence[float]) -> list[float]:
    """For each pair, the share of its two orders in which the high statement was chosen."""
    return [(high + 1 - low) / 2 for high, low in zip(parts[::2], parts[1::2], strict=True)]
