"""Personas from a table, JSON or YAML."""

import difflib
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import one_spelling
from debatesim.inputs import builtin, json_rows, tables
from debatesim.inputs.files import Document, Place, named_text, read_yaml
from debatesim.inputs.validation import as_keys, validate
from debatesim.support.errors import InputError, suggest

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 1
_NEEDED = ("name", "group", "narrative")
PersonasLike: TypeAlias = "str | Path | Sequence[Persona | Mapping[str, Any]] | pd.DataFrame"


def rows_of(given: Any) -> Any:
    """A DataFrame's rows, without their empty cells. Anything else as it is."""
    if not hasattr(given, "to_dict"):
        return given
    if given.empty:
        raise ValueError("this table has no rows. Add personas.")
    rows = given.astype(object).where(given.notna(), None).to_dict("records")
    return [{_column(str(k)): cell for k, cell in row.items() if cell is not None} for row in rows]


def own_personas(given: "PersonasLike | None") -> tuple[Persona, ...]:
    """The personas of a file, a list or a DataFrame that the user gave."""
    if isinstance(given, str | Path):
        return read_personas(builtin.locate("persona file", given))
    if given is None:
        return ()
    return _checked(Document("personas", as_keys(list(rows_of(given))) if len(given) else []))


def read_personas(path: Path) -> tuple[Persona, ...]:
    suffix = path.suffix.lower()
    if suffix in (*tables.SUFFIXES, ".txt"):
        table = tables.read_table(path, _NEEDED)
        for index, row in enumerate(table.data):
            if row.get("narrative"):  # which may name a file
                with table.at((index, "narrative")):
                    row["narrative"] = named_text(row["narrative"], table.home)
        return _checked(table)
    if suffix in json_rows.SUFFIXES:
        return _checked(json_rows.read_json_rows(path, ("personas",))[0])
    if suffix in (".yaml", ".yml"):
        return _checked(read_yaml(path))
    raise InputError(
        f"{path}: personas come in .csv, .xlsx, .sav, .dta, .json, .jsonl or .yaml. Save it as one."
    )


def _checked(document: Document) -> tuple[Persona, ...]:
    rows = document.data
    place: Place = ()
    if isinstance(rows, dict) and "personas" in rows:
        rows, place = rows["personas"], ("personas",)
    # A generated file states its format once in YAML, and on every row of a table.
    for entry in document.data if isinstance(document.data, list) else [document.data]:
        ours = isinstance(entry, dict) and ("generated" in entry or "personas" in entry)
        stated = str(entry.get("format", "")) if ours else ""
        if stated.isdecimal() and int(stated) > FORMAT:
            raise InputError(
                f"{document.name} has format {stated}, newer than {FORMAT}. Upgrade debatesim."
            )
    if not isinstance(rows, list) or not rows:
        raise document.error(place, "no personas. List each one's name, group and narrative.")
    rows[:] = [
        {_column(key): value for key, value in row.items()} if isinstance(row, dict) else row
        for row in rows
    ]
    if isinstance(first := rows[0], dict) and (lacking := [k for k in _NEEDED if k not in first]):
        raise document.error(
            (*place, 0),
            f"'{lacking[0]}' is required. A persona needs {', '.join(_NEEDED)}, and this one has: "
            f"{', '.join(first)[:200]}. Rename those that you mean, or add it.",
        )
    personas = validate(tuple[Persona, ...], document, place)
    seen = set()
    for index, persona in enumerate(personas):
        if (persona.group, persona.name) in seen:
            raise document.error(
                (*place, index),
                f"a second {persona.group} is named '{persona.name}'. Results are reported by "
                "name, so give each its own.",
            )
        seen.add((persona.group, persona.name))
    return personas


@cache
def _column(key: str) -> str:
    """A column's usual name. A misspelt 'confirmation_bias' is mended, or it would be ignored."""
    name = key.strip().lower()
    close = difflib.get_close_matches(name, ["confirmation_bias"], cutoff=0.88)
    return close[0] if close else name


def available_personas(
    own: Iterable[Persona], default: Persona | None = None
) -> dict[str, list[Persona]]:
    """A user's personas by group, or the built-in ones if the user has none.

    Only the default agent is added to a user's own: otherwise a misspelt group would bring in
    built-in people unnoticed.
    """
    groups: dict[str, list[Persona]] = {}
    personas = list(own)
    spelt = one_spelling([DEFAULT_GROUP, *(persona.group for persona in personas)])
    for persona in personas:
        group = spelt[persona.group]
        groups.setdefault(group, []).append(persona.model_copy(update={"group": group}))
    spare = [DEFAULT_GROUP, *([] if groups else builtin.shipped("group"))]
    usual = {group: list(_built_in(group)) for group in spare}
    return usual | ({DEFAULT_GROUP: [default]} if default else {}) | groups


def require_groups(groups: Iterable[str], available: Collection[str]) -> None:
    for group in groups:
        if group not in available:
            raise InputError(f"No persona is a '{group}'. {suggest(group, available)}")


@cache
def _built_in(group: str) -> tuple[Persona, ...]:
    return read_personas(builtin.shipped("persona file")[group])
