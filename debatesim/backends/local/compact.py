"""Weights kept in 16 bits, as they were published, and widened a block at a time to compute.

The arithmetic is float32's on the same values, in half the memory. Decoding is slower.
"""

import re
from typing import Any

import torch

_ROWS = 1024  # of a weight at a time, so that the widened block stays in the processor's cache
_LAYERS = re.compile(r"(self_attn|mlp)\.\w+_proj$|^lm_head$")  # whose weight nothing else reads


class CompactLinear(torch.nn.Linear):
    stored: torch.Tensor

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        blocks = [
            torch.nn.functional.linear(input, block.float()) for block in self.stored.split(_ROWS)
        ]
        return torch.cat(blocks, -1) if self.bias is None else torch.cat(blocks, -1) + self.bias


def widen(model: Any) -> Any:
    """Make a model that was loaded in 16 bits compute in float32."""
    for name, layer in model.named_modules():
        if type(layer) is torch.nn.Linear and _LAYERS.search(name):
            vars(layer)["stored"] = layer.weight.detach()
            # Adapters take their precision from this. It has no memory, and spoils any reader.
            stand_in = torch.tensor(torch.nan).expand(layer.weight.shape)
            layer.weight = torch.nn.Parameter(stand_in, requires_grad=False)
            layer.__class__ = CompactLinear
    return model.float()
