"""A stored run may be anyone's, so its size is checked before it takes time or memory."""

import zipfile
from pathlib import Path

from debatesim.design.condition import MAX_DEBATES, MAX_EVENTS, MAX_TURNS
from debatesim.design.experiment import Design
from debatesim.support.errors import InputError

_WITH_CONTROLS = 3  # a debate may have a control or two beside it
# A run packs to about a tenth of its size.
_MOST_GROWTH = 100
_SMALL_BYTES = 100_000_000  # may grow by any factor
_MOST_JSON_BYTES = 200_000_000  # for a file that is read whole


def refuse_large_archive(path: Path, archive: zipfile.ZipFile) -> None:
    most = max(_SMALL_BYTES, _MOST_GROWTH * path.stat().st_size)
    members = archive.infolist()
    total = sum(member.file_size for member in members)
    largest = max((m.file_size for m in members if m.filename.endswith(".json")), default=0)
    if total > most or largest > _MOST_JSON_BYTES:
        raise InputError(
            f"{path} unpacks to {total // 10**6:,} MB, which is over the limit for a zip file of "
            "its size. If you trust it, unzip it and name the folder."
        )


def refuse_large_design(path: object, design: Design) -> None:
    """`path` names the file that states the design."""
    too_large = InputError(
        f"{path} states over {MAX_DEBATES:,} debates, {MAX_TURNS:,} turns in one, or "
        f"{MAX_EVENTS:,} replies and answers, which no run has. Restore it from a copy."
    )
    debates = events = 0
    for condition in design.conditions.values():
        if not 0 <= condition.turns <= MAX_TURNS or condition.repetitions < 0:
            raise too_large
        debates += condition.repetitions * max(len(condition.topics), 1)
        events += condition.size
        if debates > MAX_DEBATES or events > MAX_EVENTS:
            raise too_large
    for control in design.controls.values():
        if controlled := design.conditions.get(control.of):
            debates += controlled.repetitions * max(len(controlled.topics), 1)
    if debates > _WITH_CONTROLS * MAX_DEBATES:
        raise too_large
