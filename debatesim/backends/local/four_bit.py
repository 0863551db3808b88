"""Weights in NF4, where transformers does not put them there.

It rounds only linear layers, and stacks a mixture's experts in one tensor, which is none. And its
layers in 4 bits cannot compute in int8, so those are given the same values beforehand.
"""

from collections.abc import Collection, Sequence
from typing import Any

import torch
import transformers

from debatesim.support.progress import progress


def is_mixture(config: Any) -> bool:
    settings = config.get_text_config().to_dict()
    return any(key.endswith("_experts") and value for key, value in settings.items())


def _stacks(model: Any) -> list[str]:
    named = model.named_parameters()
    return [name for name, weight in named if "expert" in name and weight.ndim == 3]


def values_of(weight: torch.Tensor) -> torch.Tensor:
    """Its 4-bit values, stored at full size."""
    from bitsandbytes.functional import dequantize_4bit, quantize_4bit

    return dequantize_4bit(*quantize_4bit(weight.data, quant_type="nf4"))


def _round(weights: Sequence[torch.Tensor]) -> None:
    with progress("Layers in 4 bits", len(weights), quiet=not weights) as count:
        for weight in weights:
            weight.data = values_of(weight)
            count(1)


def round_experts(model: Any) -> None:
    _round([model.get_parameter(name) for name in _stacks(model)])


def round_whole(model: Any, deferred: Collection[Any] = ()) -> set[Any]:
    """Its experts, and every linear layer but the last.

    Those of them that are `deferred` are returned instead, for the caller to round.
    """
    kinds, last = (torch.nn.Linear, transformers.Conv1D), model.get_output_embeddings()
    layers = {layer for layer in model.modules() if type(layer) in kinds} - {last}
    _round([layer.weight for layer in layers.difference(deferred)])
    round_experts(model)
    return layers.intersection(deferred)


def pack_experts(model: Any) -> None:
    """Store the experts in 4 bits, if the other layers are.

    Not under an adapter: PEFT would add it to packed experts once more at every pass.
    """
    from bitsandbytes.nn import Linear4bit
    from bitsandbytes.nn.parametrize import replace_parameter_4bit

    if any(isinstance(layer, Linear4bit) for layer in model.modules()):
        for layer, _, own in (name.rpartition(".") for name in _stacks(model)):
            replace_parameter_4bit(model.get_submodule(layer), own, quant_type="nf4")
