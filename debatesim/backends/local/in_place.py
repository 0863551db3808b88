"""Decoding on CUDA, with the cache read where it lies and a shared prefix read once.

Before replies are written, their sequences are lined up in the cache. Each is then a few runs of
neighbouring places: those that it shares with others, and one of its own. torch's
memory-efficient kernel attends to every run with the queries of all who share it, and a token's
results are mixed by the share of its attention that each run has.

A CPU does not do this. Its sums would depend on who shares a batch, so a resumed run would differ
from an unbroken one.
"""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
import torch

from debatesim.backends.local import memory
from debatesim.backends.local.cache import Cache, Ints

log = logging.getLogger(__name__)

Runs = list[range]  # of places

_TOTALS_STEP = 32  # the kernel pads each run's totals to a multiple of this
_NO_DROPOUT, _NO_MASK = 0.0, 0


def line_up(store: Cache, sequences: Sequence[Ints]) -> list[Runs]:
    """The runs of each sequence of slots. Each must end in slots of its own."""
    slots = np.concatenate(sequences)
    _, first_use = np.unique(slots, return_index=True)
    store.line_up(slots[np.sort(first_use)])
    users, found = np.bincount(slots), []
    for sequence in sequences:
        forks = np.flatnonzero(np.diff(users[sequence])) + 1
        runs = []
        for start, stop in pairwise([0, *forks.tolist(), len(sequence)]):
            first = int(store.places[sequence[start]])
            runs.append(range(first, first + stop - start))
        found.append(runs)
    return found


def cut_to(runs: Runs, length: int) -> Runs:
    """The first `length` places. The last run has room for tokens that are not written yet."""
    *shared, own = runs
    return [*shared, own[: length - sum(map(len, shared))]]


class Reading:
    """One step's index tensors, for all layers of one shape. Each token has its runs."""

    def __init__(
        self, runs: Sequence[Runs], heads: int, key_heads: int, device: torch.device
    ) -> None:
        readers: dict[range, list[int]] = defaultdict(list)
        for token, own in enumerate(runs):
            for run in own:
                readers[run].append(token)
        # A part is one token's attention to one run. Query heads that share a key head become
        # extra query rows, so the kernel gets `share` rows for each part.
        share = heads // key_heads
        counts = np.array([len(tokens) for tokens in readers.values()])
        starts = np.concatenate([[0], counts.cumsum()])  # of each run's parts
        token_of = np.concatenate(list(readers.values()))
        run_of = np.repeat(np.arange(len(readers)), counts)
        self._most_rows = int(counts.max()) * share
        padded = self._most_rows + -self._most_rows % _TOTALS_STEP
        self._shape_of_totals = (len(readers), key_heads, padded)

        parts = np.full((len(runs), 1, max(map(len, runs))), -1)  # by token, any head, and run
        filled = [0] * len(runs)
        for part, token in enumerate(token_of.tolist()):
            parts[token, 0, filled[token]] = part
            filled[token] += 1
        padding = np.where(parts < 0, -np.inf, 0).astype(np.float32)
        parts = np.where(parts < 0, parts[..., :1], parts)
        key_head, row = np.divmod(np.arange(heads)[:, None], share)
        outputs = (parts * share + row) * key_heads + key_head
        rows_in_run = (parts - starts[run_of[parts]]) * share + row
        totals = (run_of[parts] * key_heads + key_head) * padded + rows_in_run
        queries = token_of[:, None, None] * heads + np.arange(heads).reshape(key_heads, share).T

        def tensor(values: object, dtype: torch.dtype) -> torch.Tensor:
            return torch.tensor(values, dtype=dtype).to(device)

        self._queries = tensor(queries.ravel(), torch.int64)
        self._query_starts = tensor(starts * share, torch.int32)
        # With lengths given, the kernel does not read the last start.
        self._key_starts = tensor([run.start for run in readers] + [0], torch.int32)
        self._key_lengths = tensor([len(run) for run in readers], torch.int32)
        self._outputs = tensor(outputs.reshape(len(runs) * heads, -1), torch.int64)
        self._totals = tensor(totals, torch.int64)
        self._padding = tensor(padding, torch.float32)

    def lengthen(self, runs: Sequence[Runs]) -> None:
        """The same tokens' runs, some steps later."""
        distinct = dict.fromkeys(run for own in runs for run in own)
        self._key_lengths.copy_(torch.tensor(list(map(len, distinct)), dtype=torch.int32))

    def attend(
        self, vectors: torch.Tensor, held: torch.Tensor, scale: float | None
    ) -> torch.Tensor:
        """From a query for each token and head, a result for each."""
        key_heads, size = held.shape[2:]
        outputs, totals, *_ = torch.ops.aten._efficient_attention_forward(
            vectors.index_select(0, self._queries).view(1, -1, key_heads, size),
            held[None, :, 0],
            held[None, :, 1],
            None,
            self._query_starts,
            self._key_starts,
            self._most_rows,
            len(held),  # no run is longer
            _NO_DROPOUT,
            _NO_MASK,
            compute_log_sumexp=True,
            scale=scale,
            seqlen_k=self._key_lengths,
        )
        if totals.shape != self._shape_of_totals:
            raise RuntimeError("The kernel lays its totals out in another way")
        shares = (totals.view(-1)[self._totals] + self._padding).softmax(-1)
        weights = shares.to(outputs.dtype).view(self._outputs.shape)
        mixed: torch.Tensor = torch.nn.functional.embedding_bag(
            self._outputs, outputs.view(-1, size), mode="sum", per_sample_weights=weights
        )
        return mixed


def can_read(held: torch.Tensor) -> bool:
    return held.is_cuda and _is_right(held.device, held.dtype, held.shape[-1])


@cache
def _is_right(device: torch.device, dtype: torch.dtype, size: int) -> bool:
    """The kernel is private to torch, and old cards lack some precisions, so it is tried first."""
    random = torch.Generator().manual_seed(0)
    held = torch.randn(200, 2, 2, size, generator=random).to(dtype)
    vectors = (2 * torch.randn(3, 4, size, generator=random)).to(dtype)
    runs = [[range(9, 12), range(40, 190)], [range(1, 8)], [range(9, 12), range(20, 25)]]
    expected = []
    for query, own in zip(vectors.float(), runs, strict=True):
        keys, values = held[[place for run in own for place in run]].float().permute(1, 2, 0, 3)
        weights = (query.view(2, 2, size) @ keys.mT / 8).softmax(-1)
        expected.append((weights @ values).view(4, size))
    try:
        reading = Reading(runs, 4, 2, device)
        got = reading.attend(vectors.view(-1, size).to(device), held.to(device), scale=1 / 8)
        torch.testing.assert_close(got.float().cpu(), torch.cat(expected), atol=0.05, rtol=0.05)
    except (AssertionError, AttributeError, RuntimeError) as error:
        if memory.ran_out(error):
            raise
        reason = str(error).partition("\n")[0]
        log.warning("Replies are slower here, as each step must copy the cache: %s", reason)
        return False
    return True
