"""Group files, which describe a group so that a model can write its personas."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from debatesim.design.language import Language
from debatesim.design.schema import Color, Key, ProseLine, Schema, Several
from debatesim.inputs import builtin
from debatesim.inputs.files import read_yaml
from debatesim.inputs.validation import validate
from debatesim.support.errors import InputError, suggest

Choices = Annotated[Several[ProseLine], Field(min_length=1)]


class Position(Schema):
    subject: ProseLine
    views: Several[ProseLine] = ()  # one is drawn for each persona; with none, the model decides
    strong: Several[ProseLine] = ()  # views that go further
    moderate: Several[ProseLine] = ()  # milder views on the same side
    # A claim that the judge must find the written sentence to affirm, or to deny.
    affirms: ProseLine | None = None
    denies: ProseLine | None = None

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
    description: ProseLine  # completes "I am ..."
    color: Color | None = None
    opposite: Key | None = None
    shares: Shares = Shares()
    positions: tuple[Position, ...] = ()
    traits: Traits


def read_group(name: str | Path, language: Language | None = None) -> Group:
    """A built-in group or a user's file. What the file leaves out takes the built-in values."""
    path = builtin.locate("group", name)
    document = read_yaml(path)
    if isinstance(document.data, dict):
        own = document.data.get("traits") or {}
        if language and not language.is_english and "positions" not in document.data:
            raise document.error((), "the built-in subjects are in English. List 'positions'.")
        topics = (read_yaml(file).data for file in builtin.shipped("topic").values())
        document.data = {
            "name": path.stem,
            "positions": [{"subject": topic["subject"]} for topic in topics],
            **document.data,
            "traits": usual_traits(language) | own if isinstance(own, dict) else own,
        }
    return validate(Group, document)


def usual_traits(language: Language | None) -> dict[str, Any]:
    usual: dict[str, Any] = read_yaml(builtin.ROOT / "personas/traits/default.yaml").data
    return usual | (language.traits if language else {})


def home_of(name: str | Path) -> Path:
    """Where a group's opposite is looked for. For a built-in that is not the working folder."""
    return builtin.locate("group", name).parent


def opposite_of(group: Group, home: Path = Path()) -> Group:
    """The group that `opposite` names: a file of that name in `home`, or a built-in."""
    if not group.opposite:
        raise InputError(f"The group '{group.name}' names no 'opposite'. Add it to its file.")
    nearby = home / f"{group.opposite}.yaml"
    return read_group(nearby if nearby.is_file() else group.opposite)


def with_opposite_view(group: Group, subject: str, home: Path) -> Group:
    """The group with one position that is rare in it: its opposite's, on that subject."""
    theirs = {position.subject: position for position in opposite_of(group, home).positions}
    shared = [position.subject for position in group.positions if position.subject in theirs]
    if subject not in shared:
        raise InputError(
            f"The two groups share no position on '{subject}'. {suggest(subject, shared)}"
        )
    positions = tuple(theirs[subject] if p.subject == subject else p for p in group.positions)
    # All are firm, so that the one view is all that sets them apart.
    changes = {"name": f"incongruous_{group.name}", "positions": positions, "shares": Shares()}
    return group.model_copy(update=changes)
