"""All the wording that debatesim itself gives a model, in one language."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import Key, Line, Prose, ProseLine, Schema, Several, Text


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


class Drafting(Schema):
    """How a study is drafted from a question."""

    # Paragraphs: an instruction, examples that end in their answer, and the case at hand.
    sides: Text  # its answer is three labelled lines: the subject, the yes and the no
    pair: Text  # and this one's is two
    reason: Text  # and this one's is one, which says Yes or No
    angles: Several[Line]  # one for each pair
    introduction: Line
    party: Line
    # Each names the subject and the view in its first sentence, which is the agent's reminder.
    strong: Line
    firm: Line
    mild: Line
    torn: Line

    @field_validator("sides", "pair")
    @classmethod
    def _with_examples(cls, text: str) -> str:
        examples = text.split("\n\n")[1:-1]
        if not examples or any(example.count("\n") < 3 for example in examples):
            raise ValueError("keep the lines and the blank lines of the English examples.")
        return text


class Language(Schema):
    name: Line  # in English, for the methods paragraph
    default: Prose  # the default agent's narrative
    countries: dict[Key, Prose] = Field(default_factory=dict)  # the same, by a country's code
    placebo: Annotated[Several[ProseLine], Field(min_length=1)]  # subjects of small talk
    prompts: dict[str, str] = Field(default_factory=dict)
    writing: Writing
    stories: Writing  # for personas that are addressed as "you"
    keying: Keying
    drafting: Drafting
    traits: dict[str, Any] = Field(default_factory=dict)  # in place of the built-in ones

    @property
    def is_english(self) -> bool:
        return self.name == "English"

    @property
    def persona(self) -> Persona:
        return Persona(name="Alex", group=DEFAULT_GROUP, narrative=self.default)
