"""What a model is: a base and its interventions. Its label and fingerprint follow from that."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_serializer, field_validator, model_validator

from debatesim.design.abilities import Abilities
from debatesim.design.addresses import without_keys
from debatesim.design.extras import request_fields
from debatesim.design.schema import Name, Schema, Text, repeated

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_JUDGE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
MODEL_FILES = {".safetensors", ".json", ".jinja", ".model", ".txt"}  # what loading reads

HUMAN, SCRIPT = "human", "script"  # the backends of seats without a model
ADAPTER = "adapter"  # the kind of intervention that has a key of its own

_AZURE = re.compile(r"([^?]*?)(?:/chat/completions)?\?api-version=([\w.-]+)")


class Price(Schema):
    """For a million tokens, in any currency."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]
    cached: Annotated[float, Field(ge=0)] | None = None  # input that the server has seen before


class Intervention(Schema):
    """One change to a base model. `backends/interventions/` says what each kind does."""

    kind: Text
    name: Name  # of its folder
    settings: dict[str, float] = Field(default_factory=dict)
    folder: Path = Field(Path(), exclude=True, repr=False)  # where that name was found

    def at(self, folder: Path) -> Self:
        return self.model_copy(update={"folder": folder})

    def described(self, files: str) -> str:
        """The kind and settings, after the name or the digest that stands for its files."""
        details = [] if self.kind == ADAPTER else [self.kind]
        details += [f"{key} {value}" for key, value in sorted(self.settings.items())]
        return f"{files} ({', '.join(details)})" if details else files


class Pinned(Schema):
    """What a model's name meant when it was used: a hub commit or a digest of the files."""

    revision: str
    adapter_revision: str | None = None  # the digests and settings of all its interventions
    dtype: str
    abilities: Abilities | None = None  # of a server, whose revision is its name for the model


class Model(Schema):
    """Names stay as the user wrote them, so that a run holds no paths of one machine."""

    shorthands = (ADAPTER,)

    name: Name = DEFAULT_MODEL
    interventions: tuple[Intervention, ...] = ()
    revision: Text | None = None
    quantize: Literal["4bit"] | None = None
    dtype: Literal["float32", "bfloat16", "float16", "int8"] | None = None
    server: Text | None = None
    api: Literal["chat", "completions"] = "chat"
    backend: Text | None = None  # one that a user registered
    api_version: Text | None = None  # Azure's
    extra: Annotated[dict[str, Any], AfterValidator(request_fields)] = Field(default_factory=dict)
    # No result depends on the rest, so it is not stored and may change between starts.
    concurrency: Annotated[int, Field(ge=1, le=1000, exclude=True)] = 48
    timeout: Annotated[float, Field(gt=0, le=86_400, exclude=True)] = 300
    retries: Annotated[int, Field(ge=0, le=1000, exclude=True)] = 8
    price: Price | None = Field(None, exclude=True)
    folder: Path | None = Field(None, exclude=True, repr=False)  # if the name is no hub id

    def __hash__(self) -> int:
        return hash((self.name, self.server, self.backend, *(i.name for i in self.interventions)))

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("backend"):
            return {"name": data["backend"], **data}
        # Azure shows its addresses with the version and the last part of the path.
        if isinstance(data, dict) and (azure := _AZURE.fullmatch(str(data.get("server")))):
            return {"api_version": azure[2], **data, "server": azure[1]}
        return {"name": str(data)} if isinstance(data, str | Path) else data

    @model_validator(mode="before")
    @classmethod
    def _from_adapter(cls, data: Any) -> Any:
        if not isinstance(data, dict) or ADAPTER not in data:
            return data
        rest = dict(data)
        if (name := rest.pop(ADAPTER)) is not None:
            if "interventions" in rest:
                raise ValueError("give 'adapter' or 'interventions', not both.")
            rest["interventions"] = [{"kind": ADAPTER, "name": name}]
        return rest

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
        if re.search(r"\s", server):
            raise ValueError("an address has no spaces. Remove them, or write each as %20.")
        return server.rstrip("/") + ("" if parts.path.strip("/") else "/v1")

    @field_serializer("server", when_used="json")
    def _stored_address(self, server: str | None) -> str | None:
        return self.shown_server

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        local = [intervention.kind for intervention in self.interventions]
        if twice := repeated(local):
            raise ValueError(f"a model takes one '{twice}'. Remove the others.")
        local += [key for key in ("revision", "quantize", "dtype") if getattr(self, key)]
        if self.server and self.backend:
            raise ValueError("give 'server' or 'backend', not both.")
        if local and not self.is_local:
            raise ValueError(f"'{local[0]}' is for a model that debatesim loads itself. Remove it.")
        if self.quantize and self.dtype == "int8":
            raise ValueError("give 'quantize' or 'dtype: int8', not both.")
        if self.server and "name" not in self.model_fields_set:
            raise ValueError("give the server's name for the model too, as 'name' or `model`.")
        remote = self.model_fields_set & {"concurrency", "timeout", "retries", "price"}
        remote |= {key for key in ("api_version", "extra") if getattr(self, key)}
        if not self.server and (remote or self.api != "chat"):
            raise ValueError(f"'{min(remote, default='api')}' needs a 'server'. Add or remove one.")
        return self

    @property
    def is_local(self) -> bool:
        return not (self.server or self.backend)

    @property
    def is_language_model(self) -> bool:
        return self.backend not in (HUMAN, SCRIPT)

    @property
    def shown_server(self) -> str | None:
        """The address for files and messages. Only requests use the whole one."""
        return self.server and without_keys(self.server)

    @property
    def at_openai(self) -> bool:
        parts = urlsplit(self.server or "")
        return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")

    @property
    def base(self) -> Self:
        return self.model_copy(update={"interventions": ()})

    @property
    def label(self) -> str:
        name = " + ".join([self.name, *(i.described(i.name) for i in self.interventions)])
        place = [
            self.server,
            self.api != "chat" and self.api,
            self.backend != name and self.backend,
            self.extra and json.dumps(self.extra, sort_keys=True),
        ]
        details = ", ".join(str(d) for d in [self.revision, self.quantize, self.dtype, *place] if d)
        return without_keys(f"{name} ({details})" if details else name)

    def fingerprint(self, pinned: Pinned) -> str:
        """Equal only for models that answer alike, so it keys cached states and saved answers."""
        parts = [pinned.model_dump(exclude_defaults=True), self.quantize or self.server]
        if self.extra or self.api != "chat":
            parts += [self.api, self.extra]
        return json.dumps(parts)
