"""Trying the beginning of a study: its first survey, and its first replies."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from debatesim.agents.turn import Step
from debatesim.backends.base import Backend
from debatesim.backends.pool import Pool
from debatesim.debate.plan import all_of
from debatesim.debate.replies import reply_step
from debatesim.debate.steps import poll_step
from debatesim.inputs.experiment import read_experiment
from debatesim.running.abilities import settle
from debatesim.running.asking import ask


class Trial:
    def __init__(self, study: Path, pool: Pool, backend: Backend) -> None:
        design = settle(read_experiment(study), pool, announce=False)
        self._backend, self._all = backend, all_of(design)
        self._own = [debate for debate in self._all if debate.key[0] in design.conditions]
        self._seated = [(debate, agent) for debate in self._own for agent in debate.agents]
        steps = [poll_step(d, 0, agent, d.topic.items[0]) for d, agent in self._seated]
        answers, self._per_answer = self._timed(steps, "First survey")
        self._scores = defaultdict(list)
        for (_, agent), answer in zip(self._seated, answers, strict=True):
            if answer.score is not None:
                self._scores[agent.persona.group].append(answer.score)

    def start(self, group: str) -> float:
        """Its mean first score. Not a number if none of its answers could be read."""
        return fmean(self._scores[group.lower()] or [math.nan])

    def seconds(self) -> float:
        """The whole run's time, from that of the first survey and the first replies."""
        _, per_reply = self._timed([reply_step(debate) for debate in self._own], "First replies")
        replies = sum(debate.condition.turns for debate in self._all)
        # A control's first survey is its debate's.
        answers = sum(debate.size for debate in self._all) - replies - len(self._seated)
        return replies * per_reply + answers * self._per_answer

    def _timed(self, steps: Sequence[Step], title: str) -> tuple[list[Any], float]:
        began = time.perf_counter()
        results = ask(self._backend, [step.requests for step in steps], title)
        events = [step.finish(own) for step, own in zip(steps, results, strict=True)]
        return events, (time.perf_counter() - began) / len(steps)
