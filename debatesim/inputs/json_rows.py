"""Rows in a JSON file: a list, or one on each line. Programs write either under either suffix."""

import json
import re
from pathlib import Path

from debatesim.inputs.files import Document, Place, read_json, read_json_lines, read_text

SUFFIXES = (".json", ".jsonl", ".ndjson")
_BETWEEN_ROWS = re.compile(r"[\s,]*")


def read_json_rows(path: Path, keys: tuple[str, ...]) -> tuple[Document, Place]:
    """The file, and the place of its rows. An object may hold them under one of `keys`."""
    text = read_text(path)
    start = text.lstrip()
    if path.suffix.lower() == ".json":
        by_line = bool(re.match(r"\{.*\}[ \t]*\n\s*\{", start))
    else:
        by_line = not start.startswith("[")
    if by_line:
        return read_json_lines(path), ()
    document = read_json(path)
    if isinstance(document.data, list):
        _note_lines(document, (), text, text.index("[") + 1)
    elif isinstance(document.data, dict):
        for key in keys:
            if isinstance(document.data.get(key), list):
                if opening := re.search(rf'"{key}"\s*:\s*\[', text):
                    _note_lines(document, (key,), text, opening.end())
                return document, (key,)
        document.data = [document.data]
    return document, ()


def _note_lines(document: Document, place: Place, text: str, at: int) -> None:
    """The line of each row of the list that opens before `at`, for messages."""
    decoder, line, counted, index = json.JSONDecoder(), 1, 0, 0
    while gap := _BETWEEN_ROWS.match(text, at):
        try:
            _, at = decoder.raw_decode(text, gap.end())
        except ValueError:  # the end of the list
            return
        line += text.count("\n", counted, gap.end())
        document.lines[*place, index] = line
        counted, index = gap.end(), index + 1
