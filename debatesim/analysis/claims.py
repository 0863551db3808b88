"""The figure that a hypothesis is about, repetition by repetition."""

from collections.abc import Sequence

from debatesim.analysis.comparing import compare
from debatesim.analysis.means import moves_in
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import control_of
from debatesim.design.experiment import Hypothesis


def moves_of(
    study: Pooled, claim: Hypothesis, names: Sequence[str], subtracted: Sequence[str]
) -> Moves | None:
    """As its `change`: the measure in `names`, less that in `subtracted` or else in the control.

    A factor's levels are each taken beyond their controls. None where the study lacks the scores.
    """
    topic, item = str(claim.topic), str(claim.item)
    if not subtracted and names[0] in study.control_of:
        subtracted = [control_of(study, names[0], topic, item, claim.group) or ""]
    compared = [*names, *subtracted]
    for name in compared:
        if any((name, topic, item, group) not in study.series for group in claim.group):
            return None
    if not claim.factor:
        first, *second = (
            moves_in(study, name, topic, item, claim.group, claim.measure) for name in compared
        )
        return first - second[0] if second else first
    weights = {(name, topic, item): weight for name, weight in weighted(names, subtracted).items()}
    comparison = compare(study, weights, claim.group, claim.measure)
    if claim.measure == "final":  # a score and not a change, so a control has no part in it
        return comparison.plain
    for name in compared:
        if name in study.control_of and not control_of(study, name, topic, item, claim.group):
            return None  # its control has yet to run
    # A claim about a briefing is about all that it does, with or without a debate.
    return comparison.plain if comparison.of_briefings else comparison.effect


def weighted(names: Sequence[str], subtracted: Sequence[str]) -> dict[str, float]:
    """The weights that give the mean of `names`, less the mean of `subtracted`."""
    weights = {name: 1 / len(names) for name in names}
    return weights | {name: -1 / len(subtracted) for name in subtracted}
