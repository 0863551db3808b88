"""Whether a model will fit in memory, and what would, from its config alone."""

from dataclasses import dataclass
from typing import Any

import torch
import transformers

from debatesim.backends.local import four_bit, memory
from debatesim.design.models import Model

_LEAST_TOKENS = 1000  # of cache, for one ordinary prompt
_CROWDED = 0.85  # of a GPU's free memory. What is left then holds only a few debates.
_NF4_BYTES = 0.5625  # for each weight, with its share of its block's scale
_CPU = torch.device("cpu")


@dataclass(frozen=True)
class Fit:
    text: str
    is_tight: bool = False
    is_impossible: bool = False


class _Size:
    def __init__(self, config: Any) -> None:
        with torch.device("meta"):
            network = transformers.AutoModelForCausalLM.from_config(config)
        self.weights: int = network.num_parameters()
        self._in_layers = 0  # which can be rounded
        for layer in network.base_model.modules():
            if isinstance(layer, torch.nn.Linear):
                self._in_layers += layer.weight.numel()
        self._is_quantised = bool(getattr(config, "quantization_config", None))
        self._is_halved = config.dtype in (torch.bfloat16, torch.float16)
        self.can_be_rounded = not (self._is_quantised or four_bit.is_mixture(config))
        self._cached = _numbers_a_token(config.get_text_config())

    def least_bytes(self, device: torch.device, dtype: str, four_bits: bool) -> float:
        """For the weights, and the smallest cache of any use."""
        width = 4 if dtype == "int8" else getattr(torch, dtype).itemsize
        cache = _LEAST_TOKENS * self._cached * width / memory.CACHE_SHARE
        others = self.weights - self._in_layers
        if self._is_quantised:  # in a way that is not known here, so the narrowest is assumed
            return self.weights * _NF4_BYTES + cache
        if four_bits:
            return self._in_layers * _NF4_BYTES + others * width + cache
        if device == _CPU and dtype == "int8":
            return self._in_layers + others * 2 + cache
        if self._is_halved and (device == _CPU or dtype == "int8"):
            width = 2  # they are read as they were published
        return self.weights * width + cache


def _numbers_a_token(config: Any) -> int:
    """Its keys and values in all layers. A recurrent model has none."""
    heads = getattr(config, "num_attention_heads", None)
    if not isinstance(heads, int):
        return 0
    size = getattr(config, "head_dim", None) or config.hidden_size // heads
    key_heads = getattr(config, "num_key_value_heads", None) or heads
    return int(2 * config.num_hidden_layers * key_heads * size)


def assess(model: Model, config: Any, device: torch.device, dtype: str) -> Fit:
    # Where they compute in int8, weights take as much room with 4-bit values as without.
    size, four_bits = _Size(config), bool(model.quantize) and dtype != "int8"
    needed = size.least_bytes(device, dtype, four_bits)
    if device != _CPU or needed > memory.free_bytes(device):
        memory.release()  # a model that is no longer used may still be there
    free = memory.free_bytes(device)
    precision = "4 bits" if four_bits else dtype
    text = f"{model.name} needs at least {_gb(needed)} on {device.type}, in {precision}"
    if needed <= (free if device == _CPU else free * _CROWDED):
        return Fit(f"{text}, and that much is free.")
    text += f", and {_gb(free)} are free."
    ways = _ways(size, device, dtype, four_bits, free)
    if needed <= free:
        return Fit(f"{text} So only a few debates can run at once, which is slow. {ways}", True)
    # The system can take memory from other programs, which a GPU cannot.
    if device == _CPU and needed <= memory.total_bytes():
        return Fit(f"{text} Close other programs, or it may be slow or be killed. {ways}", True)
    return Fit(f"{text} It does not fit. {ways}", is_impossible=True)


def _ways(size: _Size, device: torch.device, dtype: str, four_bits: bool, free: int) -> str:
    """Only ways that would fit are named."""
    ways, room = [], free * _CROWDED
    if device != _CPU and dtype == "float32":
        halved = size.least_bytes(device, "float16", four_bits)
        if halved <= room:
            ways.append(f"'dtype: float16', which needs {_gb(halved)}")
    if size.can_be_rounded and not four_bits and dtype != "int8":
        rounded = size.least_bytes(device, dtype, four_bits=True)
        if rounded <= room:
            ways.append(f"'quantize: 4bit', which needs {_gb(rounded)} and moves scores")
    needed = size.least_bytes(device, dtype, four_bits)
    if needed > free and device != _CPU:
        on_cpu = size.least_bytes(_CPU, "float32", four_bits)
        if on_cpu <= memory.free_bytes(_CPU):
            ways.append("the CPU, with the variable DEBATESIM_DEVICE=cpu")
    if (billions := int(size.weights * room / needed / 1e8) / 10) > 0:
        ways.append(f"a model of up to {billions:g} billion parameters")
    return f"You can use {'; or '.join([*ways, 'a model on a server'])}."


def _gb(count: float) -> str:
    return f"{count / 1e9:.1f} GB"
