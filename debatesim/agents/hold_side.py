"""A reply that argues for the opponent's view is drawn again. The agent's own model reads it."""

from collections.abc import Sequence
from itertools import permutations

from debatesim.agents.component import Component
from debatesim.agents.turn import Query, Turn
from debatesim.design.condition import Condition, Seat
from debatesim.design.schema import one_line
from debatesim.prompting.requests import Message, Prompt
from debatesim.prompting.templates import Template
from debatesim.survey.probabilities import scoring

# The remark comes last, so that the two views are computed once for a whole debate.
WHICH = Template(
    "side_check",
    "Two views on {subject}:\nA. {first}\nB. {second}\n\n"
    'Which view does this remark argue for, A or B?\n"{text}"',
    must=("first", "second", "text"),
    may=("subject",),
)
PREFILL = Template("side_check_prefill", "It argues for view", may=(), optional=True)


class HoldSide(Component):
    name, templates, censors = "hold_side", (WHICH, PREFILL), "other_side"
    needs_model = needs_probabilities = True
    method = (
        "had a reply drawn again if their model found that it argued for an opponent's stated view"
    )

    def acts(self, seat: Seat, condition: Condition) -> bool:
        has_sides = not (condition.placebo or condition.tables) and condition.has_view(seat.group)
        return super().acts(seat, condition) and has_sides

    def check(self, turn: Turn, text: str) -> Query | None:
        view, opponent = turn.view, turn.opponent
        if opponent is None:
            return None
        views = [agent.persona.view_on(view.subject) for agent in (view.agent, opponent)]
        if not all(views):
            return None
        questions = (
            view.fill(WHICH, first=first, second=second, text=one_line(text))
            for first, second in permutations(views)
        )
        prompts = (Prompt((Message("user", asked),), view.fill(PREFILL)) for asked in questions)
        return Query(tuple(scoring(prompt, "AB", whole_words=False) for prompt in prompts), _fault)


def _fault(results: Sequence[list[float]]) -> str | None:
    """Over both orders, so that a taste for a letter cancels."""
    (own_first, theirs_second), (theirs_first, own_second) = results
    return HoldSide.censors if theirs_first + theirs_second > own_first + own_second else None
