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

from debatesim.analysis.comparing import CONTROLS, compare
from debatesim.analysis.estimator import Arguments, Headline
from debatesim.analysis.estimators.contrasts import (
    FEW,
    OUTCOME,
    Contrasts,
    and_in_controls,
    beyond,
    controls_difference,
    differing_controls,
    largest_clear,
    of_changes,
    on_controls,
    outcomes,
)
from debatesim.analysis.moves import SeriesKey
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import meanings, with_reason
from debatesim.analysis.wording import Row, about, agents_of, listed, notable, size_of

Levels = Mapping[str, list[str]]  # by factor
Cells = Mapping[str, Mapping[str, str]]  # each condition's level of each factor
_FIGURES = """difference low high effect_size p before before_low before_high compares in_controls
in_controls_low in_controls_high in_controls_p"""


class Factors(Contrasts):
    name, title = "factors", "Main effects and interactions"
    columns = f"term levels topic item group {OUTCOME}"
    few = f"term levels {FEW}"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return super().applies(study, asked) and any(c.levels for c in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows: list[Row] = []
        for prefix, run in study.runs.items():
            cells = {prefix + n: c.levels for n, c in run.design.conditions.items() if c.levels}
            rows += [row | {"term": prefix + row["term"]} for row in _rows(study, cells)]
        return pd.DataFrame(rows)

    def new_in(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        return of_changes(table)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["No group is in every cell."]
        return [
            "An effect is a level minus its factor's first level, averaged over the other factors. "
            "An interaction is a difference between such differences.",
            *on_controls(table),
            *notable(of_changes(table), lambda row: _describe(row, study)),
            *meanings(table["verdict"], asked.effect),
        ]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        own = of_changes(table).dropna(subset="difference")
        if own.empty or not any(condition.turns for condition in study.conditions.values()):
            return None
        every, clear, controls = own.to_dict("records"), largest_clear(own), differing_controls(own)
        if clear:
            text = (
                f"How far scores moved{beyond(clear)} clearly depends on "
                f"{listed(row['term'] for row in clear)}: {len(clear)} of the {len(own)} effects "
                "of factors are clear."
            )
        elif controls and all(row["compares"] == CONTROLS for row in every):
            text = "Every cell of the factors is a control."
        else:
            text = f"No factor clearly changed how far scores moved{beyond(every)}."
        if controls:
            text += (
                f" Without the debate, the controls differ by {listed(r['term'] for r in controls)}"
                f", by up to {abs(controls_difference(controls[0])):.2f} points."
            )
        rows = clear or controls or sorted(every, key=lambda row: -abs(row["difference"]))
        key = " ".join(meanings([row["verdict"] for row in rows], asked.effect))
        return Headline(70 if clear else 45, text, [_describe(row, study) for row in rows], key)


def _describe(row: Row, study: Pooled) -> str:
    if row["verdict"] == "not comparable":
        return (
            f"The factor {row['term']} has no estimate for {row['levels']}: no other level has the "
            "same group, on an item of the same scale and direction."
        )
    kind = "interaction" if row["levels"].startswith("(") else "main effect of"
    return (
        f"On {about(row, study)}, the {kind} {row['term']} on the {agents_of(row['group'])}' "
        f"change{beyond([row])} is {size_of(row, 'difference')}, for {row['levels']}"
        f"{and_in_controls(row)}: {with_reason(row)}."
    )


def _rows(study: Pooled, cells: Cells) -> Iterator[Row]:
    """Every level gets a row, if only to say that it cannot be compared."""
    levels = _levels(list(cells.values()))
    unseen = _compared(levels)
    for likeness in (same_item, same_subject, same_scale):
        wanted = set(unseen)
        for series in comparable(study, cells, likeness):
            # A group or a topic that some cells lack has effects among those that have it.
            held = _levels([cells[key[0]] for key in series])
            measures = {tuple(cells[key[0]].values()): key[:3] for key in series}
            if not (wanted & _compared(held) and measures.keys() >= set(product(*held.values()))):
                continue
            place = {
                name: " / ".join(dict.fromkeys(key[n] for key in series))
                for n, name in enumerate(("topic", "item", "group"), 1)
            }
            for chosen in _terms(held):
                weights = {measures[cell]: w for cell, w in _weights(chosen, held).items()}
                used = {"measures": [key[:3] for key in series if key[:3] in weights]}
                for row in outcomes(study, compare(study, weights, [series[0][3]])):
                    unseen -= _compared(held)
                    yield _named(chosen, held) | place | row | used
    for factor, own in levels.items():
        if left := [level for level in own if (factor, level) in unseen]:
            place = {"term": factor, "levels": ", ".join(left)}
            place |= dict.fromkeys(["topic", "item", "group"], "-")
            blank: Row = dict.fromkeys(_FIGURES.split(), np.nan)
            yield place | {"outcome": "change", "debates": 0, "measures": []} | blank


def _compared(levels: Levels) -> set[tuple[str, str]]:
    """Each level that has another of its factor beside it."""
    return {(factor, level) for factor, own in levels.items() if len(own) > 1 for level in own}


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
) -> Iterator[list[SeriesKey]]:
    """Sets of one group's series, with at most one from each cell, that point the same way."""
    alike: dict[Any, list[SeriesKey]] = defaultdict(list)
    for key in study.moves:
        if key[0] in cells:
            alike[likeness(study, key), key[3]].append(key)
    for series in alike.values():
        directions = {study.item(*key[:3]).known_groups for key in series} - {None}
        if len({key[0] for key in series}) == len(series) and len(directions) < 2:
            yield series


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
