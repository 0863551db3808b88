"""Where the keys and values of all sequences are kept."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from debatesim.backends.local import memory

Ints = NDArray[np.int64]

_FIRST_SIZE = 4096  # tokens, on a GPU


class Cache:
    """Keys and values by layer and place. A slot keeps its number when it moves to another."""

    def __init__(
        self, capacity: int, windows: Sequence[int | None], block_bytes: int, coarse: bool
    ) -> None:
        self.capacity = capacity
        self.windows = windows
        self.block_bytes = block_bytes  # how much a thread gathers for one attention call
        self.coarse = coarse  # few shapes, at the price of padding, as a GPU wants
        self.layers: dict[int, torch.Tensor] = {}
        self.places = np.arange(capacity + 1)  # by slot
        # A CPU gives memory only once it is written. A GPU gives all that is asked for.
        self._size = min(capacity, _FIRST_SIZE) if coarse else capacity
        self._scratch = torch.empty(0)

    def make_room(self, slots: Ints) -> None:
        """Grow, if some of them lie past the end."""
        if (highest := int(slots.max())) <= self._size:
            return
        self._size = min(max(highest, 2 * self._size), self.capacity)
        for layer, held in self.layers.items():
            self.layers[layer] = held.new_empty(self._size + 1, *held.shape[1:])
            self.layers[layer][: len(held)] = held
        memory.release()

    def write(self, layer: int, places: torch.Tensor, pairs: torch.Tensor) -> torch.Tensor:
        if layer not in self.layers:
            self.layers[layer] = pairs.new_empty(self._size + 1, *pairs.shape[1:])
            self.layers[layer][0] = 0  # padding is masked, but must not be NaN
        return self.layers[layer].index_copy_(0, places, pairs)

    def gather(self, held: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
        """Copy places into a reused buffer: fresh memory costs more than the copy."""
        size = len(places) * held[0].numel()
        if len(self._scratch) < size:
            self._scratch = held.new_empty(size)
        out = self._scratch[:size].view(-1, *held.shape[1:])
        return torch.index_select(held, 0, places, out=out)

    def line_up(self, slots: Ints) -> None:
        """Move these slots to the first places, in this order. Others take the places they left."""
        self.make_room(slots)
        count, after = len(slots), self.places.copy()
        after[slots] = np.arange(1, count + 1)
        in_the_way = (self.places >= 1) & (self.places <= count)
        in_the_way[slots] = False
        left = self.places[slots]
        after[in_the_way] = left[left > count]
        moved = after != self.places
        moves = torch.from_numpy(np.stack([self.places[moved], after[moved]]))
        for held in self.layers.values():
            moves = moves.to(held.device)
            held.index_copy_(0, moves[1], held.index_select(0, moves[0]))
        self.places = after

    @property
    def bytes_per_token(self) -> int:
        return sum(held[0].nbytes for held in self.layers.values())
