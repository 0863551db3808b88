"""A persona: a name, a group and a narrative."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict

from debatesim.design.schema import Key, Line, Schema, Text
from debatesim.support.sentences import sentences

DEFAULT_GROUP = "default"


def _listed(cell: Any) -> Any:
    return (
        [part for part in cell.split(";") if part.strip()] if isinstance(cell, str) else cell or ()
    )


class Persona(Schema):
    """Who an agent is. The narrative is in the first person, and is all that the agent is told."""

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
        named = (s for s in sentences(self.narrative) if subject.lower() in s.lower())
        return " ".join(named) or self.narrative
