"""A steering direction: a vector that is added to a layer's output, at every token."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from debatesim.backends.interventions.kind import Kind
from debatesim.design.models import Intervention
from debatesim.design.schema import Schema
from debatesim.support.disk import read_versioned, write_whole
from debatesim.support.errors import InputError

DIRECTION = "direction"
FORMAT = 1
_RECORD, _VECTORS = "direction.json", "direction.safetensors"

Vectors = Mapping[int, Any]  # arrays, by the number of their layer, from 0


class _Record(Schema):
    format: int = FORMAT
    model: str
    revision: str | None = None


class Direction(Kind):
    files = (_RECORD, _VECTORS)

    @staticmethod
    def base_of(folder: Path) -> str:
        _read(folder)  # so that damage shows before a model loads
        return read_versioned(folder / _RECORD, _Record, FORMAT).model

    @staticmethod
    def revision_of(folder: Path) -> str | None:
        return read_versioned(folder / _RECORD, _Record, FORMAT).revision

    @contextmanager
    def applied(self, interventions: Sequence[Intervention]) -> Iterator[None]:
        import torch

        layers = layers_of(self.network)
        with ExitStack() as stack:
            for number, vector in self._sum(interventions).items():
                add = partial(_add, torch.tensor(vector, device=self.network.device))
                stack.enter_context(layers[number].register_forward_hook(add))
            yield

    def save_sum(
        self, interventions: Sequence[Intervention], base: str, revision: str | None, folder: Path
    ) -> None:
        write(folder, base, self._sum(interventions), revision)

    def _sum(self, interventions: Sequence[Intervention]) -> Vectors:
        total: dict[int, Any] = {}
        shape = (self.network.config.get_text_config().hidden_size,)
        for own in interventions:
            for number, vector in _read(own.folder).items():
                if vector.shape != shape or not 0 <= number < len(layers_of(self.network)):
                    raise InputError(
                        f"The direction {own.folder} does not fit its base model. Name the model "
                        "that it was made for."
                    )
                total[number] = total.get(number, 0) + own.strength * vector
        return total


def layers_of(network: Any) -> Any:
    """Architectures name the list differently, so it is known by its length and its place.

    A vision tower may be as deep. The language model's list is the nearest to the embeddings.
    """
    from torch.nn import ModuleList

    count, parts = network.config.get_text_config().num_hidden_layers, dict(network.named_modules())
    embeddings = network.get_input_embeddings()
    home = next(name for name, part in parts.items() if part is embeddings)
    while home:
        home = home.rpartition(".")[0]
        for part in parts[home].modules():
            if isinstance(part, ModuleList) and len(part) == count:
                return part
    raise InputError(f"A '{network.config.model_type}' model cannot be steered. Use an adapter.")


def _add(vector: Any, _: Any, __: Any, output: Any) -> Any:
    if isinstance(output, tuple):
        return _add(vector, _, __, output[0]), *output[1:]
    return output + vector.to(output.dtype)


def write(folder: Path, base: str, vectors: Vectors, revision: str | None = None) -> None:
    named = {str(number): np.asarray(vector, np.float32) for number, vector in vectors.items()}
    write_whole(folder / _VECTORS, save(named))
    record = _Record(model=base, revision=revision)
    write_whole(folder / _RECORD, record.model_dump_json(indent=1, exclude_none=True) + "\n")


def _read(folder: Path) -> Vectors:
    try:
        return {int(number): vector for number, vector in load_file(folder / _VECTORS).items()}
    except (SafetensorError, ValueError) as error:
        raise InputError(f"{folder / _VECTORS} is damaged. Restore it from a copy.") from error
