"""The step that asks for a reply, and what becomes of the text that comes back."""

import re
from collections.abc import Sequence
from typing import Any

from debatesim.agents.agent import Agent
from debatesim.agents.turn import Query, Step, Turn
from debatesim.debate.debate import Debate
from debatesim.debate.instructing import instruction_for
from debatesim.debate.views import reply_due
from debatesim.events import Reply
from debatesim.prompting.cleaning import is_refusal
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.templates import INSTRUCTION, MODERATOR_NAME, usual_words
from debatesim.prompting.typed import as_reply
from debatesim.prompting.view import View
from debatesim.support import seeds

ATTEMPTS = 4  # at a reply. The last one stands, whatever it is.


def reply_step(debate: Debate, turn: int | None = None, dropped: int = 0) -> Step:
    """For that turn, or else the next one."""
    turn = turn or len(debate.replies) + 1
    agent = debate.speaker(turn)
    due = reply_due(debate, agent, turn, dropped)
    for component in agent.components:
        if step := component.take_turn(due):
            return step
    if draft := debate.drafts.get(turn):
        return _check_step(agent, due, draft)
    view, others = due.view, _other_names(debate, due.view)
    asides = [component.before_reply(due) for component in agent.components]
    request = Generate(
        view.form.reply(view, [*asides, *_instructions(debate, turn, view)]),
        debate.schedule.reply_tokens(turn, agent.seat),
        debate.condition.temperature,
        _seed(debate, turn),
        stop=view.form.stops(others),
    )
    is_last_attempt = debate.retries[turn] + 1 == ATTEMPTS

    def finish(results: Sequence[Generated]) -> Reply:
        (wrote,) = results
        if agent.model.is_language_model:
            text = view.form.words(wrote, agent.name, others)
        else:
            text = as_reply(wrote.text, [*others, view.fill(MODERATOR_NAME)])
        return _reply(agent, due, wrote, text, is_last_attempt)

    return due.step(agent.model, (request,), finish, is_survey=False)


def _other_names(debate: Debate, view: View) -> list[str]:
    """In a population an agent knows only those whom it remembers."""
    if debate.condition.network:
        names = [remark.name for remark in view.history if not view.is_mine(remark)]
    else:
        names = [agent.name for agent in debate.agents if agent.seat != view.agent.seat]
    return list(dict.fromkeys(names))


def _instructions(debate: Debate, turn: int, view: View) -> list[str]:
    """The schedule's for this turn, and the one for every turn, which sets the length."""
    words = debate.schedule.words(turn, view.agent.seat)
    words = words or usual_words(debate.condition.reply_tokens)
    usual = view.fill(INSTRUCTION, words=str(words))
    if not view.placebo:
        return [instruction_for(debate, turn, view.agent.seat), usual]
    subject = rf"(?<!\w){re.escape(debate.topic.subject)}(?!\w)"
    # It must not bring the topic into small talk.
    return [] if re.search(subject, usual, re.IGNORECASE) else [usual]


def _seed(debate: Debate, turn: int) -> int:
    condition = debate.condition
    topic = [] if condition.placebo else [debate.topic.name]  # so small talk is written once
    attempt = debate.repetition, "reply", turn, debate.retries[turn]
    return seeds.derive(condition.seed + condition.draw, *topic, *attempt)


def _reply(agent: Agent, due: Turn, wrote: Generated, text: str, is_last_attempt: bool) -> Reply:
    fields: dict[str, Any] = due.place | {"raw": wrote.text}
    if wrote.refused or (agent.model.is_language_model and is_refusal(text)):
        return Reply(**fields, status="refused", text="")
    if not text:
        return Reply(**fields, status="empty" if is_last_attempt else "retry", text="")
    if not is_last_attempt:
        for component in agent.components:
            if fault := component.fault(due, text):
                return Reply(**fields, status="redrawn", text="", fault=fault)
        if _check(agent, due, text):
            return Reply(**fields, status="cut_draft" if wrote.cut_off else "draft", text=text)
    return Reply(**fields, status="cut_off" if wrote.cut_off else "ok", text=text)


def _check(agent: Agent, due: Turn, text: str) -> Query | None:
    """What a component must ask the model before the text can stand."""
    for component in agent.components:
        if query := component.check(due, text):
            return query
    return None


def _check_step(agent: Agent, due: Turn, draft: Reply) -> Step:
    check = _check(agent, due, draft.text)

    def finish(results: Sequence[Any]) -> Reply:
        if check and (fault := check.read(results)):
            return draft.model_copy(update={"status": "redrawn", "text": "", "fault": fault})
        status = "cut_off" if draft.status == "cut_draft" else "ok"
        return draft.model_copy(update={"status": status})

    return due.step(agent.model, check.requests if check else (), finish, is_survey=True)
