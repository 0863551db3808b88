"""How a talk is put to a model. To add a form, subclass `Form` and list it here."""

from collections.abc import Mapping

from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.prompting.forms.block import Block
from debatesim.prompting.forms.chat import Chat
from debatesim.prompting.forms.script import Script
from debatesim.prompting.view import Form, Speaker, View

_BUILT_IN: tuple[Form, ...] = (
    Script(),
    Block(),
    Chat(),
)
FORMS = {form.name: form for form in _BUILT_IN}


def view_of(persona: Persona, subject: str, wordings: Mapping[str, str] | None = None) -> View:
    """A persona as it is at turn 0 of a chat."""
    agent = Speaker(1, persona.name, persona, Model())
    return View(agent, subject, wordings or {}, form=FORMS[Chat.name])
