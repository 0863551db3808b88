"""Who sits where in a debate, and what each of them reads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from debatesim import seeds
from debatesim.backends.base import Message, Prompt
from debatesim.inputs.design import Condition
from debatesim.inputs.models import Model
from debatesim.inputs.personas import Persona
from debatesim.inputs.templates import Templates


@dataclass(frozen=True)
class Agent:
    seat: int  # from 1
    name: str  # the persona's, numbered if another at the table has it
    persona: Persona
    model: Model


MODERATOR = Agent(0, "Moderator", Persona(name="Moderator", group="-", narrative="-"), Model())


@cache
def _deal(size: int, seed: int, group: str) -> list[int]:
    return seeds.shuffled(range(size), seed, "personas", group)


def seat_agents(condition: Condition, repetition: int) -> tuple[Agent, ...]:
    """Each repetition takes the next personas of one shuffle of each group.

    A group's first seat has the same persona in every condition and topic, which pairs them.
    Its other seats start far down the shuffle, so that reuse comes as late as possible.
    """
    seats = Counter(seat.group for seat in condition.agents)
    filled: Counter[str] = Counter()
    names: set[str] = set()
    agents: list[Agent] = []
    for number, seat in enumerate(condition.agents, 1):
        if seat.cast:
            persona = seat.cast[(repetition - 1) % len(seat.cast)]
        else:
            people = condition.personas[seat.group]
            start = filled[seat.group] * len(people) // seats[seat.group]
            filled[seat.group] += 1
            order = _deal(len(people), condition.seed, seat.group)
            persona = people[order[(start + repetition - 1) % len(people)]]
        if seat.confirmation_bias:
            persona = persona.model_copy(update={"confirmation_bias": True})
        name, copies = persona.name, 1
        while name in names:
            copies += 1
            name = f"{persona.name} {copies}"
        names.add(name)
        agents.append(
            Agent(number, name, persona, seat.models[(repetition - 1) % len(seat.models)])
        )
    return tuple(agents)


@dataclass(frozen=True)
class View:
    """One agent's side of a conversation: its own replies as assistant, all others as user.

    Prompts built from it grow only at the end, so each starts with the tokens of the last.
    """

    agent: Agent
    subject: str
    templates: Templates
    history: Sequence[tuple[Agent, str]] = ()
    placebo: str | None = None

    def fill(self, template: str, **more: str) -> str:
        # One pass: braces inside the values stay as they are.
        persona = self.agent.persona
        # A survey question is always about the topic, whatever the talk is about.
        subject = self.subject if "question" in more else self.placebo or self.subject
        return template.format(
            name=self.agent.name,
            narrative=persona.narrative,
            group=persona.group,
            subject=subject,
            **more,
        )

    def prompt(self, *last: str, prefill: str = "") -> Prompt:
        """The conversation so far, then the paragraphs in `last`."""
        system = self.fill(self.templates.persona)
        if self.agent.persona.confirmation_bias:
            system += "\n\n" + self.fill(self.templates.confirmation_bias)
        messages = [Message("system", system)]
        unanswered = [self.fill(self.templates.opening)]
        for speaker, text in self.history:
            if speaker.seat == self.agent.seat:
                unanswered.append(self.fill(self.templates.cue))
                messages += [Message("user", "\n\n".join(unanswered)), Message("assistant", text)]
                unanswered = []
            else:
                unanswered.append(self.templates.heard.format(name=speaker.name, text=text))
        messages.append(Message("user", "\n\n".join(filter(None, [*unanswered, *last]))))
        return Prompt(tuple(messages), prefill, self.agent.name)


def view_of(persona: Persona, subject: str) -> View:
    """A persona as it is at turn 0 of a debate with the usual prompts."""
    return View(Agent(1, persona.name, persona, Model()), subject, Templates())
