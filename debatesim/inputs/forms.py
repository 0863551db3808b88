"""Which form an experiment's talk takes, and with which aids."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from debatesim.agents.reminder import Aids, Reminder
from debatesim.agents.respond import Respond
from debatesim.design.models import Model
from debatesim.inputs.factors import Cell
from debatesim.prompting.forms import FORMS
from debatesim.prompting.forms.chat import Chat
from debatesim.prompting.forms.script import Script
from debatesim.support.errors import suggest

_AIDS = {Respond.name: True, Reminder.name: Aids(reminder=True)}
_OF_A_CHAT = {template.name for template in (Chat.persona, *Chat.framing, *Chat.templates)}


def with_forms(
    cells: Sequence[Cell], models: Sequence[Model], in_english: bool, of_panel: bool
) -> list[Cell]:
    """Each cell with its form. All that name none get the same, or contrasts would compare forms.

    `models` are those of a cell that names none. Outside English, a script recites its persona,
    and a chat needs both aids before its agents answer each other: see studies/forms. A panel's
    table in a chat falls in behind one view without the reminder: see studies/panel.
    """
    unnamed = [cell for cell in cells if cell.settings.form is None]
    scripted = in_english and all(_suits_a_script(cell, models) for cell in unnamed)
    usual, settled = Script.name if scripted else Chat.name, []
    for cell in cells:
        form = cell.settings.form or usual
        _check(cell, form, models)
        defaults: dict[str, object] = {"form": form}
        if form == Chat.name and (of_panel or not in_english):
            aids = [Reminder.name] if in_english else _AIDS
            defaults |= {
                key: _AIDS[key] for key in aids if key not in cell.settings.model_fields_set
            }
        settled.append(replace(cell, settings=cell.settings.model_copy(update=defaults)))
    return settled


def _suits_a_script(cell: Cell, models: Sequence[Model]) -> bool:
    # Wording that only a chat has would otherwise be dropped without a word.
    worded = _OF_A_CHAT & cell.settings.prompts.model_fields_set
    return not worded and all(model.continues_text for model in _speaking(cell, models))


def _speaking(cell: Cell, models: Sequence[Model]) -> Iterable[Model]:
    usual = cell.settings.model if "model" in cell.places else models
    for agent in cell.settings.agents:
        if not agent.stand_in:
            yield from agent.model or usual
    if not cell.settings.agents:  # a panel's seats
        yield from usual


def _check(cell: Cell, name: str, models: Sequence[Model]) -> None:
    if name not in FORMS:
        raise cell.error("form", f"no form is named '{name}'. {suggest(name, FORMS)}")
    form = FORMS[name]
    for model in _speaking(cell, models):
        if form.is_plain and model.server and not model.continues_text:
            raise cell.error(
                "form",
                f"a {name} is plain text, and {model.label} is asked through a chat API. Give the "
                "model 'api: completions', or use 'form: block'.",
            )
