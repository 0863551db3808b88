"""A reply that opens by agreeing with an opponent is drawn again. That censors concessions."""

import re

from debatesim.agents.component import Component
from debatesim.agents.turn import Turn
from debatesim.prompting.templates import Template
from debatesim.support.sentences import sentences

ASSENTS = Template(
    "assents",
    "I agree; while I agree; I completely agree; you're right; you are right; "
    "{other}'s right; {other} is right",
    may=("other",),
    optional=True,
)


class RedrawAssent(Component):
    name, templates, needs_model, censors = "redraw_assent", (ASSENTS,), True, "assent"
    method = "had a reply drawn again, up to three times, if it opened by agreeing with an opponent"

    def fault(self, turn: Turn, text: str) -> str | None:
        other = turn.last_speaker
        if other is None or turn.accord >= 0:
            return None
        opening = sentences(text)[0].replace("\u2019", "'").lower()
        listed = turn.view.fill(ASSENTS, other=turn.called(other)).lower().split(";")
        assents = tuple(assent.strip() for assent in listed if assent.strip())
        # At the start of a clause, as "I doubt that you're right" is no assent.
        for clause in re.split(r"[,:;]", opening):
            if clause.strip().startswith(assents):
                return self.censors
        return None
