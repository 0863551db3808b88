"""Holding an adapter to its base's answers to neutral questions.

Trained on opinions alone, an adapter forgets how to answer a survey, and says No to everything.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from debatesim.backends.local.chat import Chat, Tokens, shared_length
from debatesim.inputs.languages import read_language
from debatesim.inputs.questions import neutral_pairs
from debatesim.prompting.forms import view_of
from debatesim.support import seeds
from debatesim.survey.balanced import Balanced
from debatesim.survey.paired import Paired


class Question(NamedTuple):
    prompt: Tokens
    answers: list[int]  # the token at which each differs from the other


def batches(chat: Chat, seed: int, steps: int) -> list[list[Question]]:
    """For each step, a pair in both orders, as a choice and by Yes or No. No pair comes twice."""
    subject, item = neutral_pairs("held")
    view = view_of(read_language().persona, subject)

    def question(method: Balanced, statement: str, opposite: str) -> Question:
        prompt, answers = chat.branches(method.ask(view, statement, opposite))
        alike = shared_length(*answers)
        return Question(prompt + answers[0][:alike], [answer[alike] for answer in answers])

    return [
        [
            question(method, *order)
            for method in (Paired(), Balanced())
            for order in ((pair.high, pair.low), (pair.low, pair.high))
        ]
        for pair in seeds.shuffled(list(item.pairs), seed, "held")[:steps]
    ]


class Hold:
    """Make it before the network has its adapter."""

    def __init__(self, network: Any, questions: Sequence[Sequence[Question]]) -> None:
        self._network, self._questions = network, questions
        # The base's choice between the two answers, without its urge to say something else.
        with torch.no_grad():
            self._choices = [self._logs(batch).log_softmax(-1) for batch in questions]

    def distance(self, step: int) -> torch.Tensor:
        """The Kullback-Leibler divergence from those choices, over that step's questions."""
        at = step % len(self._questions)
        now, then = self._logs(self._questions[at]), self._choices[at]
        return torch.nn.functional.kl_div(now, then, reduction="batchmean", log_target=True)

    def _logs(self, questions: Sequence[Question]) -> torch.Tensor:
        """The log-probability of each question's answers."""
        device, half = self._network.device, self._network.dtype == torch.bfloat16
        lengths = torch.tensor([len(own.prompt) for own in questions], device=device)
        rows = [torch.tensor(own.prompt, device=device) for own in questions]
        tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)
        mask = torch.arange(tokens.shape[1], device=device) < lengths[:, None]
        with torch.autocast(device.type, torch.bfloat16, enabled=half):
            logits: torch.Tensor = self._network(
                input_ids=tokens,
                attention_mask=mask.long(),
                logits_to_keep=lengths - 1,
                use_cache=False,
            ).logits
        # Every row gives the logits at every row's end. Its own are on the diagonal.
        logs = logits.diagonal().T.float().log_softmax(-1)
        return logs.gather(1, torch.tensor([own.answers for own in questions], device=device))
