"""A broken reply is drawn again: one that copies, or that is another's line about its speaker."""

import re

from debatesim.agents.component import Component
from debatesim.agents.turn import Turn
from debatesim.support.copies import is_copy


class Redraw(Component):
    name, usual, needs_model = "redraw", True, True
    method = (
        "had a reply drawn again, up to three times, if it copied a sentence or named its own "
        "speaker"
    )

    def fault(self, turn: Turn, text: str) -> str | None:
        view = turn.view
        if is_copy(text, (remark.text for remark in view.history)):
            return "copy"
        if re.search(rf"\b{re.escape(turn.called(view.agent))}\b", text):
            return "third_person"
        return None
