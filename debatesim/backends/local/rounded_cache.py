"""Rounded weights in the user's cache, one file a layer, so that a model is rounded once."""

import io
import logging
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock
import numpy as np
import torch
from huggingface_hub import constants

from debatesim.backends.local import kernels
from debatesim.design.models import Model
from debatesim.support.disk import write_whole

log = logging.getLogger(__name__)

Rounding = Callable[[], tuple[torch.Tensor, torch.Tensor]]  # gives a layer's weights and steps
Supplier = Callable[[str, Rounding], kernels.Plain]  # by a name for the layer

_VERSION = 2  # of the rounding, which integer.py does, and of the records
_CHECKSUM_BYTES = 4


def folder_for(model: Model, revision: str) -> Path:
    name = f"{model.name.replace('/', '--')}--{revision}" + ("--nf4" if model.quantize else "")
    form = f"int8-{_VERSION}-{kernels.fastest().form()}"
    return Path(constants.HF_ASSETS_CACHE, "debatesim", form, name)


def _checksum(file: Path, record: bytes | memoryview) -> bytes:
    """It covers the file's name, so that one layer's weights cannot pass for another's."""
    return zlib.crc32(record, zlib.crc32(file.name.encode())).to_bytes(_CHECKSUM_BYTES)


def _is_intact(file: Path) -> bool:
    content = np.memmap(file, mode="r").data
    return _checksum(file, content[:-_CHECKSUM_BYTES]) == bytes(content[-_CHECKSUM_BYTES:])


def _write(file: Path, saved: kernels.Saved) -> None:
    """One NumPy record, whose first field is aligned as the processor likes it, and a checksum."""
    arrays = {name: tensor.numpy() for name, tensor in saved.items()}
    fields = np.dtype([(name, a.dtype, a.shape) for name, a in arrays.items()], align=True)
    content = io.BytesIO()
    np.save(content, np.array([tuple(arrays.values())], fields), allow_pickle=False)
    content.write(_checksum(file, content.getvalue()))
    write_whole(file, content.getvalue())


def _mapped(file: Path) -> kernels.Saved:
    (record,) = np.load(file, mmap_mode="c", allow_pickle=False)
    return {name: torch.from_numpy(record[name]) for name in record.dtype.names}


@contextmanager
def supplier(folder: Path | None, kind: type[kernels.Plain]) -> Iterator[Supplier]:
    """A second process waits here, and then reads what the first has written."""

    def give_up(error: OSError) -> None:
        nonlocal folder
        log.info("The rounded weights are not kept for the next start: %s", error)
        folder = None

    def supply(name: str, make: Rounding) -> kernels.Plain:
        if folder is None:
            return kind(*make())
        file = folder / f"{name}.npy"
        with suppress(OSError, ValueError):  # it is missing, or empty
            if _is_intact(file):
                return kind.restored(_mapped(file))
        rounded = make()
        try:
            _write(file, kind.saved(*rounded))
            return kind.restored(_mapped(file))
        except OSError as error:
            shutil.rmtree(folder, ignore_errors=True)  # the run needs the room more
            give_up(error)
            return kind(*rounded)

    with ExitStack() as stack:
        if folder:
            try:
                stack.enter_context(filelock.FileLock(f"{folder}.lock"))
            except OSError as error:
                give_up(error)
        yield supply
