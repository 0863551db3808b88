"""The run folder: `run.json` says what was asked, `events.jsonl` what happened."""

import importlib.metadata
import platform
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from debatesim.debate.debate import Debate
from debatesim.debate.events import EVENT, Event
from debatesim.debate.plan import all_of
from debatesim.design.experiment import Design
from debatesim.design.models import Pinned
from debatesim.design.schema import Schema
from debatesim.support.disk import Log, read_versioned, refuse_if_in_use, write_whole
from debatesim.support.errors import InputError

FORMAT = 2
_PACKAGES = (
    "debatesim",
    "torch",
    "transformers",
    "tokenizers",
    "peft",
    "trl",
    "bitsandbytes",
    "openai",
)


class Manifest(Schema):
    format: int = FORMAT
    defaults: int = 1  # their edition when the run began
    design: Design
    pins: dict[str, Pinned]  # by model label
    environments: tuple[dict[str, str], ...]  # one for each time that work was started


def environment() -> dict[str, str]:
    found = {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
    return found | _versions()


@cache
def _versions() -> dict[str, str]:
    found = {}
    for package in _PACKAGES:
        with suppress(importlib.metadata.PackageNotFoundError):
            found[package] = importlib.metadata.version(package)
    return found


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = folder / "run.json"
        self._log = Log(folder / "events.jsonl")
        self.sides = Log(folder / "sides.jsonl")  # a judge's labels, which can be made again

    def earlier(self) -> Manifest | None:
        """The run that is here, or None if one may be started here."""
        if self._manifest.exists():
            return self.manifest()
        refuse_if_in_use(self.folder, "a run")
        return None

    def manifest(self) -> Manifest:
        if not self._manifest.is_file():
            raise InputError(f"{self.folder} is not a run: it has no run.json. Check the path.")
        return read_versioned(self._manifest, Manifest, FORMAT)

    def save(self, manifest: Manifest) -> None:
        write_whole(self._manifest, manifest.model_dump_json(indent=1) + "\n")

    def debates(self, design: Design) -> list[Debate]:
        """Every debate and baseline of the design, as far as the log has it."""
        debates = {debate.key: debate for debate in all_of(design)}
        for line, data in self._log.read():
            try:
                event = EVENT.validate_python(data)
                debates[event.debate].record(event)
            except (ValueError, KeyError) as error:
                raise self._log.damaged(line) from error
        return list(debates.values())

    def append(self, events: Sequence[Event]) -> None:
        self._log.append(event.model_dump(exclude_none=True) for event in events)

    @property
    def has_results(self) -> bool:
        return next(self._log.read(), None) is not None
