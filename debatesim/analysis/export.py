"""Tables as files."""

from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from debatesim.disk import write_whole
from debatesim.errors import InputError, suggest

if TYPE_CHECKING:
    from debatesim.analysis.run import Run

TABLES = ("surveys", "turns")
FORMATS = ("csv", "jsonl", "parquet")


def table_of(run: "Run", name: str) -> pd.DataFrame:
    if name not in TABLES:
        raise InputError(f"There is no table '{name}'. {suggest(name, TABLES)}")
    return run.surveys if name == "surveys" else run.turns


def as_csv(table: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    safe = table.copy()
    for column in table.select_dtypes(exclude=["number", "bool"]):
        safe[column] = table[column].str.replace(r"^([=+\-@\t\r])", r"'\1", regex=True)
    return safe.to_csv(index=False, lineterminator="\n")


def encode(table: pd.DataFrame, format: str) -> bytes:
    if format == "csv":
        return as_csv(table).encode()
    if format == "jsonl":
        return table.to_json(orient="records", lines=True).encode() if len(table) else b""
    if format == "parquet":
        return table.to_parquet(index=False)
    raise InputError(f"There is no format '{format}'. {suggest(format, FORMATS)}")


def save(table: pd.DataFrame, out: Path, format: str | None) -> None:
    format = format or out.suffix.lower().lstrip(".") or "csv"
    content = encode(table, format)
    # Without the mark Excel reads UTF-8 as Windows-1252. Plain ASCII needs none.
    mark = "\ufeff".encode() if format == "csv" and not content.isascii() else b""
    write_whole(out, mark + content)
