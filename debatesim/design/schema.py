"""The kinds of value that a design is made of."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationInfo,
    model_validator,
)
from pydantic_core import PydanticCustomError

from debatesim.support.errors import suggest

T = TypeVar("T")


def one_line(text: str) -> str:
    return " ".join(text.split())


def _color(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError('give a colour as six hex digits in quotes, such as "#1a7f37".')
    return text


def _for_agents(text: Any, info: ValidationInfo) -> Any:
    """Only a user's input comes with a way to clean it. A stored run keeps its words."""
    return info.context["clean"](text) if info.context and isinstance(text, str) else text


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Line = Annotated[Text, AfterValidator(one_line)]
Key = Annotated[Line, AfterValidator(str.lower)]  # "Republican " and "republican" are one group
# Text that a model will read. It loses a survey platform's markup as it comes in.
FOR_AGENTS = BeforeValidator(_for_agents)
Prose = Annotated[Text, FOR_AGENTS]
ProseLine = Annotated[Line, FOR_AGENTS]
Name = Annotated[Text, BeforeValidator(lambda v: str(v) if isinstance(v, Path) else v)]
Color = Annotated[str, AfterValidator(_color)]
Several = Annotated[
    tuple[T, ...], BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v])
]


class Schema(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True
    )
    shorthands: ClassVar[tuple[str, ...]] = ()  # keys that a subclass turns into fields

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            known = [name for name, field in cls.model_fields.items() if field.repr]
            for key in data:
                if key not in known:
                    hint = {"key": key, "hint": suggest(str(key), [*known, *cls.shorthands])}
                    raise PydanticCustomError("unknown_key", "unknown key '{key}'. {hint}", hint)
        return data


def one_spelling(groups: Iterable[str]) -> dict[str, str]:
    """For each group's name, the plainest of those among them that mean the same group.

    A row with "Republican." or with full-width letters would otherwise leave the cast unnoticed.
    """
    bare = {name: _bare(name) for name in groups}
    chosen: dict[str, str] = {}
    for name in sorted(bare, key=lambda name: name.lower() != bare[name]):
        chosen.setdefault(bare[name], name)
    return {name: chosen[bare[name]] for name in bare}


def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name)
    visible = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return visible.lower().strip(" .,;:!?*()[]\"'\u3002\u2018\u2019\u201c\u201d")


def repeated(names: Iterable[T]) -> T | None:
    """The first name that comes twice."""
    seen = set()
    for name in names:
        if name in seen:
            return name
        seen.add(name)
    return None
