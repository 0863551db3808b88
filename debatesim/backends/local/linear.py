"""Linear layers with weights laid out once for oneDNN, for inference on x86 CPUs.

A plain layer rearranges its weights at every call, which costs more than the arithmetic when
there are few rows, as in decoding.
"""

import platform

import torch

AVAILABLE = (
    platform.machine().lower() in ("x86_64", "amd64") and torch.backends.mkldnn.is_available()
)


class PrepackedLinear(torch.nn.Linear):
    def forward(self, input: torch.Tensor) -> torch.Tensor:
        rows = input.reshape(-1, self.in_features)
        count = len(rows)
        # A single row takes a kernel that sums in another order, and is no faster.
        rows = rows.repeat(2, 1) if count == 1 else rows
        out = torch.ops.mkldnn._linear_pointwise(rows, self.weight, self.bias, "none", [], "")
        return out[:count].view(*input.shape[:-1], self.out_features)


def prepack(model: torch.nn.Module) -> None:
    """Convert the model's plain linear layers in place, where this machine can."""
    if not AVAILABLE:
        return
    dtypes = [torch.float32]
    if torch.ops.mkldnn._is_mkldnn_bf16_supported():
        dtypes.append(torch.bfloat16)
    for layer in model.modules():
        if type(layer) is torch.nn.Linear and layer.weight.is_cpu and layer.weight.dtype in dtypes:
            weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), 64)
            layer.weight = torch.nn.Parameter(weight, requires_grad=False)
            layer.__class__ = PrepackedLinear
