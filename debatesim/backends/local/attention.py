"""Attention for many sequences packed into one row, over a shared store of keys and values.

The model sees one unpadded row of new tokens. Only attention needs to know who is who, so it
is replaced through transformers' attention interface.

Shapes are chosen so that a token's result does not depend on its company: the number of keys
it is given follows from its own place, and queries come in whole steps. A GPU gives no such
promise, and there one wide call is cheaper than many exact ones.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AttentionInterface

NAME = "debatesim_packed"
KEY_STEP = 64

Ints = NDArray[np.int64]


class UnsupportedError(Exception):
    """The model's attention does something that the packed form does not."""


@dataclass
class Row:
    """A sequence, or a tree of them laid out depth first. Each array has an entry a token."""

    tokens: Ints
    slots: Ints
    positions: Ints
    ends: Ints  # a token is seen by those from its own index up to this one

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


class Cache:
    """Keys and values by layer and slot, allocated once."""

    def __init__(
        self, capacity: int, windows: Sequence[int | None], block_bytes: int, coarse: bool
    ) -> None:
        self.capacity = capacity
        self.windows = windows
        self.block_bytes = block_bytes  # how much is gathered for one attention call
        self.coarse = coarse  # few shapes, at the price of padding
        self.layers: dict[int, torch.Tensor] = {}
        self._scratch = torch.empty(0)

    def write(self, layer: int, slots: torch.Tensor, pairs: torch.Tensor) -> torch.Tensor:
        if layer not in self.layers:
            self.layers[layer] = pairs.new_empty(self.capacity + 1, *pairs.shape[1:])
            self.layers[layer][0] = 0  # padding is masked, but must not be NaN
        return self.layers[layer].index_copy_(0, slots, pairs)

    def gather(self, held: torch.Tensor, slots: torch.Tensor) -> torch.Tensor:
        """Copy slots into a reused buffer: fresh memory costs more than the copy."""
        size = len(slots) * held[0].numel()
        if len(self._scratch) < size:
            self._scratch = held.new_empty(size)
        out = self._scratch[:size].view(-1, *held.shape[1:])
        return torch.index_select(held, 0, slots, out=out)

    @property
    def bytes_per_token(self) -> int:
        return sum(held[0].nbytes for held in self.layers.values())


@dataclass
class _Layout:
    """Index tensors for one forward pass, shared by all layers of one shape."""

    blocks: list[tuple[torch.Tensor, torch.Tensor]]  # key slots and mask of each attention call
    queries: torch.Tensor  # picks each block's queries from the (token, head) vectors
    outputs: torch.Tensor  # puts the results back


class Pass:
    """One forward pass over some pieces."""

    def __init__(self, pieces: Sequence[Piece], store: Cache, device: torch.device) -> None:
        self._pieces = pieces
        self._store = store
        self._device = device
        self._layouts: dict[tuple[int | None, ...], _Layout] = {}
        self.tokens, self.positions, self._slots = (
            self._tensor([getattr(p.row, name)[p.start : p.stop] for p in pieces])
            for name in ("tokens", "positions", "slots")
        )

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
        held = self._store.write(layer, self._slots, pairs)
        window = self._store.windows[layer]
        shape = (heads, key_heads, window)
        if shape not in self._layouts:
            self._layouts[shape] = self._lay_out(heads, key_heads, window, held)
        layout = self._layouts[shape]
        queries = query[0].transpose(0, 1).reshape(-1, size).index_select(0, layout.queries)
        results, done = [], 0
        for slots, mask in layout.blocks:
            rows, _, height, width = mask.shape
            block = queries[done : done + rows * key_heads * height]
            done += len(block)
            seen = self._store.gather(held, slots).view(rows, width, 2, key_heads, size)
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
        count, widest = 0, _power_of_two(max(piece.width for piece in self._pieces))
        for piece in self._pieces:
            height = (piece.stop - piece.start) * share
            height += -height % step
            shape = (widest, _power_of_two(height)) if self._store.coarse else (piece.width, height)
            alike[shape].append((piece, count))
            count += piece.stop - piece.start
        blocks, queries = [], []
        for (width, height), members in alike.items():
            most = max(1, self._store.block_bytes // (width * held[0].nbytes))
            for first in range(0, len(members), most):
                slots, visible = [], []
                for piece, offset in members[first : first + most]:
                    # Padding repeats the last query.
                    rows = np.arange(height).clip(max=(piece.stop - piece.start) * share - 1)
                    vectors = (offset + rows // share) * heads + rows % share
                    queries.append((np.arange(key_heads)[:, None] * share + vectors).ravel())
                    # Later slots may not be written yet, so they are read as padding.
                    slots.append(np.pad(piece.row.slots[: piece.stop], (0, width - piece.stop)))
                    seen = _visible(piece, piece.start + rows // share, window)
                    if width > piece.width:
                        seen = np.pad(seen, ((0, 0), (0, width - piece.width)))
                    visible.append(seen[None, None])
                mask = torch.where(self._tensor(visible), 0.0, -torch.inf).to(held.dtype)
                blocks.append((self._tensor(slots), mask))
        order = np.concatenate(queries)
        _, first_use = np.unique(order, return_index=True)
        return _Layout(blocks, self._tensor([order]), self._tensor([first_use]))

    def _tensor(self, arrays: Sequence[NDArray[Any]]) -> torch.Tensor:
        return torch.from_numpy(np.concatenate(arrays)).to(self._device)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()


def query_step(head_size: int) -> int:
    """CPU matrix kernels sum in another order for fewer rows than this."""
    return 4 if head_size <= 64 else 8 if head_size <= 128 else 16


def _visible(piece: Piece, queries: Ints, window: int | None) -> NDArray[np.bool_]:
    row, width, index = piece.row, piece.width, queries[:, None]
    visible = (np.arange(width) <= index) & (index < row.ends[:width])
    if window is not None:
        visible &= row.positions[index] - row.positions[:width] < window
    return visible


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
