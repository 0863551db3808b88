"""A phase that its chair ends early. The turns that it had left are recorded as skipped.

So every debate of a condition has the same turns, and its surveys can be averaged.
"""

import re
from collections.abc import Sequence

from debatesim.agents.turn import Step
from debatesim.debate.debate import Debate
from debatesim.debate.views import turn_at
from debatesim.events import Reply
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.templates import IS_OVER, YES_OR_NO
from debatesim.survey.balanced import AGREE

_TOKENS = 8


def may_be_skipped(debate: Debate, turn: int) -> bool:
    if turn in debate.continued:
        return False
    return _has_ended(debate, turn) or debate.schedule.chair_before(turn) is not None


def chair_step(debate: Debate, turn: int, dropped: int = 0) -> Step:
    """Settles whether the turn is skipped. Only a plain yes ends a phase."""
    speaker = debate.speaker(turn)
    place = debate.place(turn, speaker, dropped)
    chair = debate.schedule.chair_before(turn)
    if chair is None or _has_ended(debate, turn):
        skipped = Reply(**place, status="skipped", text="", raw="")
        return turn_at(debate, speaker, turn).given(speaker.model, skipped, is_survey=True)
    agent = debate.agents[chair.seat - 1]
    asked = turn_at(debate, agent, turn - 1, dropped)
    view = asked.view
    question = debate.fill(chair.question) if chair.question else view.fill(IS_OVER)
    prompt = view.prompt(view.fill(YES_OR_NO, question=question))

    def finish(results: Sequence[Generated]) -> Reply:
        wrote = results[0] if results else Generated("", False, 0)
        said = view.form.words(wrote, agent.name, [])
        is_over = re.match(rf"\W*{re.escape(view.fill(AGREE))}\b", said, re.IGNORECASE)
        return Reply(**place, status="skipped" if is_over else "goes_on", text="", raw=wrote.text)

    # A control has a script in place of a person, and a script ends nothing.
    request = Generate(prompt, _TOKENS, 0, stop=view.form.stops(()))
    return asked.step(agent.model, (request,) if agent.can_answer else (), finish, is_survey=True)


def _has_ended(debate: Debate, turn: int) -> bool:
    last = debate.replies[-1] if debate.replies else None
    return bool(last and last.status == "skipped" and last.phase == debate.schedule.stage(turn)[0])
