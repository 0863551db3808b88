"""What one seat is told in private to do. No survey sees it, and a placebo goes without it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from debatesim.agents.component import Component, Setting
from debatesim.agents.turn import Turn
from debatesim.design.condition import Seat
from debatesim.design.schema import Name
from debatesim.prompting.templates import Template

ARGUE_FOR = Template(
    "side_for", 'Whatever you believe, you must argue for this: "{claim}"', must=("claim",)
)
ARGUE_AGAINST = Template(
    "side_against", 'Whatever you believe, you must argue against this: "{claim}"', must=("claim",)
)


def _for_or_against(given: Any) -> Any:
    word = str(given).strip().lower()
    return {"pro": "for", "con": "against"}.get(word, word)


class Side(Component):
    name, usual, templates, on_topic = "side", None, (ARGUE_FOR, ARGUE_AGAINST), True
    kind = Annotated[Literal["for", "against"], BeforeValidator(_for_or_against)] | None

    def settled(self, value: str, setting: Setting) -> str:
        for topic in setting.topics:
            if not topic.position(value):
                raise setting.error(
                    f"a side is for or against a claim, and '{topic.name}' has none. Give its "
                    "first item 'pairs' or a 'claim'."
                )
        return value

    def before_reply(self, turn: Turn) -> str:
        position = turn.topic.position(turn.seat.option(self.name))
        assert position
        is_for, claim = position
        return turn.view.fill(ARGUE_FOR if is_for else ARGUE_AGAINST, claim=claim)


class Task(Component):
    name, usual, on_topic = "task", None, True
    kind = Name | None

    def settled(self, value: str, setting: Setting) -> str:
        return setting.with_values(value)

    def before_reply(self, turn: Turn) -> str:
        return turn.fill(turn.seat.option(self.name))


ASSIGNMENTS = (Side.name, Task.name)


def is_assigned(seat: Seat) -> bool:
    """Whether it says what it was told to, which need not be its persona's view."""
    return any(seat.option(name) for name in ASSIGNMENTS)
