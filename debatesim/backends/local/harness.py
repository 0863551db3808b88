"""A loaded model as lm-evaluation-harness wants it, reading each question once for all options."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from lm_eval.api.model import LM

from debatesim.backends.local.backend import LocalBackend
from debatesim.support.errors import InputError
from debatesim.support.progress import progress

_BATCH = 32


class Harness(LM):
    def __init__(self, backend: LocalBackend) -> None:
        super().__init__()
        self._backend = backend

    def loglikelihood(self, requests: Sequence[Any]) -> list[tuple[float, bool]]:
        options: dict[str, list[str]] = defaultdict(list)
        for request in requests:
            options[request.args[0]].append(request.args[1])
        questions = list(options.items())
        scores: dict[tuple[str, str], float] = {}
        with progress("Questions", len(questions)) as advance:
            for first in range(0, len(questions), _BATCH):
                batch = questions[first : first + _BATCH]
                for (text, ends), logs in zip(batch, self._backend.score_texts(batch), strict=True):
                    scores |= {(text, end): log for end, log in zip(ends, logs, strict=True)}
                advance(len(batch))
        # The flag says whether greedy decoding gives the option. Accuracy does not use it.
        return [(scores[request.args], False) for request in requests]

    def generate_until(self, requests: Sequence[Any]) -> list[Any]:
        raise InputError("Only multiple-choice tasks can be run, such as hellaswag and mmlu.")

    loglikelihood_rolling = generate_until
