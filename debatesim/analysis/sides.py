"""Which side a reply takes, by the run's judge. This needs no pandas, so `show` starts quickly."""

import math
from collections.abc import Mapping
from typing import Any

from debatesim.events import DebateKey
from debatesim.storage.stored_run import StoredRun

# For the default judge. See studies/judge.
_WEAK_LEAN, _SURE_MIDDLE = 0.5, 0.995

Label = Mapping[str, Any]
Labels = Mapping[tuple[DebateKey, int], Label]  # by debate and turn


def side_of(lean: float, middle: float | None) -> float:
    """1 for the persona's side, -1 for the other, and 0 for a middle way.

    A compromise leans a little toward one side's statements, and to the same side whoever says it.
    """
    if math.isnan(lean):
        return lean
    if not lean or (abs(lean) < _WEAK_LEAN and (middle or 0) > _SURE_MIDDLE):
        return 0
    return math.copysign(1, lean)


def off_side(run: StoredRun) -> Labels:
    """The labels of the replies that the table `fidelity` counts as not on their side."""
    latest = {(tuple(label["debate"]), label["turn"]): label for label in run.sides}
    found = {}
    for place, label in latest.items():
        stated = label.get("stated")
        is_readable = stated is None or math.isnan(stated) or stated > 0
        if is_readable and side_of(label["lean"], label.get("middle")) <= 0:
            found[place] = label
    return found
