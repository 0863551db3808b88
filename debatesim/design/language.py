"""All the wording that debatesim itself gives a model, in one language."""

from typing import Any

from pydantic import Field

from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import Key, Line, Schema, Several, Text


class Writing(Schema):
    """How personas are written. Beginning a sentence keeps a small model on its subject."""

    system: Text
    introduction: Text
    view: Text
    open: Text
    greeting: Line
    openings: Several[Line]
    # A model writes every view with the same force, so the opening says how firmly it is held.
    strong_openings: Several[Line] = ()
    mild_openings: Several[Line] = ()


class Keying(Schema):
    """How the audit asks an item from its other end, and words its decoys."""

    question: Text
    denial: Text
    stem: Line
    labels: Several[Line]
    view: Line
    decoy: Line


class Language(Schema):
    name: Line  # in English, for the methods paragraph
    default: Text  # the default agent's narrative
    countries: dict[Key, Text] = Field(default_factory=dict)  # the same, by a country's code
    placebo: Line
    prompts: dict[str, str] = Field(default_factory=dict)
    writing: Writing
    keying: Keying
    traits: dict[str, Any] = Field(default_factory=dict)  # in place of the built-in ones

    @property
    def is_english(self) -> bool:
        return self.name == "English"

    @property
    def persona(self) -> Persona:
        return Persona(name="Alex", group=DEFAULT_GROUP, narrative=self.default)
