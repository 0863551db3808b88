"""Plain text that the model continues, outside its chat template: the form of the paper's debates.

Each turn is one line, with its words in quotation marks. What is quoted has no line break and no
such mark of its own, so no text can end its turn early or pass for another speaker's.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from debatesim.design.schema import one_line
from debatesim.prompting.cleaning import without_own_label, without_thoughts
from debatesim.prompting.requests import Generated, Message, Prompt
from debatesim.prompting.templates import INSTRUCTION, MODERATOR_NAME, Template
from debatesim.prompting.view import Form, Speaker, View

# It names no subject, so that the first survey is the same text in a debate and in its control.
HEADING = Template(
    "script_heading",
    "This is the transcript of a quick, lively debate. Each turn is two short sentences at most, "
    "and answers the one before.",
    may=("name", "narrative", "group"),
)
FIRST = Template("script_first", "Our subject is {subject}. Briefly, what is your own view?")
LONG_HEADING = Template(
    "script_long_heading",
    "This is the transcript of a discussion. Each speaker answers what was said before.",
    may=HEADING.may,
)
LONG_FIRST = Template("script_long_first", "Our subject is {subject}. Please begin.")
AGAIN = Template("script_again", "What else would you say about {subject}?")
ASIDE = Template("script_aside", "(A note to {name}: {text})", must=("text",), may=("name",))
PRIVATE = Template("script_private", "{name} is asked in private", may=("name",))

_MARK = re.compile('["\u201c\u201d\u201e]')
_NEXT_TURN = re.compile(r'(?<=[.!?])["\u201d] +[^.,:"]{1,40}: *["\u201c]')


class Script(Form):
    name, is_plain = "script", True
    templates = (HEADING, FIRST, LONG_HEADING, LONG_FIRST, AGAIN, ASIDE, PRIVATE)
    framing = (HEADING, FIRST)
    method = (
        "a script: plain text that the model continued outside its chat template, with a quoted "
        "line for each turn"
    )
    wordings = MappingProxyType({INSTRUCTION.name: ""})
    at_any_length = MappingProxyType({HEADING.name: LONG_HEADING.name, FIRST.name: LONG_FIRST.name})

    def reply(self, view: View, asides: Sequence[str]) -> Prompt:
        lines = _talk(view, then=view.agent)
        if note := one_line(" ".join(asides)):
            lines.append(view.fill(ASIDE, text=note))
        return _prompt(view, lines, "")

    def question(self, view: View, paragraphs: Sequence[str], prefill: str) -> Prompt:
        asked = _MARK.sub("'", "\n\n".join(paragraphs))  # its options keep their lines
        return _prompt(view, [*_talk(view), f'{view.fill(PRIVATE)}: "{asked}"'], prefill)

    def words(self, wrote: Generated, speaker: str, others: Sequence[str]) -> str:
        text = without_thoughts(wrote.text)
        end = _closing_mark(text)
        if end is None:
            return super().words(wrote, speaker, others)
        return without_own_label(text[:end], speaker)

    def answer(self, wrote: Generated) -> Generated:
        text = wrote.text[: _closing_mark(wrote.text)]
        return replace(wrote, text=text, cut_off=wrote.cut_off and text == wrote.text)


def _talk(view: View, then: Speaker | None = None) -> list[str]:
    """The lines so far, and what the host says before `then` speaks."""
    host, lines = view.fill(MODERATOR_NAME), []
    taken_over, subject = view.before_fork or (0, view.announced)
    last: Speaker | None = None  # who spoke last, the moderator aside
    after_moderator = is_open = False

    def call_on(speaker: Speaker) -> None:
        # Otherwise the model answers a remark that it has made up.
        if not is_open:
            lines.append(_line(host, view.fill(FIRST, subject=subject)))
        elif last and speaker.seat == last.seat and not after_moderator:
            lines.append(_line(host, view.fill(AGAIN, subject=subject)))

    for index, remark in enumerate(view.history, 1):
        if remark.speaker:
            call_on(remark.speaker)
            last, is_open = remark.speaker, True
        elif remark.turn > 1 and not (is_open or last):
            # The talk so far is forgotten. After this line, the opening would begin it again.
            lines.append(_line(host, view.fill(FIRST, subject=subject)))
            is_open = True
        lines.append(_line(view.name_of(remark), remark.text))
        after_moderator = remark.speaker is None
        if index == taken_over and subject != view.announced:
            is_open, subject = False, view.announced  # so the host names the new subject
    if then:
        call_on(then)
    return lines


def _line(name: str, text: str) -> str:
    inert = _MARK.sub("'", one_line(text))
    return f'{name}: "{inert}"'


def _prompt(view: View, lines: Sequence[str], prefill: str) -> Prompt:
    page = "\n".join([view.fill(HEADING), *lines, f'{view.agent.name}: "'])
    messages = Message("system", view.identity(inline=True)), Message("user", page)
    return Prompt(messages, prefill, view.agent.name, plain=True)


def _closing_mark(text: str) -> int | None:
    """Where the quotation ends that the prompt opened. Those that open inside it are skipped."""
    if another := _NEXT_TURN.search(text):
        text = text[: another.start() + 1]
    depth = 0
    for mark in _MARK.finditer(text):
        before, after = text[: mark.start()], text[mark.end() :]
        ends_clause = before.endswith(tuple(".,!?\u2026"))
        if not after.strip(" ."):
            return mark.start()
        if not (ends_clause or before[-1:].isalnum() or after[0].isspace()):
            depth += 1
        elif depth:
            depth -= 1
        elif ends_clause:  # any other is a stray one, such as that for inches
            return mark.start()
    return None
