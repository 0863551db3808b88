"""Making a judge quick on a CPU."""

from typing import Any

import torch

from debatesim.backends.local import integer, kernels, linear, memory


def speed_up(model: Any, rough: bool) -> None:
    """`rough` also rounds it to 8 bits, for a reader that only sorts its judgements."""
    memory.keep_freed()
    for layer in model.modules():
        if type(layer).__name__ == "DisentangledSelfAttention" and hasattr(layer, "pos_ebd_size"):
            layer.register_forward_pre_hook(_near_positions, with_kwargs=True)
    if rough and model.device.type == "cpu" and kernels.fastest() is not kernels.Plain:
        layers = [m for m in model.base_model.modules() if type(m) is torch.nn.Linear]
        integer.convert(model, layers=layers)
    linear.prepack(model)


def _near_positions(layer: Any, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
    """DeBERTa scores each token against hundreds of distances, which a short text does not have."""
    table = named["rel_embeddings"]
    middle, length = len(table) // 2, given[0].shape[1]
    # Distances in the far half of the table are counted in buckets.
    reach = layer.pos_ebd_size = length if length <= middle // 2 else middle
    return given, named | {"rel_embeddings": table[middle - reach : middle + reach]}
