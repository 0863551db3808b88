"""The run folder: `run.json` says what was asked, `events.jsonl` what happened."""

import importlib.metadata
import json
import platform
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from debatesim.debate import Debate, debates_of
from debatesim.disk import Log, write_whole
from debatesim.errors import InputError
from debatesim.events import EVENT, Event
from debatesim.inputs.design import Design
from debatesim.inputs.models import Pinned
from debatesim.inputs.schema import Schema

FORMAT = 1
_PACKAGES = ("debatesim", "torch", "transformers", "tokenizers", "peft", "bitsandbytes")
_NO_EFFECT_ON_EVENTS = {"colors", "known_groups", "rewordings"}


class Manifest(Schema):
    format: int = FORMAT
    design: Design
    pins: dict[str, Pinned]  # by model label
    environments: tuple[dict[str, str], ...]  # one for each time that work was started


def environment() -> dict[str, str]:
    found = {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
    for package in _PACKAGES:
        with suppress(importlib.metadata.PackageNotFoundError):
            found[package] = importlib.metadata.version(package)
    return found


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = folder / "run.json"
        self._log = Log(folder / "events.jsonl")

    def earlier(self) -> Manifest | None:
        """The run that is here, or None if one may be started here."""
        if self._manifest.exists():
            return self.manifest()
        if self.folder.is_file() or any(p.name[0] != "." for p in self.folder.glob("*")):
            raise InputError(f"{self.folder} is in use and is not a run. Choose another --out.")
        return None

    def manifest(self) -> Manifest:
        if not self._manifest.is_file():
            raise InputError(f"{self.folder} is not a run: it has no run.json. Check the path.")
        try:
            data = json.loads(self._manifest.read_bytes())
            if data["format"] > FORMAT:
                raise InputError(
                    f"{self.folder} has format {data['format']}, and this release reads up to "
                    f"{FORMAT}. Upgrade debatesim."
                )
            return Manifest.model_validate(data)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self._manifest} is damaged. Restore it from a copy.") from error

    def save(self, manifest: Manifest) -> None:
        write_whole(self._manifest, manifest.model_dump_json(indent=1) + "\n")

    def debates(self, design: Design) -> list[Debate]:
        """Every debate of the design, as far as the log has it."""
        debates = {debate.key: debate for debate in debates_of(design)}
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

    def refuse_changes(self, before: Any, now: Any) -> None:
        """Stop unless `now` may continue a run that began with `before`."""
        changes = list(dict.fromkeys(_changes(before, now, ())))
        if changes:
            listed = "".join(f"\n  {change}" for change in changes[:6])
            raise InputError(
                f"{self.folder} holds a run with other settings:{listed}\n"
                "Put them back to resume it, or choose another --out."
            )


def _changes(before: Any, now: Any, path: tuple[str, ...]) -> Iterator[str]:
    name = ".".join(path)
    if before == now or (
        path and path[-1] in _NO_EFFECT_ON_EVENTS and path[:-1] != ("conditions",)
    ):
        return
    if isinstance(before, dict) and isinstance(now, dict):
        for key in {**before, **now}:
            if key in before and key in now:
                yield from _changes(before[key], now[key], (*path, key))
            else:
                yield f"{name}.{key} was {'removed' if key in before else 'added'}"
    elif isinstance(before, list) and isinstance(now, list):
        if len(before) != len(now):
            yield f"{name} had {len(before)} entries, and now has {len(now)}"
        else:
            for number, pair in enumerate(zip(before, now, strict=True), 1):
                yield from _changes(*pair, (*path, str(number)))
    elif not (path[-1] == "repetitions" and now > before):
        yield f"{name} was {before!r:.60}, and is now {now!r:.60}"
