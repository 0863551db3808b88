"""What happens in a condition, for a reader who knows only its name."""

from collections import Counter

from debatesim.agents.belief.component import has_beliefs
from debatesim.agents.reminder import reminded
from debatesim.design.condition import Condition
from debatesim.design.models import HUMAN, SCRIPT
from debatesim.design.personas import DEFAULT_GROUP


def who_talks(condition: Condition) -> str:
    """One sentence, short enough to stand under the title of a panel."""
    scripted = {n for n, seat in enumerate(condition.agents, 1) if seat.models[0].backend == SCRIPT}
    who, s = _who(condition), "s" if len(condition.agents) - len(scripted) == 1 else ""
    if not condition.turns:
        return f"{who} answer{s} the survey, and nobody talks."
    if isinstance(condition.order, tuple) and {*condition.order} <= scripted:
        text = f"a text on {condition.small_talk}, as a placebo" if condition.placebo else "a text"
        return f"{who} read{s} {text}, and nobody replies."
    about = f" about {condition.small_talk}, as a placebo" if condition.placebo else ""
    if condition.alone:
        return f"{who} speak{s} alone{about}: nobody hears anybody else."
    partner = " with a scripted partner" if scripted else ""
    return f"{who} talk{s}{partner}{about or ('' if partner else ' about the topic')}."


def situation(condition: Condition) -> str:
    """That sentence, and what else explains a transcript."""
    sentences = [who_talks(condition)]
    if condition.placebo:
        sentences.append(
            "The survey still asks about the topic, which shows how far unrelated talk moves it."
        )
    elif condition.alone:
        sentences.append("This shows how far agents move with nobody to persuade them.")
    elif condition.network and condition.network.drawn:
        sentences.append("Each hears only its neighbours in a network.")
    if any(seat.group == DEFAULT_GROUP for seat in condition.agents):
        sentences.append("A default agent is given no side, so it shows the model's own view.")
    if condition.turns and reminded(condition):
        sentences.append("Agents are reminded of their views before they speak.")
    if has_beliefs(condition):
        sentences.append("A rule moves belief agents' scores. Only the first is an answer.")
    if fork := condition.fork:
        sentences.append(f"The turns up to {fork.at} were taken from the run {fork.run}.")
    return " ".join(sentences)


def _who(condition: Condition) -> str:
    if condition.tables:
        return "Agents who stand in for respondents"
    seats = [seat for seat in condition.agents if seat.models[0].backend != SCRIPT]
    counts = Counter(
        "participant" if seat.models[0].backend == HUMAN else f"{seat.group} agent"
        for seat in seats
    )
    # Not with `analysis.wording`, whose import of pandas would slow `show`.
    *rest, last = [f"{n} {kind}{'s' * (n > 1)}" for kind, n in counts.items()] or ["No agents"]
    return f"{', '.join(rest)} and {last}" if rest else last
