"""One message that holds the persona and the whole talk, as SAUCE puts it to a local model."""

from collections.abc import Sequence
from types import MappingProxyType

from debatesim.design.schema import one_line
from debatesim.prompting.requests import Message, Prompt
from debatesim.prompting.templates import (
    HEARD,
    INSTRUCTION,
    MODERATOR_NAME,
    Template,
)
from debatesim.prompting.view import Form, View

TASK = Template(
    "block_task",
    "Below is a debate about {subject}. Write the next thing that you say. Keep it short, and "
    "true to who you are.",
)
FIRST = Template("block_first", "Nobody has spoken yet. Say where you stand.", optional=True)
LONG_TASK = Template(
    "block_long_task", "Below is a discussion about {subject}. Write the next thing that you say."
)
LONG_FIRST = Template("block_long_first", "Nobody has spoken yet.", optional=True)
ME = Template("block_me", "Me", may=())


class Block(Form):
    name, templates, framing = "block", (TASK, FIRST, LONG_TASK, LONG_FIRST, ME), (TASK, FIRST)
    method = "a block: one message that held the persona and the whole talk, a line for each turn"
    wordings = MappingProxyType({INSTRUCTION.name: ""})
    at_any_length = MappingProxyType({TASK.name: LONG_TASK.name, FIRST.name: LONG_FIRST.name})

    def reply(self, view: View, asides: Sequence[str]) -> Prompt:
        opening = "" if view.is_under_way else view.fill(FIRST)
        return _prompt(view, [opening, *asides], "")

    def question(self, view: View, paragraphs: Sequence[str], prefill: str) -> Prompt:
        asked = view.fill(HEARD, name=view.fill(MODERATOR_NAME), text="\n\n".join(paragraphs))
        return _prompt(view, [asked], prefill)


def _prompt(view: View, last: Sequence[str], prefill: str) -> Prompt:
    me = view.fill(ME)
    lines = [view.identity(inline=True), "", view.fill(TASK), ""]
    for remark in view.history:
        if view.is_mine(remark):
            lines.append(view.fill(HEARD, name=me, text=one_line(remark.text)))
        else:
            lines.append(view.heard(remark, inline=True))
    lines += filter(None, last)
    message = Message("user", "\n".join(lines))
    return Prompt((message,), f"{me}: {prefill}".rstrip(), view.agent.name)
