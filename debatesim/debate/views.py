"""What one agent knows at one turn of a debate."""

from dataclasses import replace
from functools import partial

from debatesim.agents.agent import Agent
from debatesim.agents.turn import Turn
from debatesim.debate.controls import dealt_subject
from debatesim.debate.debate import Debate
from debatesim.prompting.forms import FORMS
from debatesim.prompting.forms.chat import Chat
from debatesim.prompting.view import Speaker, View


def view_at(debate: Debate, agent: Agent, turn: int, dropped: int, briefed: bool = True) -> View:
    """What its prompts are made of. The first `dropped` turns are left out."""
    condition, fork = debate.condition, debate.condition.fork
    history = debate.hearing.history(agent.seat, turn, dropped, briefed)
    before_fork = None
    if fork and (count := sum(remark.turn <= fork.shared for remark in history)):
        subjects = fork.placebo or [debate.topic.subject]
        before_fork = count, dealt_subject(subjects, debate.repetition)
    return View(
        agent,
        debate.topic.subject,
        condition.prompts,
        history,
        placebo=condition.small_talk or None,
        traits=[component.trait for component in agent.components if component.trait],
        before_fork=before_fork,
        # A person is shown messages, whatever the models read.
        form=FORMS[condition.form if agent.model.is_language_model else Chat.name],
    )


def turn_at(debate: Debate, agent: Agent, turn: int, dropped: int = 0) -> Turn:
    """What its components are shown."""
    # A briefing, such as one to persuade, would bring the topic into small talk. Surveys keep
    # it, so that the control has what reading it does.
    view = view_at(debate, agent, turn, dropped, briefed=not debate.condition.placebo)
    shown = Turn(
        view,
        debate.condition,
        debate.topic,
        place=debate.place(turn, agent, dropped),
        seeds=debate.schedule.place,
        spoken=debate.hearing.spoken[agent.seat],
        willing=turn in debate.willing,
        states=debate.notes.states(agent, turn - 1),
        fill=debate.fill,
        assigned=debate.assigned,
    )
    if not debate.notes.keepers:
        return shown
    first_scores = {}
    for item in debate.topic.items:
        answer = debate.answers.get((0, agent.seat, item.name))
        if answer and answer.score is not None:
            first_scores[item.name] = answer.score
    return replace(
        shown,
        first=first_scores,
        respondent=debate.respondents.get(agent.persona.name, {}),
        has_crossed=partial(_has_crossed, debate, turn),
    )


def reply_due(debate: Debate, agent: Agent, turn: int, dropped: int) -> Turn:
    """As `turn_at`, for the turn's own speaker, who may not know of the latest replies."""
    due = turn_at(debate, agent, turn, dropped)
    listeners = None if debate.condition.network else debate.hearing.listeners(turn, agent.seat)
    if listeners is not None and not debate.condition.alone:
        # Stored, so that a run opens without a user's schedule, and a fork keeps who heard what.
        due = replace(due, place=due.place | {"heard_by": sorted(listeners)})
    last = debate.schedule.heard_until(turn)
    if last == turn - 1:
        return due
    known = [r for r in due.view.history if r.turn <= last or r.speaker is None]
    view = replace(due.view, history=known)
    return replace(due, view=view, states=debate.notes.states(agent, last))


def _has_crossed(debate: Debate, turn: int, speaker: Speaker) -> bool:
    agent = debate.agents[speaker.seat - 1]
    keepers = [component for component in agent.components if component.has_state]
    sides = {component.side(turn_at(debate, agent, turn)) for component in keepers}
    return bool(sides - {None, debate.topic.side_of(agent.persona)})
