"""Rounded weights in the user's cache, one file a layer, so that a model is rounded once."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
import safetensors.torch
import torch
from huggingface_hub import constants

from debatesim.support.disk import write_whole

log = logging.getLogger(__name__)

Rounded = dict[str, torch.Tensor]
# From a layer's number, and a function that rounds it, to its rounded weights.
Supplier = Callable[[int, Callable[[], Rounded]], Rounded]

_VERSION = 1  # of the rounding, which integer.py does


def folder_for(name: str, revision: str) -> Path:
    model = f"{name.replace('/', '--')}--{revision}"
    return Path(constants.HF_ASSETS_CACHE, "debatesim", f"int8-{_VERSION}", model)


@contextmanager
def supplier(folder: Path | None) -> Iterator[Supplier]:
    """A second process waits here, and then reads what the first has written."""

    def give_up(error: OSError) -> None:
        nonlocal folder
        log.info("The rounded weights are not kept for the next start: %s", error)
        folder = None

    def supply(number: int, make: Callable[[], Rounded]) -> Rounded:
        if folder is None:
            return make()
        file = folder / f"{number}.safetensors"
        try:
            return safetensors.torch.load_file(file)
        except (OSError, safetensors.SafetensorError):
            rounded = make()
        try:
            write_whole(file, safetensors.torch.save(rounded))
        except OSError as error:
            shutil.rmtree(folder, ignore_errors=True)  # the run needs the room more
            give_up(error)
        return rounded

    with ExitStack() as stack:
        if folder:
            try:
                stack.enter_context(filelock.FileLock(f"{folder}.lock"))
            except OSError as error:
                give_up(error)
        yield supply
