"""A persona: a name, a group and a narrative."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict

from debatesim.design.schema import Key, Line, Schema, Text

DEFAULT_GROUP = "default"


def _listed(cell: Any) -> Any:
    return (
        [part for part in cell.split(";") if part.strip()] if isinstance(cell, str) else cell or ()
    )


class Persona(Schema):
    # Users' tables have other columns, such as an age or an id.
    model_config = ConfigDict(extra="ignore")

    name: Line
    group: Key
    narrative: Text
    confirmation_bias: Annotated[bool, BeforeValidator(lambda cell: cell or False)] = False
    # Subjects on which it takes the other side than its group. A table's cell lists them with ";".
    crosses: Annotated[tuple[Key, ...], BeforeValidator(_listed)] = ()

    def view_on(self, subject: str) -> str:
        """Its own sentences that name the subject, or the whole narrative if none does."""
        sentences = re.split(r"(?<=[.!?])\s+", self.narrative)
        return " ".join(s for s in sentences if subject.lower() in s.lower()) or self.narrative
