"""Finding the files that a model's name stands for."""

import json
import logging
import os
from pathlib import Path
from typing import Any

from debatesim.backends import PROVIDERS
from debatesim.design.models import DEFAULT_MODEL, MODEL_FILES, Model
from debatesim.inputs.files import Document, read_text
from debatesim.inputs.validation import validate
from debatesim.support.disk import digest
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

ModelLike = str | Path | dict[str, Any]


def read_model(given: ModelLike | None, parent: Model | None = None) -> Model:
    """A model named in a call or on the command line."""
    data = DEFAULT_MODEL if given is None else given
    return located(validate(Model, Document("model", data)), Path(), parent)


def located(model: Model, home: Path, parent: Model | None = None) -> Model:
    """Check the paths and find an adapter's base.

    Precision comes from `parent` unless stated, so that base and tuned compare fairly.
    """
    if model.backend and model.backend not in PROVIDERS:
        raise InputError(PROVIDERS.unknown("backend", model.backend))
    if not model.is_local:
        return model
    stated = model.model_fields_set
    inherited = {"quantize", "dtype"} - stated if parent else set()
    model = model.model_copy(update={"home": home} | {k: getattr(parent, k) for k in inherited})
    if (model.path_of(model.name) / "adapter_config.json").exists() and not model.adapter:
        model, stated = model.model_copy(update={"adapter": model.name}), stated - {"name"}
    if model.adapter_folder:
        base = _moved(_base_of(model.adapter_folder), model.adapter_folder)
        if "name" not in stated:
            model = model.model_copy(update={"name": _name_for(model, base, parent)})
        elif model.name != base and model.path_of(model.name) != Path(base):
            log.warning("%s was trained on %s, not on %s.", model.adapter, base, model.name)
    if (folder := model.path_of(model.name)).is_dir():
        if not (folder / "config.json").is_file():
            raise InputError(f"{folder} has no config.json. Name a model or adapter folder.")
        return model.model_copy(update={"folder": folder})
    if model.name[0] in "./~" or model.name.count("/") > 1:
        hint = " Give the adapter's base as the model's 'name'." * bool(model.adapter)
        raise InputError(f"The model folder {folder} does not exist.{hint}")
    return model


def _moved(base: str, adapter: Path) -> str:
    """A base folder that moved along with its adapter, known by its digest in the record."""
    record, parts = adapter / "debatesim.json", Path(base).parts
    if Path(base).is_absolute() and not Path(base).exists() and record.is_file():
        for folder in (
            top.joinpath(*parts[n:]) for top in adapter.parents for n in range(1, len(parts))
        ):
            if (folder / "config.json").is_file():
                files = [file for file in folder.iterdir() if file.suffix in MODEL_FILES]
                if digest(files) in read_text(record):
                    return str(folder)
    return base


def _name_for(model: Model, base: str, parent: Model | None) -> str:
    """An adapter's base, spelt as the user would: PEFT stores a local one's full path."""
    if not Path(base).is_absolute():
        return base
    if parent and parent.folder == Path(base) == model.path_of(parent.name):
        return parent.name
    relative = not Path(model.adapter or "").is_absolute()
    return os.path.relpath(base, model.home.resolve()) if relative else base


def _base_of(adapter: Path) -> str:
    config = adapter / "adapter_config.json"
    for file in (config, adapter / "adapter_model.safetensors"):
        if not file.is_file():
            raise InputError(f"{adapter} has no {file.name}. Name a finished PEFT adapter folder.")
    try:
        settings = json.loads(read_text(config))
        if settings["peft_type"] != "LORA" or settings.get("use_dora"):
            raise InputError(f"{adapter} is not a plain LoRA adapter. Merge it into its base.")
        return str(settings["base_model_name_or_path"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{config} is damaged. Save the adapter again.") from error
