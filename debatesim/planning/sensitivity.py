"""The smallest effect that each comparison of a design can find."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.analysis.boundaries import level_at_each_look
from debatesim.analysis.comparing import baselines_of
from debatesim.analysis.estimators.hypotheses import comparison_for, weighted
from debatesim.analysis.far_moves import UNSEEN_MOVE
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.power import (
    FEWEST_DEBATES,
    USUAL_SPREAD,
    Plan,
    Variances,
    alpha_of,
    is_stuck_at_an_end,
    least_move_of,
    variances_of,
)
from debatesim.design.experiment import Design, Hypothesis
from debatesim.planning.pilots import differences
from debatesim.reporting.results.table import Arguments

COLUMNS = ["comparison", "repetitions", "spread", "spread_from", "smallest_effect", "margin"]


def sensitivity(design: Design, pilot: Pooled | None) -> pd.DataFrame:
    """A row for each hypothesis, or without any, for each group against its control."""
    rows, alpha = [], alpha_of(design)
    if design.stopping:
        alpha = level_at_each_look(alpha, design.stopping.looks)
    for name, claim in design.hypotheses.items() or _with_controls(design):
        names, subtracted = claim.sides(design.conditions)
        conditions = [design.conditions[label] for label in names + subtracted]
        count = min(condition.repetitions for condition in conditions)
        piloted = _piloted(pilot, design, claim)
        variances, debates, least_move = piloted or (_usual(design, claim), 0, 0)
        expects_none = claim.expect == "none"
        plan = Plan(conditions, claim.group, variances, alpha, debates, expects_none, least_move)
        if plan.is_known and count > 1:
            spread = math.sqrt(sum(variances.values()))
            source = "the pilot" if debates else "other studies"
            if design.stopping and claim.group:  # where the standard error has a floor
                least = (UNSEEN_MOVE * _span(design, claim)) ** 2 / count
                plan = replace(plan, variances={"": least}) if spread**2 < least else plan
            rows.append((name, count, spread, source, plan.smallest_effect(count), claim.margin))
        else:
            rows.append((name, count, math.nan, "not known", math.nan, claim.margin))
    return pd.DataFrame(rows, columns=COLUMNS)


def _with_controls(design: Design) -> Iterator[tuple[str, Hypothesis]]:
    for name, condition in design.conditions.items():
        played = {seat.group for seat in condition.agents if seat.models[0].is_language_model}
        groups = [group for group in condition.counted_groups if group in played]
        for topic in condition.topics if condition.control and not condition.message else ():
            for item in topic.measures:
                for group in groups:
                    place = {"condition": name, "topic": topic.name, "item": item.name}
                    claim = Hypothesis(
                        expect="positive", group=(group,), margin=Arguments.effect, **place
                    )
                    yield f"{', '.join(place.values())}, {group}", claim


def _piloted(
    pilot: Pooled | None, design: Design, claim: Hypothesis
) -> tuple[Variances, int, float] | None:
    """With its number of debates and its floor. Under other settings a figure varies otherwise."""
    names, subtracted = claim.sides(design.conditions)
    if not (pilot and claim.group):
        return None
    for name in names + subtracted:
        if name not in pilot.conditions or differences(pilot, design, name, str(claim.topic)):
            return None
    comparison = comparison_for(pilot, claim, names, subtracted)
    if not comparison:
        return None
    moves = comparison.moves
    if (debates := pilot.estimate(moves).count) < FEWEST_DEBATES:
        return None
    if is_stuck_at_an_end(pilot, names[0], str(claim.topic), str(claim.item), claim.group, moves):
        return None
    return variances_of(pilot, moves), debates, least_move_of(moves)


def _usual(design: Design, claim: Hypothesis) -> Variances:
    """Known only for changes in surveyed agents' scores."""
    names, subtracted = claim.sides(design.conditions)
    first = design.conditions[names[0]]
    if claim.measure not in ("change", "gap") or first.tables or not (subtracted or first.control):
        return {}
    if design.participants:  # people vary far more than agents
        return {}
    if any(has_beliefs(design.conditions[name]) for name in names + subtracted):
        return {}
    variance = (USUAL_SPREAD * _span(design, claim)) ** 2 * len(claim.group)
    return {"": variance * _factors_share(design, claim) if claim.factor else variance}


def _span(design: Design, claim: Hypothesis) -> float:
    """Of the scale on which the claim is measured."""
    condition = design.conditions[claim.sides(design.conditions)[0][0]]
    topic = next(topic for topic in condition.topics if topic.name == claim.topic)
    items = [*topic.measures, *topic.closing_items]
    low, high = next(item for item in items if item.name == claim.item).ends
    return high - low


def _factors_share(design: Design, claim: Hypothesis) -> float:
    """A factor's variance, over that of one condition less another. Its controls add theirs."""
    cells = weighted(*claim.sides(design.conditions))
    conditions = {name: design.conditions[name] for name in cells}
    control_of = {name: c.control for name, c in conditions.items() if c.control}
    weights = defaultdict(float, cells)
    for name, baseline in (baselines_of(conditions, control_of) or {}).items():
        weights[baseline] -= cells[name]
    # Cells share their personas, so averaging over them need not lower it.
    return max(sum(weight**2 for weight in weights.values()) / sum(w**2 for w in cells.values()), 1)
