"""A persona: a name, a group and a narrative."""

import re
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict

from debatesim.design.schema import FOR_AGENTS, Key, Prose, ProseLine, Schema
from debatesim.support.sentences import sentences

DEFAULT_GROUP = "default"


def _listed(cell: Any) -> Any:
    return (
        [part for part in cell.split(";") if part.strip()] if isinstance(cell, str) else cell or ()
    )


_Flag = Annotated[bool, BeforeValidator(lambda cell: cell or False)]


class Persona(Schema):
    """Who an agent is. The narrative is all that the agent is told about itself."""

    # Users' tables have other columns, such as an age or an id.
    model_config = ConfigDict(extra="ignore")

    name: ProseLine
    group: Annotated[Key, FOR_AGENTS]
    narrative: Prose
    second_person: _Flag = False  # the narrative says "you are", and not "I am"
    confirmation_bias: _Flag = False
    # Subjects on which it takes the other side than its group. A table's cell lists them with ";".
    crosses: Annotated[tuple[Key, ...], BeforeValidator(_listed)] = ()

    def view_on(self, subject: str) -> str:
        """Its own sentences that name the subject. Empty if none does."""
        return _sentences_on(subject, self.narrative)


@lru_cache(maxsize=4096)  # every condition asks, and a message experiment has up to a thousand
def _sentences_on(subject: str, text: str) -> str:
    # An ending may follow, as in "Asylrecht". A short word would then match anything.
    end = "" if len(subject) > 3 else "s?(?![a-z])"
    name = re.compile(f"(?<![a-z]){re.escape(subject)}{end}", re.IGNORECASE)
    return " ".join(filter(name.search, sentences(text)))
