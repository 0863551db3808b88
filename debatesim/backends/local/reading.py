"""Handing a pass's logits to its jobs.

A CPU does it row by row, so that no result depends on its batch. A GPU would wait for Python at
each row, so there all rows are reduced at once, and one short list comes back.
"""

import math
from collections.abc import Sequence

import torch

from debatesim.backends.local.chat import Tokens
from debatesim.backends.local.jobs import NOT_A_NUMBER, Draft, Options
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError

Reader = Draft | tuple[Options, Tokens]


def by_row(readers: Sequence[Reader], logits: torch.Tensor) -> None:
    for reader, row in zip(readers, logits, strict=False):
        if isinstance(reader, Draft):
            reader.read(row)
        else:
            reader[0].read(reader[1], row)


def at_once(readers: Sequence[Reader], logits: torch.Tensor) -> None:
    """A pass has readers of one kind."""
    if drafts := [reader for reader in readers if isinstance(reader, Draft)]:
        _draw(drafts, logits.float())
    elif paths := [reader for reader in readers if not isinstance(reader, Draft)]:
        _score(paths, logits.float().log_softmax(-1))


def _draw(drafts: Sequence[Draft], logits: torch.Tensor) -> None:
    draws = [
        # In (0, 1], from the draft's own seed.
        (d.request.temperature, (seeds.derive(d.request.seed, len(d.tokens)) % 2**24 + 1) / 2**24)
        for d in drafts
    ]
    heat, chance = torch.tensor(draws, device=logits.device).split(1, dim=1)
    best, likeliest = logits.max(-1, keepdim=True)
    sums = ((logits - best) / heat.clamp(min=1e-6)).exp_().cumsum(-1)
    drawn = torch.searchsorted(sums, chance * sums[:, -1:])
    tokens = torch.where(best.isfinite(), torch.where(heat > 0, drawn, likeliest), -1)[
        :, 0
    ].tolist()
    if min(tokens) < 0:
        raise DebatesimError(NOT_A_NUMBER)
    for draft, token in zip(drafts, tokens, strict=True):
        draft.take(token)


def _score(paths: Sequence[tuple[Options, Tokens]], chances: torch.Tensor) -> None:
    wanted = [
        (row, job, *need) for row, (job, path) in enumerate(paths) for need in job.needs(path)
    ]
    places = [(row, -1 if token is None else token) for row, _, _, token in wanted]
    rows, tokens = torch.tensor(places, device=chances.device).view(-1, 2).long().unbind(1)
    found = chances[rows, tokens]
    pieces = next((job.word_pieces for _, job, _, token in wanted if token is None), None)
    if pieces is not None:
        word_ends = chances.index_fill_(1, pieces, -torch.inf).logsumexp(1)
        found = torch.where(tokens < 0, word_ends[rows], found)
    for (_, job, index, _), log in zip(wanted, found.tolist(), strict=True):
        if math.isnan(log):
            raise DebatesimError(NOT_A_NUMBER)
        job.result[index] += log
