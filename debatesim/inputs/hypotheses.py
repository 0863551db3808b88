"""Checking that each primary hypothesis names something that the experiment measures."""

from collections.abc import Collection, Mapping

from debatesim.design.condition import Condition
from debatesim.design.experiment import Hypothesis
from debatesim.support.errors import InputError, suggest

_MARGINS = {"points": 0.5, "pull": 0.05}


def resolved(claim: Hypothesis, conditions: Mapping[str, Condition]) -> Hypothesis:
    """With its condition, topic, item and margin spelled out."""
    if claim.factor or claim.level or claim.against:
        claim = _with_levels(claim, conditions)
    else:
        claim = claim.model_copy(
            update={"condition": _one("condition", claim.condition, conditions)}
        )
    own, subtracted = claim.sides(conditions)
    name = own[0]
    topics = {topic.name: topic for topic in conditions[name].topics}
    topic = _one("topic", claim.topic, topics)
    closing = [item.name for item in topics[topic].closing_items if item.scale]
    if claim.item in closing and claim.measure != "final":
        raise InputError(f"'{claim.item}' is asked only at the end. Use 'measure: final'.")
    item = claim.item if claim.item in closing else None
    item = item or _one("item", claim.item, [item.name for item in topics[topic].measures])
    groups = {"change": 1, "early": 1, "final": 1, "gap": 2}.get(claim.measure, 0)
    if len(claim.group) != groups or len(set(claim.group)) != groups:
        raise InputError(
            f"'{claim.measure}' takes {('no group', 'one group', 'two groups')[groups]}."
        )
    if claim.minus and (not groups or claim.minus == name):
        raise InputError("'minus' names another condition, and cannot go with a pull.")
    if claim.factor and not groups:
        raise InputError("a factor's effect cannot be on a pull. Name a 'condition'.")
    if claim.measure == "final" and not subtracted:
        raise InputError("'final' compares two conditions. Name the other under 'minus'.")
    for label in own + subtracted:
        condition = conditions[_one("condition", label, conditions)]
        _one("topic", topic, [topic.name for topic in condition.topics])
        first = min(condition.cycle_ends, default=condition.turns)
        if claim.measure == "early" and not (
            first in condition.survey_turns and first < condition.turns
        ):
            raise InputError(
                f"'early' needs two cycles in '{label}', and a survey after the first."
            )
        if item in closing and condition.placebo:
            raise InputError(f"'{item}' is not asked in the placebo '{label}'. Name another.")
        for group in claim.group:
            seats = [seat for seat in condition.agents if seat.group == group]
            if group not in condition.counted_groups and any(seat.moves_others for seat in seats):
                raise InputError(
                    f"the '{group}' seat has a task or a side, so results leave it out. Give it "
                    "'surveyed: true'."
                )
            _one("group", group, condition.counted_groups)
    margin = claim.margin or _MARGINS["points" if groups else "pull"]
    return claim.model_copy(update={"topic": topic, "item": item, "margin": margin})


def _with_levels(claim: Hypothesis, conditions: Mapping[str, Condition]) -> Hypothesis:
    """By default, as in the table of factors: the other level minus the first."""
    if claim.condition or claim.minus:
        raise InputError(
            "a factor's effect takes 'level' and 'against'. Remove 'condition' and 'minus'."
        )
    cells = [condition.levels for condition in conditions.values() if condition.levels]
    if not cells:
        raise InputError("the experiment has no 'factors'. Add them, or name a 'condition'.")
    factor = _one("factor", claim.factor, cells[0])
    levels = list(dict.fromkeys(cell[factor] for cell in cells))
    first = next(level for level in levels if level != claim.level)
    against = _one("level", claim.against or first, levels)
    level = _one("level", claim.level, [level for level in levels if level != against])
    return claim.model_copy(update={"factor": factor, "level": level, "against": against})


def _one(kind: str, name: str | None, known: Collection[str]) -> str:
    if name is None and len(known) == 1:
        return next(iter(known))
    if name is None or name not in known:
        problem = f"there is no {kind} '{name}' to measure" if name else f"name its '{kind}'"
        raise InputError(f"{problem}. {suggest(name or '', known)}")
    return name
