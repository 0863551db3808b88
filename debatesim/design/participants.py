"""How people are recruited into a study's human seats, and what its website tells them."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, StringConstraints, field_validator

from debatesim.design.models import HUMAN
from debatesim.design.schema import Key, Line, Name, Schema, Text
from debatesim.support.sentences import PEOPLE

SERVED = "served"  # a key of each seat that is taken in a browser
ANYONE = f"{PEOPLE}any"  # the group of a human seat that names none
Minutes = Annotated[float, Field(gt=0, le=10_080)]


def people_of(group: str) -> str:
    """People have groups of their own, so that no mean mixes them with agents."""
    return ANYONE if group == HUMAN else f"{PEOPLE}{group}"


def is_people(group: object) -> bool:
    return str(group).startswith(PEOPLE)


def _code_or_link(text: str) -> str:
    parts = urlsplit(text)
    if (":" in text or "/" in text) and not (parts.scheme in ("http", "https") and parts.hostname):
        raise ValueError("give a code, or a whole address that begins with https://")
    return text


Completion = Annotated[Line, AfterValidator(_code_or_link)]


class GroupQuestion(Schema):
    question: Text
    options: Annotated[dict[Line, Key], Field(min_length=2)]  # each answer's group

    @field_validator("options", mode="before")
    @classmethod
    def _from_list(cls, options: object) -> object:
        if isinstance(options, list | tuple):
            return {str(option): str(option) for option in options}
        return options


class Participants(Schema):
    consent: Name | None = None  # Markdown, as is the debriefing. Only a preview does without
    debriefing: Name | None = None
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]{1,50}$")] | None = None
    group: GroupQuestion | None = None
    answer_minutes: Minutes | None = None  # None for the usual ones
    wait_minutes: Minutes = 10
    characters: Annotated[int, Field(ge=1, le=10_000)] = 1000
    wording: dict[str, Text] = Field(default_factory=dict)  # every fixed text of the site
    # Whoever has these can claim a payment, so no run stores them.
    completion: Completion | None = Field(None, exclude=True)
    turned_away: Completion | None = Field(None, exclude=True)
