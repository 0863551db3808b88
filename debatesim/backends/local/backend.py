"""The two verbs on a loaded model."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch

from debatesim.backends.local import adapters, engines
from debatesim.backends.local.chat import Chat
from debatesim.backends.local.jobs import Draft, Options
from debatesim.prompting.requests import Generate, Generated, Score
from debatesim.support.errors import InputError


class Base:
    """One set of weights and its cache, shared by the plain model and all its adapters."""

    def __init__(
        self, model: Any, chat: Chat, cache_bytes: int | None = None, share: float = 1
    ) -> None:
        self.model = model
        self.chat = chat
        ends = model.generation_config.eos_token_id
        # Any control token ends a reply: what follows it would be another speaker's turn.
        self.end_tokens = {*chat.tokenizer.all_special_ids} - {chat.tokenizer.unk_token_id}
        self.end_tokens |= {
            chat.tokenizer.eos_token_id,
            *(ends if isinstance(ends, list) else [ends]),
        }
        self.engine = engines.choose(model, cache_bytes, share)
        self._adapters: list[Path] = []
        self._peft: Any = None

    @cached_property
    def word_pieces(self) -> torch.Tensor:
        return torch.tensor(self.chat.word_pieces, device=self.model.device)

    def select(self, adapter: Path | None) -> int:
        """Switch to an adapter or to none. Returns the root of its cached prefixes."""
        if adapter is None:
            if self._peft is not None:
                self._peft.base_model.disable_adapter_layers()
            return -1
        if adapter not in self._adapters:
            name = f"adapter{len(self._adapters)}"
            self._peft = adapters.attach(self._peft or self.model, adapter, name)
            self._adapters.append(adapter)
        index = self._adapters.index(adapter)
        self._peft.base_model.enable_adapter_layers()
        self._peft.set_adapter(f"adapter{index}", inference_mode=True)
        return -2 - index


class LocalBackend:
    def __init__(self, base: Base, adapter: Path | None = None) -> None:
        self.base = base
        self.reader = base.chat
        self._adapter = adapter

    @property
    def capacity(self) -> int:
        return self.base.engine.capacity

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        self._check(map(self.reader.length, requests))
        # Equal requests have equal seeds, and so equal answers.
        drafts = {
            r: Draft(r, self.reader.encode(r.prompt), self.base.end_tokens, self.reader.decode)
            for r in dict.fromkeys(requests)
        }
        self.base.engine.generate(list(drafts.values()), self.base.select(self._adapter))
        results = {request: draft.result for request, draft in drafts.items() if draft.result}
        return [results[request] for request in requests]

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        self._check(map(self.reader.length, requests))
        jobs = {
            r: Options(*self.reader.branches(r), self.base.word_pieces if r.whole_words else None)
            for r in dict.fromkeys(requests)
        }
        self.base.engine.score(list(jobs.values()), self.base.select(self._adapter))
        return [list(jobs[request].result) for request in requests]

    def score_texts(self, texts: Sequence[tuple[str, Sequence[str]]]) -> list[list[float]]:
        """As `score`, for plain texts and their endings, which is how benchmarks are run."""
        jobs = [Options(*self.reader.text_branches(text, ends), None) for text, ends in texts]
        self._check(len(job.prompt) + max(map(len, job.branches)) for job in jobs)
        self.base.engine.score(jobs, self.base.select(self._adapter))
        return [job.result for job in jobs]

    def _check(self, lengths: Iterable[int]) -> None:
        longest = max(lengths, default=0)
        if longest > self.reader.window:
            raise InputError(
                f"A prompt and its answer need {longest} tokens, and the model's context window "
                f"holds {self.reader.window}. Shorten the text or use another model."
            )
