"""A panel file, and the survey table that it describes."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from debatesim.design.panel import Panel
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.schema import Key, Line, Name, ProseLine, Schema, Several, repeated
from debatesim.design.topics import MAX_SCALE_POINTS
from debatesim.inputs.files import Document, described
from debatesim.inputs.keys import MAX_SEATS
from debatesim.inputs.markup import as_shown
from debatesim.inputs.tables import open_table, read_table
from debatesim.inputs.validation import validate
from debatesim.people.respondents import Question, Sample, TableKeys, read_respondents
from debatesim.people.scales import Scale
from debatesim.people.table import Table
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

PanelLike = str | Path | Mapping[str, Any]
_HIGHEST_CODE = 20  # a column with larger numbers is taken to hold amounts
_ENDS = re.compile(r"\[?(-?\d+) ?(?:to|[-\u2013,]) ?(-?\d+)\]?")


class PanelKeys(TableKeys):
    people: Name
    items: Name
    id: Line | None = None  # this and the next two name columns
    table: Line | None = None
    topic: Line | None = None  # with the one item that each table discussed
    describe: dict[Line, ProseLine] = Field(default_factory=dict)  # what a persona calls a column
    keep: Several[Line] = ()  # further columns for the run's tables, which no agent is told
    scale: tuple[int, int]
    ends: tuple[ProseLine, ProseLine] | None = None
    after: Line | None = None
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
                "favouring it. Give an item that runs the other way a 'scale' in the items' file."
            )
        if self.ends and self.ends[0] == self.ends[1]:
            raise ValueError("the two 'ends' are the same. Name the low end, then the high one.")
        pattern = (self.after or "").lower()
        if pattern and (pattern.count("{item}") != 1 or pattern == "{item}"):
            raise ValueError("'after' names the later columns by a pattern, such as \"T2{item}\".")
        if self.topic and not self.table:
            raise ValueError("'topic' says what each table discussed. Name the column 'table' too.")
        if self.table and (drawn := {"weight", "size"} & self.model_fields_set):
            raise ValueError(f"'{min(drawn)}' is for drawing seats. Remove it, or 'table'.")
        return self

    def later(self, item: str) -> str:
        """The name of an item's column from after the discussion, or "" if there are none."""
        return re.sub("{item}", lambda _: item, self.after or "", flags=re.IGNORECASE)

    def is_later(self, column: str, items: Mapping[str, Any]) -> bool:
        """Whether a column is from after the discussion, as far as its name shows."""
        start, _, end = (self.after or "").lower().partition("{item}")
        stem = re.fullmatch(f"{re.escape(start)}(.+){re.escape(end)}", column)
        return bool(self.after and stem and (stem[1] in items or len(start + end) > 1))


class Proposal(Schema):
    item: Line
    proposal: ProseLine
    opposite: ProseLine | None = None
    scale: tuple[int, int] | None = None  # of its columns, if not the panel's

    @field_validator("scale", mode="before")
    @classmethod
    def _two_ends(cls, text: str) -> tuple[int, int]:
        ends = _ENDS.fullmatch(" ".join(text.lower().split()))
        if not ends or int(ends[1]) == int(ends[2]):
            raise ValueError(
                f"'{text}' is no scale. Write the answer that opposes most and the one that "
                "favours most, such as '1 to 5' or '5 to 1'. Spreadsheets make a date of '1-5'."
            )
        return int(ends[1]), int(ends[2])


@dataclass(frozen=True)
class PanelFile:
    """A panel file and its table, as they were read."""

    keys: PanelKeys
    document: Document
    proposals: dict[str, Proposal]  # by the item's name in small letters
    panel: Panel
    sample: Sample
    topics: list[str]  # each person's cell in the column `topic`


def read_panel(source: PanelLike, home: Path = Path()) -> PanelFile:
    document = described("panel", source, home)
    keys = validate(PanelKeys, document)
    proposals = _proposals(document.home / keys.items)
    for n, name in enumerate(keys.known):
        if name not in proposals:
            hint = suggest(name, proposals)
            raise document.error(("known", n), f"{keys.items} has no item '{name}'. {hint}")
    for key, told in ("known", keys.known), ("describe", keys.describe), ("group", [keys.group]):
        for column in map(str.lower, told):
            if keys.is_later(column, proposals):
                raise document.error(
                    (key,),
                    f"by its name, '{column}' is from after the discussion, and so no agent may "
                    "be told it. Remove it here, or rename the column.",
                )
            if key != "known" and column in proposals:
                raise document.error((key,), f"'{column}' is an answer. List it under 'known'.")
    items = [own.item for own in proposals.values()]
    columns = [keys.group, keys.table, keys.topic, keys.weight, *keys.describe]
    named = [keys.id, *columns, *keys.keep, *items]
    optional = [*keys.columns, *map(keys.later, items)]
    table = open_table(document.home / keys.people, list(filter(None, named)), optional)
    table = _without_markup(table, [keys.group, *keys.describe])
    questions = {own.item: _question(keys, own, table) for own in proposals.values()}
    if keys.after and not any(question.after for question in questions.values()):
        raise document.error(("after",), f"no column of {keys.people} fits this. Check it.")
    # A survey's other columns may hold names and addresses, so they never enter a run.
    shown = {table.find(c) for c in columns if c}
    shown.discard(keys.id and table.find(keys.id))
    kept = [*filter(None, shown), *keys.keep]
    sample = read_respondents(
        table, keys, questions, ids=keys.id, seats=keys.table, described=keys.describe, kept=kept
    )
    for name in sample.names.values():
        if name.lower() == DEFAULT_GROUP or name.isdecimal():
            problem = f"'{name}' would tell an agent nothing. Give it a name under 'groups'."
            raise table.error(problem, column=keys.group)
    if len(sample.people) < 2:
        raise table.error(f"under two people have a group in the column '{keys.group}'.")
    panel = Panel(
        people=sample.people,
        described=tuple(table.find(column) or column for column in keys.describe),
        known=tuple(proposals[name].item for name in dict.fromkeys(keys.known)),
    )
    _warn(keys, table, sample, panel)
    topic = table.find(keys.topic) if keys.topic else None
    topics = [person.covariates.get(topic or "", "") for person in sample.people]
    return PanelFile(keys, document, proposals, panel, sample, topics)


def _without_markup(table: Table, told: Iterable[str]) -> Table:
    """A survey platform exports each chosen option with its HTML, and agents are told some."""
    rows = {line: list(row) for line, row in table.rows.items()}
    labels = dict(table.labels)
    for column in dict.fromkeys(filter(None, map(table.find, told))):
        place = table.header.index(column)
        for line, cell in table.cells(column).items():
            if cell:
                rows[line][place] = _shown(cell, table, line, column)
        labels[column] = {
            code: _shown(label, table, None, column)
            for code, label in labels.get(column, {}).items()
        }
    return replace(table, rows=rows, labels=labels)


def _shown(text: str, table: Table, line: int | None, column: str) -> str:
    try:
        return as_shown(text)
    except InputError as error:
        raise table.error(str(error), line, column) from error


def _question(keys: PanelKeys, own: Proposal, table: Table) -> Question:
    where = "write '{} to {}' for this item in a column 'scale' of the items' file"
    after = table.find(keys.later(own.item)) if keys.after else None
    return Question(own.item, after, Scale(keys.scale, keys.ends or (), own.scale, where))


def _proposals(path: Path) -> dict[str, Proposal]:
    table = read_table(path, ["item", "proposal"])
    table.data = [{k: row[k] for k in Proposal.model_fields if row.get(k)} for row in table.data]
    proposals = validate(Annotated[tuple[Proposal, ...], Field(min_length=1)], table)  # type: ignore[arg-type,var-annotated]
    if twice := repeated(own.item.lower() for own in proposals):
        raise table.error((), f"the item '{twice}' is there twice. Remove one.")
    for n, own in enumerate(proposals):
        if own.proposal.lower() == (own.opposite or "").lower():
            raise table.error((n, "opposite"), "this is the proposal again. Write its opposite.")
    return {own.item.lower(): own for own in proposals}


def _warn(keys: PanelKeys, table: Table, sample: Sample, panel: Panel) -> None:
    """Say what may be a slip, and may as well be true."""
    if count := sample.without_group:
        log.warning("%s: %d people have no group, and are left out.", table.name, count)
    if keys.table and (count := sample.tables.count("")):
        log.warning("%s: %d people have no table, and get no agent.", table.name, count)
    for kind, names in ("group", [own.group for own in sample.people]), ("table", sample.tables):
        if lone := [name for name, count in Counter(names).items() if name and count == 1]:
            log.warning(
                "%s: one person alone has the %s '%s'. Check it.", table.name, kind, lone[0]
            )
    for name in panel.described:
        cells = {own.covariates.get(name, "") for own in sample.people}
        numbers = sorted(int(cell) for cell in cells if cell.isdecimal())
        if numbers and numbers[-1] <= _HIGHEST_CODE and name not in map(table.find, keys.labels):
            log.warning(
                "%s: agents are told the bare numbers in '%s'. If they are codes, they tell an "
                "agent nothing. Name them, as in labels: {%s: {%d: ...}}.",
                table.name,
                name,
                name,
                numbers[0],
            )
