"""Validation whose errors name the file, the line and the fix."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from debatesim.errors import InputError, suggest
from debatesim.inputs.files import Document, Place

T = TypeVar("T")
_MOST_ERRORS = 8


def one_line(text: str) -> str:
    return " ".join(text.split())


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Line = Annotated[Text, AfterValidator(one_line)]
Key = Annotated[Line, AfterValidator(str.lower)]  # "Republican " and "republican" are one group
Name = Annotated[Text, BeforeValidator(lambda v: str(v) if isinstance(v, Path) else v)]
Several = Annotated[
    tuple[T, ...], BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v])
]


class Schema(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            known = [name for name, field in cls.model_fields.items() if field.repr]
            for key in data:
                if key not in known:
                    hint = {"key": key, "hint": suggest(str(key), known)}
                    raise PydanticCustomError("unknown_key", "unknown key '{key}'. {hint}", hint)
        return data


def repeated(names: Iterable[T]) -> T | None:
    """The first name that comes twice."""
    seen = set()
    for name in names:
        if name in seen:
            return name
        seen.add(name)
    return None


def validate(kind: type[T], document: Document, place: Place = ()) -> T:
    """The part of the document at `place`, as `kind`."""
    data = document.data
    for key in place:
        data = data[key]
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        # A list whose entries are wrong is also reported as too short.
        problems = [e for e in error.errors() if e["type"] != "too_short"] or error.errors()
        lines = [_explain(problem, document, place) for problem in problems[:_MOST_ERRORS]]
        raise InputError("\n".join(lines)) from None


def _explain(problem: ErrorDetails, document: Document, place: Place) -> str:
    place, kind, given = (*place, *problem["loc"]), problem["type"], problem["input"]
    message = problem["msg"].removeprefix("Value error, ")
    if kind == "unknown_key":
        place = (*place, problem["ctx"]["key"])
    elif kind == "missing":
        message = "this is required. Add it."
    elif given is None or kind == "string_too_short":
        message = "this is empty. Give it a value."
    elif kind in ("model_type", "dict_type"):
        message = "expected 'key: value' entries here."
    elif kind == "too_short":
        message = f"list at least {problem['ctx']['min_length']}."
    elif kind == "float_parsing" and re.fullmatch(r"-?\d+,\d+", str(given)):
        message = f"write {given} with a decimal point, and no separator for thousands."
    elif kind != "value_error":
        message = f"{message.replace('Input should', 'should')}, not {str(given)[:60]!r}."
    return f"{document.where(place)}: {message}"
