"""The optimiser and its schedule, and the steps of a stage for which trl has no trainer."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch

from debatesim.support.errors import DebatesimError
from debatesim.support.progress import progress
from debatesim.tuning.checkpoint import Checkpoint, History

_WARM_UP = 0.1  # of the steps


def rate_share(step: int, steps: int) -> float:
    rising, falling = math.ceil(steps * _WARM_UP), steps * (1 - _WARM_UP)
    return min((step + 1) / rising, (steps - step) / falling, 1)


def trained(model: Any, rate: float) -> tuple[dict[str, Any], torch.optim.Optimizer]:
    weights = {key: weight for key, weight in model.named_parameters() if weight.requires_grad}
    return weights, torch.optim.AdamW(weights.values(), lr=rate, weight_decay=0)


def require_number(loss: float) -> None:
    if not math.isfinite(loss):
        raise DebatesimError("The loss is not a number. Try a lower `learning_rate`.")


def take_steps(
    title: str,
    model: Any,
    losses: Callable[[int], Iterable[torch.Tensor]],
    steps: int,
    rate: float,
    file: Path,
) -> History:
    """`losses` gives the parts of a step's loss. The checkpoint in `file` lets it resume."""
    weights, optimizer = trained(model, rate)
    checkpoint = Checkpoint(file, weights, optimizer)
    history = checkpoint.restore()
    scaler = torch.amp.GradScaler(model.device.type, 2**10, enabled=model.dtype == torch.float16)
    with progress(title, steps, len(history)) as advance:
        for step in range(len(history), steps):
            total = 0.0
            for loss in losses(step):
                total += loss.item()
                require_number(total)
                scaler.scale(loss).backward()
            optimizer.param_groups[0]["lr"] = rate * rate_share(step, steps)
            scaler.step(optimizer)
            scaler.update()
            optimizer.zero_grad()
            history.append({"loss": total})
            checkpoint.save_if_due(history, steps)
            advance(1)
    return history
