"""A decoding step on CUDA, recorded as a graph and then replayed.

A step is over a thousand small kernels, which Python starts more slowly than a GPU runs them.
Each batch of replies records its own, so no graph outlives the cache, adapter or direction that it
read.
"""

import logging
import warnings
from collections.abc import Callable, Sequence

import torch

from debatesim.backends.local import memory
from debatesim.backends.local.attention import Pass, Piece

log = logging.getLogger(__name__)

Forward = Callable[[Pass], torch.Tensor]  # gives every token's logits


class Replay:
    """`packed` has been computed already, and has one token of each row."""

    def __init__(self, forward: Forward, packed: Pass) -> None:
        self._packed, self._pieces = packed, list(packed.pieces)
        self._numbers = {id(piece.row): number for number, piece in enumerate(self._pieces)}
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, capture_error_mode="thread_local"):
            self._logits = forward(packed)

    def __call__(self, pieces: Sequence[Piece]) -> torch.Tensor:
        """Their logits. A row that has ended computes its last token again, to the same result."""
        numbers = [self._numbers[id(piece.row)] for piece in pieces]
        for number, piece in zip(numbers, pieces, strict=True):
            self._pieces[number] = piece
        self._packed.move_to(self._pieces)
        self._graph.replay()
        return self._logits[numbers]


def can_record(forward: Forward, packed: Pass) -> bool:
    """Not a model that asks the GPU for a value on the way, as one that picks experts may."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that the mode is a prototype
        usual = torch.cuda.get_sync_debug_mode()
        torch.cuda.set_sync_debug_mode("error")
        try:
            forward(packed)
        except RuntimeError as error:
            if memory.ran_out(error):
                raise
            log.debug("Decoding steps are not recorded: %s", error)
            return False
        finally:
            torch.cuda.set_sync_debug_mode(usual)
    return True
