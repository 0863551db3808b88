"""Tables as files."""

import csv
import io
import re
from pathlib import Path
from typing import Any

import pandas as pd

from debatesim.analysis.columns import as_texts
from debatesim.reporting.formatting import readable, with_plain_names
from debatesim.support.disk import write_whole
from debatesim.support.errors import InputError, suggest
from debatesim.support.terminal import printable

FORMATS = ("csv", "jsonl", "parquet", "xlsx", "md", "tex")
_MARKUP = re.compile(r"([\\`*_\[\]<>|$&~])")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EXCEL_ROWS, _EXCEL_CHARACTERS = 1_048_575, 32_767


def as_text(cell: str) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_csv(table: pd.DataFrame) -> str:
    safe = table.copy()
    for column in table.select_dtypes(exclude=["number", "bool"]):
        safe[column] = table[column].map(as_text, na_action="ignore")
    safe = safe.rename(columns=as_text)
    text = safe.to_csv(index=False, lineterminator="\n")
    # A bare carriage return would go unquoted, and readers take it for the end of a row.
    if "\r" in text:
        return safe.to_csv(index=False, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    return text


def as_workbook(table: pd.DataFrame) -> bytes:
    """Cells have types here, so Excel reads them alike whatever its language and decimal sign."""
    import openpyxl
    from openpyxl.cell.cell import WriteOnlyCell

    texts = table.select_dtypes(exclude=["number", "bool"])
    if len(table) > _EXCEL_ROWS or any(
        (texts[c].str.len() > _EXCEL_CHARACTERS).any() for c in texts
    ):
        raise InputError("This table is more than Excel can hold. Export it as csv or parquet.")
    book, stream = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return None if pd.isna(value) else value
        text = WriteOnlyCell(sheet, _NOT_XML.sub("\ufffd", value))
        text.data_type = "s"  # never a formula
        return text

    for row in [tuple(table.columns), *table.itertuples(index=False, name=None)]:
        sheet.append([cell(value) for value in row])
    book.save(stream)
    return stream.getvalue()


def for_print(table: pd.DataFrame, format: str) -> str:
    """Rounded, with each interval beside its estimate. Text stays text."""
    shown = readable(table).rename(columns=lambda name: _one_line(name.replace("_", " ")))
    shown = shown.map(_one_line)
    if format == "tex":
        # Without braces, LaTeX takes a bracket at the start of a row for an argument.
        latex = shown.style.hide().format(escape="latex").format_index(escape="latex", axis=1)
        text = re.sub(r"(?m)^\[", "{[}", latex.to_latex(hrules=True))
        return text.replace("<", r"\textless{}").replace(">", r"\textgreater{}")
    escaped = shown.map(plain_markdown).rename(columns=plain_markdown)
    return escaped.to_markdown(index=False, disable_numparse=True) + "\n"


def plain_markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\1", _one_line(text))


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def encode(table: pd.DataFrame, format: str) -> bytes:
    if format in ("md", "tex"):
        return for_print(with_plain_names(table), format).encode()
    # A cell of a file holds one value.
    lists = [name for name in table if table[name].dtype == object]
    table = table.assign(**{str(name): as_texts(table[name].map(_one_value)) for name in lists})
    if format == "csv":
        return as_csv(table).encode()
    if format == "jsonl":
        return table.to_json(orient="records", lines=True).encode() if len(table) else b""
    if format == "parquet":
        return table.to_parquet(index=False)
    if format == "xlsx":
        return as_workbook(table)
    raise InputError(f"There is no format '{format}'. {suggest(format, FORMATS)}")


def _one_value(cell: Any) -> Any:
    return ", ".join(cell) if isinstance(cell, list) else cell


def as_file(table: pd.DataFrame, format: str) -> bytes:
    content = encode(table, format)
    # Without the mark Excel reads UTF-8 as Windows-1252. Plain ASCII needs none.
    mark = "\ufeff".encode() if format == "csv" and not content.isascii() else b""
    return mark + content


def save(table: pd.DataFrame, out: Path, format: str | None, private: bool = False) -> None:
    format = format or out.suffix.lower().lstrip(".") or "csv"
    write_whole(out, as_file(table, format), private)
