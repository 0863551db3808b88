"""Help for an agent in holding its view. It is a declared condition, and no survey sees it."""

from debatesim.debate.options.option import SeatOption
from debatesim.debate.step import Turn
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.schema import Schema
from debatesim.prompting.templates import Template

REMINDER = Template("reminder", "Remember what you wrote: {view}", must=("view",))


class Aids(Schema):
    reminder: bool = False


class Role(SeatOption):
    name, off, templates = "role", None, (REMINDER,)
    kind = Aids

    def before_reply(self, turn: Turn) -> str:
        view, persona = turn.view, turn.view.agent.persona
        # The default agent has no view, and in a placebo it would bring up the topic.
        if persona.group == DEFAULT_GROUP or view.placebo or not view.agent.model.is_language_model:
            return ""
        return view.fill(REMINDER, view=persona.view_on(view.subject))
