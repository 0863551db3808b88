"""A persona: a name, a group and a narrative."""

from typing import Annotated

from pydantic import BeforeValidator, ConfigDict

from debatesim.design.schema import Key, Line, Schema, Text

DEFAULT_GROUP = "default"


class Persona(Schema):
    # Users' tables have other columns, such as an age or an id.
    model_config = ConfigDict(extra="ignore")

    name: Line
    group: Key
    narrative: Text
    confirmation_bias: Annotated[bool, BeforeValidator(lambda cell: cell or False)] = False
