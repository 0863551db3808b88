"""An experiment's conditions: its factors crossed, and then those that it lists."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import product

from debatesim.inputs.files import Document, Place
from debatesim.inputs.keys import ConditionKeys, ExperimentKeys, stated
from debatesim.support.errors import InputError

MAX_CELLS = 1_000
_BY_KEY = ("survey", "prompts")  # these are overridden key by key, as `values` are

Overrides = dict[Place, ConditionKeys | None]  # by where they were written


@dataclass(frozen=True)
class Cell:
    """One condition as it was written."""

    name: str
    levels: dict[str, str]  # by factor
    document: Document
    settings: ConditionKeys  # the top-level ones, but for those that it overrides
    places: dict[str, Place]  # where each override was written

    def place(self, key: str, *inner: str | int) -> Place:
        if key == "values" and inner:  # which come from several places
            return self.places.get(f"values.{inner[0]}", (key, *inner))
        return (*self.places.get(key, (key,)), *inner)

    def error(self, key: str, problem: str) -> InputError:
        return self.document.error(self.place(key), problem)

    def at(self, key: str, *inner: str | int) -> AbstractContextManager[None]:
        return self.document.at(self.place(key, *inner))


def cells_of(written: ExperimentKeys, document: Document) -> Iterator[Cell]:
    factors = written.factors
    for factor, options in factors.items():
        if len(options) < 2:
            raise document.error(("factors", factor), "a factor needs two or more levels. Add one.")
    if math.prod(map(len, factors.values())) > MAX_CELLS:
        raise document.error(("factors",), f"over {MAX_CELLS:,} conditions. Use fewer levels.")
    if not (factors or written.conditions):
        yield Cell("main", {}, document, written, {})
    for chosen in product(*factors.values()) if factors else ():
        levels = dict(zip(factors, chosen, strict=True))
        name = ", ".join(f"{factor}={level}" for factor, level in levels.items())
        overrides: Overrides = {("factors", f, own): factors[f][own] for f, own in levels.items()}
        yield Cell(name, levels, document, *_overridden(written, overrides, document))
    for name, own in written.conditions.items():
        yield Cell(name, {}, document, *_overridden(written, {("conditions", name): own}, document))


def _overridden(
    settings: ConditionKeys, overrides: Overrides, document: Document
) -> tuple[ConditionKeys, dict[str, Place]]:
    places: dict[str, Place] = {}
    setters: dict[str, Place] = {}
    for place, own in overrides.items():
        for key, value in stated(own or ConditionKeys()).items():
            places[key] = (*place, key)
            parts = ["turns" if key == "cycles" else key]
            if key in _BY_KEY:
                parts = [f"{key}.{part}" for part in stated(value)]
                value = getattr(settings, key).model_copy(update=stated(value))
            elif key == "values":
                parts, value = [f"values.{name}" for name in value], settings.values | value
                places |= {part: (*place, key, part.removeprefix("values.")) for part in parts}
            for part in parts:
                if (setter := setters.setdefault(part, place)) != place:
                    raise document.error(
                        places[key],
                        f"the factor '{setter[1]}' sets '{part}' too, so one would undo the "
                        "other. Keep it in one.",
                    )
            settings = settings.model_copy(update={key: value})
    return settings, places
