"""The figure that a hypothesis is about, repetition by repetition."""

from collections.abc import Sequence
from dataclasses import replace

from debatesim.analysis.means import moves_in
from debatesim.analysis.moves import Moves, mean_of
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import control_of
from debatesim.design.experiment import Hypothesis


def moves_of(
    study: Pooled, claim: Hypothesis, own: Sequence[str], subtracted: Sequence[str]
) -> Moves | None:
    """As its `change`: the measure in `own`, less that in `subtracted` or else in the control.

    None where the study does not have it.
    """
    place = str(claim.topic), str(claim.item), claim.group
    if not subtracted and own[0] in study.control_of:
        subtracted = [control_of(study, own[0], *place) or ""]
    try:
        first, *second = (
            mean_of([moves_in(study, name, *place) for name in side])
            for side in (own, subtracted)
            if side
        )
    except KeyError:  # an unfinished run, or a control without these scores
        return None
    moves = first - second[0] if second else first
    if claim.measure not in ("early", "final"):
        return moves
    if not moves.complete or moves.personas:  # only a change has intervals for these cases
        return None
    values = moves.after if claim.measure == "final" else 2 * moves.early - moves.change
    return replace(moves, change=values)
