"""Having the judge say whether answers take their party's position. It knows no party's name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from debatesim.backends.judge import AskedJudge, Judge, open_judge
from debatesim.design.models import DEFAULT_JUDGE, Model
from debatesim.inputs.questions import positions
from debatesim.support import seeds
from debatesim.support.disk import Log
from debatesim.support.progress import progress
from debatesim.tuning.examples import Example

_SURE = 0.5  # how much more an answer must agree with its own position than with the other
_PER_SAVE = 128


class Sides:
    def __init__(self) -> None:
        self._known: dict[tuple[str, str], float] = {}

    @cached_property
    def _judge(self) -> Judge | AskedJudge:
        return open_judge(Model(name=DEFAULT_JUDGE))

    def check(self, path: Path, examples: list[Example]) -> list[Example]:
        """Mark those that miss. Readings are kept in `path`, for other ranks and seeds."""
        log = Log(path)
        self._known |= {(text, claim): share for _, (text, claim, share) in log.read()}
        asked = (
            (e.answer, c) for e in examples if e.usable for c in positions()[e.question].values()
        )
        due = [pair for pair in dict.fromkeys(asked) if pair not in self._known]
        with progress("Answers judged", len(due)) as advance:
            for first in range(0, len(due), _PER_SAVE):
                batch = due[first : first + _PER_SAVE]
                read = dict(zip(batch, self._judge.agreement(batch), strict=True))
                log.append([*pair, share] for pair, share in read.items())
                self._known |= read
                advance(len(batch))
        return [
            replace(e, status="other_side") if e.usable and self._lean(e) < _SURE else e
            for e in examples
        ]

    def _lean(self, example: Example) -> float:
        return sum(
            self._known[example.answer, claim] * (1 if group == example.group else -1)
            for group, claim in positions()[example.question].items()
        )


def evened(one: Sequence[Example], other: Sequence[Example]) -> list[Example]:
    """`one`, with only the answers that two groups can both be trained on.

    Both then answer the same questions, and each agrees with as many as it rejects. Otherwise an
    adapter could learn to say Yes, or No, in place of its group's views.
    """
    both = [a for a, b in zip(one, other, strict=True) if a.usable and b.usable]
    agreed = [a for a in both if positions()[a.question][a.group] in a.question]
    sides = agreed, list(set(both).difference(agreed))
    size = min(map(len, sides)) or len(both)  # a very small set is used as it is

    def draw(example: Example) -> int:
        return seeds.derive("kept", example.question, example.number)

    kept = {example for side in sides for example in sorted(side, key=draw)[:size]}
    return [replace(a, status="spare") if a.usable and a not in kept else a for a in one]
