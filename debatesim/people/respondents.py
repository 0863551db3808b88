"""The respondents in a survey table."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field, field_validator

from debatesim.design.panel import Respondent
from debatesim.design.schema import Line, ProseLine, Schema, Several, one_spelling
from debatesim.people.codebook import Codebook, as_number, plain_code
from debatesim.people.scales import Scale, ratings
from debatesim.people.table import Table, folded
from debatesim.support.errors import suggest

log = logging.getLogger(__name__)

_ALL, _ANSWERS = "*", "answers"  # in `missing` and `labels`: every column, and every item's
# Qualtrics' previews, tests and spam, as its exports give them in words and in numbers.
_NOT_PEOPLE = {"survey preview", "survey test", "offline survey preview"}
_NOT_PEOPLE |= {"spam", "survey preview spam", "imported spam"}
_NOT_PEOPLE_CODES = {"1", "2", "8", "9", "12", "17"}
QUALTRICS = ("Status", "ResponseId", "StartDate")


class TableKeys(Schema):
    """What every description of a table of people can say."""

    group: Line  # this and the next name columns
    weight: Line | None = None
    groups: dict[Line, ProseLine] | None = None  # codes in the group column, and their groups
    missing: dict[Line, Several[Line]] = Field(default_factory=dict)  # by column
    labels: dict[Line, dict[Line, ProseLine]] = Field(default_factory=dict)  # by column and code

    @property
    def columns(self) -> list[str]:
        """Those that are read if the table has them."""
        return [*self.missing, *self.labels, *QUALTRICS]

    @field_validator("missing", mode="before")
    @classmethod
    def _by_column(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {_ALL: given}


@dataclass(frozen=True)
class Question:
    """An item's columns."""

    before: str
    after: str | None
    scale: Scale


@dataclass(frozen=True)
class Sample:
    """Those who have a group."""

    people: tuple[Respondent, ...]
    weights: list[float]  # one for each of them, as are the tables
    tables: list[str]  # "" for one who sat at none
    names: dict[str, str]  # each group's, with its capitals
    without_group: int


def read_respondents(
    table: Table,
    keys: TableKeys,
    questions: Mapping[str, Question],
    *,
    ids: str | None = None,
    seats: str | None = None,
    described: Collection[str] = (),
    kept: Collection[str] = (),
) -> Sample:
    """`questions` are by item. The other arguments name columns; `kept` become covariates."""
    for name in {*keys.missing, *keys.labels} - {_ALL}:
        if name != _ANSWERS and not table.find(name):
            hint = suggest(name, [_ANSWERS, *table.header])
            raise table.error(f"'missing' or 'labels' names '{name}', which is no column. {hint}")
    own_ids = {line: str(number) for number, line in enumerate(table.rows, 1)}
    table = only_people(table)
    groups = _groups(codebook(table, keys, keys.group), keys.groups or {})
    table = replace(table, rows={line: row for line, row in table.rows.items() if groups[line]})
    if not table.rows:
        raise table.error(f"nobody has a group in the column '{keys.group}'.")

    before, after = {}, {}
    for item, question in questions.items():
        waves = filter(None, [question.before, question.after])
        columns = [codebook(table, keys, wave, question.before) for wave in waves]
        before[item], *later = ratings(columns, question.scale)
        if later:
            after[item] = later[0]

    covariates = {}
    for name in sorted({codebook(table, keys, name).name for name in kept}, key=table.header.index):
        column = codebook(table, keys, name)
        told = name in map(table.find, described)
        covariates[name] = column.facts() if told else column.read(column.text)

    if ids:
        own_ids = _ids(codebook(table, keys, ids))
    people = tuple(
        Respondent(
            id=own_ids[line],
            group=groups[line].lower(),
            covariates=_row(covariates, line),
            before=_row(before, line),
            after=_row(after, line),
        )
        for line in table.rows
    )
    return Sample(
        people,
        weights=_weights(codebook(table, keys, keys.weight)) if keys.weight else [1] * len(people),
        tables=_tables(codebook(table, keys, seats)) if seats else [""] * len(people),
        names={group.lower(): group for group in groups.values() if group},
        without_group=len(groups) - len(people),
    )


def read_choices(table: Table, options: Mapping[str, Sequence[str]]) -> list[tuple[str, list[int]]]:
    """For each person who chose an option in every column: their group, and the options' places."""
    table, keys = only_people(table), TableKeys(group="group")
    chosen = [_choices(codebook(table, keys, name), own) for name, own in options.items()]
    groups = _groups(codebook(table, keys, "group"), {}) if table.find("group") else {}
    return [
        (groups.get(line, "").lower(), [column[line] for column in chosen])
        for line in table.rows
        if all(line in column for column in chosen)
    ]


def codebook(table: Table, keys: TableKeys, name: str, item: str | None = None) -> Codebook:
    """The file's own labels, and what `keys` say of this column.

    A column of answers also takes what is said of all answers, and of its `item`'s first column.
    """
    name = table.find(name) or name
    labels = dict(table.labels.get(name, {}))
    missing: set[str] = set()
    for wanted in [_ANSWERS, table.find(item), name] if item else [name]:
        for key in {**keys.labels, **keys.missing}:
            if wanted in (key, table.find(key)):
                labels |= keys.labels.get(key, {})
                missing.update(keys.missing.get(key, ()))
    return Codebook(
        name,
        table,
        labels={plain_code(code): label for code, label in labels.items()},
        missing=set(map(plain_code, missing)),
        shared=set(map(plain_code, keys.missing.get(_ALL, ()))),
    )


def only_people(table: Table) -> Table:
    """Without the rows that Qualtrics marks as previews, tests or spam."""
    if not table.find("Status"):
        return table
    # In another program's file, a status of 1 may mean "complete".
    marks = _NOT_PEOPLE | _NOT_PEOPLE_CODES if all(map(table.find, QUALTRICS)) else _NOT_PEOPLE
    statuses = table.cells("Status")
    rows = {n: row for n, row in table.rows.items() if plain_code(statuses[n]) not in marks}
    if count := len(table.rows) - len(rows):
        log.info("%s: %d previews, tests or spam responses are left out.", table.name, count)
    return replace(table, rows=rows)


def _row(columns: Mapping[str, Mapping[int, Any]], line: int) -> dict[str, Any]:
    return {name: cells[line] for name, cells in columns.items() if cells[line] is not None}


def _groups(column: Codebook, given: Mapping[str, str]) -> dict[int, str]:
    """Each line's group, or "" for none."""
    names = {plain_code(code): name for code, name in given.items()}
    unused, unnamed = dict.fromkeys(names), set()

    def group(cell: str) -> str:
        for code in plain_code(cell), plain_code(column.label(cell)):
            if code in names:
                unused.pop(code, None)
                return names[code]
        text = column.category(cell)
        unnamed.add(plain_code(text))
        return text if as_number(text) is None else plain_code(text)

    groups = column.read(group)
    for code in sorted(unnamed):
        if code.endswith(".") and code[:-1] in {*unnamed, *names}:
            problem = f"'{code}' and '{code[:-1]}' would be two groups. Remove the full stop."
            raise column.table.error(problem, column=column.name)
    # A code that nobody has does no harm if everybody has one of the others.
    if unused and (others := unnamed - {""}):
        code = next(iter(unused))
        raise column.table.error(
            f"nobody has '{code}', which is under 'groups'. {suggest(code, others)}",
            column=column.name,
        )
    spelt = one_spelling(groups.values())
    # Capitals stay as each row has them.
    return {line: g if g.lower() == spelt[g].lower() else spelt[g] for line, g in groups.items()}


def _ids(column: Codebook) -> dict[int, str]:
    ids, seen = column.read(column.text), set()
    for line, own in ids.items():
        if not own or own in seen:
            raise column.table.error("give each respondent an id of their own.", line, column.name)
        seen.add(own)
    return ids


def _weights(column: Codebook) -> list[float]:
    def weight(cell: str) -> float:
        value = column.number(cell) or 0  # surveys leave it blank outside the weighted sample
        if value < 0:
            raise column.error(cell, "a weight cannot be below 0. Correct it.")
        return value

    return list(column.read(weight).values())


def _tables(column: Codebook) -> list[str]:
    return list(column.read(lambda c: "" if column.is_no_answer(c) else plain_code(c)).values())


def _choices(column: Codebook, options: Sequence[str]) -> dict[int, int]:
    """The place of each line's option, where there is one."""
    places = {folded(option): place for place, option in enumerate(options)}

    def place(cell: str) -> int | None:
        answer = folded(column.label(cell))
        if answer not in places and not column.is_no_answer(cell):
            raise column.error(
                cell,
                f"'{answer}' is not one of the item's labels. {suggest(answer, places)} Leave the "
                "cell blank for no answer.",
            )
        return places.get(answer)

    return {line: own for line, own in column.read(place).items() if own is not None}
