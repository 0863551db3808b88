"""Linear layers in 8-bit integers, which a CPU with VNNI multiplies several times as fast.

Each row of weights and each token's input is rounded on a scale of its own, so a token's result
does not depend on its batch. A few channels of a language model are far larger than the rest, and
would leave those no precision. Both sides are therefore first turned by the same Hadamard
matrix, which spreads such a channel over many and leaves the product as it was.
"""

import math
from functools import cache
from typing import Any

import torch
from scipy.linalg import hadamard

from debatesim.backends.local import compact, linear

_BLOCK = 64  # channels that are turned together
_MOST = 127
_ZERO = 128  # inputs are unsigned
_ROWS = 1024  # of a weight at a time, to stay in the processor's cache


@cache
def _turn(size: int, device: torch.device) -> torch.nn.Linear:
    with torch.inference_mode(False):
        layer = torch.nn.Linear(size, size, bias=False, device="meta")
        matrix = torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32)
        layer.weight = torch.nn.Parameter(matrix.to(device), requires_grad=False)
        linear.prepack(layer)
    return layer


def _rounded(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Whole numbers, still as floats, and what 1 stands for in each row."""
    size = math.gcd(rows.shape[1], _BLOCK)
    turned = _turn(size, rows.device)(rows.reshape(-1, size)).view(rows.shape)
    largest = torch.maximum(turned.amax(1, keepdim=True), -turned.amin(1, keepdim=True))
    steps = largest.clamp_(min=1e-30).div_(_MOST)
    return turned.div_(steps).round_(), steps


def _multiply(codes: torch.Tensor, packed: torch.Tensor, steps: torch.Tensor) -> torch.Tensor:
    zero = torch.zeros(1, dtype=torch.long)
    out: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
        codes, 1.0, _ZERO, packed, steps, zero, None, 1.0, 0, torch.float32, "none", [], ""
    )
    return out


def _packed(weights: torch.Tensor) -> Any:
    return torch.ops.onednn.qlinear_prepack(weights, [64, weights.shape[1]])


@cache
def is_fast() -> bool:
    """Whether this CPU has VNNI. Without it, oneDNN's sums overflow, and it gives no error."""
    if not linear.AVAILABLE:
        return False
    weights = torch.full((64, 64), _MOST, dtype=torch.int8)
    codes = torch.full((4, 64), _ZERO + _MOST, dtype=torch.uint8)
    return bool((_multiply(codes, _packed(weights), torch.ones(64)) == 64 * _MOST**2).all())


class IntegerLinear(torch.nn.Linear):
    stored: torch.Tensor
    steps: torch.Tensor
    # Queries, keys and values have one input, which is rounded once.
    _last: tuple[torch.Tensor, ...] = ()

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        last, fast = IntegerLinear._last, input.is_cpu and is_fast()
        if not last or last[0] is not input:
            codes, steps = _rounded(input.reshape(-1, self.in_features))
            codes = codes.add_(_ZERO).to(torch.int16).to(torch.uint8) if fast else codes
            last = IntegerLinear._last = input, codes, steps
        _, codes, steps = last
        if fast:
            out = _multiply(codes, self.stored, self.steps)
        else:  # the same numbers, slowly, so that a run can go on anywhere
            blocks = [codes @ block.float().T for block in self.stored.split(_ROWS)]
            out = torch.cat(blocks, 1).mul_(self.steps)
        out = out.mul_(steps).view(*input.shape[:-1], self.out_features)
        return out if self.bias is None else out.add_(self.bias)


def convert(model: Any) -> Any:
    """Round the model's large layers. The rest of it computes in float32."""
    for layer in compact.large_layers(model):
        codes, steps = [], []
        for block in layer.weight.detach().split(_ROWS):
            whole, step = _rounded(block.float())
            codes.append(whole.to(torch.int8))
            steps.append(step[:, 0])
        stored = torch.cat(codes)
        stored = _packed(stored) if stored.is_cpu and is_fast() else stored
        compact.replace(layer, IntegerLinear, stored=stored, steps=torch.cat(steps))
    model.is_rounded = True
    return model.float()
