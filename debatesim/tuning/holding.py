"""Holding an adapter to its base's answers to neutral questions.

Trained on opinions alone, an adapter forgets how to answer a survey, and says No to everything.
"""

from collections.abc import Sequence
from typing import Any

import torch

from debatesim.backends.local.chat import Chat, Tokens
from debatesim.design.condition import Survey
from debatesim.inputs.languages import read_language
from debatesim.inputs.questions import neutral_pairs
from debatesim.prompting.view import view_of
from debatesim.support import seeds
from debatesim.survey import poll

_SURVEYS = Survey(), Survey(context="chat")  # a choice between A and B, and Yes or No
_PAIRS = 2  # in a step


def batches(chat: Chat, seed: int, steps: int) -> list[list[Tokens]]:
    """Prompts for so many steps, or for fewer if they would then repeat. The surveys alternate."""
    subject, item = neutral_pairs("held")
    view = view_of(read_language().persona, subject)
    orders = [seeds.shuffled(list(item.pairs), seed, "held", n) for n in range(len(_SURVEYS))]
    polls = (
        poll(view, item.model_copy(update={"pairs": pairs[first : first + _PAIRS]}), survey)
        for first in range(0, len(item.pairs), _PAIRS)
        for pairs, survey in zip(orders, _SURVEYS, strict=True)
    )
    return [
        [chat.branches(request)[0] for request in asked.requests]  # type: ignore[arg-type]
        for asked, _ in zip(polls, range(steps), strict=False)
    ]


class Hold:
    """Make it before the network has its adapter."""

    def __init__(self, network: Any, prompts: Sequence[Sequence[Tokens]]) -> None:
        self._network, self._prompts = network, prompts
        with torch.no_grad():
            self._answers = [self._next_token(batch) for batch in prompts]

    def distance(self, step: int) -> torch.Tensor:
        """The Kullback-Leibler divergence from the base, as a mean over that step's questions."""
        at = step % len(self._prompts)
        now, then = self._next_token(self._prompts[at]), self._answers[at]
        return torch.nn.functional.kl_div(now, then, reduction="batchmean", log_target=True)

    def _next_token(self, prompts: Sequence[Tokens]) -> torch.Tensor:
        device, half = self._network.device, self._network.dtype == torch.bfloat16
        lengths = torch.tensor([len(prompt) for prompt in prompts], device=device)
        rows = [torch.tensor(prompt, device=device) for prompt in prompts]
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
        return logits.diagonal().T.float().log_softmax(-1)
