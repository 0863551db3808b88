"""Help for an agent in holding its view. It is a declared condition, and no survey sees it."""

from debatesim.debate.options.option import SeatOption
from debatesim.debate.step import Turn
from debatesim.design.schema import Schema
from debatesim.prompting.templates import Template

REMINDER = Template("reminder", "Remember what you wrote: {view}", must=("view",))


class Aids(Schema):
    reminder: bool = False


class Role(SeatOption):
    name, usual, templates = "role", Aids(reminder=True), (REMINDER,)
    kind = Aids

    def before_reply(self, turn: Turn) -> str:
        view = turn.view
        return view.fill(REMINDER, view=view.agent.persona.view_on(view.subject))
