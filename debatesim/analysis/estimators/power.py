"""What it takes to see a change beyond the control, with the personas and adapters at hand."""

from bisect import bisect_left
from collections.abc import Callable

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import less_control
from debatesim.analysis.moves import SERIES
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.power import (
    FEWEST_DEBATES,
    Plan,
    alpha_of,
    is_stuck_at_an_end,
    members,
    variances_of,
)
from debatesim.analysis.sampling import ADAPTERS
from debatesim.analysis.wording import Row

_MOST = 100_000  # repetitions


class Power(Estimator):
    name, title, rests_on_scores = "power", "Repetitions needed", False
    columns = "condition topic item group debates sd needed limited_by personas control"
    few = columns.removesuffix(" control")

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        alphas: dict[str, float] = {}
        for prefix, run in study.runs.items():
            alphas |= {prefix + name: alpha_of(run.design) for name in run.design.conditions}
        rows = []
        for key in study.moves:
            control, moves = less_control(study, *key[:3], key[3:])
            found, condition = study.estimate(moves), study.conditions[key[0]]
            row: Row = dict(zip(SERIES, key, strict=True))
            row |= {"debates": found.count, "sd": found.sd, "control": control}
            variances = variances_of(study, moves)
            plan = Plan([condition], key[3:], variances, alphas[key[0]], found.count)
            if is_stuck_at_an_end(study, *key[:3], key[3:], moves):
                row["limited_by"] = "room on the scale"
            # A panel has no more tables to give.
            elif found.count >= FEWEST_DEBATES and plan.is_known and not condition.tables:
                row |= _needs(plan, asked.effect)
            rows.append(row)
        table = pd.DataFrame(rows, columns=self.columns.split())
        return table.astype({"needed": "Int64", "limited_by": "str", "personas": "Int64"})

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        return super().shown(table[table["needed"].notna() | table["limited_by"].notna()], study)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        beyond = ", beyond the control where there is one" if table["control"].notna().any() else ""
        stated = any(len(run.design.hypotheses) > 1 for run in study.runs.values())
        level = "the 5% level, divided among the hypotheses" if stated else "the 5% level"
        text = (
            f"These are the repetitions needed to detect a change of {asked.effect:g} points"
            f"{beyond}, with 80% power at {level}. They take this run as the pilot, as a dry run "
            f"does, and that needs {FEWEST_DEBATES} debates."
        )
        if table["limited_by"].notna().any():
            text += " Where no number of repetitions is enough, the table says what is lacking."
        if table["personas"].notna().any():
            text += " It also says how many personas of the group it takes, each seated once."
        return [text]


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
