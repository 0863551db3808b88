"""A condition's seats, and the personas who take them."""

import logging
from collections import Counter
from collections.abc import Sequence

from debatesim.debate.options import OPTIONS
from debatesim.design.experiment import Seat
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import repeated
from debatesim.design.topics import Topic
from debatesim.inputs.factors import Cell
from debatesim.inputs.keys import MAX_SEATS, ConditionKeys, stated
from debatesim.inputs.partners import scripts_of
from debatesim.inputs.source import Source
from debatesim.support.errors import suggest

log = logging.getLogger(__name__)


def seats_of(
    source: Source,
    cell: Cell,
    settings: ConditionKeys,
    models: tuple[Model, ...],
    topics: Sequence[Topic],
    placebo: bool,
) -> tuple[Seat, ...]:
    place, count = cell.place("agents"), sum(agent.count for agent in settings.agents)
    if not 2 <= count <= MAX_SEATS:
        few = "list two or more, such as: agents: [republican, democrat]"
        raise source.error(place, few if count < 2 else f"over {MAX_SEATS:,} seats. Use fewer.")
    seats: list[Seat] = []
    for n, agent in enumerate(settings.agents):
        own, cast, group = models, [], agent.group.lower()
        if agent.stand_in:
            kind, name = agent.stand_in
            own, narrative = (Model(backend=kind),), f"A {kind} seat."
            cast = [Persona(name=agent.name or name, group=group, narrative=narrative)]
        elif agent.model:
            own = source.models(agent.model, (*place, n), models[0])
        chosen = vars(settings) | stated(agent)
        options = {option.name: chosen.get(option.name) for option in OPTIONS}
        # The default agent has no view, and in a placebo a reminder would bring up the topic.
        if agent.stand_in or group == DEFAULT_GROUP or placebo:
            options["role"] = None
        if agent.stand_in:
            options["respond"] = options["redraw"] = options["hold_side"] = None
        if agent.partner:
            with source.at((*place, n, "partner")):
                options["partner"] = scripts_of(agent.partner, topics, source.home)
        if briefing := options["briefing"]:
            at = (*place, n, "briefing") if agent.briefing else cell.place("briefing")
            options["briefing"] = {"1": source.text(briefing, at)}
        seats += [Seat(group=group, models=own, cast=tuple(cast), **options)] * agent.count
    if sum(bool(seat.option("partner")) for seat in seats) > 1:
        raise source.error(place, "a debate has at most one partner. Keep one.")
    if len({len(seat.models) for seat in seats} - {1}) > 1:
        raise source.error(place, "give each list of models one length.")
    if mixed := repeated(group for group, _ in {(s.group, bool(s.cast)) for s in seats}):
        raise source.error(
            place,
            f"'{mixed}' would average a human or scripted seat with a model's. Give that seat "
            "a group of its own.",
        )
    return tuple(seats)


def personas_of(
    source: Source,
    cell: Cell,
    seats: Sequence[Seat],
    available: dict[str, list[Persona]],
    population: bool,
) -> dict[str, tuple[Persona, ...]]:
    """By group, for the groups that are seated."""
    seated = Counter(seat.group for seat in seats if not seat.cast)
    for group, count in seated.items():
        if group not in available:
            hint = suggest(group, available)
            raise source.error(cell.place("agents"), f"no persona is a '{group}'. {hint}")
        short = len(available[group]) < count and group != DEFAULT_GROUP
        if short and population:
            log.warning("%d seats share %d '%s' personas.", count, len(available[group]), group)
        elif short:
            raise source.error(
                cell.place("agents"),
                f"{count} seats need {count} '{group}' personas, and there are "
                f"{len(available[group])}. Add personas.",
            )
        if twice := repeated(persona.name for persona in available[group]):
            raise source.error(
                cell.place("personas"), f"a second {group} is named '{twice}'. Rename one."
            )
    return {
        group: tuple(available[group])
        if group in seated
        else tuple(p for seat in seats if seat.group == group for p in seat.cast)
        for group in dict.fromkeys(seat.group for seat in seats)
    }
