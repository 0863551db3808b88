"""Conditions against each other, each beyond its control."""

import numpy as np
import pandas as pd

from debatesim.analysis.comparing import Comparison, compare
from debatesim.analysis.estimators.hypotheses import hypothesis_on, stated_pairs
from debatesim.analysis.pooled import Pooled, Row, seating
from debatesim.analysis.sampling import Estimate
from debatesim.analysis.verdicts import NO_DIFFERENCE, UNCLEAR, is_clear
from debatesim.support.errors import InputError, suggest

NOT_COMPARABLE = "not comparable"
_IN_CONTROLS = ("in_controls", "in_controls_low", "in_controls_high", "in_controls_p")


def contrasts(study: Pooled, reference: str | None) -> pd.DataFrame:
    """Each condition minus `reference`, or else minus the first like it, paired by repetition."""
    if reference is not None and reference not in study.conditions:
        hint = suggest(reference, list(study.conditions))
        raise InputError(f"There is no condition '{reference}'. {hint}")
    references = dict.fromkeys(study.conditions, reference) if reference else _references(study)
    rows = []
    for name, topic, item, group in study.moves:
        other = references.get(name, name)
        if other == name or not study.has_same_scores((name, topic, item), other, [group]):
            continue
        if not reference and _is_subtracted(study, name, other):
            name, other = other, name
        comparison = compare(study, {(name, topic, item): 1, (other, topic, item): -1}, [group])
        stated = None
        if not comparison.control_moves:  # or else a hypothesis's `minus` names another figure
            stated = hypothesis_on(study, (name, topic, item), other, [group])
        place = {"condition": name, "minus": other, "topic": topic, "item": item, "group": group}
        for row in outcomes(comparison):
            rows.append(place | row | {"hypothesis": stated})
    return pd.DataFrame(rows)


def outcomes(comparison: Comparison) -> list[Row]:
    """Two rows: the final scores as they are, and then the effect. None without first scores."""
    study, effect = comparison.study, comparison.effect
    before = study.estimate(comparison.plain_moves, "before")
    if not before.count:
        return []
    shared = {"comparison": comparison, "compares": comparison.compares, **before.columns("before")}
    after = _final_scores(comparison) | dict.fromkeys(_IN_CONTROLS, np.nan)
    found = study.estimate(comparison.moves)
    change = _figures(found, effect.low, effect.high, effect.p_against(0))
    change |= _in_controls(comparison)
    return [{"outcome": "after"} | after | shared, {"outcome": "change"} | change | shared]


def contrast_verdicts(table: pd.DataFrame, margin: float) -> list[str]:
    """For corrected `outcomes`. Both rows take the change's: only that is the debate's doing."""
    verdicts: list[str] = []
    after = None
    for row in table.to_dict("records"):
        if row["outcome"] == "after":
            after = row
        elif after is None:
            verdicts.append(NOT_COMPARABLE)
        else:
            verdicts += [_verdict(after, row, margin)] * 2
            after = None
    return verdicts


def _verdict(after: Row, change: Row, margin: float) -> str:
    comparison: Comparison = change["comparison"]
    verdict = comparison.verdict(margin, change["p_holm"], change["in_controls_p_holm"])
    began_apart = change["before_low"] * change["before_high"] > 0
    if verdict in (NO_DIFFERENCE, UNCLEAR) and began_apart and is_clear(after["p_holm"]):
        return "there at the fork" if comparison.plain_moves.start else "there at turn 0"
    return verdict


def _references(study: Pooled) -> dict[str, str]:
    """For each condition, the first with the same seating, or else the first of all."""
    first_of_all = next(iter(study.conditions))
    first_by_seating: dict[tuple[str, ...], str] = {}
    references = {}
    for name, condition in study.conditions.items():
        seats = tuple(seating(condition))
        other = first_by_seating.get(seats, first_of_all)
        first_by_seating.setdefault(seats, name)
        # Among the cells of a factorial design, the table of factors takes the contrast's place.
        if not (condition.levels and study.conditions[other].levels):
            references[name] = other
    return references


def _is_subtracted(study: Pooled, name: str, other: str) -> bool:
    """Whether another table has `other` minus `name`, so that a contrast must have that sign."""
    pairs = {*study.control_of.items()} | stated_pairs(study)
    return (other, name) in pairs and (name, other) not in pairs


def _final_scores(comparison: Comparison) -> Row:
    found = comparison.study.estimate(comparison.plain_moves, "after")
    if comparison.plain_moves.complete:
        return _figures(found, found.low, found.high, found.p)
    # Missing scores leave it as open as they leave the change.
    change = comparison.plain
    low = found.low + change.least.mean - change.mean
    high = found.high + change.most.mean - change.mean
    return _figures(found, low, high, found.p if low * high > 0 else 1.0)


def _figures(found: Estimate, low: float, high: float, p: float) -> Row:
    size = found.mean / found.sd if found.sd > 1e-9 else np.nan
    interval = {"difference": found.mean, "low": low, "high": high}
    return {"debates": found.count, **interval, "effect_size": size, "p": p}


def _in_controls(comparison: Comparison) -> Row:
    found = comparison.in_controls
    p = found.p_against(0) if comparison.control_moves else np.nan
    return dict(zip(_IN_CONTROLS, (found.mean, found.low, found.high, p), strict=True))
