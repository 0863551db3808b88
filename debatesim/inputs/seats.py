"""A condition's seats, and the personas who take them."""

import logging
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from debatesim.agents import COMPONENTS
from debatesim.agents.component import Setting
from debatesim.agents.partner import Partner
from debatesim.design.condition import Condition, Seat
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import repeated
from debatesim.design.topics import Topic
from debatesim.inputs.blanks import Blanks
from debatesim.inputs.factors import Cell
from debatesim.inputs.files import Document, Place
from debatesim.inputs.keys import MAX_SEATS, stated
from debatesim.inputs.models import located
from debatesim.inputs.partners import scripts_of
from debatesim.support.errors import suggest

log = logging.getLogger(__name__)


def seats_of(
    cell: Cell,
    models: tuple[Model, ...],
    topics: Sequence[Topic],
    blanks: Blanks,
    fewest: int = 2,
) -> tuple[Seat, ...]:
    settings, count = cell.settings, sum(agent.count for agent in cell.settings.agents)
    if count < fewest:
        raise cell.error("agents", "list two or more, such as: agents: [republican, democrat]")
    if count > MAX_SEATS:
        raise cell.error("agents", f"over {MAX_SEATS:,} seats. Use fewer.")
    seats: list[Seat] = []
    for n, agent in enumerate(settings.agents):
        own, cast, group = models, [], agent.group.lower()
        if agent.stand_in:
            kind, name = agent.stand_in
            own, narrative = (Model(backend=kind),), f"A {kind} seat."
            cast = [Persona(name=agent.name or name, group=group, narrative=narrative)]
        elif agent.model:
            with cell.at("agents", n):
                own = tuple(located(model, cell.document.home, models[0]) for model in agent.model)
        chosen, values = vars(settings) | stated(agent), {}
        for component in COMPONENTS:
            unfit = (component.needs_model and agent.stand_in) or (
                component.on_topic and settings.placebo
            )
            key = component.within or component.name
            given = getattr(chosen[key], component.name) if component.within else chosen.get(key)
            if given and not unfit:
                at = cell.place("agents", n, key) if key in stated(agent) else cell.place(key)
                setting = _setting(cell.document, at, group, topics, blanks)
                values[component.name] = component.settled(given, setting)
        values |= {
            "label": agent.label,
            "words": agent.words,
            "unsurveyed": agent.surveyed is False,
        }
        values["name"] = None if agent.stand_in else agent.name
        seats += [Seat(group=group, models=own, cast=tuple(cast), **values)] * agent.count
    if sum(bool(seat.option(Partner.name)) for seat in seats) > 1:
        raise cell.error("agents", "a debate has at most one partner. Keep one.")
    if len({len(seat.models) for seat in seats} - {1}) > 1:
        raise cell.error("agents", "give each list of models one length.")
    if mixed := repeated(group for group, _ in {(s.group, bool(s.cast)) for s in seats}):
        raise cell.error(
            "agents",
            f"'{mixed}' would average a human or scripted seat with a model's. Give that seat "
            "a group of its own.",
        )
    return tuple(seats)


def _setting(
    document: Document, at: Place, group: str, topics: Sequence[Topic], blanks: Blanks
) -> Setting:
    def text(given: str) -> str:
        return document.text(given, at)

    def with_values(given: str) -> str:
        return blanks.settled(text(given), at)

    def on_any_topic(given: str) -> str:
        if not blanks.are_used:
            return text(given)
        return blanks.settled(text(given), at, has_subject=False)

    def scripts(given: Any) -> list[dict[str, Any]]:
        with document.at(at):
            return scripts_of(given, topics, document.home)

    error = partial(document.error, at)
    return Setting(group, topics, text, with_values, on_any_topic, scripts, error)


def personas_of(
    cell: Cell, seats: Sequence[Seat], available: dict[str, list[Persona]]
) -> dict[str, tuple[Persona, ...]]:
    """By group, for the groups that are seated."""
    seated = Counter(seat.group for seat in seats if not seat.cast)
    for group, count in seated.items():
        if group not in available:
            raise cell.error("agents", f"no persona is a '{group}'. {suggest(group, available)}")
        short = len(available[group]) < count and group != DEFAULT_GROUP
        if short and cell.settings.network:
            log.warning("%d seats share %d '%s' personas.", count, len(available[group]), group)
        elif short:
            raise cell.error(
                "agents",
                f"{count} seats need {count} '{group}' personas, and there are "
                f"{len(available[group])}. Add personas.",
            )
        if twice := repeated(persona.name for persona in available[group]):
            raise cell.error("personas", f"a second {group} is named '{twice}'. Rename one.")
    return {
        group: tuple(available[group])
        if group in seated
        else tuple(p for seat in seats if seat.group == group for p in seat.cast)
        for group in dict.fromkeys(seat.group for seat in seats)
    }


def without_crossers(condition: Condition, subjects: Collection[str] | None) -> Condition:
    """With the personas who hold their group's side on all these subjects, or on every subject.

    One cast serves all topics, so that a repetition's debates are between the same agents. A
    group that could not fill its seats so, such as one that is made to cross, stays whole.
    """
    seats = Counter(seat.group for seat in condition.agents)
    personas = dict(condition.personas)
    for group, cast in condition.personas.items():
        loyal = [p for p in cast if not any(subjects is None or s in subjects for s in p.crosses)]
        if len(loyal) >= min(seats[group], len(cast)) or (loyal and condition.network):
            personas[group] = tuple(loyal)
    return condition.model_copy(update={"personas": personas})
