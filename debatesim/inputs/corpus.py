"""A user's own training data: texts, conversations or preference pairs, in any kind of file."""

import io
import logging
from dataclasses import replace
from pathlib import Path

from debatesim.design.schema import one_spelling, repeated
from debatesim.inputs import json_rows, tables
from debatesim.inputs.corpus_rows import CHATS, EXCHANGES, SHAPES, Entry, Row, entries_of
from debatesim.inputs.files import Document, Place, read_bytes, read_text
from debatesim.inputs.markup import as_shown
from debatesim.people.table import folded
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

_HEADERS = [("chosen", "rejected"), *EXCHANGES, ("text",), *((key,) for key in CHATS)]
_PROSE = {"text", "question", "answer"}  # in a table these may come from a survey, with its HTML


def read_corpus(path: Path, toward: str | None = None) -> tuple[Entry, ...]:
    """`toward` is the group that is trained toward, which no other column may seem to pick."""
    document, place = _document(path)
    given = document.data[place[0]] if place else document.data
    rows, entries, undesirable = [], [], 0
    for index, raw in enumerate(given if isinstance(given, list) else [given]):
        with document.at((*place, index)):
            rows.append(row := _folded(raw))
            # As trl marks the answers that a model should avoid.
            if "completion" in row and str(row.get("label")).lower() in ("false", "0"):
                undesirable += 1
                continue
            group = folded(str(row["group"])) if "group" in row else None
            where = document.where((*place, index))
            entries += [replace(own, group=group, where=where) for own in entries_of(row)]
    if undesirable:
        log.info("%s: rows whose 'label' is false are left out (%d).", path, undesirable)
    if not entries:
        raise InputError(f"{path} has no texts. Add some.")
    spelt = one_spelling(entry.group for entry in entries if entry.group)
    if toward and not spelt:
        _refuse_unnamed_groups(path, rows, folded(toward))
    return tuple(replace(entry, group=spelt.get(entry.group or "")) for entry in entries)


def _document(path: Path) -> tuple[Document, Place]:
    suffix = path.suffix.lower()
    if suffix in json_rows.SUFFIXES:
        return json_rows.read_json_rows(path, ("data", "train"))
    if suffix in tables.SUFFIXES:
        return _table(path), ()
    if suffix == ".parquet":
        return _parquet(path), ()
    if suffix in (".txt", ".md"):
        return _paragraphs(path), ()
    raise InputError(
        f"{path}: a corpus is .txt, .json, .jsonl, .parquet, .csv or .xlsx. Save it as one."
    )


def _table(path: Path) -> Document:
    columns = ""
    for header in _HEADERS:
        try:
            document = tables.read_table(path, header)
        except tables.NoHeaderError as error:
            columns = error.columns
            continue
        for index, row in enumerate(document.data):
            for key in _PROSE.intersection(row):
                with document.at((index, key)):
                    row[key] = as_shown(row[key])
        return document
    raise InputError(f"{path}: each row needs {SHAPES}. {columns}")


def _parquet(path: Path) -> Document:
    import pyarrow
    from pyarrow import parquet

    try:
        rows = parquet.read_table(io.BytesIO(read_bytes(path))).to_pylist()
    except (OSError, pyarrow.ArrowException) as error:
        raise InputError(
            f"{path} is not a Parquet file that can be read. Save it again."
        ) from error
    return Document(str(path), rows, {(index,): index + 1 for index in range(len(rows))})


def _paragraphs(path: Path) -> Document:
    """Or lines, where no blank line parts them."""
    text = "\n".join(map(str.strip, read_text(path).split("\n")))
    gap = "\n\n" if "\n\n" in text.strip() else "\n"
    document, line = Document(str(path), []), 1
    for part in text.split(gap):
        if part.strip():
            document.lines[len(document.data),] = line + part.startswith("\n")
            with document.at((len(document.data),)):
                document.data.append({"text": as_shown(part)})
        line += (part + gap).count("\n")
    return document


def _folded(raw: object) -> Row:
    """Keys count whatever their capitals, as a table's columns do. Empty values are left out."""
    if isinstance(raw, str):
        raw = {"text": raw}
    if not isinstance(raw, dict):
        raise InputError('write each row as an object, such as {"text": "..."}.')
    filled = [
        (folded(key), value)
        for key, value in raw.items()
        if (value.strip() if isinstance(value, str) else value not in (None, []))
    ]
    if twice := repeated(key for key, _ in filled):
        raise InputError(f"'{twice}' is given twice, in other capitals. Keep one.")
    return dict(filled)


def _refuse_unnamed_groups(path: Path, rows: list[Row], toward: str) -> None:
    """Under a name such as `party`, both groups' texts would train one adapter."""
    texts = {key for header in _HEADERS for key in header}
    values: dict[str, set[str]] = {}
    for row in rows:
        for key in row.keys() - texts:
            if isinstance(row[key], str):
                values.setdefault(key, set()).add(folded(row[key]))
    for key, seen in sorted(values.items()):
        names_groups = key in ("party", "groups") or seen & {toward, f"{toward}s"}
        if names_groups and len(seen) > 1:
            raise InputError(
                f"{path}: '{key}' seems to say whose each text is, but only 'group' picks the "
                f"rows. Rename it to 'group', with '{toward}' as one of its values, or remove it "
                "to train on all rows."
            )
