"""A reply that copies, gives in by rote, or speaks of its own speaker is drawn again."""

import re

from debatesim.agents.component import Component
from debatesim.agents.turn import Turn
from debatesim.prompting.templates import Template
from debatesim.support.copies import copies
from debatesim.support.sentences import sentences

# Models open with these out of habit, and then either disagree or talk themselves across.
ASSENTS = Template(
    "assents",
    "I agree; while I agree; I completely agree; you're right; you are right; "
    "{other}'s right; {other} is right",
    may=("other",),
    optional=True,
)


class Redraw(Component):
    name, usual, templates = "redraw", True, (ASSENTS,)
    needs_model = True
    method = (
        "had a reply drawn again, up to three times, if it copied a sentence, named its own "
        "speaker or opened by agreeing with an opponent"
    )

    def fault(self, turn: Turn, text: str) -> str | None:
        view = turn.view
        if copies([*(said for _, said in view.history), text])[-1]:
            return "copy"
        if re.search(rf"\b{re.escape(turn.called(view.agent))}\b", text):
            return "third_person"
        if (other := turn.last_speaker) and turn.accord < 0:
            opening = sentences(text)[0].replace("\u2019", "'").lower()
            assents = view.fill(ASSENTS, other=turn.called(other)).lower().split(";")
            # At the start of a clause, as "I doubt that you're right" is no assent.
            clauses = tuple(clause.strip() for clause in re.split(r"[,:;]", opening))
            if any(c.startswith(a.strip()) for c in clauses for a in assents if a.strip()):
                return "assent"
        return None
