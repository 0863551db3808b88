"""What it takes to see a change beyond the control, with the personas and adapters at hand."""

from bisect import bisect_left
from collections.abc import Callable

import pandas as pd

from debatesim.analysis.columns import typed
from debatesim.analysis.comparing import against_control
from debatesim.analysis.moves import SERIES
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.power import (
    FEWEST_DEBATES,
    Plan,
    alpha_of,
    is_stuck_at_an_end,
    least_move_of,
    members,
    variances_of,
)
from debatesim.analysis.sampling import ADAPTERS

_MOST = 100_000  # repetitions


def repetitions_needed(study: Pooled, effect: float) -> pd.DataFrame:
    alphas: dict[str, float] = {}
    for prefix, run in study.runs.items():
        alphas |= {prefix + name: alpha_of(run.design) for name in run.design.conditions}
    rows = []
    for key in study.moves:
        comparison = against_control(study, key[:3], key[3:])
        moves = comparison.moves
        found, condition = study.estimate(moves), study.conditions[key[0]]
        row: Row = dict(zip(SERIES, key, strict=True))
        row |= {"debates": found.count, "sd": found.sd, "control": comparison.control}
        variances = variances_of(study, moves)
        alpha, least_move = alphas[key[0]], least_move_of(moves)
        plan = Plan([condition], key[3:], variances, alpha, found.count, least_move=least_move)
        if is_stuck_at_an_end(study, *key[:3], key[3:], moves):
            row["limited_by"] = "room on the scale"
        # A panel has no more tables to give.
        elif found.count >= FEWEST_DEBATES and plan.is_known and not condition.tables:
            row |= _needs(plan, effect)
        rows.append(row)
    columns = [*SERIES, "debates", "sd", "needed", "limited_by", "personas", "control"]
    table = pd.DataFrame(rows, columns=columns)
    return typed(table, {"needed": "Int64", "limited_by": "str", "personas": "Int64"})


def _needs(plan: Plan, effect: float) -> Row:
    """The repetitions, or else what there must be more of."""
    have = members(plan.conditions)
    if needed := _fewest(lambda count: plan.smallest_effect(count) <= effect):
        return {"needed": needed}
    variances = plan.by_source(_MOST, have)
    sources = sorted(variances.keys() & have.keys())
    if not sources:
        return {}
    if max(sources, key=lambda name: variances[name] / have[name]) == ADAPTERS:
        return {"limited_by": "adapters"}

    def enough_personas(count: int) -> bool:
        more = {name: max(count, size) for name, size in have.items()} | {ADAPTERS: have[ADAPTERS]}
        return plan.smallest_effect(count, more) <= effect

    return {"limited_by": "personas", "personas": _fewest(enough_personas)}


def _fewest(enough: Callable[[int], bool]) -> int | None:
    if not enough(_MOST):
        return None
    ample = next(count for count in (30, 500, _MOST) if enough(count))
    return bisect_left(range(ample), True, lo=2, key=enough)
