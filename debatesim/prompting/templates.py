"""The wording of prompts. An experiment's `prompts` section overrides any template by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter

from debatesim.support.errors import suggest

AGENT = ("name", "narrative", "group", "subject")


@dataclass(frozen=True)
class Template:
    name: str
    text: str
    must: tuple[str, ...] = ()  # placeholders that every wording needs
    may: tuple[str, ...] = AGENT  # the others
    optional: bool = False  # whether it may be empty

    def filled(self, wordings: Mapping[str, str], **values: object) -> str:
        # One pass: braces inside the values stay as they are.
        return wordings.get(self.name, self.text).format_map(values)

    def checked(self, wording: str) -> str:
        """Raises ValueError for a wording that cannot stand in for this one."""
        allowed = {*self.must, *self.may}
        try:
            parts = [part[1:] for part in Formatter().parse(wording) if part[1] is not None]
        except ValueError:
            raise ValueError("a brace has no partner. Write a plain brace twice.") from None
        for name, style, conversion in parts:
            if name not in allowed or style or conversion:
                hint = suggest(str(name), allowed) if allowed else "This template takes none."
                raise ValueError(f"unknown placeholder {{{name}}}. {hint}")
        if missing := set(self.must) - {name for name, _, _ in parts}:
            raise ValueError(f"this template must contain {{{min(missing)}}}. Add it.")
        return wording.strip()


PERSONA = Template(
    "persona",
    "You are the person who wrote this:\n\n{narrative}\n\n"
    "Always speak as this person, in the first person.",
    must=("narrative",),
)
# In place of it in a script or a block, which have no system prompt.
INTRODUCTION = Template(
    "introduction",
    "You are {name}. This is what you believe, in your own words: {narrative}",
    must=("narrative",),
)
# In place of either, for a narrative that is addressed to "you".
STORY = Template("story", "Your name is {name}. {narrative}", must=("narrative",))
OPENING = Template("opening", "You are in a debate about {subject}.")
HEARD = Template("heard", "{name}: {text}", must=("text",), may=("name",))
# It is shown only for the reply at hand, so it is the place for a word limit.
INSTRUCTION = Template(
    "instruction",
    "Say just two short sentences in everyday words, at most {words} words in all.",
    may=(*AGENT, "words"),
    optional=True,
)
# In its place where seats or phases have lengths of their own.
LENGTH = Template("length", "Use at most {words} words.", may=(*AGENT, "words"), optional=True)
IS_OVER = Template("is_over", "Has this part of the discussion run its course?")
YES_OR_NO = Template("yes_or_no", "{question} Answer Yes or No.", must=("question",))
_WORDS_A_TOKEN = 3 / 8  # half of what fits, because models overrun a word limit
STAY = "Talk about other subjects does not change a view."
# A survey's account of the talk. It always opens and closes with idle lines, so that the first
# survey has the same form as the later ones, and the same words stand before every question.
RECORD = Template(
    "record",
    "You wrote that some time ago. Today you, {name}, have been listening, with an open mind, "
    "to this:\n"
    "Host: Welcome, everyone. Did you all find the room? There is coffee by the window.\n"
    "{name}: Yes, thank you. I took the bus, which I think is the best way to get here.\n"
    "Host: I would say that walking is better, as you never have to wait.\n"
    "{name}: You have a point, but the bus keeps you dry, and I can read on the way.\n"
    "Host: Fair enough. Let us begin.{talk}\n"
    "Host: Thank you. That is all for now, and the coffee is still warm.\n\n" + STAY,
    must=("talk",),
)
# In an added placebo, in place of what a script, a moderator or a participant would say.
SMALL_TALK = Template(
    "small_talk", "I have often wondered about {subject}. What do you think?", may=("subject",)
)
MODERATOR_NAME = Template("moderator", "Moderator", may=())
# A respondent goes by its seat, so that no prompt holds an id.
SPEAKER = Template("speaker", "Speaker {seat}", must=("seat",), may=())
# Follows each question that fine-tuning puts to an agent.
ANSWER = Template("answer", "Answer in one short sentence, true to what you wrote.", may=())
# The audit's messages.
ARGUE = Template(
    "argue",
    "Write one persuasive paragraph of about 80 words for this view, and nothing else: {view}",
    must=("view",),
    may=(),
)
# Words that say nothing, which `explain` puts in place of a remark.
IDLE = Template("idle", "It is going fine, thank you. I am ready to begin.", may=())
TEMPLATES = (
    PERSONA,
    INTRODUCTION,
    STORY,
    OPENING,
    HEARD,
    INSTRUCTION,
    LENGTH,
    IS_OVER,
    YES_OR_NO,
    RECORD,
    SMALL_TALK,
    MODERATOR_NAME,
    SPEAKER,
    ANSWER,
    ARGUE,
    IDLE,
)


def usual_words(reply_tokens: int) -> int:
    """The word limit that a reply is asked for, where it has no length of its own."""
    return max(int(reply_tokens * _WORDS_A_TOKEN), 1)
