"""Calling a model in training, where no trainer does it for us."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

from debatesim.backends.local.chat import Tokens


def padded(texts: Sequence[Tokens], device: torch.device) -> dict[str, torch.Tensor]:
    """The model's arguments, with padding on the right."""
    lengths = torch.tensor(list(map(len, texts)), device=device)
    rows = [torch.tensor(text, device=device) for text in texts]
    tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)
    mask = torch.arange(tokens.shape[1], device=device) < lengths[:, None]
    return {"input_ids": tokens, "attention_mask": mask.long()}


def own_precision(model: Any) -> AbstractContextManager[Any]:
    """An adapter is stored in float32, and computes as its base does."""
    is_half = model.dtype.itemsize == 2
    return torch.autocast(model.device.type, model.dtype) if is_half else nullcontext()
