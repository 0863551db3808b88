"""Naming a model."""

import json
import os
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, model_validator

from debatesim.errors import InputError
from debatesim.inputs.files import Document, read_text
from debatesim.inputs.schema import Name, Schema, Text, validate

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


class Model(Schema):
    """Names stay as the user wrote them, so that a run holds no paths of one machine."""

    name: Name = DEFAULT_MODEL
    adapter: Name | None = None
    revision: Text | None = None
    quantize: Literal["4bit"] | None = None
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    home: Path = Field(Path(), exclude=True)  # where relative paths start

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        return {"name": str(data)} if isinstance(data, str | Path) else data

    @property
    def folder(self) -> Path | None:
        path = self._path(self.name)
        return path if path.is_dir() else None

    @property
    def adapter_folder(self) -> Path | None:
        return self._path(self.adapter) if self.adapter else None

    @property
    def label(self) -> str:
        name = f"{self.name} + {self.adapter}" if self.adapter else self.name
        details = ", ".join(filter(None, [self.revision, self.quantize, self.dtype]))
        return f"{name} ({details})" if details else name

    def located(self, home: Path, parent: "Model | None" = None) -> "Model":
        """Check the paths and find an adapter's base.

        Precision comes from `parent` unless stated, so that base and tuned compare fairly.
        """
        stated = self.model_fields_set
        inherited = {"quantize", "dtype"} - stated if parent else set()
        model = self.model_copy(update={"home": home} | {k: getattr(parent, k) for k in inherited})
        if model.folder and (model.folder / "adapter_config.json").exists() and not model.adapter:
            model, stated = model.model_copy(update={"adapter": model.name}), stated - {"name"}
        if model.adapter_folder:
            base = _base_of(model.adapter_folder)
            if "name" not in stated:
                model = model.model_copy(update={"name": model._name_for(base, parent)})
        if model.folder and not (model.folder / "config.json").is_file():
            raise InputError(f"{model.folder} has no config.json. Name a model or adapter folder.")
        if not model.folder and (model.name[0] in "./~" or model.name.count("/") > 1):
            raise InputError(f"The model folder {model._path(model.name)} does not exist.")
        return model

    def _name_for(self, base: str, parent: "Model | None") -> str:
        """An adapter's base, spelt as the user would: PEFT stores a local one's full path."""
        if not Path(base).is_absolute():
            return base
        if parent and parent.folder == Path(base) == self._path(parent.name):
            return parent.name
        relative = not Path(self.adapter or "").is_absolute()
        return os.path.relpath(base, self.home.resolve()) if relative else base

    def _path(self, name: str) -> Path:
        return (self.home / Path(name).expanduser()).resolve()


class Pinned(Schema):
    """What a model's name meant when it was used: a hub commit or a digest of the files."""

    revision: str
    adapter_revision: str | None = None
    dtype: str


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


ModelLike = str | Path | dict[str, Any]


def read_model(given: ModelLike | None, parent: Model | None = None) -> Model:
    """A model named in a call or on the command line."""
    data = DEFAULT_MODEL if given is None else given
    return validate(Model, Document("model", data)).located(Path(), parent)
