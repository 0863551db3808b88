"""A table as rows of text, whatever kind of file it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from debatesim.design.schema import one_line
from debatesim.support.errors import InputError

UNSAVED = "\0"  # stands for a formula that was saved without its result
_ERRORS = {UNSAVED, "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#SPILL!", "#CALC!"}


def folded(name: str) -> str:
    """A name without regard to capitals or spacing."""
    return one_line(name).lower()


@dataclass(frozen=True)
class Table:
    name: str
    header: Sequence[str]
    rows: Mapping[int, Sequence[str]]  # by line
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by column and code
    delimiter: str = ""

    def find(self, name: str) -> str | None:
        """The column that is spelt so, or else the one that differs only in capitals."""
        alike = [own for own in self.header if folded(own) == folded(name)]
        found = [own for own in alike if own == name] or alike
        if len(found) > 1 and found[0] == found[1]:
            raise self.error(f"the column '{found[0]}' is named twice. Keep one.")
        if len(found) > 1:
            raise self.error(f"'{name}' may be '{found[0]}' or '{found[1]}'. Spell it as one does.")
        return found[0] if found else None

    def cells(self, name: str) -> dict[int, str]:
        """A column's cells, by line."""
        place = self.header.index(self.find(name))
        cells = {line: row[place] if place < len(row) else "" for line, row in self.rows.items()}
        for line, cell in cells.items():
            if cell in _ERRORS:
                raise self.error(
                    "this cell is an error, or a formula without a saved result. Mend it, or "
                    "open and save the file in a spreadsheet.",
                    line,
                    name,
                )
        return cells

    def error(self, problem: str, line: int | None = None, column: str | None = None) -> InputError:
        place = (f", line {line}" if line else "") + (f" ({column})" if column else "")
        return InputError(f"{self.name}{place}: {problem}")
