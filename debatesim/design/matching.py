"""Which condition is another's control: the one that differs from it in the treatment alone."""

from collections.abc import Mapping
from typing import Any

from debatesim.design.experiment import Condition, Seat

# The treatment, and what changes no single debate.
_FREE: Any = {
    **dict.fromkeys(["placebo", "alone", "moderator", "control", "levels", "topics"], True),
    **dict.fromkeys(["repetitions", "default_persona", "agents", "personas", "fork"], True),
    "survey": {"every"},
    "network": {"drawn"},
}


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
    # A placebo takes no reminder.
    return seat.model_dump(mode="json", exclude={"role"} if placebo else None)
