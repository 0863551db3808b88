"""A user's own survey of respondents, in two waves: before and after."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from debatesim.design.schema import Key, Line, Name, Schema, Several
from debatesim.inputs.files import Document, described
from debatesim.inputs.tables import read_table
from debatesim.inputs.validation import validate
from debatesim.support.errors import suggest

WavesLike = str | Path | Mapping[str, Any]
BLANKS = ("", "na", "nan", ".", "#null!")  # as R, pandas, Stata and SPSS write no answer
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?")


class Waves(Schema):
    file: Name
    topic: Line
    item: Line | None = None  # needed where the topic has several
    group: Key  # this and the next three name columns
    before: Key
    after: Key
    weight: Key | None = None
    missing: Several[Key] = ()
    groups: dict[Key, Key] | None = None  # codes in the group column, and the groups they mean
    scale: tuple[float, float] | None = None  # its ends, if not the item's


@dataclass(frozen=True)
class Respondent:
    group: str
    before: float | None
    after: float | None
    weight: float


def read_waves(source: WavesLike) -> tuple[Waves, Document]:
    """The description of a table, and the table."""
    document, home = described("humans", source)
    spec = validate(Waves, document)
    columns = [spec.group, spec.before, spec.after, *filter(None, [spec.weight])]
    return spec, read_table(home / spec.file, columns)


def plain_code(cell: str) -> str:
    """Programs write the code 1 as 1.0, 1,00 or 01."""
    text = " ".join(unicodedata.normalize("NFKC", cell).lower().replace("\u2212", "-").split())
    return re.sub(r"^(-?)0*(\d+)(?:[.,]0*)?$", r"\1\2", text)


def cell_number(table: Document, index: int, column: str, missing: tuple[str, ...]) -> float | None:
    """A cell's number, or None if it is blank or one of the `missing` codes."""
    text = table.code(index, column).lower().replace("\u2212", "-")
    if text in BLANKS or text in missing or table.data[index].get(column, "").lower() in missing:
        return None
    if not _NUMBER.fullmatch(text):
        raise table.error(
            (index, column), f"'{text}' is not a number. Correct it, or list it under 'missing'."
        )
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) and table.delimiter != ";":
        raise table.error((index, column), f"'{text}' may be thousands or a decimal. Use a point.")
    value = float(text.replace(",", "."))
    return None if f"{value:.15g}" in missing else value


def respondents(spec: Waves, table: Document, ends: tuple[float, float]) -> list[Respondent]:
    """Everyone, with their answers mapped onto the scale with these ends. "" is no group."""
    first, last = spec.scale or ends
    if first == last:
        raise table.error((), "the two ends of 'scale' are equal. Correct them.")

    def answer(index: int, column: str) -> float | None:
        value = cell_number(table, index, column, missing)
        if value is None:
            return None
        if not min(first, last) <= value <= max(first, last):
            raise table.error(
                (index, column),
                f"{value:g} is outside the scale of {first:g} to {last:g}. If it stands for no "
                "answer, list it under 'missing'; if the scale is another, give 'scale'.",
            )
        return ends[0] + (value - first) / (last - first) * (ends[1] - ends[0])

    groups = {plain_code(code): group for code, group in (spec.groups or {}).items()}
    missing, found = tuple(map(plain_code, spec.missing)), []
    for index, row in enumerate(table.data):
        label, number = (
            plain_code(row.get(spec.group, "")),
            plain_code(table.code(index, spec.group)),
        )
        code = number if number in groups or number in missing else label
        if code in (*BLANKS, *missing) and code not in groups:
            found.append(Respondent("", None, None, 0))
            continue
        weight = cell_number(table, index, spec.weight, ()) if spec.weight else 1.0
        weight = weight or 0  # surveys leave it blank for cases outside the weighted sample
        if weight < 0:
            raise table.error((index, spec.weight or ""), "a weight cannot be below 0. Correct it.")
        group = groups.get(code, code)
        found.append(
            Respondent(group, answer(index, spec.before), answer(index, spec.after), weight)
        )
    present = {respondent.group for respondent in found} - {""}
    for code, group in groups.items():
        if present and group not in present:
            raise table.error(
                (), f"nobody has '{code}' in '{spec.group}'. {suggest(code, present)}"
            )
    if not present:
        raise table.error((), f"nobody has a group in the column '{spec.group}'.")
    return found
