"""What an agent knows, and what a form must offer to make prompts of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.design.schema import one_line
from debatesim.prompting.cleaning import clean_reply
from debatesim.prompting.requests import Generated, Message, Prompt
from debatesim.prompting.templates import (
    HEARD,
    INTRODUCTION,
    MODERATOR_NAME,
    PERSONA,
    RECORD,
    STORY,
    Template,
)


@dataclass(frozen=True)
class Speaker:
    seat: int  # from 1
    name: str  # the persona's, numbered if another at the table has it
    persona: Persona
    model: Model
    number: int = 0  # its persona's place in the order in which its group is seated


@dataclass(frozen=True)
class Remark:
    """Something that an agent heard, read or said."""

    speaker: Speaker | None  # None for the moderator, who has no seat
    text: str
    turn: int = 0  # that it belongs to, or that it comes before

    @property
    def name(self) -> str:
        """Its speaker's, for a reader of the results. A prompt takes `View.name_of`."""
        return self.speaker.name if self.speaker else MODERATOR_NAME.text


@dataclass(frozen=True)
class View:
    """One agent's side of a conversation."""

    agent: Speaker
    subject: str  # the topic's
    wordings: Mapping[str, str] = field(default_factory=dict)  # in place of templates' own
    history: Sequence[Remark] = ()
    placebo: str | None = None  # what is talked about in place of the topic
    traits: Sequence[Template] = ()  # paragraphs that follow the persona
    form: "Form" = field(kw_only=True)
    before_fork: tuple[int, str] | None = None  # how many messages that is, and their subject
    in_survey: bool = False  # which is about the topic, whatever the talk is about
    as_record: bool = False  # the talk is quoted in one message, whatever its form

    @property
    def announced(self) -> str:
        """What the speakers were asked to talk about."""
        return self.placebo or self.subject

    def fill(self, template: Template, **more: str) -> str:
        persona = self.agent.persona
        values = {
            "name": self.agent.name,
            "narrative": persona.narrative,
            "group": persona.group,
            "subject": self.subject if self.in_survey else self.announced,
        }
        return template.filled(self.wordings, **values | more)

    def identity(self, inline: bool = False) -> str:
        """The persona and its traits.

        `inline` keeps the narrative on one line, so that no part of it can pass for a turn.
        """
        persona = self.agent.persona
        narrative = one_line(persona.narrative) if inline else persona.narrative
        template = PERSONA if self.as_record else self.form.persona
        told = self.fill(STORY if persona.second_person else template, narrative=narrative)
        return "\n\n".join([told, *map(self.fill, self.traits)])

    @property
    def speakers(self) -> list[Speaker]:
        """Who made each remark so far, without the moderator's."""
        return [remark.speaker for remark in self.history if remark.speaker]

    @property
    def is_under_way(self) -> bool:
        """Whether anybody has spoken. A short memory may hold only the moderator's line."""
        return any(remark.speaker or remark.turn > 1 for remark in self.history)

    @property
    def after_moderator(self) -> bool:
        return bool(self.history) and self.history[-1].speaker is None

    def is_mine(self, remark: Remark) -> bool:
        return remark.speaker is not None and remark.speaker.seat == self.agent.seat

    def name_of(self, remark: Remark) -> str:
        return remark.speaker.name if remark.speaker else self.fill(MODERATOR_NAME)

    def heard(self, remark: Remark, inline: bool = False) -> str:
        """The remark under its speaker's name. `inline` keeps it on one line."""
        text = one_line(remark.text) if inline else remark.text
        return self.fill(HEARD, name=self.name_of(remark), text=text)

    def prompt(self, *last: str, prefill: str = "") -> Prompt:
        """The conversation so far, then a question in the paragraphs `last`."""
        if not self.as_record:
            return self.form.question(self, last, prefill)
        # One line each, so that no reply can pass for another speaker's, or for the question.
        talk = "".join(f"\n{self.heard(remark, inline=True)}" for remark in self.history)
        asked = "\n\n".join([self.fill(RECORD, talk=talk), *last])
        messages = Message("system", self.identity()), Message("user", asked)
        return Prompt(messages, prefill, self.agent.name)


class Form(ABC):
    """Turns what an agent knows into a prompt.

    An agent's prompts should grow only at their end, so that each reuses the tokens of the last.
    """

    name: str
    method: str  # for the methods paragraph: what each prompt was
    templates: tuple[Template, ...] = ()  # those that no other form uses
    persona: Template = INTRODUCTION  # for a narrative in the first person
    framing: tuple[Template, ...]  # the other fixed words of a prompt, which the methods quote
    is_plain = False  # its prompts go to the model outside any chat template
    wordings: Mapping[str, str] = MappingProxyType({})  # in place of templates' usual ones
    # Where seats or phases have lengths of their own: by template, the one whose wording it takes.
    at_any_length: Mapping[str, str] = MappingProxyType({})

    @abstractmethod
    def reply(self, view: View, asides: Sequence[str]) -> Prompt:
        """Asks for the agent's next turn. `asides` are for this turn alone, and may be empty."""

    @abstractmethod
    def question(self, view: View, paragraphs: Sequence[str], prefill: str) -> Prompt:
        """Asks the agent something in private, after the talk so far."""

    def stops(self, others: Sequence[str]) -> tuple[str, ...]:
        """Where a reply ends, given the names of the other speakers."""
        return ("\n",)

    def words(self, wrote: Generated, speaker: str, others: Sequence[str]) -> str:
        """The speaker's own words in what the model wrote. Empty if there are none."""
        return clean_reply(wrote.text, speaker, others, wrote.cut_off)

    def answer(self, wrote: Generated) -> Generated:
        """What the model wrote after a question, without anything that follows its answer."""
        return wrote
