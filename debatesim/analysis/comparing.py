"""The one place where a control is subtracted.

A model that drifts in any talk drifts in its control too, so an effect is a difference from a
control. `against_control` gives it for one condition, and `compare` for several.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from debatesim.analysis.moves import Moves, weighted_sum
from debatesim.analysis.pooled import Measure, Pooled
from debatesim.analysis.sampling import Bounds
from debatesim.analysis.verdicts import (
    CONTROLS_DIFFER,
    DIFFERS,
    NO_DIFFERENCE,
    UNCLEAR,
    is_clear,
    is_negligible,
)
from debatesim.debate.controls import matching_control
from debatesim.design.condition import Condition

Weights = Mapping[Measure, float]

# What a comparison compares.
BEYOND_CONTROLS = "changes beyond controls"
UNCONTROLLED = "plain changes"
CONTROLS = "controls"


@dataclass(frozen=True, eq=False)
class Comparison:
    """An estimate, its control, its interval and its verdict."""

    study: Pooled
    compares: str
    moves: Moves  # of the effect, repetition by repetition
    plain_moves: Moves  # with no control subtracted
    control_moves: Moves | None = None  # None where there is no control, or the controls cancel

    @classmethod
    def of(cls, study: Pooled, moves: Moves, control_moves: Moves | None) -> "Comparison":
        if control_moves is None:
            return cls(study, UNCONTROLLED, moves, moves)
        return cls(study, BEYOND_CONTROLS, moves - control_moves, moves, control_moves)

    @property
    def control(self) -> str | None:
        """The name of the control, for one condition against its control."""
        return self.control_moves.conditions[0] if self.control_moves else None

    @cached_property
    def effect(self) -> Bounds:
        """The estimate and its interval, beyond the controls wherever there are any."""
        return self.study.bounds(self.moves)

    @cached_property
    def plain(self) -> Bounds:
        return self.study.bounds(self.plain_moves)

    @cached_property
    def in_controls(self) -> Bounds:
        return self.study.bounds(self.control_moves) if self.control_moves else Bounds()

    def verdict(self, margin: float, p_holm: float, in_controls_p_holm: float = math.nan) -> str:
        """From the corrected p-values of `effect` and, if it was tested, of `in_controls`.

        They are arguments because the correction depends on all the other tests of a study.
        `margin` is the smallest effect that would matter.
        """
        if is_clear(p_holm):
            return CONTROLS_DIFFER if self.compares == CONTROLS else DIFFERS
        if is_clear(in_controls_p_holm):
            return CONTROLS_DIFFER
        return NO_DIFFERENCE if is_negligible(self.effect, margin) else UNCLEAR


def against_control(study: Pooled, key: Measure, groups: Sequence[str]) -> Comparison:
    """One condition against its control: for one group, or for the gap between two."""
    _, topic, item = key
    control = study.scored_control(key, groups)
    control_moves = study.moves_in((control, topic, item), groups) if control else None
    return Comparison.of(study, study.moves_in(key, groups), control_moves)


def compare(
    study: Pooled, weights: Weights, groups: Sequence[str], measure: str = "change"
) -> Comparison:
    """Conditions against each other, by weights that sum to zero.

    Each one's control is subtracted at the same weight. Raises KeyError if a condition lacks the
    groups' scores.
    """

    def summed(terms: Weights) -> Moves:
        return weighted_sum(
            [(weight, study.moves_in(key, groups, measure)) for key, weight in terms.items()]
        )

    plain = summed(weights)
    if _are_controls(study, {name for name, _, _ in weights}):
        return Comparison(study, CONTROLS, plain, plain)
    controls = control_weights(study, weights, groups)
    if controls is None:
        return Comparison(study, UNCONTROLLED, plain, plain)
    if not controls:  # all have the same control
        return Comparison(study, BEYOND_CONTROLS, plain, plain)
    beyond = defaultdict(float, weights)
    for key, weight in controls.items():
        beyond[key] -= weight
    # What cancels must go before the sum, or its missing scores would widen the bounds.
    remaining = without_zeros(beyond)
    if not remaining:
        return Comparison(study, CONTROLS, plain, plain)
    return Comparison(study, BEYOND_CONTROLS, summed(remaining), plain, summed(controls))


def control_weights(study: Pooled, weights: Weights, groups: Sequence[str]) -> Weights | None:
    """The weights of the controls that do not cancel. None if a condition has no control."""
    conditions = {name: study.conditions[name] for name, _, _ in weights}
    baselines = baselines_of(conditions, study.control_of)
    # A fork's control shares its history, so it is no match for one that began at another turn.
    starts = {study.series[*key, groups[0]].start for key in weights}
    if baselines is None or len(starts) > 1:
        return None
    controls: dict[Measure, float] = defaultdict(float)
    for key, weight in weights.items():
        name, topic, item = key
        if not study.has_same_scores(key, baselines[name], groups):
            return None
        controls[baselines[name], topic, item] += weight
    return without_zeros(controls)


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


def without_zeros(weights: Weights) -> Weights:
    return {key: weight for key, weight in weights.items() if abs(weight) > 1e-9}


def _are_controls(study: Pooled, names: set[str]) -> bool:
    if all(study.conditions[name].placebo for name in names):
        return True
    serving = set(study.control_of.values()) - study.control_of.keys()
    return names <= serving
