"""Tables from delimited text, Excel, SPSS or Stata, as rows of text."""

import csv
import io
import unicodedata
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from debatesim.inputs.files import MAX_BYTES, MAX_VALUES, Document, read_bytes, read_text
from debatesim.support.errors import InputError, require, suggest

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".sav", ".zsav", ".dta")
MAX_CELLS = 10 * MAX_VALUES
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_BROKEN = "\0"  # stands for a cell that has no value to read

Rows = Iterable[tuple[int, list[str] | None]]  # each with its line number


def read_table(path: Path, columns: Collection[str], otherwise: Collection[str] = ()) -> Document:
    """The rows below the first that names all `columns`, or else all of `otherwise`."""
    seen: set[str] = set()
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        found = _read_workbook(path, columns, seen)
    elif path.suffix.lower() in (".sav", ".zsav", ".dta"):
        found = _read_labelled(path, columns, seen)
    else:
        found = _read_delimited(path, columns, seen)
    if found is None and seen.intersection(otherwise):
        return read_table(path, otherwise)
    if found is None:
        lacking = [column for column in columns if column not in seen]
        near = suggest(lacking[0], seen) if lacking and len(seen) < 10_000 else ""
        hint = (
            near.replace("Did you mean", "Is it the one named") if near[:3] == "Did" else "Add one."
        )
        missing = f": '{lacking[0]}' is missing" if 0 < len(lacking) < len(columns) else ""
        raise InputError(
            f"{path} has no header line with the columns {', '.join(columns)}{missing}. {hint}"
        )
    return found


def _read_labelled(path: Path, columns: Collection[str], seen: set[str]) -> Document | None:
    """SPSS or Stata. A cell shows its value label, and one declared missing is blank."""
    require("spss", f"Reading {path.name}", "pyreadstat")
    import pyreadstat

    read_bytes(path)  # for its limit and its messages
    read = pyreadstat.read_dta if path.suffix.lower() == ".dta" else pyreadstat.read_sav
    try:
        values, about = read(str(path), output_format="dict")
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise InputError(f"{path} cannot be read ({error}). Save it again, or as .csv.") from error
    document, names = Document(str(path), []), {name.lower(): name for name in values}
    seen.update(names)
    document.spelt = names
    for index, cells in enumerate(zip(*values.values(), strict=True)):
        row = {}
        for (column, name), value in zip(names.items(), cells, strict=True):
            row[column] = "" if value is None or value != value else _plain(value).strip()
            if label := about.variable_value_labels.get(name, {}).get(value):
                document.codes[index, column], row[column] = row[column], _plain(label).strip()
        document.lines[index,] = index + 1
        document.data.append(row)
    return document if set(columns) <= set(names) else None


def _is_question_row(names: Sequence[str], header: Sequence[str]) -> bool:
    """In Qualtrics' workbooks that row comes alone, and is known by its standard columns."""
    return not {("startdate", "start date"), ("responseid", "response id")}.isdisjoint(
        zip(header, names, strict=False)
    )


def _read_delimited(path: Path, columns: Collection[str], seen: set[str]) -> Document | None:
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)
    # With one column every delimiter finds the header, and the rows decide.
    failure: InputError | None = None
    for delimiter in ",;\t|":
        document = Document(str(path), [], delimiter=delimiter)
        try:
            if _fill(document, _split(text, delimiter), columns, seen):
                return document
        except InputError as error:
            failure = failure or error
    if failure:
        raise failure
    return None


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its line. None stands for one whose quotes do not pair up, and ends them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        yield line, None


def _fill(document: Document, rows: Rows, columns: Collection[str], seen: set[str]) -> bool:
    """Put the rows under the header into the document. False if there is no such header."""
    header = None
    for line, row in rows:
        cells = [cell.strip() for cell in row or ()]
        names = [" ".join(cell.lower().split()) for cell in cells]
        at = f"{document.name}, line {line}"
        if header is None:
            seen.update(names if line <= 20 else ())
            header = names if set(columns) <= set(names) else None
            document.spelt = dict(zip(names, cells, strict=True))
            if header and any(header.count(column) > 1 for column in columns):
                raise InputError(f"{at}: a column is named twice. Keep one.")
        elif row is None:
            raise InputError(
                f"{at}: the quotes do not pair up. Put double quotes around the whole cell, and "
                'write a quote inside it as "".'
            )
        elif any(name.startswith('{"importid"') for name in names) and len(document.data) < 2:
            document.data.clear()  # Qualtrics has this row, and one of question texts before it
        elif any(cells) and names not in (header, ["```"]) and not _is_question_row(names, header):
            # A spreadsheet's cells cannot run into each other, so there it is only a note.
            beyond = cells[max(i for i, name in enumerate(header) if name) + 1 :]
            if document.delimiter and any(beyond):
                raise InputError(
                    f"{at}: more cells than the header has names. Put double quotes around "
                    f"text that contains {document.delimiter!r}."
                )
            document.lines[len(document.data),] = line
            document.data.append(dict(zip(header, cells, strict=False)))
    return header is not None


def _read_workbook(path: Path, columns: Collection[str], seen: set[str]) -> Document | None:
    found = []
    for title, rows in _sheets(path).items():
        document = Document(f"{path}, sheet '{title}'", [])
        if _fill(document, enumerate(rows, 1), columns, seen) and document.data:
            found.append((title, document))
    if len(found) > 1:
        raise InputError(
            f"{path}: the sheets '{found[0][0]}' and '{found[1][0]}' both hold such a table. Keep "
            "one, or put all rows on one sheet."
        )
    for _, document in found:
        for index, row in enumerate(document.data):
            if broken := next((c for c in columns if row.get(c, "").startswith(_BROKEN)), None):
                raise document.error(
                    (index, broken),
                    "this cell is an error, or a formula without a saved result. Mend it, or "
                    "open and save the file in a spreadsheet.",
                )
    return found[0][1] if found else None


def _sheets(path: Path) -> dict[str, list[list[str]]]:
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
                    if count > MAX_CELLS:
                        raise InputError(f"{path} has over {MAX_CELLS:,} cells. Split it.")
    except InputError:
        raise
    except Exception as error:  # a damaged archive fails in any of its parsers
        raise InputError(
            f"{path} is not an Excel workbook that can be read: it is damaged, has a password, or "
            "is another kind of file. Save it again as .xlsx or .csv."
        ) from error
    return sheets


def _text(cell: Any, written: Any) -> str:
    value = cell.value
    unsaved = value is None and written.data_type == "f" and cell.data_type != "str"
    if cell.data_type == "e" or unsaved:
        return _BROKEN
    return "" if value is None else _plain(value).replace("_x000D_", "")


def _plain(value: Any) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return unicodedata.normalize("NFC", str(int(value) if whole else value).replace("\r\n", "\n"))
