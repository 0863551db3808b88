"""A user's own training data: texts, or questions with answers."""

from pathlib import Path
from typing import Self

from pydantic import ConfigDict, model_validator

from debatesim.design.schema import Key, Prose, Schema, one_spelling
from debatesim.inputs import tables
from debatesim.inputs.files import Document, read_json_lines, read_text
from debatesim.inputs.validation import validate
from debatesim.support.errors import InputError


class Entry(Schema):
    model_config = ConfigDict(extra="ignore")

    text: Prose | None = None
    question: Prose | None = None
    answer: Prose | None = None
    group: Key | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.question) != bool(self.answer) or bool(self.text) == bool(self.answer):
            raise ValueError("give a 'text', or else a 'question' and its 'answer'.")
        return self


def read_corpus(path: Path) -> tuple[Entry, ...]:
    suffix = path.suffix.lower()
    if suffix in tables.SUFFIXES:
        document = tables.read_table(path, ["text"], otherwise=["question", "answer"])
        document.data = [{key: row[key] for key in row if row[key]} for row in document.data]
    elif suffix in (".jsonl", ".ndjson"):
        document = read_json_lines(path)
    elif suffix in (".txt", ".md"):
        # Paragraphs, or lines where no blank line parts them.
        text = "\n".join(map(str.strip, read_text(path).strip().split("\n")))
        parts = text.split("\n\n" if "\n\n" in text else "\n")
        document = Document(str(path), [{"text": part} for part in parts if part.strip()])
    else:
        raise InputError(f"{path}: a corpus is .txt, .jsonl, .csv or .xlsx. Save it as one.")
    entries = validate(tuple[Entry, ...], document)
    if not entries:
        raise InputError(f"{path} has no texts. Add some.")
    spelt = one_spelling(entry.group for entry in entries if entry.group)
    return tuple(e.model_copy(update={"group": e.group and spelt[e.group]}) for e in entries)
