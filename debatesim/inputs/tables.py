"""Tables from delimited text, Excel, SPSS or Stata, as rows of text."""

import csv
import io
import logging
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from debatesim.inputs.files import (
    MAX_BYTES,
    MAX_LINES,
    MAX_VALUES,
    Document,
    read_bytes,
    read_text,
    refuse_many_lines,
)
from debatesim.people.table import UNSAVED, Table, folded
from debatesim.support.errors import InputError, require

log = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".sav", ".zsav", ".dta")
MAX_CELLS = 10 * MAX_VALUES
MAX_COLUMNS = 100_000
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_LAST_HEADER_LINE = 1_000
_MOST_LISTED = 12

Rows = Iterable[tuple[int, list[str] | None]]  # each with its line number


class NoHeaderError(InputError):
    columns = ""  # sentences on the columns that the table has instead


@dataclass
class _Search:
    """What is sought in a file, and what was seen in place of its header."""

    needed: set[str]
    most_rows: int
    seen: set[str] = field(default_factory=set)  # all names in its first lines
    headers: list[tuple[int, list[str]]] = field(default_factory=list)  # those lines, by number

    def has_header(self, line: int, cells: list[str]) -> bool:
        names = set(map(folded, cells))
        if line <= 20:
            self.seen |= names
            self.headers.append((line, list(filter(None, cells))))
        return self.needed <= names

    def likely_header(self) -> list[str]:
        """The first line with several cells, as the delimiter that gives the most splits it."""
        wide = [(-line, len(cells), cells) for line, cells in self.headers if len(cells) > 1]
        alone = next((cells for _, cells in self.headers if cells), [])
        return max(wide)[-1] if wide else alone

    def refuse_rows(self, name: object, count: int) -> None:
        if count > self.most_rows:
            raise InputError(f"{name} has over {self.most_rows:,} rows. Split it.")


def read_table(path: Path, columns: Collection[str], most_rows: int = MAX_LINES) -> Document:
    """A dict for each row, by the columns' names in small letters.

    Cells show their labels, and R's NA is an empty cell.
    """
    table = open_table(path, columns, most_rows=most_rows)
    _refuse_many_cells(path, len(table.rows) * len(table.header))
    document = Document(table.name, [], home=path.parent)
    names = list(map(folded, table.header))
    for name in filter(table.find, columns):
        if names.count(name) > 1:
            raise table.error(f"the column '{name}' is named twice. Keep one.")
        table.cells(name)  # refuses a spreadsheet's errors
    for index, (line, cells) in enumerate(table.rows.items()):
        document.lines[index,] = line
        row = {}
        for name, spelt, cell in zip(names, table.header, cells, strict=False):
            label = table.labels.get(spelt, {}).get(cell, cell)
            row[name] = "" if label == "NA" else label
        document.data.append(row)
    return document


def open_table(
    path: Path,
    columns: Collection[str],
    optional: Collection[str] | None = None,
    most_rows: int = MAX_LINES,
) -> Table:
    """The rows below the first that names all `columns`.

    With `optional`, any column that is in neither list may be left unread.
    """
    search = _Search(set(map(folded, columns)), most_rows)
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        found = _read_workbook(path, search)
    elif path.suffix.lower() in (".sav", ".zsav", ".dta"):
        found = _read_labelled(path, search, optional)
    else:
        found = _read_delimited(path, search)
    if found is None:
        raise _no_header(path, list(dict.fromkeys(map(folded, columns))), search)
    return found


def _no_header(path: Path, columns: list[str], search: _Search) -> InputError:
    lacking = [column for column in columns if column not in search.seen]
    missing = f": '{lacking[0]}' is missing" if 0 < len(lacking) < len(columns) else ""
    near = []
    if lacking and len(search.seen) < 10_000:
        near = get_close_matches(lacking[0], search.seen)
    guess = f"Is it the one named '{near[0]}'? " if near else ""
    if header := search.likely_header():
        listed = [name[:30] for name in header[:_MOST_LISTED]]
        if len(header) > _MOST_LISTED:
            listed.append("...")
        hint = (
            f"Its columns are: {', '.join(listed)}. Rename those that you mean, or add a header "
            "line if it has none."
        )
    else:
        hint = "Add a header line."
    error = NoHeaderError(
        f"{path} has no header line with the columns {', '.join(columns)}{missing}. {guess}{hint}"
    )
    error.columns = hint
    return error


def _refuse_many_cells(path: Path, count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"{path} has over {MAX_CELLS:,} cells. Split it.")


def _read_labelled(path: Path, search: _Search, optional: Collection[str] | None) -> Table | None:
    """SPSS or Stata. A cell that is declared missing is blank, and its code has no label."""
    require("spss", f"Reading {path.name}", "pyreadstat")
    import pyreadstat

    read_bytes(path)  # for its limit and its messages
    stata, legacy = path.suffix.lower() == ".dta", []

    def read(**options: Any) -> Any:
        reader = pyreadstat.read_dta if stata else pyreadstat.read_sav
        # Stata's files state no encoding or a wrong one. Latin-1 hands over their bytes.
        encoding = "iso-8859-1" if stata else None
        try:
            return reader(str(path), output_format="dict", encoding=encoding, **options)
        except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
            raise InputError(f"{path} cannot be read ({error}). Save it again.") from error
        except (OverflowError, ValueError) as error:
            raise InputError(f"{path} has a date that is out of range. Empty it.") from error

    def text(value: Any) -> str:
        if stata and isinstance(value, str):
            data = value.encode("iso-8859-1")
            try:
                value = data.decode()
            except UnicodeDecodeError:
                legacy.append(value := data.decode("windows-1252", "replace"))
        return "" if value is None or value != value else _plain(value).strip()

    _, about = read(metadataonly=True, user_missing=True)
    names = {name: folded(text(name)) for name in about.column_names}
    if not search.has_header(1, list(names.values())):
        return None
    wanted = search.seen if optional is None else search.needed | set(map(folded, optional))
    used = [name for name in names if names[name] in wanted]
    search.refuse_rows(path, about.number_rows or 0)
    _refuse_many_cells(path, (about.number_rows or 0) * len(used))
    # Where all columns are read, none of them is used as a date.
    values, _ = read(usecols=used, disable_datetime_conversion=optional is None)
    labels = {
        text(name): {
            text(code): text(label)
            for code, label in about.variable_value_labels.get(name, {}).items()
            if not any(own["lo"] <= code <= own["hi"] for own in about.missing_ranges.get(name, ()))
            if label.strip()
        }
        for name in values
    }
    rows = [list(map(text, row)) for row in zip(*values.values(), strict=True)]
    if legacy:
        log.warning("%s is not UTF-8. Is this right, in Windows-1252? %s", path, legacy[0])
    return Table(str(path), list(labels), dict(enumerate(rows, 1)), labels)


def _read_delimited(path: Path, search: _Search) -> Table | None:
    text = read_text(path)
    refuse_many_lines(text, path)
    csv.field_size_limit(MAX_BYTES)
    # With one column every delimiter finds the header, and the rows decide.
    failure: InputError | None = None
    for delimiter in ",;\t|":
        rows = _split(_lines(text, delimiter, path), delimiter)
        try:
            if table := _under_header(str(path), rows, search, delimiter):
                return table
        except InputError as error:
            failure = failure or error
    if failure:
        raise failure
    return None


def _lines(text: str, delimiter: str, path: Path) -> Iterator[str]:
    """One at a time, since StringIO would hold the text again at four times its size."""
    for number, found in enumerate(re.finditer(r".+\n?|\n", text), 1):
        if found[0].count(delimiter) >= MAX_COLUMNS:
            raise InputError(f"{path}, line {number}: over {MAX_COLUMNS:,} columns. Split it.")
        yield found[0]


def _split(lines: Iterable[str], delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its line. None stands for one whose quotes do not pair up, and ends them."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        yield line, None


def _under_header(name: str, rows: Rows, search: _Search, delimiter: str = "") -> Table | None:
    """The table below the first row that has the needed names, if there is such a row."""
    header: list[str] = []
    body: dict[int, list[str]] = {}
    for line, row in rows:
        cells = [cell.strip() for cell in row or ()]
        names = list(map(folded, cells))
        if not header:
            if search.has_header(line, cells):
                header, repeat = cells, names
            elif line >= _LAST_HEADER_LINE:
                break
        elif row is None:
            raise InputError(
                f"{name}, line {line}: the quotes do not pair up. Put double quotes around the "
                'whole cell, and write a quote inside it as "".'
            )
        elif len(body) < 2 and any(own.startswith(('{"importid"', "{'importid'")) for own in names):
            body.clear()  # Qualtrics has this row, and one of question texts before it
        elif not body and {"startdate", "responseid"} & {own.replace(" ", "") for own in names}:
            continue  # in its workbooks, the question texts come alone
        elif any(cells) and names not in (repeat, ["```"]):
            # A spreadsheet's cells cannot run into each other, so there it is only a note.
            beyond = cells[max(i for i, own in enumerate(header) if own) + 1 :]
            if delimiter and any(beyond):
                raise InputError(
                    f"{name}, line {line}: more cells than the header has names. Put double "
                    f"quotes around text that contains {delimiter!r}."
                )
            body[line] = cells
            search.refuse_rows(name, len(body))
    return Table(name, header, body, delimiter=delimiter) if header else None


def _read_workbook(path: Path, search: _Search) -> Table | None:
    found = {}
    for title, rows in _sheets(path, search).items():
        table = _under_header(f"{path}, sheet '{title}'", enumerate(rows, 1), search)
        if table and table.rows:
            found[title] = table
    if len(found) > 1:
        first, second, *_ = found
        raise InputError(
            f"{path}: the sheets '{first}' and '{second}' both hold such a table. Keep one, or put "
            "all rows on one sheet."
        )
    return next(iter(found.values()), None)


def _sheets(path: Path, search: _Search) -> dict[str, list[list[str]]]:
    """Not pandas, which reads an unsaved formula as blank and pads a sheet before any limit."""
    import openpyxl

    data, count = io.BytesIO(read_bytes(path)), 0
    sheets: dict[str, list[list[str]]] = {}
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path} unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB. Split it.")
        with warnings.catch_warnings(action="ignore"):  # about styles and other looks
            books = [openpyxl.load_workbook(data, True, data_only=only) for only in (True, False)]
            for values, formulas in zip(*(book.worksheets for book in books), strict=True):
                rows = sheets[values.title] = []
                for sheet in (values, formulas):
                    sheet.reset_dimensions()  # the stated size can be wrong
                for pair in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
                    rows.append([_text(*cells) for cells in zip(*pair, strict=True)])
                    count += len(rows[-1]) + 1
                    _refuse_many_cells(path, count)
                    if len(rows) == search.most_rows + _LAST_HEADER_LINE:
                        # Refuses a table that is too long, without reading the rest of it.
                        _under_header(str(path), enumerate(rows, 1), search)
    except InputError:
        raise
    except Exception as error:  # a damaged archive fails in any of its parsers
        raise InputError(
            f"{path} is not an Excel workbook that can be read: it is damaged, has a password, or "
            "is another kind of file. Save it again as .xlsx or .csv."
        ) from error
    return sheets


def _text(cell: Any, written: Any) -> str:
    if cell.value is not None:
        return _plain(cell.value).replace("_x000D_", "")
    return UNSAVED if written.data_type == "f" and cell.data_type != "str" else ""


def _plain(value: Any) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return unicodedata.normalize("NFC", str(int(value) if whole else value).replace("\r\n", "\n"))
