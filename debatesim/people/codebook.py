"""What the cells of one column mean: its labels, and its codes for no answer."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from debatesim.design.schema import one_line
from debatesim.people.table import Table, folded
from debatesim.support.errors import InputError

T = TypeVar("T")

_BLANKS = ("", "na", "n/a", "nan", ".", "#null!")  # as people and programs write no answer
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?")
# Not "DK" alone, which is Denmark, nor "not sure", which is often the middle of a scale.
_NO_ANSWER = re.compile(
    r"\b(don.?t know|do not know|dk/(na|ref)|refused|refusal|no answer|can.?t choose|missing"
    r"|skipped|inapplicable|not (applicable|asked|answered|available)"
    r"|(prefer not|declined?) to \w+)\b"
)
_FILLER = re.compile(r"\([^()]*\)|\b(or|to answer|on web|dk|na)\b|[\W\d]")


def plain_code(cell: str) -> str:
    """Programs write the code 1 as 1.0, 1,00 or 01."""
    text = folded(unicodedata.normalize("NFKC", cell)).replace("\u2212", "-")
    return re.sub(r"^(-?)0*(\d+)(?:[.,]0*)?$", r"\1\2", text)


def as_number(text: str) -> float | None:
    code = plain_code(text)
    return float(code.replace(",", ".")) if _NUMBER.fullmatch(code) else None


def _says_no_answer(label: str) -> bool:
    """Whether that is all that it says, as "-8. Don't know/Refused (vol.)" does."""
    rest, found = _NO_ANSWER.subn("", label)
    return found > 0 and not _FILLER.sub("", rest)


@dataclass(frozen=True)
class Codebook:
    """Codes are kept as `plain_code` writes them."""

    name: str
    table: Table
    labels: Mapping[str, str]  # by code
    missing: Collection[str]  # codes and labels that were listed for this column
    shared: Collection[str]  # those listed for all columns, where a number may be a real value

    def read(self, meaning: Callable[[str], T]) -> dict[int, T]:
        """The meaning of each cell, by line."""
        cells = self.table.cells(self.name)
        meanings = {cell: meaning(cell) for cell in dict.fromkeys(cells.values())}
        return {line: meanings[cell] for line, cell in cells.items()}

    def label(self, cell: str) -> str:
        """The cell's label, or else the cell."""
        return self.labels.get(plain_code(cell), cell)

    def text(self, cell: str) -> str:
        """The cell as a person would write it, or "" if it is blank or listed for this column."""
        label = one_line(self.label(cell))
        if any(c in _BLANKS or c in self.missing for c in (plain_code(cell), plain_code(label))):
            return ""
        # At most two decimals, as three may be thousands.
        label = re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", label)
        return re.sub(r"^(-?\d+)\.00?$", r"\1", label)

    def is_no_answer(self, cell: str) -> bool:
        """Whether it surely is none. A number that is listed for all columns is not sure."""
        label = plain_code(self.text(cell))
        listed = label in self.shared and as_number(label) is None
        return not label or listed or _says_no_answer(label)

    def number(self, cell: str) -> float | None:
        """The cell's number or that of its label, or None for no answer."""
        if self.is_no_answer(cell):
            return None
        codes = [code for code, label in self.labels.items() if folded(label) == folded(cell)]
        worded = as_number(cell) is None and len(codes) == 1
        code = codes[0] if worded else cell
        if (value := as_number(code)) is None:
            raise self.error(
                cell,
                f"'{cell}' is not a number. If it is an answer, export numbers, or give each "
                "answer's number under 'labels'. If it is none, list it under 'missing'.",
            )
        if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", code) and self.table.delimiter != ";":
            raise self.error(cell, f"'{cell}' may be thousands or a decimal. Use a point.")
        return None if self.is_no_answer(code) else value

    def category(self, cell: str) -> str:
        """The cell's text, or "" for no answer."""
        if self.is_no_answer(cell):
            return ""
        if plain_code(cell) not in self.shared:
            return self.text(cell)
        if plain_code(cell) in self.labels:
            raise self.unclear(cell, f"here it has the label '{self.label(cell)}'")
        return ""

    def facts(self) -> dict[int, str]:
        """As `category`, by line. But 77 is an age if some people are younger and some older."""
        numbers = [
            number
            for cell in set(self.table.cells(self.name).values())
            if plain_code(cell) not in self.shared and not self.is_no_answer(cell)
            if (number := as_number(cell)) is not None
        ]

        def fact(cell: str) -> str:
            listed = plain_code(cell) in self.shared and not self.is_no_answer(cell)
            if not listed or not numbers or (value := as_number(cell)) is None:
                return self.category(cell)
            if min(numbers) < value < max(numbers):
                return self.text(cell)
            if value < 0 <= min(numbers):
                return ""
            raise self.unclear(cell, "here it may be a real value")

        return self.read(fact)

    def unclear(self, cell: str, reason: str) -> InputError:
        return self.error(
            cell,
            f"{plain_code(cell)} is listed under 'missing' for all columns, but {reason}. List "
            "the codes by column, such as missing: {answers: [98, 99], party: [9]}.",
        )

    def error(self, cell: str, problem: str) -> InputError:
        """An error at the first line that has this cell."""
        line = next(line for line, own in self.table.cells(self.name).items() if own == cell)
        return self.table.error(problem, line, self.name)
