"""The experts of a mixture in 4 bits.

transformers rounds only linear layers. It stacks a layer's experts in one tensor, which is none.
"""

from typing import Any


def is_mixture(config: Any) -> bool:
    settings = config.get_text_config().to_dict()
    return any(key.endswith("_experts") and value for key, value in settings.items())


def round_to_4_bits(model: Any, expand: bool) -> None:
    """With `expand`, the rounded values are stored at full size again, which computes faster."""
    from bitsandbytes.functional import dequantize_4bit, quantize_4bit
    from bitsandbytes.nn.parametrize import replace_parameter_4bit

    stacks = [
        name for name, weight in model.named_parameters() if "expert" in name and weight.ndim == 3
    ]
    for name in stacks:
        if expand:
            weight = model.get_parameter(name)
            weight.data = dequantize_4bit(*quantize_4bit(weight.data, quant_type="nf4"))
        else:
            layer, _, own = name.rpartition(".")
            replace_parameter_4bit(model.get_submodule(layer), own, quant_type="nf4")
