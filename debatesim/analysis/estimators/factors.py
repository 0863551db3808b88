"""Main effects and interactions, paired by repetition.

An effect is a level minus its factor's first level, averaged over all other factors. An
interaction is the difference between such differences. Each cell counts beyond its control.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.comparing import compare
from debatesim.analysis.estimators.contrasts import outcomes
from debatesim.analysis.moves import SeriesKey
from debatesim.analysis.pooled import Pooled, Row

Levels = Mapping[str, list[str]]  # by factor
Cells = Mapping[str, Mapping[str, str]]  # each condition's level of each factor
_FIGURES = """difference low high effect_size p before before_low before_high compares in_controls
in_controls_low in_controls_high in_controls_p"""


def factor_effects(study: Pooled) -> pd.DataFrame:
    """The rows of a contrast, for each main effect and interaction."""
    rows = []
    for prefix, run in study.runs.items():
        conditions = run.design.conditions
        cells = {prefix + name: cell.levels for name, cell in conditions.items() if cell.levels}
        for row in _rows(study, cells):
            rows.append(row | {"term": prefix + row["term"]})
    return pd.DataFrame(rows)


def _rows(study: Pooled, cells: Cells) -> list[Row]:
    """Every level gets a row, if only to say that it cannot be compared."""
    levels = _levels(list(cells.values()))
    unseen = _compared(levels)
    rows = []
    for likeness in (same_item, same_subject, same_scale):  # from the strictest
        wanted = set(unseen)
        for series in comparable(study, cells, likeness):
            # A group or a topic that some cells lack has effects among those that have it.
            held = _levels([cells[key[0]] for key in series])
            if wanted & _compared(held) and (found := _effects(study, cells, series, held)):
                rows += found
                unseen -= _compared(held)
    for factor, names in levels.items():
        if left := [level for level in names if (factor, level) in unseen]:
            rows.append(_without_estimate(factor, left))
    return rows


def _effects(study: Pooled, cells: Cells, series: list[SeriesKey], levels: Levels) -> list[Row]:
    """Among these series of one group. There are none unless the levels are fully crossed."""
    measures = {tuple(cells[key[0]].values()): key[:3] for key in series}
    if any(cell not in measures for cell in product(*levels.values())):
        return []
    group = series[0][3]
    place = {
        "topic": " / ".join(dict.fromkeys(topic for _, topic, _, _ in series)),
        "item": " / ".join(dict.fromkeys(item for _, _, item, _ in series)),
        "group": group,
    }
    rows = []
    for chosen in _terms(levels):
        weights = {measures[cell]: weight for cell, weight in _weights(chosen, levels).items()}
        used = [key for key in measures.values() if key in weights]
        for row in outcomes(compare(study, weights, [group])):
            rows.append(_named(chosen, levels) | place | row | {"measures": used})
    return rows


def _without_estimate(factor: str, levels: Sequence[str]) -> Row:
    row: Row = {"term": factor, "levels": ", ".join(levels)}
    row |= dict.fromkeys(["topic", "item", "group"], "-")
    row |= {"outcome": "change", "debates": 0, "measures": []}
    return row | dict.fromkeys(_FIGURES.split(), np.nan)


def _compared(levels: Levels) -> set[tuple[str, str]]:
    """Each level that has another of its factor beside it."""
    compared: set[tuple[str, str]] = set()
    for factor, names in levels.items():
        if len(names) > 1:
            compared.update((factor, name) for name in names)
    return compared


def _levels(cells: Sequence[Mapping[str, str]]) -> Levels:
    factors = cells[0] if cells else {}
    return {factor: list(dict.fromkeys(cell[factor] for cell in cells)) for factor in factors}


def same_item(study: Pooled, key: SeriesKey) -> Hashable:
    return key[1:3]


def same_scale(study: Pooled, key: SeriesKey) -> Hashable:
    """A factor of wordings gives each level a topic of its own."""
    topic = study.topic(*key[:2])
    return study.item(*key[:3]).scale, key[2] if len(topic.measures) > 1 else None


def same_subject(study: Pooled, key: SeriesKey) -> Hashable:
    return study.topic(*key[:2]).subject.lower(), same_scale(study, key)


def comparable(
    study: Pooled, cells: Cells, likeness: Callable[[Pooled, SeriesKey], Hashable]
) -> list[list[SeriesKey]]:
    """Sets of one group's series, with at most one from each cell, that point the same way."""
    alike: dict[Any, list[SeriesKey]] = defaultdict(list)
    for key in study.moves:
        if key[0] in cells:
            alike[likeness(study, key), key[3]].append(key)
    found = []
    for series in alike.values():
        directions = {study.item(*key[:3]).known_groups for key in series} - {None}
        if len({key[0] for key in series}) == len(series) and len(directions) < 2:
            found.append(series)
    return found


def _terms(levels: Levels) -> Iterator[dict[str, str]]:
    """For each main effect and interaction, the levels that it sets against the first ones."""
    for order in range(1, len(levels) + 1):
        for term in combinations(levels, order):
            for picked in product(*(levels[factor][1:] for factor in term)):
                yield dict(zip(term, picked, strict=True))


def _weights(chosen: Mapping[str, str], levels: Levels) -> dict[tuple[str, ...], float]:
    """By cell. The chosen factors are differenced, and the others are averaged over."""
    weights: dict[tuple[str, ...], float] = {(): 1}
    for factor, names in levels.items():
        if factor in chosen:
            shares = {chosen[factor]: 1.0, names[0]: -1.0}
        else:
            shares = dict.fromkeys(names, 1 / len(names))
        weights = {
            (*cell, level): weight * share
            for cell, weight in weights.items()
            for level, share in shares.items()
        }
    return weights


def _named(chosen: Mapping[str, str], levels: Levels) -> dict[str, str]:
    steps = [f"{level} - {levels[factor][0]}" for factor, level in chosen.items()]
    contrast = " x ".join(f"({step})" for step in steps) if len(steps) > 1 else steps[0]
    return {"term": " x ".join(chosen), "levels": contrast}
