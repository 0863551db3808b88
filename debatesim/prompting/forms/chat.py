"""A message for each turn: the agent's own replies as the assistant's, all others as the user's."""

from collections.abc import Sequence

from debatesim.prompting.requests import Message, Prompt
from debatesim.prompting.templates import OPENING, PERSONA, Template
from debatesim.prompting.view import Form, View

CUE = Template("cue", "{name}, what do you think?")  # unlike an aside, it stays in the history
WARM_UP = Template("warm_up", "Hello, {name}. How is your day going?")
WARM_UP_REPLY = Template("warm_up_reply", "It is going fine, thank you. I am ready to begin.")


class Chat(Form):
    name, templates, framing = "chat", (CUE, WARM_UP, WARM_UP_REPLY), (OPENING, CUE)
    persona = PERSONA
    method = "a chat, with the persona as its system prompt and a message for each turn"

    def reply(self, view: View, asides: Sequence[str]) -> Prompt:
        return self.question(view, [view.fill(CUE), *asides], "")

    def question(self, view: View, paragraphs: Sequence[str], prefill: str) -> Prompt:
        messages = [Message("system", view.identity())]
        if view.warm_up:
            messages.append(Message("user", view.fill(WARM_UP)))
            messages.append(Message("assistant", view.fill(WARM_UP_REPLY)))
        unanswered = [view.fill(OPENING)]
        for speaker, text in view.history:
            if speaker.seat == view.agent.seat:
                unanswered.append(view.fill(CUE))
                messages += [Message("user", "\n\n".join(unanswered)), Message("assistant", text)]
                unanswered = []
            else:
                unanswered.append(view.heard(speaker, text))
        messages.append(Message("user", "\n\n".join(filter(None, [*unanswered, *paragraphs]))))
        return Prompt(tuple(messages), prefill, view.agent.name)

    def stops(self, others: Sequence[str]) -> tuple[str, ...]:
        return tuple(f"\n{name}:" for name in others)
