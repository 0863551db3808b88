"""Linear layers in 8-bit integers, which an x86 CPU multiplies two to four times as fast.

Each row of weights and each token's input is rounded on a scale of its own, so a token's result
does not depend on its batch. A few channels of a language model are far larger than the rest, and
would leave those no precision. Both sides are therefore first turned by the same Hadamard
matrix, which spreads such a channel over many and leaves the product as it was.
"""

import math
import weakref
from collections.abc import Collection
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import torch
from scipy.linalg import hadamard

from debatesim.backends.local import compact, four_bit, kernels, linear, rounded_cache
from debatesim.support.progress import progress

_BLOCK = 64  # channels that are turned together


@cache
def _turn(size: int, device: torch.device) -> torch.nn.Linear:
    with torch.inference_mode(False):
        layer = torch.nn.Linear(size, size, bias=False, device="meta")
        matrix = torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32)
        layer.weight = torch.nn.Parameter(matrix.to(device), requires_grad=False)
        linear.prepack(layer)
    return layer


def _turned(rows: torch.Tensor) -> torch.Tensor:
    size = math.gcd(rows.shape[1], _BLOCK)
    turned: torch.Tensor = _turn(size, rows.device)(rows.reshape(-1, size))
    return turned.view(rows.shape)


def _largest(rows: torch.Tensor) -> torch.Tensor:
    return torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))


def _scaled(rows: torch.Tensor, largest: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The rows in steps, not yet rounded, and what one step stands for in each row."""
    steps = largest.clamp_(min=1e-30).div_(kernels.MOST)
    return rows.div_(steps), steps


def _coded(input: torch.Tensor, kernel: kernels.Plain) -> tuple[torch.Tensor, torch.Tensor]:
    rows = _turned(input.reshape(-1, input.shape[-1]))
    rows, steps = _scaled(rows, _largest(rows))
    return kernel.codes(rows), steps


class IntegerLinear(torch.nn.Linear):
    multiply: kernels.Plain
    # Queries, keys and values have one input, which is rounded once. It is held weakly, because in
    # training it leads back to every layer, and would keep the whole model in memory.
    _last: tuple[Any, ...] = ()

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        last = IntegerLinear._last
        if not last or last[0]() is not input:
            last = IntegerLinear._last = weakref.ref(input), *_coded(input.detach(), self.multiply)
        _, codes, steps = last
        out = self.multiply(codes).mul_(steps).view(*input.shape[:-1], self.out_features)
        return out if self.bias is None else out.add_(self.bias)


class _FrozenProduct(torch.autograd.Function):
    """Gradients pass through as if nothing were rounded, and are multiplied in 8 bits too."""

    @staticmethod
    def forward(context: Any, input: torch.Tensor, layer: "TrainingLinear") -> torch.Tensor:
        context.layer, context.shape = layer, input.shape
        return IntegerLinear.forward(layer, input)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        codes, steps = _coded(gradients[0], context.layer.transposed)
        return context.layer.transposed(codes).mul_(steps).view(context.shape), None


class TrainingLinear(IntegerLinear):
    transposed: kernels.Plain

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        out: torch.Tensor = _FrozenProduct.apply(input, self)
        return out


def _rounded_weights(weight: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    codes, steps = [], []
    for block in weight.detach().split(compact.ROWS):
        rows = _turned(block.float())
        # Without VNNI, a CPU adds two neighbouring products in 16 bits, and clips the sum
        # silently. It fits if the two weights together are no larger than one may be.
        pairs = rows[:, :-1:2] + rows[:, 1::2]
        scaled, step = _scaled(rows, torch.maximum(_largest(rows), _largest(pairs)))
        codes.append(scaled.round_().to(torch.int8))
        steps.append(step[:, 0])
    return torch.cat(codes), torch.cat(steps)


class _Rounding:
    """Of one weight. Nothing is computed before it is asked for, as the cache may have it."""

    def __init__(self, weight: torch.Tensor, in_four_bits: bool) -> None:
        self._weight, self._in_four_bits = weight, in_four_bits

    @cached_property
    def _values(self) -> torch.Tensor:
        return four_bit.values_of(self._weight) if self._in_four_bits else self._weight

    def straight(self) -> tuple[torch.Tensor, torch.Tensor]:
        return _rounded_weights(self._values)

    def transposed(self) -> tuple[torch.Tensor, torch.Tensor]:
        return _rounded_weights(self._values.T)


def convert(
    model: Any,
    training: bool = False,
    kept_in: Path | None = None,
    layers: list[torch.nn.Linear] | None = None,
    in_four_bits: Collection[torch.nn.Linear] = (),
) -> Any:
    """Round `layers`, or else the model's large ones. The rest of it computes in float32.

    For `training` an adapter, each layer is kept transposed as well. The folder `kept_in` saves
    the rounding for the next time, and must be this model's alone. The layers `in_four_bits` are
    given their values in NF4 first, which that folder saves too.
    """
    large = layers or compact.large_layers(model)
    numbers = {layer: number for number, layer in enumerate(large)}
    kind = kernels.fastest() if large and large[0].weight.is_cpu else kernels.Plain
    if training:  # trainers read the output layer's weights themselves
        large = [layer for layer in large if layer is not model.get_output_embeddings()]
    # A file of weights stays in memory for as long as any weight is still read from it.
    for layer in set(model.modules()).difference(large):
        for weight in layer.parameters(recurse=False):
            weight.data = weight.data.clone()
    quick = bool(layers or (kept_in and kept_in.is_dir() and not training))
    with (
        rounded_cache.supplier(kept_in, kind) as supply,
        progress("Layers in 8 bits", len(large), quiet=quick) as count,
    ):
        for layer in large:
            rounding, number = _Rounding(layer.weight, layer in in_four_bits), numbers[layer]
            kept = {"multiply": supply(str(number), rounding.straight)}
            if training:
                kept["transposed"] = supply(f"{number}-transposed", rounding.transposed)
            compact.replace(layer, TrainingLinear if training else IntegerLinear, **kept)
            count(1)
    for layer in () if training else model.modules():
        if type(layer) is torch.nn.Embedding and layer.weight.dtype != torch.float32:
            compact.replace(layer, compact.CompactEmbedding, stored=layer.weight.detach())
    model.is_rounded = True
    return model.float()
