"""A panel file, and the survey table that it describes."""

import logging
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from debatesim.design.panel import Panel, Respondent
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.schema import Key, Line, Name, Schema, Several, one_line, repeated
from debatesim.design.topics import MAX_SCALE_POINTS
from debatesim.inputs.files import Document, described
from debatesim.inputs.keys import MAX_SEATS
from debatesim.inputs.tables import read_table
from debatesim.inputs.validation import validate
from debatesim.inputs.waves import BLANKS, cell_number, plain_code
from debatesim.support.errors import suggest

log = logging.getLogger(__name__)

PanelLike = str | Path | Mapping[str, Any]


class PanelKeys(Schema):
    people: Name
    items: Name
    id: Key | None = None  # this and the next three name columns
    group: Key
    table: Key | None = None
    weight: Key | None = None
    describe: dict[Key, Line] = Field(default_factory=dict)  # by column: what a persona calls it
    keep: Several[Key] = ()  # further columns for the run's tables, which no agent is told
    groups: dict[Key, Line] = Field(default_factory=dict)  # codes, and the groups that they mean
    scale: tuple[int, int]
    ends: tuple[Line, Line] | None = None
    missing: Several[Key] = ()
    after: Key | None = None
    known: Several[Key] = ()
    tables: Several[Key] = ()
    size: Annotated[int, Field(ge=2, le=MAX_SEATS)] = 6  # of a table that is drawn

    @field_validator("describe", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return given
        columns = given if isinstance(given, list | tuple) else [given]
        return {str(column): str(column).lower().replace("_", " ") for column in columns}

    @model_validator(mode="after")
    def _fitting(self) -> Self:
        if not 1 <= self.scale[1] - self.scale[0] < MAX_SCALE_POINTS:
            raise ValueError(
                f"'scale' must rise by 1 to {MAX_SCALE_POINTS - 1}, from opposing the proposal to "
                "favouring it. Recode a scale that runs the other way."
            )
        if self.ends and self.ends[0] == self.ends[1]:
            raise ValueError("the two 'ends' are the same. Name the low end, then the high one.")
        if self.after and (self.after.count("{item}") != 1 or self.after == "{item}"):
            raise ValueError("'after' names the later columns by a pattern, such as \"T2{item}\".")
        if self.table and (drawn := {"weight", "size"} & self.model_fields_set):
            raise ValueError(f"'{min(drawn)}' is for drawing seats. Remove it, or 'table'.")
        return self

    def is_later(self, column: str, items: Mapping[str, Any]) -> bool:
        """Whether a column is from after the discussion, as far as its name shows."""
        start, _, end = (self.after or "").partition("{item}")
        stem = re.fullmatch(f"{re.escape(start)}(.+){re.escape(end)}", column)
        return bool(self.after and stem and (stem[1] in items or len(start + end) > 1))


class Proposal(Schema):
    item: Line
    proposal: Line
    opposite: Line | None = None


@dataclass(frozen=True)
class Survey:
    """A panel as it was read."""

    keys: PanelKeys
    document: Document
    proposals: dict[str, Proposal]  # by the item's name in small letters
    panel: Panel
    labels: dict[str, str]  # by group
    tables: list[str]  # this and the next have an entry for each respondent
    weights: list[float]


def read_panel(source: PanelLike, home: Path = Path()) -> Survey:
    document, home = described("panel", source, home)
    keys = validate(PanelKeys, document)
    proposals = _proposals(home / keys.items)
    for n, name in enumerate(keys.known):
        if name not in proposals:
            hint = suggest(name, proposals)
            raise document.error(("known", n), f"{keys.items} has no item '{name}'. {hint}")
    for key, columns in ("known", keys.known), ("describe", keys.describe), ("group", [keys.group]):
        for column in columns:
            if keys.is_later(column, proposals):
                raise document.error(
                    (key,),
                    f"by its name, '{column}' is from after the discussion, and so no agent may "
                    "be told it. Remove it here, or rename the column.",
                )
            if key != "known" and column in proposals:
                raise document.error((key,), f"'{column}' is an answer. List it under 'known'.")
    named = [keys.id, keys.group, keys.table, keys.weight, *keys.describe, *keys.keep, *proposals]
    table = read_table(home / keys.people, [column for column in named if column])
    later = {name: (keys.after or "").replace("{item}", name) for name in proposals}
    later = {name: column for name, column in later.items() if column and column in table.spelt}
    if keys.after and not later:
        raise document.error(("after",), f"no column of {keys.people} fits this. Check it.")
    return _respondents(keys, document, proposals, table, later)


def _proposals(path: Path) -> dict[str, Proposal]:
    table = read_table(path, ["item", "proposal"])
    table.data = [
        {key: row[key] for key in Proposal.model_fields if row.get(key, "") not in ("", "NA")}
        for row in table.data
    ]
    proposals = validate(Annotated[tuple[Proposal, ...], Field(min_length=1)], table)  # type: ignore[arg-type,var-annotated]
    if twice := repeated(own.item.lower() for own in proposals):
        raise table.error((), f"the item '{twice}' is there twice. Remove one.")
    for n, own in enumerate(proposals):
        if own.proposal.lower() == (own.opposite or "").lower():
            raise table.error((n, "opposite"), "this is the proposal again. Write its opposite.")
    return {own.item.lower(): own for own in proposals}


def _stray(cells: list[str], missing: tuple[str, ...]) -> str | None:
    """In a column of numbers, a code for no answer, or a text such as "90+"."""
    given = [cell for cell in cells if cell]
    texts = [cell for cell in given if not re.fullmatch(r"-?\d+([.,]\d+)?", cell)]
    odd = texts + [cell for cell in given if plain_code(cell) in missing]
    return odd[0] if odd and len(texts) < len(given) / 2 else None


def _respondents(
    keys: PanelKeys,
    document: Document,
    proposals: dict[str, Proposal],
    table: Document,
    later: dict[str, str],
) -> Survey:
    missing, (low, high) = tuple(map(plain_code, keys.missing)), keys.scale
    renamed = {plain_code(code): group for code, group in keys.groups.items()}
    # A survey's other columns may hold names and addresses, so they never enter a run.
    named = {keys.group, keys.table, keys.weight, *keys.describe} - {keys.id} | {*keys.keep}
    kept = [column for column in table.spelt if column in named]

    def answers(index: int, columns: Mapping[str, str]) -> dict[str, float]:
        found = {
            name: cell_number(table, index, column, missing) for name, column in columns.items()
        }
        for name, value in found.items():
            if value is not None and not low <= value <= high:
                raise table.error(
                    (index, columns[name]),
                    f"{value:g} is outside the scale of {low} to {high}. If it stands for no "
                    "answer, list it under 'missing'.",
                )
        return {proposals[name].item: value for name, value in found.items() if value is not None}

    def cell(index: int, column: str | None) -> str:
        # 'missing' is not applied here: 77 may be an age, or a table.
        text = one_line(table.data[index].get(column, "")) if column else ""
        return "" if text.lower() in BLANKS else text

    people, labels, tables, weights, seen = [], {}, [], [], set()
    for index in range(len(table.data)):
        code, label = plain_code(table.code(index, keys.group)), cell(index, keys.group)
        label = renamed.get(code) or renamed.get(plain_code(label)) or label * (code not in missing)
        own = re.sub(r"^(\d+)\.0$", r"\1", cell(index, keys.id)) if keys.id else str(index + 1)
        if not own or own in seen:
            raise table.error((index, keys.id or ""), "give each respondent an id of their own.")
        seen.add(own)
        if label.lower() == DEFAULT_GROUP or label.isdecimal():
            raise table.error(
                (index, keys.group),
                f"'{label}' would tell an agent nothing. Give it a name under 'groups'.",
            )
        weight = (cell_number(table, index, keys.weight, ()) or 0) if keys.weight else 1
        if weight < 0:
            raise table.error((index, keys.weight or ""), "a weight cannot be below 0. Correct it.")
        if label:
            labels[label.lower()] = label
            seated = keys.table and cell(index, keys.table) and table.code(index, keys.table)
            tables.append(plain_code(seated or ""))
            weights.append(weight)
            people.append(
                Respondent(
                    id=own,
                    group=label.lower(),
                    covariates={table.spelt[column]: cell(index, column) for column in kept},
                    before=answers(index, {name: name for name in proposals}),
                    after=answers(index, later),
                )
            )
    if len(people) < 2:
        raise table.error((), f"under two people have a group in the column '{keys.group}'.")
    if left_out := len(table.data) - len(people):
        log.warning("%s: %d people have no group, and are left out.", table.name, left_out)
    # A slip in one cell makes a group, or a table, of its own.
    for kind, names in ("group", [person.group for person in people]), ("table", tables):
        if lone := [name for name, count in Counter(names).items() if name and count == 1]:
            log.warning(
                "%s: one person alone has the %s '%s'. Check it.", table.name, kind, lone[0]
            )
    for name in map(table.spelt.__getitem__, keys.describe):
        if stray := _stray([person.covariates.get(name, "") for person in people], missing):
            log.warning(
                "%s: '%s' has the cell '%s'. Unless that is a true number, empty it or make it "
                "one: it is told to an agent, and weakens the regression that agents must beat.",
                table.name,
                name,
                stray,
            )
    if keys.table and (unseated := tables.count("")):
        log.warning("%s: %d people have no table, and get no agent.", table.name, unseated)
    panel = Panel(
        people=tuple(people),
        described=tuple(table.spelt[column] for column in keys.describe),
        known=tuple(proposals[name].item for name in dict.fromkeys(keys.known)),
    )
    return Survey(keys, document, proposals, panel, labels, tables, weights)
