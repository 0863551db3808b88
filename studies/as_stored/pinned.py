"""Experiments under the defaults that the stored runs and figures were made with."""

from pathlib import Path
from typing import Any

import yaml

from debatesim.design.personas import Persona
from debatesim.inputs.personas import read_personas

HERE = Path(__file__).resolve().parent
SETTINGS = yaml.safe_load((HERE / "settings.yaml").read_text("utf-8"))
# How the later stored runs talked: in a chat, asked to answer, and with concessions drawn again.
CENSORED_CHAT: dict[str, Any] = {"form": "chat", "crossing": True}
CENSORED_CHAT |= dict.fromkeys(["respond", "redraw_assent", "hold_side"], True)


def pinned(design: dict[str, Any]) -> dict[str, Any]:
    """With those defaults wherever the design says nothing."""
    sections = {key: SETTINGS[key] | design.get(key, {}) for key in ("survey", "prompts")}
    return {**SETTINGS, **design, **sections}


def with_stored_topics(design: dict[str, Any]) -> dict[str, Any]:
    """With the statements that the built-in topics had, in each condition too."""
    own = {}
    if "topics" in design:
        own["topics"] = [str(HERE / f"{name}.yaml") for name in design["topics"]]
    conditions = {n: with_stored_topics(keys) for n, keys in design.get("conditions", {}).items()}
    return design | own | ({"conditions": conditions} if conditions else {})


def loyal(party: str) -> list[Persona]:
    """The personas who take their party's side on climate and on immigration."""
    return [p for p in read_personas(HERE / "personas.jsonl") if p.group == party]
