"""Conditions against each other, each beyond its control.

A comparison gives each condition a weight, and the weights sum to zero. A model that drifts in any
talk drifts in its control too, so each condition's control is subtracted at the same weight.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from debatesim.agents.briefing import Briefing
from debatesim.analysis.means import moves_in
from debatesim.analysis.moves import Moves, weighted_sum
from debatesim.analysis.pooled import Pooled
from debatesim.debate.controls import matching_control
from debatesim.design.condition import Condition

Measure = tuple[str, str, str]  # a condition, a topic and an item
BEYOND_CONTROLS, UNCONTROLLED, CONTROLS = "changes beyond controls", "plain changes", "controls"


@dataclass(frozen=True)
class Comparison:
    compares: str  # one of the three kinds above
    effect: Moves
    plain: Moves  # with no control subtracted
    in_controls: Moves | None = None  # what was subtracted, unless the controls cancel
    of_briefings: bool = False  # the controls differ in their briefing alone


def compare(
    study: Pooled, weights: Mapping[Measure, float], groups: Sequence[str], measure: str = "change"
) -> Comparison:
    """For one group, or the gap between two. Raises KeyError if a condition lacks the scores."""

    def summed(terms: Mapping[Measure, float]) -> Moves:
        return weighted_sum(
            [(weight, moves_in(study, *key, groups, measure)) for key, weight in terms.items()]
        )

    plain = summed(weights)
    conditions = {name: study.conditions[name] for name, _, _ in weights}
    if _are_controls(conditions, study):
        return Comparison(CONTROLS, plain, plain)
    baselines = baselines_of(conditions, study.control_of)
    # A fork's control shares its history, so it is no match for one that began at another turn.
    starts = {study.series[*key, groups[0]].start for key in weights}
    if baselines is None or len(starts) > 1:
        return Comparison(UNCONTROLLED, plain, plain)
    beyond: dict[Measure, float] = defaultdict(float, weights)
    controls: dict[Measure, float] = defaultdict(float)
    for (name, topic, item), weight in weights.items():
        baseline = baselines[name], topic, item
        if not _has_same_scores(study, (name, topic, item), baseline, groups):
            return Comparison(UNCONTROLLED, plain, plain)
        beyond[baseline] -= weight
        controls[baseline] += weight
    # What cancels must go before the sum, or its missing scores would widen the bounds.
    beyond, controls = _without_zeros(beyond), _without_zeros(controls)
    if not controls:
        return Comparison(BEYOND_CONTROLS, plain, plain)
    if not beyond:
        return Comparison(CONTROLS, plain, plain)
    briefed = _differ_in_briefing_alone(study, controls)
    return Comparison(BEYOND_CONTROLS, summed(beyond), plain, summed(controls), briefed)


def _differ_in_briefing_alone(study: Pooled, controls: Mapping[Measure, float]) -> bool:
    """Controls keep their briefings. Where those are what is compared, they are no artefact."""
    weights: dict[Measure, float] = defaultdict(float)
    for (name, topic, item), weight in controls.items():
        control = study.with_added[name]
        seats = tuple(seat.without([Briefing.name]) for seat in control.agents)
        unbriefed = control.model_copy(update={"agents": seats})
        weights[unbriefed.model_dump_json(exclude={"levels", "control"}), topic, item] += weight
    readings = {
        str([seat.option(Briefing.name) for seat in study.with_added[name].agents])
        for name, _, _ in controls
    }
    return len(readings) > 1 and not _without_zeros(weights)


def baselines_of(
    conditions: Mapping[str, Condition], control_of: Mapping[str, str]
) -> dict[str, str] | None:
    """What each of the compared conditions is measured from. None if one has nothing.

    Where one of them is a control for another, both are measured from the same, which cancels.
    """
    controls = {}
    for name, condition in conditions.items():
        control = control_of.get(name)
        if control not in conditions:
            control = matching_control(condition, conditions) or control
        if control:
            controls[name] = control
    baselines = {}
    for name, condition in conditions.items():
        if not (name in controls or name in controls.values() or condition.placebo):
            return None
        chain = [name]
        while chain[-1] in controls and controls[chain[-1]] not in chain:
            chain.append(controls[chain[-1]])
        if chain[-1] in controls:  # they name each other as their controls
            return None
        baselines[name] = chain[-1]
    return baselines


def _are_controls(conditions: Mapping[str, Condition], study: Pooled) -> bool:
    if all(condition.placebo for condition in conditions.values()):
        return True
    serving = set(study.control_of.values()) - study.control_of.keys()
    return conditions.keys() <= serving


def _has_same_scores(study: Pooled, key: Measure, other: Measure, groups: Sequence[str]) -> bool:
    scored = all((*other, group) in study.all_moves for group in groups)
    return scored and study.item(*other).scale == study.item(*key).scale


def _without_zeros(weights: Mapping[Measure, float]) -> dict[Measure, float]:
    return {key: weight for key, weight in weights.items() if abs(weight) > 1e-9}
