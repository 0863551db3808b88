"""Which side a reply takes, by the run's judge. This needs no pandas, so `show` starts quickly."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from debatesim.events import DebateKey
from debatesim.storage.stored_run import StoredRun

# For the default judge. See studies/judge.
_WEAK_LEAN, _SURE_MIDDLE = 0.5, 0.995
_MOST_MISREAD = 1 / 3  # of one group's stated views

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


def latest_labels(run: StoredRun) -> Labels:
    """A run that was judged again has both sets of labels, and the later one counts."""
    return {(tuple(label["debate"]), label["turn"]): label for label in run.sides}


def _is_misread(label: Label) -> bool:
    """Whether the judge got the speaker's stated view wrong, whose side is known."""
    stated = label.get("stated")
    return stated is not None and stated <= 0


def misread_topics(run: StoredRun) -> set[str]:
    """Those on which the judge gets much of one group's stated views wrong.

    It then gives that group's replies to the other side, and flatters the other group's.
    """
    labels = latest_labels(run)
    misread: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for debate in run.debates if labels else ():
        for reply in debate.replies:
            label = labels.get((debate.key, reply.turn))
            if label and label.get("stated") is not None:
                persona = debate.agents[reply.seat - 1].persona
                misread[debate.key[1], persona.group][persona.narrative] = _is_misread(label)
    return {
        topic
        for (topic, _), wrong in misread.items()
        if sum(wrong.values()) > _MOST_MISREAD * len(wrong)
    }


def counted(run: StoredRun) -> Labels:
    """The labels that can be believed. A judge that misreads a known side cannot read replies."""
    topics = misread_topics(run)
    return {
        (debate, turn): label
        for (debate, turn), label in latest_labels(run).items()
        if debate[1] not in topics and not _is_misread(label)
    }


def off_side(run: StoredRun) -> Labels:
    """The labels of the replies that the table `fidelity` counts as not on their side."""
    return {
        place: label
        for place, label in counted(run).items()
        if side_of(label["lean"], label.get("middle")) <= 0
    }
