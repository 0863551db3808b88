"""The main effect under each specification that a study crossed, and whether it holds in all."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from debatesim.analysis.comparing import Comparison, against_control
from debatesim.analysis.estimators.factors import comparable, same_item, same_scale, same_subject
from debatesim.analysis.estimators.hypotheses import comparison_for
from debatesim.analysis.moves import SeriesKey, mean_of
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.power import alpha_of
from debatesim.analysis.sampling import Bounds
from debatesim.analysis.verdicts import is_clear
from debatesim.design.experiment import Hypothesis


@dataclass(frozen=True)
class Specification:
    name: str
    key: SeriesKey
    comparison: Comparison | None  # None without its scores or its control


def robustness(study: Pooled) -> pd.DataFrame:
    """Of the hypotheses on factors, or else of each group's change beyond its control.

    A row's effect is named by its `hypothesis`, or else by the first `series` of its group.
    """
    rows = []
    hypotheses = study.runs[""].design.hypotheses
    on_factors = {name: claim for name, claim in hypotheses.items() if claim.factor}
    for name, claim in on_factors.items():
        for row in _rows(study, _of_claim(study, claim), is_stated=True):
            rows.append(row | {"hypothesis": name})
    if not on_factors:
        for series in _across_cells(study):
            for row in _rows(study, _beyond_controls(study, series), is_stated=False):
                rows.append(row | {"series": series[0]})
    return pd.DataFrame(rows)


def conclusions(table: pd.DataFrame) -> "pd.Series[str]":
    """For each row of the corrected table, that on its whole effect."""
    found = pd.Series("", table.index)
    begins_an_effect = table["reversal_p_holm"].notna()
    for _, rows in table.groupby(begins_an_effect.cumsum()):
        found[rows.index] = _conclusion(rows)
    return found


def _named(levels: Mapping[str, str], without: str | None = None) -> str:
    return ", ".join(f"{factor}={level}" for factor, level in levels.items() if factor != without)


def _of_claim(study: Pooled, claim: Hypothesis) -> list[Specification]:
    """The factor's effect at each combination of the other factors."""
    found = []
    # Cells are crossed in one order, so the two lists match.
    for cell, against in zip(*claim.sides(study.conditions), strict=True):
        name = _named(study.conditions[cell].levels, without=claim.factor)
        key = cell, str(claim.topic), str(claim.item), " - ".join(claim.group)
        found.append(Specification(name, key, comparison_for(study, claim, [cell], [against])))
    return found


def _across_cells(study: Pooled) -> list[list[SeriesKey]]:
    cells = {name: cell.levels for name, cell in study.conditions.items() if cell.levels}
    topics = [study.conditions[name].topics for name in cells]
    if all(in_cell == topics[0] for in_cell in topics):
        return comparable(study, cells, same_item)
    # A factor of wordings gives each level a topic of its own.
    return comparable(study, cells, same_scale if len(topics[0]) == 1 else same_subject)


def _beyond_controls(study: Pooled, series: list[SeriesKey]) -> list[Specification]:
    found = []
    for key in series:
        if key[0] not in study.control_of.values():
            name = _named(study.conditions[key[0]].levels)
            comparison = against_control(study, key[:3], key[3:])
            found.append(Specification(name, key, comparison if comparison.control else None))
    return found


def _rows(study: Pooled, specifications: list[Specification], is_stated: bool) -> list[Row]:
    """The effect's two tests are in its first row, so that each is corrected for once."""
    known = [one.comparison for one in specifications if one.comparison]
    if len(specifications) < 2 or not known:
        return []
    rows = [_row(specification) for specification in specifications]
    effects = [comparison.effect for comparison in known]
    above = min((effect.p_against(0) for effect in effects if effect.low > 0), default=1.0)
    below = min((effect.p_against(0) for effect in effects if effect.high < 0), default=1.0)
    mean_p = study.bounds(mean_of([comparison.moves for comparison in known])).p_against(0)
    rows[0] |= {
        "reversal_p": min(max(above, below) * len(rows), 1),  # the two were picked from all
        # The mean of a hypothesis is corrected only for the other hypotheses.
        "mean_p": math.nan if is_stated else mean_p,
        "is_borne_out": is_stated and mean_p < alpha_of(study.runs[""].design),
    }
    return rows


def _row(specification: Specification) -> Row:
    cell, topic, item, group = specification.key
    comparison = specification.comparison
    effect = comparison.effect if comparison else Bounds()
    conditions = comparison.moves.conditions if comparison else [cell]
    return {
        "specification": specification.name,
        "topic": topic,
        "item": item,
        "group": group,
        "estimate": effect.mean,
        "low": effect.low,
        "high": effect.high,
        "measures": [(name, topic, item) for name in conditions],
    }


def _conclusion(rows: pd.DataFrame) -> str:
    tests = rows.iloc[0]
    if is_clear(tests["reversal_p_holm"]):
        return "reverses"
    if rows["low"].isna().any():
        return "not known"
    if not (tests["is_borne_out"] or is_clear(tests["mean_p_holm"])):
        return "no clear effect"
    on_one_side = (rows["low"] > 0).all() or (rows["high"] < 0).all()
    return "holds in all" if on_one_side else "holds in some"
