"""The experts of a mixture in 4 bits.

transformers rounds only linear layers. It stacks a layer's experts in one tensor, which is none.
"""

from typing import Any


def is_mixture(config: Any) -> bool:
    settings = config.get_text_config().to_dict()
    return any(key.endswith("_experts") and value for key, value in settings.items())


def _stacks(model: Any) -> list[str]:
    named = model.named_parameters()
    return [name for name, weight in named if "expert" in name and weight.ndim == 3]


def round_in_place(model: Any) -> None:
    """The 4-bit values, stored at full size."""
    from bitsandbytes.functional import dequantize_4bit, quantize_4bit

    for weight in map(model.get_parameter, _stacks(model)):
        weight.data = dequantize_4bit(*quantize_4bit(weight.data, quant_type="nf4"))


def pack(model: Any) -> None:
    """Store the experts in 4 bits, if the other layers are.

    Not under an adapter: PEFT would add it to packed experts once more at every pass.
    """
    from bitsandbytes.nn import Linear4bit
    from bitsandbytes.nn.parametrize import replace_parameter_4bit

    if any(isinstance(layer, Linear4bit) for layer in model.modules()):
        for layer, _, own in (name.rpartition(".") for name in _stacks(model)):
            replace_parameter_4bit(model.get_submodule(layer), own, quant_type="nf4")
