"""Training state in one safetensors file, replaced whole.

The trainer's own checkpoints are pickles in several files, and a kill can leave half of one.
"""

import json
import time
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from debatesim.support.disk import write_whole
from debatesim.support.errors import InputError

SECONDS_BETWEEN_SAVES = 30

History = list[dict[str, float]]  # one entry for each finished step


@dataclass
class Checkpoint:
    path: Path
    weights: dict[str, torch.nn.Parameter]
    optimizer: torch.optim.Optimizer
    _due: float = field(default_factory=lambda: time.monotonic() + SECONDS_BETWEEN_SAVES)

    def save_if_due(self, history: History, steps: int) -> None:
        now = time.monotonic()
        if len(history) == steps or now >= self._due:
            self.save(history)
            # A high rank takes seconds to save, and is saved that much more rarely.
            self._due = now + SECONDS_BETWEEN_SAVES * max(time.monotonic() - now, 1)

    def save(self, history: History) -> None:
        tensors = {}
        for name, weight in self.weights.items():
            for kind, value in {"weight": weight, **self.optimizer.state[weight]}.items():
                tensors[f"{name}|{kind}"] = value.detach().cpu().contiguous()
        write_whole(self.path, save(tensors, {"history": json.dumps(history)}))

    def restore(self) -> History:
        if not self.path.exists():
            return []
        try:
            with safe_open(self.path, "pt") as stored:
                for key in stored.keys():  # noqa: SIM118 (not a dict)
                    name, kind = key.split("|")
                    weight, value = self.weights[name], stored.get_tensor(key)
                    if kind == "weight":
                        weight.data.copy_(value)
                    else:  # Adam keeps its step count on the CPU
                        device = weight.device if value.dim() else "cpu"
                        self.optimizer.state[weight][kind] = value.to(device, copy=True)
                history: History = json.loads(stored.metadata()["history"])
        except SafetensorError as error:
            raise InputError(
                f"{self.path} is damaged. Delete it to train that stage anew."
            ) from error
        return history
