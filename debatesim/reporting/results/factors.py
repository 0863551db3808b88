"""The table `factors`."""

import pandas as pd

from debatesim.analysis.comparing import CONTROLS
from debatesim.analysis.estimators.contrasts import NOT_COMPARABLE
from debatesim.analysis.estimators.factors import factor_effects
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.verdicts import UNCLEAR
from debatesim.reporting.results.contrasts import (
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
)
from debatesim.reporting.results.table import Arguments, Headline, Prominence
from debatesim.reporting.results.verdicts import meanings, notable, with_reason
from debatesim.reporting.wording import about, listed, size_of
from debatesim.support.sentences import agents_of


class Factors(Contrasts):
    name, title = "factors", "Main effects and interactions"
    columns = f"term levels topic item group {OUTCOME}"
    few = f"term levels {FEW}"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return super().applies(study, asked) and any(c.levels for c in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return factor_effects(study)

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
        effects = of_changes(table).dropna(subset="difference")
        if effects.empty or not any(condition.turns for condition in study.conditions.values()):
            return None
        every = effects.to_dict("records")
        clear, controls = largest_clear(effects), differing_controls(effects)
        if clear:
            text = (
                f"How far scores moved{beyond(clear)} clearly depends on "
                f"{listed(row['term'] for row in clear)}: {len(clear)} of the {len(every)} "
                "effects of factors are clear."
            )
        elif controls and all(row["compares"] == CONTROLS for row in every):
            text = "Every cell of the factors is a control."
        elif all(row["verdict"] == UNCLEAR for row in every):
            terms = " or ".join(dict.fromkeys(row["term"] for row in every if not _interacts(row)))
            text = f"It is unclear whether {terms} changed how far scores moved{beyond(every)}."
        else:
            text = f"No factor clearly changed how far scores moved{beyond(every)}."
        if controls:
            text += (
                f" Without the debate, the controls differ by {listed(r['term'] for r in controls)}"
                f", by up to {abs(controls_difference(controls[0])):.2f} points."
            )
        # By chance alone an interaction is twice as large as a main effect.
        every.sort(key=lambda row: (_interacts(row), -abs(row["difference"])))
        rows = clear or controls or every
        key = " ".join(meanings([row["verdict"] for row in rows], asked.effect))
        prominence = Prominence.FACTOR_MATTERS if clear else Prominence.NO_FACTOR_MATTERS
        return Headline(prominence, text, [_describe(row, study) for row in rows], key)


def _interacts(row: Row) -> bool:
    return bool(row["levels"].startswith("("))


def _describe(row: Row, study: Pooled) -> str:
    if row["verdict"] == NOT_COMPARABLE:
        return (
            f"The factor {row['term']} has no estimate for {row['levels']}: no other level has the "
            "same group, on an item of the same scale and direction."
        )
    kind = "interaction" if _interacts(row) else "main effect of"
    return (
        f"On {about(row, study)}, the {kind} {row['term']} on the {agents_of(row['group'])}' "
        f"change{beyond([row])} is {size_of(row, 'difference')}, for {row['levels']}"
        f"{and_in_controls(row)}: {with_reason(row)}."
    )
