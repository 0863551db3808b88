"""Attention for many sequences packed into one row, over a shared store of keys and values.

The model sees one unpadded row of new tokens. Only attention needs to know who is who, so it
is replaced through transformers' attention interface.

Shapes are chosen so that a token's result does not depend on its company: the number of keys
it is given follows from its own place, and queries come in whole steps. A GPU gives no such
promise, and there one wide call is cheaper than many exact ones. Each call gets a copy of the keys
and values that it reads, except in decoding on CUDA, which `in_place.py` does.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AttentionInterface

from debatesim.backends.local import in_place
from debatesim.backends.local.cache import Cache, Ints

NAME = "debatesim_packed"
KEY_STEP = 64


class UnsupportedError(Exception):
    """The model's attention does something that the packed form does not."""


@dataclass
class Row:
    """A sequence, or a tree of them laid out depth first. Each array has an entry a token."""

    tokens: Ints
    slots: Ints
    positions: Ints
    ends: Ints  # a token is seen by those from its own index up to this one
    runs: in_place.Runs | None = None  # where it lies, once it is lined up for decoding

    @classmethod
    def empty(cls, size: int) -> "Row":
        size += -size % KEY_STEP
        zeros = np.zeros(size, np.int64)
        return cls(zeros, zeros.copy(), np.arange(size), np.full(size, size))


@dataclass(frozen=True)
class Piece:
    """Tokens of a row to compute now. They lie within one `KEY_STEP`."""

    row: Row
    start: int
    stop: int

    @property
    def width(self) -> int:
        return self.stop + -self.stop % KEY_STEP


@dataclass
class _Layout:
    """Index tensors for one forward pass, shared by all layers of one shape."""

    blocks: list[tuple[torch.Tensor, torch.Tensor]]  # key places and mask of each attention call
    queries: torch.Tensor  # picks each block's queries from the (token, head) vectors
    outputs: torch.Tensor  # puts the results back


class Pass:
    """One forward pass over some pieces."""

    def __init__(self, pieces: Sequence[Piece], store: Cache, device: torch.device) -> None:
        self.pieces = pieces
        self._store = store
        self._device = device
        self._layouts: dict[tuple[int | None, ...], _Layout] = {}
        self._readings: dict[tuple[int, int], in_place.Reading] = {}
        tokens, positions, slots = (
            np.concatenate([getattr(p.row, name)[p.start : p.stop] for p in pieces])
            for name in ("tokens", "positions", "slots")
        )
        store.make_room(slots)
        self.tokens, self.positions = self._tensor([tokens]), self._tensor([positions])
        self._places = self._tensor([store.places[slots]])
        self._longest = max(piece.stop for piece in pieces)
        self._runs = [in_place.cut_to(p.row.runs, p.stop) for p in pieces if p.row.runs]

    @property
    def is_read_in_place(self) -> bool:
        """By every layer, once it has been computed."""
        return not self._layouts

    def move_to(self, pieces: Sequence[Piece]) -> None:
        """Hold later tokens of the same rows in the same tensors, which a recorded step reads."""
        later = Pass(pieces, self._store, self._device)
        self.tokens.copy_(later.tokens)
        self.positions.copy_(later.positions)
        self._places.copy_(later._places)
        for reading in self._readings.values():
            reading.lengthen(later._runs)

    def attend(
        self,
        layer: int,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        scale: float | None,
        softcap: float | None,
    ) -> torch.Tensor:
        _, heads, count, size = query.shape
        key_heads = key.shape[1]
        pairs = torch.stack([key[0].transpose(0, 1), value[0].transpose(0, 1)], dim=1)
        held = self._store.write(layer, self._places, pairs)
        vectors = query[0].transpose(0, 1).reshape(-1, size)
        window = self._store.windows[layer]
        sees_all = window is None or window >= self._longest
        if len(self._runs) == count and sees_all and softcap is None and in_place.can_read(held):
            if (heads, key_heads) not in self._readings:
                reading = in_place.Reading(self._runs, heads, key_heads, self._device)
                self._readings[heads, key_heads] = reading
            mixed = self._readings[heads, key_heads].attend(vectors, held, scale)
            return mixed.view(1, count, heads, size)
        shape = (heads, key_heads, window)
        if shape not in self._layouts:
            self._layouts[shape] = self._lay_out(heads, key_heads, window, held)
        layout = self._layouts[shape]
        queries = vectors.index_select(0, layout.queries)
        results, done = [], 0
        for places, mask in layout.blocks:
            rows, _, height, width = mask.shape
            block = queries[done : done + rows * key_heads * height]
            done += len(block)
            seen = self._store.gather(held, places).view(rows, width, 2, key_heads, size)
            keys, values = seen.permute(2, 0, 3, 1, 4)
            block = block.view(rows, key_heads, height, size)
            results.append(_mix(block, keys, values, mask, scale, softcap).reshape(-1, size))
        return torch.cat(results).index_select(0, layout.outputs).view(1, count, heads, size)

    def _lay_out(
        self, heads: int, key_heads: int, window: int | None, held: torch.Tensor
    ) -> _Layout:
        # Query heads that share a key head become extra query rows, so keys are not repeated.
        share = heads // key_heads
        step = query_step(held.shape[-1])
        alike: dict[tuple[int, int], list[tuple[Piece, int]]] = defaultdict(list)
        count, widest = 0, _power_of_two(max(piece.width for piece in self.pieces))
        for piece in self.pieces:
            height = (piece.stop - piece.start) * share
            height += -height % step
            shape = (widest, _power_of_two(height)) if self._store.coarse else (piece.width, height)
            alike[shape].append((piece, count))
            count += piece.stop - piece.start
        blocks, queries = [], []
        # With whole rows for each thread, a core reads what it has copied itself. Where cores
        # share no cache, that is twice as fast.
        threads = 1 if self._store.coarse else torch.get_num_threads()
        for (width, height), members in alike.items():
            most = threads * max(1, self._store.block_bytes // (width * held[0].nbytes))
            for first in range(0, len(members), most):
                together, asking = members[first : first + most], []
                slots = np.zeros((len(together), width), np.int64)
                for number, (piece, offset) in enumerate(together):
                    # Padding repeats the last query.
                    rows = np.arange(height).clip(max=(piece.stop - piece.start) * share - 1)
                    vectors = (offset + rows // share) * heads + rows % share
                    queries.append((np.arange(key_heads)[:, None] * share + vectors).ravel())
                    asking.append(piece.start + rows[None] // share)
                    # Later slots may not be written yet, so they are read as padding.
                    slots[number, : piece.stop] = piece.row.slots[: piece.stop]
                visible = self._visible([piece for piece, _ in together], asking, width, window)
                mask = torch.where(visible[:, None], 0.0, -torch.inf).to(held.dtype)
                blocks.append((self._tensor([self._store.places[slots.ravel()]]), mask))
        order, first_use = np.concatenate(queries), np.empty(count * heads, np.int64)
        first_use[order[::-1]] = np.arange(len(order))[::-1]
        return _Layout(blocks, self._tensor([order]), self._tensor([first_use]))

    def _visible(
        self, pieces: Sequence[Piece], asking: Sequence[Ints], width: int, window: int | None
    ) -> torch.Tensor:
        """By piece, query and key. It is large, so it is made on the device."""
        keys = np.zeros((2, len(pieces), 1, width), np.int64)
        for number, piece in enumerate(pieces):
            for part, own in zip(keys, (piece.row.ends, piece.row.positions), strict=True):
                part[number, 0, : piece.width] = own[: piece.width]
        (ends, positions), index = self._tensor([keys]), self._tensor(asking)[:, :, None]
        visible = (torch.arange(width, device=self._device) <= index) & (index < ends)
        if window is not None:
            visible &= positions.mT.gather(1, index) - positions < window
        return visible

    def _tensor(self, arrays: Sequence[NDArray[Any]]) -> torch.Tensor:
        return torch.from_numpy(np.concatenate(arrays)).to(self._device)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()


def query_step(head_size: int) -> int:
    """CPU matrix kernels sum in another order for fewer rows than this."""
    return 4 if head_size <= 64 else 8 if head_size <= 128 else 16


def _mix(
    queries: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    mask: torch.Tensor,
    scale: float | None,
    softcap: float | None,
) -> torch.Tensor:
    if softcap is None:
        return torch.nn.functional.scaled_dot_product_attention(
            queries, keys, values, attn_mask=mask, scale=scale
        )
    weights = queries @ keys.mT * (scale or queries.shape[-1] ** -0.5)
    weights = (weights / softcap).tanh() * softcap + mask
    return weights.softmax(-1, dtype=torch.float32).to(values.dtype) @ values


def _packed_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    softcap: float | None = None,
    packed: Pass | None = None,
    **extras: Any,
) -> tuple[torch.Tensor, None]:
    extras.pop("position_ids", None)
    unknown = attention_mask is not None or any(map(torch.is_tensor, extras.values()))
    if packed is None or unknown or key.shape != value.shape:
        raise UnsupportedError
    return packed.attend(module.layer_idx, query, key, value, scaling, softcap), None


AttentionInterface.register(NAME, _packed_attention)
