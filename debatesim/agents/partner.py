"""A partner whose stance is drawn at random, and whose replies are fixed in advance.

Nothing that the agent is or says can affect what it hears, so a difference between stances is the
partner's doing.
"""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, WrapValidator

from debatesim.agents.component import Component, Setting
from debatesim.agents.turn import Step, Turn
from debatesim.design.condition import Condition, Seat
from debatesim.design.models import SCRIPT
from debatesim.design.schema import Line, Name, Schema, Several, Text
from debatesim.support import seeds


class Part(Schema):
    stance: float | dict[Line, float]  # on the scale of the topic's first item, or by item
    says: Annotated[Several[Text], Field(min_length=1)]
    topic: Line | None = None  # needed where there are several


class Replay(Schema):
    """The agents of a stored run, each with its first score as its stance."""

    run: Name
    condition: Line | None = None


def _scripts_or_run(given: Any, _: Any) -> Any:
    if isinstance(given, str | Path) or (isinstance(given, dict) and "run" in given):
        return Replay.model_validate(given if isinstance(given, dict) else {"run": given})
    return TypeAdapter(Several[Part]).validate_python(given)


class Partner(Component):
    name, usual, stand_in, surveyed = "partner", (), (SCRIPT, "Guest"), False
    kind = Annotated[Any, WrapValidator(_scripts_or_run)]
    method = "spoke from a script that was drawn at random"

    def settled(self, value: Any, setting: Setting) -> list[dict[str, Any]]:
        return setting.scripts(value)

    def take_turn(self, turn: Turn) -> Step:
        return turn.recite(drawn(turn.seat, turn.seeds)["says"])


def drawn(seat: Seat, place: seeds.Place) -> dict[str, Any]:
    """A debate's script. They are dealt like cards, so that all are used equally often."""
    seed, topic, repetition = place
    scripts = [script for script in seat.option(Partner.name) if script["topic"] == topic]
    deck, card = divmod(int(repetition) - 1, len(scripts))
    script: dict[str, Any] = seeds.shuffled(scripts, seed, topic, "partner", deck)[card]
    return script


def scripts_on(condition: Condition, topic: str) -> list[dict[str, Any]]:
    """Those of the condition's partner, if it has one."""
    every = (script for seat in condition.agents for script in seat.option(Partner.name) or ())
    return [script for script in every if script["topic"] == topic]
