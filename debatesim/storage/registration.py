"""Whether a run still has the design that its digest stands for."""

from copy import deepcopy
from typing import Any

from debatesim.design.experiment import Design
from debatesim.design.plans import Plan, digest_of, shorten_paths
from debatesim.design.schema import Schema
from debatesim.storage.additions import comparable, tested
from debatesim.storage.migrations import migrated_design

_FORMAT_3_KEYS = ("conditions", "controls", "hypotheses")
_FORMAT_3_PERSONA = {"name", "group", "narrative", "confirmation_bias", "crosses"}


class Begun(Schema):
    """The plan of a run's first start. It is never rewritten, whatever later releases add."""

    format: int
    plan: Plan

    @classmethod
    def from_design(cls, data: dict[str, Any]) -> "Begun":
        """For a run.json of format 3, whose design is the first one unless it was extended."""
        plan = {key: data["design"][key] for key in _FORMAT_3_KEYS}
        plan["conditions"] = {name: dict(kept) for name, kept in plan["conditions"].items()}
        for condition in plan["conditions"].values():
            del condition["personas"]
        return cls(format=data["format"], plan=deepcopy(plan))

    @property
    def needs_personas(self) -> bool:
        """A digest of format 3 is of the personas themselves, which only the design has."""
        return any("personas" not in condition for condition in self.plan["conditions"].values())

    def digest(self, design: Design) -> str | None:
        if not self.needs_personas:
            return digest_of(self.plan)
        conditions = {}
        for name, condition in self.plan["conditions"].items():
            if name not in design.conditions:
                return None
            personas = {}
            for group, cast in design.conditions[name].personas.items():
                personas[group] = [p.model_dump(include=_FORMAT_3_PERSONA) for p in cast]
            conditions[name] = condition | {"personas": personas}
        return digest_of(self.plan | {"conditions": conditions})


def then_and_now(
    begun: Begun, design: Design, todays_format: int, has_personas: bool
) -> tuple[Design, Design] | None:
    """The first design and the present one, or None if more was done to it than adding.

    Both are read as today's release reads a run, so new fields and their defaults change neither.
    """
    present = design.plan
    if present == begun.plan:
        return design, design
    for name, condition in begun.plan["conditions"].items():
        if name not in present["conditions"]:
            return None
        personas = present["conditions"][name]["personas"]
        if has_personas and condition.get("personas", personas) != personas:
            return None
    then = _read(present | begun.plan, design, begun.format)
    now = _read(present, design, todays_format)
    before, after = comparable(then, now)
    return (then, now) if before == after and tested(then) == tested(now) else None


def _read(plan: Plan, design: Design, format: int) -> Design:
    data: dict[str, Any] = deepcopy(plan) | {"colors": {}}
    shorten_paths(data)
    for name, condition in data["conditions"].items():
        condition["personas"] = design.conditions[name].personas
    return migrated_design(data, format)
