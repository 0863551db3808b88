"""What a model is: a base and its interventions. Its label and fingerprint follow from that."""

import json
import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    field_serializer,
    field_validator,
    model_validator,
)

from debatesim.design.abilities import Abilities
from debatesim.design.addresses import without_keys
from debatesim.design.extras import request_fields
from debatesim.design.schema import Name, Schema, Text

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_JUDGE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
MODEL_FILES = {".safetensors", ".json", ".jinja", ".model", ".txt"}  # what loading reads

HUMAN, SCRIPT = "human", "script"  # the backends of seats without a model
ADAPTER = "adapter"  # the kind of intervention that has a key of its own

_STRONGEST = 20
_AZURE = re.compile(r"([^?]*?)(?:/chat/completions)?\?api-version=([\w.-]+)")


class Price(Schema):
    """For a million tokens, in any currency."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]
    cached: Annotated[float, Field(ge=0)] | None = None  # input that the server has seen before


def _strength(given: Any) -> float:
    try:
        strength = float(given)
    except (TypeError, ValueError):
        strength = math.nan
    if isinstance(given, bool) or not abs(strength) <= _STRONGEST:
        raise ValueError(
            f"a strength is a number from -{_STRONGEST} to {_STRONGEST}, such as 0.5, and 1 is the "
            f"usual one. Replace {given!r:.30}."
        )
    return round(strength, 9) + 0.0  # so that its label tells it from every other


class Intervention(Schema):
    """One change to a base model. `backends/interventions/` says what each kind does."""

    kind: Text = ADAPTER  # where none is stated, its folder decides
    name: Name  # of its folder
    strength: Annotated[float, BeforeValidator(_strength)] = 1
    folder: Path = Field(Path(), exclude=True, repr=False)  # where that name was found

    def at(self, folder: Path) -> Self:
        return self.model_copy(update={"folder": folder})

    def times(self, factor: float) -> Self:
        return self.model_copy(update={"strength": _strength(self.strength * factor)})

    @property
    def verb(self) -> str:
        return "fine-tuned" if self.kind == ADAPTER else "steered"

    def described(self, files: str, *, with_kind: bool = True) -> str:
        """The kind and strength, after the name or the digest that stands for its files."""
        details = [self.kind] if with_kind and self.kind != ADAPTER else []
        details += [] if self.strength == 1 else [f"strength {self.strength:.12g}"]
        return f"{files} ({', '.join(details)})" if details else files


class Pinned(Schema):
    """What a model's name meant when it was used: a hub commit or a digest of the files."""

    revision: str
    adapter_revision: str | None = None  # the digests and strengths of all its interventions
    dtype: str
    abilities: Abilities | None = None  # of a server, whose revision is its name for the model


class Model(Schema):
    """Names stay as the user wrote them, so that a run holds no paths of one machine."""

    shorthands = (ADAPTER, "mix", "strength")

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
    def _from_shorthands(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        rest = dict(data)
        adapter, mix, strength = (rest.pop(key, None) for key in cls.shorthands)
        if adapter is None and mix is None and strength is None:
            return rest
        if "interventions" in rest or (adapter is not None and mix is not None):
            raise ValueError("give one of 'adapter', 'mix' and 'interventions', not both.")
        if mix is None:
            if adapter is None and "name" not in rest:
                raise ValueError("name what the strength is of: {adapter: FOLDER, strength: 0.5}")
            mix = {str(rest.pop("name") if adapter is None else adapter): 1}
        if not (mix and isinstance(mix, dict)):
            raise ValueError("give each folder of a 'mix' its strength: {one: 0.6, other: 0.4}")
        factor = 1 if strength is None else _strength(strength)
        parts = [{"name": name, "strength": _strength(own) * factor} for name, own in mix.items()]
        return rest | {"interventions": parts}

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
        if self.interventions and not self.is_local:
            raise ValueError(
                "'adapter', 'mix' and 'strength' are for a model that debatesim loads itself. "
                "Remove them, and serve what `debatesim merge` writes."
            )
        local = [key for key in ("revision", "quantize", "dtype") if getattr(self, key)]
        if self.server and self.backend:
            raise ValueError("give 'server' or 'backend', not both.")
        if local and not self.is_local:
            raise ValueError(f"'{local[0]}' is for a model that debatesim loads itself. Remove it.")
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
    def continues_text(self) -> bool:
        """Whether it is known to take plain text, outside any chat template."""
        return self.is_local or self.api == "completions"

    @property
    def shown_server(self) -> str | None:
        """The address for files and messages. Only requests use the whole one."""
        return self.server and without_keys(self.server)

    @property
    def at_openai(self) -> bool:
        parts = urlsplit(self.server or "")
        return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")

    @property
    def source(self) -> str:
        """Where its base is loaded from: a hub id or a full path."""
        return self.folder.as_posix() if self.folder else self.name

    @property
    def base(self) -> Self:
        return self.changed(())

    def changed(self, interventions: Iterable[Intervention]) -> Self:
        """Its base, with these in place of its own."""
        return self.model_copy(update={"interventions": tuple(interventions)})

    @property
    def acting(self) -> Self:
        """Without the interventions whose strength is 0."""
        return self.changed(own for own in self.interventions if own.strength)

    @property
    def short_name(self) -> str:
        """For a summary, in which a changed model must not pass for its base."""
        changes = " and ".join(sorted({own.verb for own in self.acting.interventions}))
        return f"{changes} {self.name.split('/')[-1]}".lstrip()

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
