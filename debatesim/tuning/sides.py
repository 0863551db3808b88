"""Having the judge say whether answers take their party's position. It knows no party's name."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from debatesim.backends.judge import AskedJudge, Judge, open_judge
from debatesim.design.models import DEFAULT_JUDGE, Model
from debatesim.inputs.questions import positions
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
