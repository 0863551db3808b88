"""A run that began under older defaults keeps them, wherever its experiment says nothing."""

from collections.abc import Collection, Mapping
from typing import Any

from debatesim.design.experiment import Condition, Design, Seat
from debatesim.design.models import Model
from debatesim.inputs import builtin
from debatesim.inputs.models import located
from debatesim.inputs.personas import available_personas
from debatesim.inputs.source import names_file
from debatesim.inputs.topics import read_topic
from debatesim.support.errors import InputError

EDITION = 2  # raise it when a default, a shipped topic, persona or experiment changes
_FIRST_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_KEYS = ("reply_tokens", "repetitions", "turns", "seed", "survey", "warm_up", "placebo_in_surveys")


def unstated(condition: Condition, stated: Collection[str]) -> frozenset[str]:
    """The parts of a condition that come from debatesim, and not from its user."""
    stated = {*stated, "turns"} if "cycles" in stated else stated
    keys = {*_KEYS, "role", *(f"prompts.{name}" for name in condition.prompts)} - set(stated)
    files, groups = builtin.shipped("topic"), available_personas(())
    topics = [t for t in condition.topics if t.name in files and t == read_topic(files[t.name])]
    shipped = [group for group, cast in condition.personas.items() if [*cast] == groups.get(group)]
    return frozenset(
        [*keys, *(f"topics.{t.name}" for t in topics), *(f"personas.{g}" for g in shipped)]
    )


def as_begun(design: Design, earlier: Design) -> Design:
    for name in design.conditions.keys() - earlier.conditions.keys():
        raise InputError(
            f"This run began under older defaults, which the new condition '{name}' would not "
            "share. Run it in another `out`, or fork the run."
        )
    conditions = {n: _condition(now, earlier.conditions[n]) for n, now in design.conditions.items()}
    return design.model_copy(update={"conditions": conditions})


def _condition(now: Condition, old: Condition) -> Condition:
    def kept(kind: str, current: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
        return {
            key: stored[key] if f"{kind}.{key}" in now.unstated and key in stored else value
            for key, value in current.items()
        }

    topics = kept("topics", *({topic.name: topic for topic in c.topics} for c in (now, old)))
    unaided = {"role": None} if "role" in now.unstated else {}
    seats = [
        Seat(**dict(seat) | {"models": tuple(_model(m, old) for m in seat.models)} | unaided)
        for seat in now.agents
    ]
    return now.model_copy(
        update={key: getattr(old, key) for key in _KEYS if key in now.unstated}
        | {
            "agents": tuple(seats),
            # A file's name used to be said as it stood.
            "moderator": {
                turn: old.moderator[turn] if names_file(old.moderator.get(turn, "")) else text
                for turn, text in now.moderator.items()
            },
            "topics": tuple(topics.values()),
            "personas": kept("personas", now.personas, old.personas),
            "prompts": kept("prompts", now.prompts, old.prompts),
        }
    )


def _model(model: Model, old: Condition) -> Model:
    if "name" in model.model_fields_set or all(m.name != _FIRST_MODEL for m in old.models):
        return model
    return located(model.model_copy(update={"name": _FIRST_MODEL, "folder": None}), model.home)
