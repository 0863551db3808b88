"""Three ways to multiply 8-bit inputs by 8-bit weights. All give the same numbers."""

import warnings
from functools import cache

import torch

from debatesim.backends.local import compact, linear

MOST = 127
_ZERO = 128  # the processor takes its inputs unsigned


class Plain:
    """Slow, but it runs anywhere. Called with whole numbers as floats."""

    def __init__(self, weights: torch.Tensor, steps: torch.Tensor) -> None:
        self._weights, self._steps = weights, steps

    def __call__(self, codes: torch.Tensor) -> torch.Tensor:
        return compact.multiply(codes, self._weights).mul_(self._steps)


class OneDnn(Plain):
    """The fastest on a CPU with VNNI. Without it, slow on the few rows of decoding."""

    def __init__(self, weights: torch.Tensor, steps: torch.Tensor) -> None:
        super().__init__(torch.ops.onednn.qlinear_prepack(weights, [64, weights.shape[1]]), steps)

    def __call__(self, codes: torch.Tensor) -> torch.Tensor:
        unsigned = codes.add(_ZERO).to(torch.int16).to(torch.uint8)
        weights = self._weights, self._steps, torch.zeros(1, dtype=torch.long)
        out: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, _ZERO, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return out


class Fbgemm(Plain):
    """For a CPU with AVX2 and no VNNI."""

    def __init__(self, weights: torch.Tensor, steps: torch.Tensor) -> None:
        zeros = torch.zeros(len(steps), dtype=torch.long)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*quantized tensor creation")
            scaled = torch._make_per_channel_quantized_tensor(weights, steps.double(), zeros, 0)
        super().__init__(torch.ops.quantized.linear_prepack(scaled, None), steps)

    def __call__(self, codes: torch.Tensor) -> torch.Tensor:
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        out: torch.Tensor = multiply(codes, 1.0, _ZERO, self._weights)
        return out


@cache
def fastest() -> type[Plain]:
    if not linear.AVAILABLE:
        return Plain
    # Only with VNNI do the largest products add up without overflow.
    largest = OneDnn(torch.full((64, 64), MOST, dtype=torch.int8), torch.ones(64))
    if (largest(torch.full((4, 64), float(MOST))) == 64 * MOST**2).all():
        return OneDnn
    # torch has announced that it will drop the tensors which FBGEMM takes.
    usable = hasattr(torch, "_make_per_channel_quantized_tensor")
    return Fbgemm if usable and torch.backends.quantized.engine == "x86" else Plain
