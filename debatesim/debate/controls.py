"""A condition's control: the one that differs from it in the treatment alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from debatesim.agents import COMPONENTS
from debatesim.agents.partner import Partner
from debatesim.agents.stand_ins import Says
from debatesim.design.condition import Condition, Seat, Treatment
from debatesim.design.experiment import Control, Design
from debatesim.design.models import SCRIPT, Model

NO_MESSAGE = "(no message)"
SUBJECT = "{subject}"  # in a placebo's fixed lines, that of the debate's small talk
# The treatment, and what changes no single debate.
_FREE: Any = {
    **dict.fromkeys([*Treatment.model_fields, "control", "levels", "message", "topics"], True),
    **dict.fromkeys(["repetitions", "default_persona", "agents", "personas"], True),
    "survey": {"every"},
    "network": {"drawn"},
}


def added_controls(design: Design) -> dict[str, Condition]:
    """The controls that debatesim added, as conditions."""
    return {name: untreated(design.conditions[c.of], c) for name, c in design.controls.items()}


def untreated(condition: Condition, control: Control) -> Condition:
    def seated(seat: Seat) -> Seat:
        if seat.models[0].is_language_model:
            return _off_topic(seat) if control.placebo else seat
        scripts = [script["says"] for script in seat.option(Partner.name) or ()]
        count = len(seat.option(Says.name) or max(scripts, key=len, default=())) or condition.turns
        says = {Says.name: [control.line] * count}
        return Seat(group=seat.group, models=(Model(backend=SCRIPT),), cast=seat.cast, **says)

    own = {key: getattr(control, key) for key in Treatment.model_fields}
    own |= {"agents": tuple(map(seated, condition.agents)), "control": None, "levels": {}}
    own["message"] = condition.message and NO_MESSAGE
    return condition.model_copy(update=own)


def dealt_subject(subjects: Sequence[str], repetition: int) -> str:
    return subjects[(repetition - 1) % len(subjects)]


def with_subject(condition: Condition, repetition: int) -> Condition:
    """A placebo with the one subject that falls to this repetition, in its fixed lines too."""
    if not condition.placebo:
        return condition
    subject = dealt_subject(condition.placebo, repetition)
    seats = []
    for seat in condition.agents:
        lines = [line.replace(SUBJECT, subject) for line in seat.option(Says.name) or ()]
        seats.append(seat.model_copy(update={Says.name: lines}) if lines else seat)
    moderator = {turn: text.replace(SUBJECT, subject) for turn, text in condition.moderator.items()}
    changes = {"placebo": (subject,), "agents": tuple(seats), "moderator": moderator}
    return condition.model_copy(update=changes)


def _off_topic(seat: Seat) -> Seat:
    return seat.without(component.name for component in COMPONENTS if component.on_topic)


def matching_control(own: Condition, others: Mapping[str, Condition]) -> str | None:
    """A placebo, or else the same agents alone. The order of `others` never matters."""
    if own.placebo:
        return None
    found = [
        (
            not other.placebo,
            other.alone != own.alone,
            len(own.levels.items() - other.levels.items()),
            other.moderator != own.moderator,
            name,
        )
        for name, other in others.items()
        if (other.placebo and (own.alone or not other.alone)) or (other.alone and not own.alone)
        if _same_setting(own, other)
    ]
    return min(found)[-1] if found else None


def _same_setting(own: Condition, other: Condition) -> bool:
    def setting(condition: Condition) -> list[Any]:
        fork = condition.fork
        history = (fork.condition, fork.shared) if fork and fork.shared else None
        seats = [_seat(seat, bool(other.placebo)) for seat in condition.agents]
        return [history, seats, condition.model_dump(exclude=_FREE), condition.personas]

    return setting(own) == setting(other)


def _seat(seat: Seat, placebo: bool) -> Any:
    if not seat.models[0].is_language_model:
        return seat.group  # what it says is part of the treatment
    return (_off_topic(seat) if placebo else seat).model_dump(mode="json")
