"""Three ways to multiply 8-bit inputs by 8-bit weights. All give the same numbers."""

import hashlib
import warnings
from functools import cache
from typing import Self

import torch

from debatesim.backends.local import compact, laid_out, linear

MOST = 127
_ZERO = 128  # the processor takes its inputs unsigned
_FEWEST_ROWS = 4  # with fewer, oneDNN takes a fifth longer to read the same weights
_NO_OFFSET = torch.zeros(1, dtype=torch.long)
# A float this large has no fractions, so adding it rounds, and leaves the result in the last byte.
_ROUNDER = torch.tensor(1.5 * 2**23 + _ZERO)

Saved = dict[str, torch.Tensor]


class Plain:
    """Slow, but it runs anywhere."""

    def __init__(self, weights: torch.Tensor, steps: torch.Tensor) -> None:
        self._weights, self._steps = weights, steps

    @classmethod
    def form(cls) -> str:
        """Names the form of `saved`. Machines that share a cache may differ in it."""
        return "plain"

    @classmethod
    def saved(cls, weights: torch.Tensor, steps: torch.Tensor) -> Saved:
        return {"weights": weights, "steps": steps}

    @classmethod
    def restored(cls, saved: Saved) -> Self:
        # A copy, or the whole of a layer's file would stay in memory for these few numbers.
        return cls(saved["weights"], saved["steps"].clone())

    @staticmethod
    def codes(rows: torch.Tensor) -> torch.Tensor:
        """Numbers up to `MOST` in size, rounded, as the kernel takes them. It spoils `rows`."""
        return rows.round_()

    def __call__(self, codes: torch.Tensor) -> torch.Tensor:
        return compact.multiply(codes, self._weights).mul_(self._steps)


class OneDnn(Plain):
    """The fastest on a CPU with VNNI. Without it, slow on the few rows of decoding."""

    def __init__(self, weights: torch.Tensor, steps: torch.Tensor) -> None:
        super().__init__(weights if weights.is_mkldnn else _packed(weights), steps)

    @staticmethod
    def codes(rows: torch.Tensor) -> torch.Tensor:
        return rows.add_(_ROUNDER).view(torch.int32).to(torch.uint8)

    def __call__(self, codes: torch.Tensor) -> torch.Tensor:
        count = len(codes)
        if count < _FEWEST_ROWS:
            codes = torch.constant_pad_nd(codes, (0, 0, 0, _FEWEST_ROWS - count))
        weights = self._weights, self._steps, _NO_OFFSET
        out: torch.Tensor = torch.ops.onednn.qlinear_pointwise.default(
            codes, 1.0, _ZERO, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return out[:count]


def _packed(weights: torch.Tensor) -> torch.Tensor:
    packed: torch.Tensor = torch.ops.onednn.qlinear_prepack(weights, [64, weights.shape[1]])
    return packed


class MappedOneDnn(OneDnn):
    """Computes straight from its saved weights, so processes share them and start at once."""

    _saved: Saved

    @classmethod
    def form(cls) -> str:
        sample = laid_out.layout_of(_packed(torch.zeros(256, 256, dtype=torch.int8)))
        return f"torch-{torch.__version__}-{hashlib.sha256(sample.numpy()).hexdigest()[:8]}"

    @classmethod
    def saved(cls, weights: torch.Tensor, steps: torch.Tensor) -> Saved:
        packed = _packed(weights)
        described = {"shape": torch.tensor(packed.shape), "layout": laid_out.layout_of(packed)}
        return {"weights": laid_out.bytes_of(packed), "steps": steps} | described

    @classmethod
    def restored(cls, saved: Saved) -> Self:
        packed = laid_out.from_bytes(saved["weights"], saved["layout"], saved["shape"].tolist())
        kernel = cls(packed, saved["steps"].clone())
        kernel._saved = saved
        return kernel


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


def _is_exact(kind: type[Plain]) -> bool:
    """Whether it gets the largest products right, after its weights are saved and restored."""
    try:
        saved = kind.saved(torch.full((64, 64), MOST, dtype=torch.int8), torch.ones(64))
        products = kind.restored(saved)(kind.codes(torch.full((4, 64), float(MOST))))
    except (AttributeError, RuntimeError, ValueError):  # this build of torch lacks a part
        return False
    return bool((products == 64 * MOST**2).all())


@cache
def fastest() -> type[Plain]:
    if not linear.AVAILABLE:
        return Plain
    # Only with VNNI do the largest products add up without overflow.
    if _is_exact(OneDnn):
        return MappedOneDnn if laid_out.AVAILABLE and _is_exact(MappedOneDnn) else OneDnn
    # torch has announced that it will drop the tensors which FBGEMM takes.
    usable = hasattr(torch, "_make_per_channel_quantized_tensor")
    return Fbgemm if usable and torch.backends.quantized.engine == "x86" else Plain
