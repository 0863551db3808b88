"""Validation whose errors name the file, the line and the fix."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from debatesim.inputs.files import Document, Place
from debatesim.inputs.markup import as_shown
from debatesim.support.errors import InputError

T = TypeVar("T")
_MOST_ERRORS = 8


def validate(kind: type[T], document: Document, place: Place = ()) -> T:
    """The part of the document at `place`, as `kind`."""
    data = document.data
    for key in place:
        data = data[key]
    try:
        return TypeAdapter(kind).validate_python(data, context={"clean": _cleaned})
    except ValidationError as error:
        # A list whose entries are wrong is also reported as too short.
        problems = [e for e in error.errors() if e["type"] != "too_short"] or error.errors()
        lines = [_explain(problem, document, place) for problem in problems[:_MOST_ERRORS]]
        raise InputError("\n".join(lines) + document.hint) from None


def _cleaned(text: str) -> str:
    try:
        return as_shown(text)
    except InputError as error:
        raise ValueError(str(error)) from None  # which is given its place


def as_keys(given: Any) -> Any:
    """With each `Persona`, `Topic` or `Item` as its keys, so that it is checked as a file's is."""
    if isinstance(given, BaseModel):
        return given.model_dump(exclude_unset=True)
    if isinstance(given, dict):
        return {key: as_keys(value) for key, value in given.items()}
    if isinstance(given, list | tuple):
        return [as_keys(value) for value in given]
    return given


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
