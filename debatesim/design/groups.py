"""A group, described so that a model can write its personas."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from debatesim.design.schema import Key, Line, Schema, Several

Choices = Annotated[Several[Line], Field(min_length=1)]


class Position(Schema):
    subject: Line
    views: Several[Line] = ()  # one is drawn for each persona; with none, the model decides
    # A claim that the judge must find the written sentence to affirm, or to deny.
    affirms: Line | None = None
    denies: Line | None = None

    @model_validator(mode="after")
    def _one_claim(self) -> Self:
        if self.affirms and self.denies:
            raise ValueError("give 'affirms' or 'denies', not both.")
        return self


class Traits(Schema):
    first_names: Choices
    last_names: Choices
    ages: Choices
    places: Choices
    jobs: Choices
    convictions: Choices


class Group(Schema):
    name: Key
    description: Line  # completes "I am ..."
    color: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    opposite: Key | None = None
    positions: tuple[Position, ...] = ()
    traits: Traits
