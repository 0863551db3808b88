"""A group, described so that a model can write its personas."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from debatesim.design.schema import Color, Key, Line, Schema, Several

Choices = Annotated[Several[Line], Field(min_length=1)]


class Position(Schema):
    subject: Line
    views: Several[Line] = ()  # one is drawn for each persona; with none, the model decides
    strong: Several[Line] = ()  # views that go further
    moderate: Several[Line] = ()  # milder views on the same side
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
    convictions: Choices  # the mildest first


class Shares(Schema):
    """On each subject: who holds a strong view, a moderate one, or the opposite group's."""

    strong: Annotated[float, Field(ge=0, le=1)] = 0
    moderate: Annotated[float, Field(ge=0, le=1)] = 0
    opposite: Annotated[float, Field(ge=0, le=1)] = 0

    @model_validator(mode="after")
    def _at_most_all(self) -> Self:
        if self.strong + self.moderate + self.opposite > 1:
            raise ValueError("the shares add up to more than 1. Lower them.")
        return self


class Group(Schema):
    name: Key
    description: Line  # completes "I am ..."
    color: Color | None = None
    opposite: Key | None = None
    shares: Shares = Shares()
    positions: tuple[Position, ...] = ()
    traits: Traits
