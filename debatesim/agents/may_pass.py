"""An agent that is asked in private whether it wants its turn. Anything but a no is a yes."""

import re
from collections.abc import Sequence

from debatesim.agents.component import Component
from debatesim.agents.turn import Step, Turn
from debatesim.events import Reply
from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.templates import Template
from debatesim.support import seeds
from debatesim.survey.balanced import AGREE, DISAGREE

DECIDE = Template("decide", "{name}, do you want to say something now? Answer Yes or No.")
_TOKENS = 8
_NO = re.compile(
    r"^\W*(?:no|nope|nah|not (?:now|yet|right now|really|at (?:the|this))\b.*|nothing|pass|skip)"
    r"(?: thanks| thank you| more| else| comment| need| to add| from me)*\s*(?:[^\w\s'].*|I\b.*)?$"
    r"|\bI(?:'ll| will|'d| would)?(?: like to| rather| prefer to| think I'll)? (?:pass|skip)\b"
    r"|\bI(?:'d| would) (?:rather|prefer) not\b"
    r"|\bI(?: have|'ve) nothing\b|\bI (?:don't|do not) want to\b",
    re.IGNORECASE | re.DOTALL,
)


def passes(said: str) -> bool:
    return bool(_NO.search(said.replace("\u2019", "'"))) and not re.search(r"\byes\b", said, re.I)


class MayPass(Component):
    name, templates = "may_pass", (DECIDE,)
    method = "could pass their turn"

    def take_turn(self, turn: Turn) -> Step | None:
        if turn.willing:
            return None
        view, seed = turn.view, seeds.derive(*turn.seeds, "decision", turn.place["turn"])
        prompt, stop = view.prompt(view.fill(DECIDE)), view.form.stops(())
        request = Generate(prompt, _TOKENS, turn.condition.temperature, seed, stop)

        def finish(results: Sequence[Generated]) -> Reply:
            said = view.form.words(results[0], view.agent.name, [])
            no = re.match(rf"\W*{re.escape(view.fill(DISAGREE))}\s*([^\w\s']|$)", said, re.I)
            translated = view.fill(DISAGREE) != DISAGREE.text or view.fill(AGREE) != AGREE.text
            status = "passed" if (no if translated else passes(said)) else "speaks"
            status = "refused" if results[0].refused else status
            return Reply(**turn.place, status=status, text="", raw=results[0].text)

        return turn.step(view.agent.model, (request,), finish, is_survey=False)
