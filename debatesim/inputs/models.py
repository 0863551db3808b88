"""Finding the files that a model's name stands for."""

import logging
import os
from pathlib import Path
from typing import Any

from debatesim.backends import PROVIDERS
from debatesim.backends.interventions import KINDS
from debatesim.design.models import DEFAULT_MODEL, Intervention, Model
from debatesim.inputs.files import Document
from debatesim.inputs.validation import validate
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

ModelLike = str | Path | dict[str, Any]


def read_model(given: ModelLike | None, parent: Model | None = None) -> Model:
    """A model named in a call or on the command line."""
    data = DEFAULT_MODEL if given is None else given
    return located(validate(Model, Document("model", data)), Path(), parent)


def located(model: Model, home: Path, parent: Model | None = None) -> Model:
    """The model with its folders, whose paths start from `home`, and with its base named.

    Precision comes from `parent` unless stated, so that base and tuned compare fairly.
    """
    if model.backend and model.backend not in PROVIDERS:
        raise InputError(PROVIDERS.unknown("backend", model.backend))
    if not model.is_local:
        return model
    stated = model.model_fields_set
    name, asked = model.name if "name" in stated else None, model.interventions
    if name and not asked and (kind := _kind_of(_path(home, name))):
        name, asked = None, (Intervention(kind=kind, name=name),)
    interventions = tuple(_checked(intervention, home) for intervention in asked)
    for intervention in interventions:
        base = KINDS[intervention.kind].base_of(intervention.folder)
        if name is None:
            name = _base_name(base, intervention, home, parent)
        elif name != base and _path(home, name) != Path(base):
            # Not refused, because a copy of the same model may go by another name.
            log.warning("%s was trained on %s, not on %s.", intervention.name, base, name)
    name = name or model.name
    found: dict[str, Any] = {"name": name, "interventions": interventions}
    if parent:
        found |= {key: getattr(parent, key) for key in {"quantize", "dtype"} - stated}
    if (folder := _path(home, name)).is_dir():
        if not (folder / "config.json").is_file():
            raise InputError(f"{folder} has no config.json. Name a model or adapter folder.")
        found["folder"] = folder
    elif name[0] in "./~" or name.count("/") > 1:
        hint = " If it has moved, write: {name: BASE, adapter: ADAPTER}" if interventions else ""
        raise InputError(f"The model folder {folder} does not exist.{hint}")
    return model.model_copy(update=found)


def _path(home: Path, name: str) -> Path:
    return (home / Path(name).expanduser()).resolve()


def _kind_of(folder: Path) -> str | None:
    return next((name for name, kind in KINDS.items() if (folder / kind.files[0]).exists()), None)


def _checked(asked: Intervention, home: Path) -> Intervention:
    """With its folder, and with every setting spelt out."""
    if asked.kind not in KINDS:
        raise InputError(f"no intervention is named '{asked.kind}'. {suggest(asked.kind, KINDS)}")
    kind, folder = KINDS[asked.kind], _path(home, asked.name)
    for file in kind.files:
        if not (folder / file).is_file():
            raise InputError(f"{folder} has no {file}. Name a finished {asked.kind} folder.")
    if unknown := asked.settings.keys() - kind.settings:
        raise InputError(f"'{asked.kind}' has no setting '{min(unknown)}'. Remove it.")
    return asked.model_copy(update={"folder": folder, "settings": kind.settings | asked.settings})


def _base_name(base: str, intervention: Intervention, home: Path, parent: Model | None) -> str:
    """The base as the user would write it, where a local one is stored by its full path."""
    if not Path(base).is_absolute():
        return base
    if parent and parent.folder == Path(base) == _path(home, parent.name):
        return parent.name
    return base if Path(intervention.name).is_absolute() else os.path.relpath(base, home.resolve())
