"""Using only the cores that other programs leave free.

Threads wait for each other after every product, so one that shares its core holds up all.
"""

import time
from functools import cache
from typing import Any

import psutil
import torch

_SECONDS = 1  # between two looks at the machine
_SLACK = 0.3  # of a core, which another program may take before a thread gives way


def threads_for(free_cores: float, most: int) -> int:
    """Never under half, so that a crowded machine still gives this process its share."""
    return min(max(int(free_cores + _SLACK), (most + 1) // 2), most)


class _Watch:
    def __init__(self) -> None:
        self._most = torch.get_num_threads()
        self._last = self._look()

    def _look(self) -> tuple[float, float]:
        """The time, and the seconds for which this process's cores have been idle or its own."""
        process, cores = psutil.Process(), psutil.cpu_times(percpu=True)
        allowed = process.cpu_affinity() if hasattr(process, "cpu_affinity") else range(len(cores))
        idle = sum(core.idle for number, core in enumerate(cores) if number in allowed)
        return time.monotonic(), idle + time.process_time()

    def __call__(self, *_: Any) -> None:
        if time.monotonic() - self._last[0] > _SECONDS:
            before, self._last = self._last, self._look()
            free = (self._last[1] - before[1]) / (self._last[0] - before[0])
            torch.set_num_threads(threads_for(free, self._most))


@cache
def _watch() -> _Watch:
    return _Watch()


def give_way(model: Any) -> None:
    """Set the number of threads anew before the model's passes."""
    model.get_input_embeddings().register_forward_pre_hook(_watch())
