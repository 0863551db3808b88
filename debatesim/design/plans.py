"""A design as its digest covers it. A run stores this plan, so anyone can recompute the digest."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from pydantic import BaseModel

from debatesim.design.condition import Condition
from debatesim.design.personas import Persona

Plan = dict[str, Any]

WITHOUT_PERSONAS: Any = {"conditions": {"__all__": {"personas": True}}}
_COVERED = {"conditions", "controls", "hypotheses", "post_hoc", "stopping"}


def plan_of(design: BaseModel, conditions: Mapping[str, Condition]) -> Plan:
    """The design as JSON data, without what a pack may have to hide.

    Each group's personas are there as a digest, and a model's path as its last part.
    """
    plan = design.model_dump(mode="json", include=_COVERED, exclude=WITHOUT_PERSONAS)
    if not plan["stopping"]:  # so that a fixed design has one digest, whatever the release
        del plan["stopping"]
    digests: dict[tuple[Persona, ...], str] = {}
    for name, condition in conditions.items():
        if not condition.table_topics:  # likewise
            del plan["conditions"][name]["table_topics"]
        for topic in plan["conditions"][name]["topics"]:
            for item in topic["items"]:
                del item["judged_by"]  # as with the judge itself, no score depends on it
        personas = plan["conditions"][name]["personas"] = {}
        for group, cast in condition.personas.items():
            if cast not in digests:
                # Without defaults, so that a later release may add a field.
                digests[cast] = digest_of([p.model_dump(exclude_defaults=True) for p in cast])
            personas[group] = digests[cast]
    shorten_paths(plan)
    return plan


def shorten_paths(plan: Plan) -> None:
    for condition in plan["conditions"].values():
        for seat in condition["agents"]:
            for model in seat["models"]:
                for named in [model, *model.get("interventions", ())]:
                    path = PureWindowsPath(named["name"])  # which takes either slash
                    if named["name"][0] in "./~" or path.is_absolute():
                        named["name"] = path.name or named["name"]


def digest_of(data: Any) -> str:
    """The same whatever the order of keys, and whether a number is written 1 or 1.0."""
    plain = json.dumps(json.loads(json.dumps(data), parse_int=float), sort_keys=True)
    return hashlib.sha256(plain.encode()).hexdigest()[:20]
