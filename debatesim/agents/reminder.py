"""Help for an agent in holding its view. It is a declared condition, and no survey sees it."""

from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from debatesim.agents.belief.rule import Rule
from debatesim.agents.component import Component, Setting
from debatesim.agents.turn import Turn
from debatesim.design.condition import Condition, Seat
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.schema import Schema
from debatesim.prompting.templates import Template

REMINDER = Template("reminder", "Remember what you wrote: {view}", must=("view",))


def _on_or_off(given: Any) -> Any:
    if given is None or isinstance(given, dict | Rule):
        return given
    return {} if TypeAdapter(bool).validate_python(given) else None


class Aids(Schema):
    """The keys of `role`."""

    reminder: bool = False
    belief: Annotated[Rule | None, BeforeValidator(_on_or_off)] = None


class Reminder(Component):
    name, kind, usual, templates = "role", Aids, Aids(), (REMINDER,)
    needs_model = on_topic = True

    def settled(self, value: Aids, setting: Setting) -> Aids | None:
        return None if setting.group == DEFAULT_GROUP else Aids(reminder=value.reminder)

    def acts(self, seat: Seat, condition: Condition) -> bool:
        has_view = bool(condition.tables) or condition.has_view(seat.group)
        return super().acts(seat, condition) and has_view

    def describe(self, condition: Condition) -> str:
        what = "their respondent's narrative" if condition.tables else "their own stated view"
        where = ", where their persona stated one," if condition.without_view() else ""
        return f"were reminded of {what}{where} before each reply, and never in a survey"

    def before_reply(self, turn: Turn) -> str:
        view, persona = turn.view, turn.view.agent.persona
        # All of a respondent's answers bear on a proposal.
        stated = persona.narrative if turn.condition.tables else persona.view_on(view.subject)
        return view.fill(REMINDER, view=stated) if stated else ""


def reminded(condition: Condition) -> list[str]:
    """The groups that get a reminder."""
    seats = {seat.group: seat for seat in condition.agents if seat.option(Reminder.name)}
    return sorted(group for group, seat in seats.items() if Reminder().acts(seat, condition))
