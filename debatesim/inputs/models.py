"""Naming a model."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from debatesim import plugins
from debatesim.errors import InputError, suggest
from debatesim.inputs.abilities import Abilities
from debatesim.inputs.files import Document, read_text
from debatesim.inputs.schema import Name, Schema, Text, validate

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
MODEL_FILES = {".safetensors", ".json", ".jinja", ".model", ".txt"}  # what loading reads


class Model(Schema):
    """Names stay as the user wrote them, so that a run holds no paths of one machine."""

    name: Name = DEFAULT_MODEL
    adapter: Name | None = None
    revision: Text | None = None
    quantize: Literal["4bit"] | None = None
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    server: Text | None = None
    api: Literal["chat", "completions"] = "chat"
    backend: Text | None = None  # one that a user registered
    # No result depends on the rest, so it is not stored and may change between starts.
    concurrency: Annotated[int, Field(ge=1, le=1000, exclude=True)] = 48
    timeout: Annotated[float, Field(gt=0, le=86_400, exclude=True)] = 300
    retries: Annotated[int, Field(ge=0, le=1000, exclude=True)] = 8
    home: Path = Field(Path(), exclude=True, repr=False)  # where relative paths start

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("backend"):
            return {"name": data["backend"], **data}
        return {"name": str(data)} if isinstance(data, str | Path) else data

    @field_validator("server")
    @classmethod
    def _address(cls, server: str | None) -> str | None:
        if server is None:
            return None
        parts = urlsplit(server)
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError(
                "the address is stored with the results, so it takes no key and no query. Put a "
                "key in the variable DEBATESIM_API_KEY."
            )
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give a whole address, such as http://127.0.0.1:8080/v1")
        return server.rstrip("/") + ("" if parts.path.strip("/") else "/v1")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        local = [key for key in ("adapter", "revision", "quantize", "dtype") if getattr(self, key)]
        if self.server and self.backend:
            raise ValueError("give 'server' or 'backend', not both.")
        if local and not self.is_local:
            raise ValueError(f"'{local[0]}' is for a model that debatesim loads itself. Remove it.")
        if self.server and "name" not in self.model_fields_set:
            raise ValueError("give the server's name for the model too, as 'name' or --model.")
        remote = self.model_fields_set & {"concurrency", "timeout", "retries"}
        if not self.server and (remote or self.api != "chat"):
            raise ValueError(f"'{min(remote, default='api')}' needs a 'server'. Add or remove one.")
        return self

    @property
    def is_local(self) -> bool:
        return not (self.server or self.backend)

    @property
    def at_openai(self) -> bool:
        parts = urlsplit(self.server or "")
        return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")

    @property
    def folder(self) -> Path | None:
        return path if self.is_local and (path := self._path(self.name)).is_dir() else None

    @property
    def adapter_folder(self) -> Path | None:
        return self._path(self.adapter) if self.adapter else None

    @property
    def label(self) -> str:
        name = f"{self.name} + {self.adapter}" if self.adapter else self.name
        place = [
            self.server,
            self.api != "chat" and self.api,
            self.backend != name and self.backend,
        ]
        details = ", ".join(str(d) for d in [self.revision, self.quantize, self.dtype, *place] if d)
        return f"{name} ({details})" if details else name

    def located(self, home: Path, parent: "Model | None" = None) -> "Model":
        """Check the paths and find an adapter's base.

        Precision comes from `parent` unless stated, so that base and tuned compare fairly.
        """
        if self.backend and self.backend not in plugins.backends:
            known = suggest(self.backend, plugins.backends) if plugins.backends else ""
            raise InputError(
                f"No backend is registered as '{self.backend}'. Call register_backend, or pass "
                f"--plugin. {known}".strip()
            )
        if not self.is_local:
            return self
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
    abilities: Abilities | None = None  # of a server, whose revision is its name for the model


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
