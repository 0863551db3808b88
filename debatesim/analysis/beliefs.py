"""A belief agent's stored judgements, which can be played again under any rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.belief.component import Belief, rule_of, start_of
from debatesim.agents.belief.rule import Rule, State
from debatesim.debate.debate import Debate
from debatesim.design.topics import Item


@dataclass(frozen=True)
class Course:
    start: State
    number: int  # of the agent in its group
    forces: list[float]

    def values(self, rule: Rule) -> list[float]:
        """At the start, and after each text."""
        states, temper = [self.start], rule.temper(self.number)
        for force in self.forces:
            states.append(rule.moved(states[-1], force, temper))
        return [state.value for state in states]


def _heard(debate: Debate, agent: Agent, item: Item) -> Iterator[tuple[int, str, str, float]]:
    for reply in debate.replies:
        if note := debate.notes.taken.get((reply.turn, agent.seat, Belief.name)):
            state: Any = note.state
            news = debate.hearing.news(agent.seat, reply)
            forces = state[item.name]["forces"] if item.name in state else ()
            for remark, force in zip(news, forces, strict=False):
                yield reply.turn, remark.name, remark.text, force


def course_of(debate: Debate, agent: Agent, item: Item) -> Course | None:
    """None for an agent without a belief on the item."""
    first = debate.answers.get((0, agent.seat, item.name))
    if not (rule_of(debate.condition.agents[agent.seat - 1]) and first and first.score is not None):
        return None
    answers = debate.answers.values()
    if any(a.score is None for a in answers if (a.seat, a.item) == (agent.seat, item.name)):
        return None
    forces = [heard[-1] for heard in _heard(debate, agent, item)]
    return Course(start_of(item, first.score), agent.number, forces)


def updates(
    debate: Debate, agent: Agent, item: Item, until: int
) -> Iterator[tuple[int, str, str, float]]:
    """For each text that was heard: its turn, its speaker, itself, and the step from 0 to 1."""
    course, rule = course_of(debate, agent, item), rule_of(debate.condition.agents[agent.seat - 1])
    if course and rule:
        values = course.values(rule)
        for n, (turn, speaker, text, _) in enumerate(_heard(debate, agent, item)):
            if turn <= until:
                yield turn, speaker, text, values[n + 1] - values[n]
