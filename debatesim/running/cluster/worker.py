"""One copy of the models, as a Ray actor. It answers requests, and knows of no debate."""

import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from debatesim.backends import PROVIDERS
from debatesim.backends.pool import Pool
from debatesim.design.models import MODEL_FILES, Model, Pinned
from debatesim.prompting.requests import Request
from debatesim.running.hosts import ThisProcess
from debatesim.support.disk import digest
from debatesim.support.errors import DebatesimError


@dataclass(frozen=True)
class Setup:
    pins: dict[Model, Pinned]  # a model's folders are those on the driver
    threads: int
    cache_gb: float | None
    share: float
    providers: dict[str, Any]  # with those that the user has registered


def files_of(folder: Path) -> list[Path]:
    return [file for file in folder.iterdir() if file.suffix in MODEL_FILES]


class Worker:
    """Errors for the user are returned, because Ray would wrap a raised one in a traceback."""

    def __init__(self, setup: Setup) -> None:
        import joblib
        import torch

        # A cluster that was started by hand may count cores that this process cannot use.
        usable = max(int(joblib.cpu_count() * setup.share), 1)
        torch.set_num_threads(min(setup.threads, usable))
        PROVIDERS.update(setup.providers)
        self._setup = setup
        self._copies: dict[Path, Path] = {}  # by the folder on the driver
        self._scratch = tempfile.TemporaryDirectory(prefix="debatesim-")

    def prepare(self, sent: dict[Path, dict[str, Any]]) -> list[Path] | DebatesimError:
        """Keep the folders sent, and name those that are still needed."""
        import ray

        for folder, files in sent.items():
            copy = Path(self._scratch.name, str(len(self._copies)))
            copy.mkdir()
            for name, content in files.items():
                (copy / name).write_bytes(ray.get(content))
            self._copies[folder] = copy
        if lacking := self._lacking():
            return lacking
        pool = Pool(self._setup.cache_gb, share=self._setup.share, located=self._located)
        self._host = ThisProcess(pool.backend, pool.keep_only)
        try:
            for model, pinned in self._setup.pins.items():
                if pool.pin(model, pinned) != pinned:
                    return DebatesimError(f"{model.label} changed while the run was starting.")
        except DebatesimError as error:
            return error
        return []

    def open(self, models: Collection[Model], longest: int) -> dict[Model, int] | DebatesimError:
        try:
            return self._host.open(models, longest).result()
        except DebatesimError as error:
            return error

    def serve(self, model: Model, requests: Sequence[Request]) -> list[Any] | DebatesimError:
        try:
            return self._host.submit(model, requests).result()
        except DebatesimError as error:
            return error

    def close(self) -> None:
        self._scratch.cleanup()

    def _lacking(self) -> list[Path]:
        """Adapters are always sent. A base is large, so the same one on this machine will do."""
        needed = []
        for model, pinned in self._setup.pins.items():
            base = model.folder
            unsettled = base and base not in self._copies and base.is_dir()
            if base and unsettled and digest(files_of(base)) == pinned.revision:
                self._copies[base] = base
            needed += [base, *(intervention.folder for intervention in model.interventions)]
        return [folder for folder in dict.fromkeys(needed) if folder and folder not in self._copies]

    def _located(self, model: Model) -> Model:
        if not model.is_local:
            return model
        pins = self._setup.pins
        pinned = pins.get(model) or next(pins[other] for other in pins if other.base == model)
        here = {
            "folder": model.folder and self._copies[model.folder],
            "interventions": tuple(i.at(self._copies[i.folder]) for i in model.interventions),
            # The driver's dtype, which the run records, whatever suits this machine.
            "dtype": pinned.dtype,
        }
        return model.model_copy(update=here)
