"""The probability of each label as the end of a statement."""

from collections.abc import Sequence
from typing import Any

from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.prompting.templates import AGENT, Template
from debatesim.prompting.view import View
from debatesim.survey.method import Poll, Reading
from debatesim.survey.probabilities import DIGITS, Asked, ByProbability, distribution, scoring

# Beyond this the model would say none of the labels, and which one wins can be an accident.
MOST_OUTSIDE = 0.9999

FAINT_LABELS = (
    "answers put under 0.01% of their probability on the labels, so their scores may mean nothing; "
    "read some replies, and compare with a run whose survey method is 'numeric'"
)

_MOST_LENGTH_BIAS = 1 / 3
STATEMENTS = Template("statements", "{question}", may=(*AGENT, "question"))


class Statements(ByProbability):
    name, needs, worded, templates = "statements", "phrases", True, (STATEMENTS,)
    most_outside, least_inside = 1, 0  # its options are a few of endless wordings

    def ask(self, view: View, item: Item) -> list[Asked]:
        prompt = view.prompt(view.fill(STATEMENTS, question=item.question), prefill=item.stem or "")
        return [(scoring(prompt, item.labels, whole_words=False), item.label_values)]

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        asked = super().poll(view, item, survey)

        def read(results: Sequence[list[float]]) -> Reading:
            reading = asked.read(results)
            if reading["status"] == "ok" and not survey.calibrate:  # which divides length out
                reading["length_bias"] = _length_bias(item, results[0])
            return reading

        return Poll(asked.requests, read)

    def doubts(self, answers: Any) -> dict[str, int]:
        return {
            "answers were decided by the length of the labels, and not by their meaning; use "
            "labels of equal length, or 'pairs'": sum(answers["length_bias"] > _MOST_LENGTH_BIAS),
            FAINT_LABELS: sum(answers["outside"] > MOST_OUTSIDE),
        }


def _length_bias(item: Item, logs: Sequence[float]) -> float:
    """The share of the probability that would move if all labels were equally long."""
    mean = sum(map(len, item.labels)) / len(item.labels)
    evened = [log * mean / len(label) for log, label in zip(logs, item.labels, strict=True)]
    one, other = (distribution([item.label_values], [list(x)], 1) for x in (logs, evened))
    shares = zip(one["distribution"].values(), other["distribution"].values(), strict=True)
    return round(sum(abs(a - b) for a, b in shares) / 2, DIGITS)
