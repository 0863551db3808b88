"""An experiment's conditions: its factors crossed, and then those that it lists."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from debatesim.inputs.files import Document, Place
from debatesim.inputs.keys import ConditionKeys, ExperimentKeys, stated

MAX_CELLS = 1_000
_BY_KEY = ("survey", "prompts")  # two factors may each set keys of these


@dataclass(frozen=True)
class Cell:
    name: str
    own: ConditionKeys  # what it overrides
    places: dict[str, Place] = field(default_factory=dict)  # where each of those was written
    levels: dict[str, str] = field(default_factory=dict)

    def place(self, key: str) -> Place:
        return self.places.get(key, (key,))


def cells(written: ExperimentKeys, document: Document) -> Iterator[Cell]:
    for factor, levels in written.factors.items():
        if len(levels) < 2:
            raise document.error(("factors", factor), "a factor needs two or more levels. Add one.")
    if math.prod(map(len, written.factors.values())) > MAX_CELLS:
        raise document.error(("factors",), f"over {MAX_CELLS:,} conditions. Use fewer levels.")
    if not (written.factors or written.conditions):
        yield Cell("main", ConditionKeys())
    for chosen in product(*written.factors.values()) if written.factors else ():
        yield _crossed(written, dict(zip(written.factors, chosen, strict=True)), document)
    for name, own in written.conditions.items():
        places: dict[str, Place] = (
            {key: ("conditions", name, key) for key in stated(own)} if own else {}
        )
        yield Cell(name, own or ConditionKeys(), places)


def _crossed(written: ExperimentKeys, levels: dict[str, str], document: Document) -> Cell:
    values: dict[str, Any] = {}
    places: dict[str, Place] = {}
    setters: dict[str, str] = {}
    for factor, level in levels.items():
        for key, value in stated(written.factors[factor][level] or ConditionKeys()).items():
            places[key] = ("factors", factor, level, key)
            parts = [f"{key}.{part}" for part in stated(value)] if key in _BY_KEY else [key]
            for part in ["turns"] if key == "cycles" else parts:
                if setters.setdefault(part, factor) != factor:
                    raise document.error(
                        places[key],
                        f"the factor '{setters[part]}' sets '{part}' too, so one would undo the "
                        "other. Keep it in one.",
                    )
            values[key] = values[key].model_copy(update=stated(value)) if key in values else value
    name = ", ".join(f"{factor}={level}" for factor, level in levels.items())
    return Cell(name, ConditionKeys().model_copy(update=values), places, levels)
