"""The experiment that is being read, and the files that it names."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from debatesim.design.models import Model
from debatesim.inputs.files import Document, Place, read_text
from debatesim.inputs.models import located
from debatesim.support.errors import InputError

_FILE_NAME = re.compile(r"[^\n]+\.(md|txt|pdf|docx?|rtf|odt)", re.IGNORECASE)


def names_file(text: str) -> bool:
    return bool(_FILE_NAME.fullmatch(text))


@dataclass(frozen=True)
class Source:
    document: Document
    home: Path

    def error(self, place: Place, problem: object) -> InputError:
        return self.document.error(place, problem)

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Add this place in the experiment file to any input error inside the block."""
        try:
            yield
        except InputError as error:
            raise self.error(place, error) from error

    def models(
        self, models: tuple[Model, ...], place: Place, parent: Model | None
    ) -> tuple[Model, ...]:
        with self.at(place):
            return tuple(located(model, self.home, parent) for model in models)

    def text(self, given: str, place: Place) -> str:
        """The text itself, or that of the file which it names."""
        if not (names_file(given) or os.path.isfile(self.home / given)):
            return given
        with self.at(place):
            text = read_text(self.home / Path(given).expanduser()).strip()
        if not text:
            raise self.error(place, f"{given} is empty.")
        return text
