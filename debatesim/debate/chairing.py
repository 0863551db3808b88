"""A phase that its chair ends early. The turns that it had left are recorded as skipped.

So every debate of a condition has the same turns, and its surveys can be averaged. A control
ends where its debate did, or the two would differ in their length as well.
"""

import re
from collections.abc import Sequence

from debatesim.agents.turn import Step
from debatesim.debate.debate import Debate
from debatesim.debate.views import turn_at
from debatesim.events import Reply
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.templates import IS_OVER, YES_OR_NO
from debatesim.survey.balanced import AGREE, DISAGREE

_TOKENS = 8


def may_be_skipped(debate: Debate, turn: int) -> bool:
    if turn in debate.continued:
        return False
    return _has_ended(debate, turn) or debate.schedule.chair_before(turn) is not None


def awaits_its_debate(debate: Debate, turn: int) -> bool:
    """Whether it is a control whose debate has yet to pass this turn."""
    treated = debate.treated
    return bool(treated and may_be_skipped(debate, turn) and len(treated.replies) < turn)


def chair_step(debate: Debate, turn: int, dropped: int = 0) -> Step:
    """Settles whether the turn is skipped. Only a plain yes ends a phase."""
    speaker = debate.speaker(turn)
    place = debate.place(turn, speaker, dropped)
    chair = debate.schedule.chair_before(turn)
    if chair is None or debate.treated or _has_ended(debate, turn):
        goes_on = debate.treated and debate.treated.replies[turn - 1].status != "skipped"
        settled = Reply(**place, status="goes_on" if goes_on else "skipped", text="", raw="")
        return turn_at(debate, speaker, turn).given(speaker.model, settled, is_survey=True)
    agent = debate.agents[chair.seat - 1]
    asked = turn_at(debate, agent, turn - 1, dropped)
    view = asked.view
    question = debate.fill(chair.question) if chair.question else view.fill(IS_OVER)
    prompt = view.prompt(view.fill(YES_OR_NO, question=question))

    def finish(results: Sequence[Generated]) -> Reply:
        (wrote,) = results
        said = view.form.words(wrote, agent.name, [])
        yes, no = (re.escape(view.fill(word)) for word in (AGREE, DISAGREE))
        is_over = re.match(rf"\W*{yes}\b(?!.*\b(?:{no}|but)\b)", said, re.IGNORECASE)
        return Reply(**place, status="skipped" if is_over else "goes_on", text="", raw=wrote.text)

    request = Generate(prompt, _TOKENS, 0, stop=view.form.stops(()))
    return asked.step(agent.model, (request,), finish, is_survey=True)


def _has_ended(debate: Debate, turn: int) -> bool:
    last = debate.replies[-1] if debate.replies else None
    return bool(last and last.status == "skipped" and last.phase == debate.stage(turn).phase)
