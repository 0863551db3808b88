"""A debate in parts, each with its own speakers, instruction and length, or with a vote."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from debatesim.design.schema import Key, Name, Prose, ProseLine, Schema, Several

Words = Annotated[int, Field(ge=1, le=10_000)]


class Vote(Schema):
    question: Prose
    # Seats' labels, texts, one phase for its statements, or several phases for each one's last.
    options: Annotated[Several[ProseLine], Field(min_length=1)]
    voters: Annotated[Several[Key], Field(min_length=1)]  # by label


class Phase(Schema):
    name: Key
    speakers: Several[Key] = ()  # by label, in their order within a cycle
    cycles: Annotated[int, Field(ge=1, le=10_000)] = 1
    instruction: Name | None = None
    words: Words | None = None
    together: bool = False  # speakers do not hear each other until the cycle is over
    heard_by: Several[Key] | None = None  # by label; None for all
    chair: Key | None = None  # who is asked after each cycle whether the phase is over
    until: Prose | None = None  # the question that the chair is asked
    vote: Vote | None = None

    @model_validator(mode="after")
    def _talk_or_vote(self) -> Self:
        if bool(self.speakers) == bool(self.vote):
            raise ValueError("give either 'speakers' or 'vote'.")
        of_talk = self.model_dump(exclude={"name", "vote"}, exclude_defaults=True)
        if self.vote and of_talk:
            raise ValueError(f"nobody speaks in a vote. Remove '{next(iter(of_talk))}'.")
        if self.until and not self.chair:
            raise ValueError("'until' is a question for the phase's 'chair'. Name its label.")
        if self.chair and self.cycles < 2:
            raise ValueError("a chair ends a phase between cycles. Give 2 'cycles' or more.")
        return self

    @property
    def untreated(self) -> "Phase":
        """As a control has it: the same speakers and length, and no word on what to say."""
        return self.model_copy(update={"instruction": None, "until": None})
