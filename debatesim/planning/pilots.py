"""What a pilot has in common with the study that is sized on it."""

from typing import Any

from debatesim.analysis.pooled import Pooled
from debatesim.debate.controls import added_controls
from debatesim.design.condition import Condition
from debatesim.design.experiment import Design
from debatesim.survey import name_for


def differences(pilot: Pooled, design: Design, name: str, topic: str) -> list[str]:
    """What differs between a condition and its namesake in the pilot, and changes how it varies."""
    planned = design.conditions | added_controls(design)
    then, now = _setting(pilot.with_added, name, topic), _setting(planned, name, topic)
    return [key for key in now if then[key] != now[key]]


def _setting(conditions: dict[str, Condition], name: str, topic: str) -> dict[str, Any]:
    condition = conditions[name]
    items = [item for t in condition.topics if t.name == topic for item in t.items if item.scale]
    control = conditions.get(condition.control or "")
    seats = sorted(condition.agents, key=lambda seat: seat.group)
    return {
        "items": [(item.name, item.scale, item.question, item.pairs) for item in items],
        "survey": [
            [name_for(item, condition.survey) for item in items],
            condition.survey.model_dump(exclude={"every", "method"}),
        ],
        "model": {model.label for model in condition.language_models},
        "seats": [seat.group for seat in seats],
        "role": [seat.model_extra for seat in seats],  # beliefs, briefings and other components
        "phases": condition.phases,
        "form": condition.form,
        "length": condition.turns,
        "temperature": condition.temperature,
        "talk": (bool(condition.placebo), condition.alone),
        "control": control and (bool(control.placebo), control.alone),
    }


def unused(pilot: Pooled, design: Design) -> list[str]:
    """A sentence on each way in which the pilot does not fit the design."""
    names = [name for name in design.conditions if name in pilot.conditions]
    if not names:
        return ["The pilot is not used, since none of its conditions has the name of one here."]
    found: dict[str, None] = {}
    for name in names:
        for topic in design.conditions[name].topics:
            found |= dict.fromkeys(differences(pilot, design, name, topic.name))
    return [f"The pilot is not used where it differs in: {', '.join(found)}."] if found else []


def repeats(pilot: Pooled, design: Design) -> bool:
    """Whether the study would draw any debate as the pilot drew it, under whatever name."""
    return bool(_draws(pilot.conditions) & _draws(design.conditions))


def _draws(conditions: dict[str, Condition]) -> set[tuple[int, int, str]]:
    found = set()
    for condition in conditions.values():
        draw = condition.draw if condition.temperature else 0  # or else no reply is drawn
        if condition.turns:
            found |= {(condition.seed, draw, topic.name) for topic in condition.topics}
    return found
