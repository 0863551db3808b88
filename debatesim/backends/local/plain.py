"""The slow engine, for models that the packed one cannot serve: one prompt at a time.

Recurrent and convolutional layers cannot rewind to a prefix, so nothing is kept between calls.
"""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import GenerationConfig

from debatesim.backends.local.jobs import Draft, Options


class PlainEngine:
    capacity = 0

    def __init__(self, model: Any) -> None:
        self._model = model
        # The model's own sampling defaults must not reach `generate`.
        model.generation_config = GenerationConfig()

    def generate(self, drafts: Sequence[Draft], root: str) -> None:
        for draft in drafts:
            self._write(draft)

    @torch.inference_mode()
    def score(self, options: Sequence[Options], root: str) -> None:
        for job in options:
            unread = set(job.paths)
            for path in sorted(job.paths, key=len, reverse=True):
                if path not in unread:
                    continue
                tokens = torch.tensor([job.prompt + path], device=self._model.device)
                logits = self._model(input_ids=tokens, use_cache=False).logits[0]
                for depth in range(len(path) + 1):
                    if path[:depth] in unread:
                        unread.remove(path[:depth])
                        job.read(path[:depth], logits[len(job.prompt) - 1 + depth])

    def _write(self, draft: Draft) -> None:
        """Let `generate` manage the model's own kind of cache, and the draft pick the tokens."""

        def pick(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            if draft.result is None:
                draft.read(logits[0])
            forced = torch.full_like(logits, -torch.inf)
            forced[0, draft.tokens[-1] if draft.tokens else 0] = 0
            return forced

        def finished(tokens: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
            return torch.tensor([draft.result is not None], device=tokens.device)

        tokens = torch.tensor([draft.prompt], device=self._model.device)
        self._model.generate(
            input_ids=tokens,
            attention_mask=torch.ones_like(tokens),
            max_new_tokens=draft.request.max_tokens,
            do_sample=False,
            logits_processor=[pick],
            stopping_criteria=[finished],
        )
