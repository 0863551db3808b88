"""A message for each turn: the agent's own replies as the assistant's, all others as the user's."""

from collections.abc import Sequence

from debatesim.prompting.requests import Message, Prompt
from debatesim.prompting.templates import OPENING, PERSONA, Template
from debatesim.prompting.view import Form, View

CUE = Template("cue", "{name}, what do you think?")  # unlike an aside, it stays in the history


class Chat(Form):
    name, templates, framing = "chat", (CUE,), (OPENING, CUE)
    persona = PERSONA
    method = "a chat, with the persona as its system prompt and a message for each turn"

    def reply(self, view: View, asides: Sequence[str]) -> Prompt:
        return self.question(view, [view.fill(CUE), *asides], "")

    def question(self, view: View, paragraphs: Sequence[str], prefill: str) -> Prompt:
        messages = [Message("system", view.identity())]
        unanswered = [view.fill(OPENING)]
        for remark in view.history:
            if view.is_mine(remark):
                unanswered.append(view.fill(CUE))
                messages.append(Message("user", "\n\n".join(unanswered)))
                messages.append(Message("assistant", remark.text))
                unanswered = []
            else:
                unanswered.append(view.heard(remark))
        messages.append(Message("user", "\n\n".join(filter(None, [*unanswered, *paragraphs]))))
        return Prompt(tuple(messages), prefill, view.agent.name)

    def stops(self, others: Sequence[str]) -> tuple[str, ...]:
        return tuple(f"\n{name}:" for name in others)
