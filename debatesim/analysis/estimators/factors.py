"""Main effects and interactions, paired by repetition.

An effect is a level minus its factor's first level, averaged over all other factors. An
interaction is the difference between such differences.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any

import pandas as pd

from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators.contrasts import Contrasts, outcomes
from debatesim.analysis.moves import Moves, mean_of
from debatesim.analysis.pooled import Pooled

Levels = Mapping[str, list[str]]  # by factor


class Factors(Contrasts):
    name, title = "factors", "Main effects and interactions"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return super().applies(study, asked) and any(c.levels for c in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows: list[dict[str, Any]] = []
        for prefix, run in study.runs.items():
            cells = {prefix + n: c.levels for n, c in run._design.conditions.items() if c.levels}
            factors = next(iter(cells.values()), {})
            levels = {f: list(dict.fromkeys(own[f] for own in cells.values())) for f in factors}
            for series in dict.fromkeys(key[1:] for key in study.moves if key[0] in cells):
                # A group or a topic that some cells lack has effects among those that have it.
                own = {n: cell for n, cell in cells.items() if (n, *series) in study.moves}
                held = {
                    f: [v for v in levels[f] if any(c[f] == v for c in own.values())]
                    for f in levels
                }
                moves = {tuple(cell.values()): study.moves[n, *series] for n, cell in own.items()}
                if all(cell in moves for cell in product(*held.values())):
                    place = dict(zip(("topic", "item", "group"), series, strict=True))
                    for chosen, effect in _effects(held, moves):
                        named = _named(prefix, chosen, held) | place
                        among = {"among": list(effect.conditions)}
                        rows += [named | row | among for row in outcomes(study, effect)]
        return pd.DataFrame(rows)


def _effects(
    levels: Levels, moves: Mapping[tuple[str, ...], Moves]
) -> Iterator[tuple[dict[str, str], Moves]]:
    def effect(open_: list[tuple[str, str]], fixed: dict[str, str]) -> Moves:
        if not open_:
            cells = product(*([fixed[f]] if f in fixed else own for f, own in levels.items()))
            return mean_of([moves[cell] for cell in cells])
        (factor, level), *rest = open_
        first = levels[factor][0]
        return effect(rest, fixed | {factor: level}) - effect(rest, fixed | {factor: first})

    for order in range(1, len(levels) + 1):
        for term in combinations(levels, order):
            for picked in product(*(levels[factor][1:] for factor in term)):
                chosen = dict(zip(term, picked, strict=True))
                yield chosen, effect(list(chosen.items()), {})


def _named(prefix: str, chosen: Mapping[str, str], levels: Levels) -> dict[str, str]:
    steps = [f"{level} - {levels[factor][0]}" for factor, level in chosen.items()]
    contrast = " x ".join(f"({step})" for step in steps) if len(steps) > 1 else steps[0]
    return {"term": prefix + " x ".join(chosen), "levels": contrast}
