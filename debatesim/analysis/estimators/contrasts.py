"""Conditions against each other, each beyond its control."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.comparing import (
    BEYOND_CONTROLS,
    CONTROLS,
    UNCONTROLLED,
    Comparison,
    compare,
)
from debatesim.analysis.estimator import Arguments, Estimator, Headline
from debatesim.analysis.means import bounded
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA, Bounds, Estimate
from debatesim.analysis.verdicts import (
    CONTROLS_DIFFER,
    hypothesis_on,
    meanings,
    negligible,
    seating,
    stated_pairs,
    with_reason,
)
from debatesim.analysis.wording import Row, about, agents_of, notable, quoted, size_of
from debatesim.support.errors import InputError, suggest

OUTCOME = """outcome debates difference low high effect_size p_holm before before_low before_high
compares in_controls in_controls_low in_controls_high in_controls_p_holm verdict validity"""
FEW = """topic item group difference low high in_controls in_controls_low in_controls_high verdict
validity"""


class Contrasts(Estimator):
    name, title = "contrasts", "Contrasts between conditions"
    columns = f"condition minus topic item group {OUTCOME} hypothesis"
    few = f"condition minus {FEW}"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Each condition minus its reference, paired by repetition."""
        names, reference, rows = list(study.conditions), asked.reference, []
        if reference is not None and reference not in names:
            raise InputError(f"There is no condition '{reference}'. {suggest(reference, names)}")
        seats = {name: seating(condition) for name, condition in study.conditions.items()}
        for name, topic, item, group in study.moves:
            alike = [other for other in names[: names.index(name)] if seats[other] == seats[name]]
            other = reference or [*alike, names[0]][0]
            if (
                other != name
                # Among the cells of a factorial design, the table of factors takes its place.
                and (
                    reference
                    or not (study.conditions[name].levels and study.conditions[other].levels)
                )
                and (other, topic, item, group) in study.moves
                and len({study.item(n, topic, item).scale for n in (name, other)}) == 1
            ):
                first, second = name, other
                if not reference and _is_subtracted(study, name, other):
                    first, second = other, name
                place = {
                    "condition": first,
                    "minus": second,
                    "topic": topic,
                    "item": item,
                    "group": group,
                }
                weights = {(first, topic, item): 1, (second, topic, item): -1}
                comparison = compare(study, weights, [group])
                stated = None
                if not comparison.in_controls:  # or else `minus` names another figure
                    stated = hypothesis_on(study, first, second, topic, item, [group])
                rows += [
                    place | row | {"hypothesis": stated} for row in outcomes(study, comparison)
                ]
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Both rows of a contrast take the change's verdict: only that is the debate's doing."""
        place = list(table.columns[: list(table.columns).index("outcome")])
        verdicts = pd.Series("", table.index)
        for _, both in table.groupby(place, dropna=False):
            rows = {row["outcome"]: row for row in both.to_dict("records")}
            verdicts[both.index] = _verdict(rows.get("after"), rows["change"], asked.effect)
        return table.assign(verdict=verdicts)

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        own = self.new_in(table, study)
        return super().shown(own.assign(verdict=[*map(with_reason, own.to_dict("records"))]), study)

    def new_in(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        """The contrasts of changes that `changes` and `hypotheses` have not judged already."""
        own = of_changes(table)
        with_control = own["condition"].map(study.control_of) == own["minus"]
        return own[~with_control & own["hypothesis"].isna()]

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        own = self.new_in(table, study)
        if own.empty:
            return ["There is nothing to contrast, beyond the controls and the hypotheses."]
        return [
            "A difference is the change in one condition minus the change in the other.",
            *on_controls(own),
            *notable(own, lambda row: _describe(row, study)),
            *meanings(own["verdict"], asked.effect),
        ]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        own = self.new_in(table, study)
        # Beside a hypothesis on the same two conditions, another measure would read as its rival.
        stated = stated_pairs(study)
        clear = [r for r in largest_clear(own) if (r["condition"], r["minus"]) not in stated]
        if not clear:
            return _controls_headline(own, study, asked.effect)
        row = clear[0]
        return Headline(
            55,
            f"Conditions clearly differ in how scores changed{beyond(clear)}, in {len(clear)} of "
            f"{len(own)} contrasts. The largest: {agents_of(row['group'])}' scores on "
            f"{about(row, study)} moved {abs(row['difference']):.2f} points "
            f"{'up' if row['difference'] > 0 else 'down'} in "
            f"{quoted(row['condition'])}, relative to {quoted(row['minus'])}.",
            [_describe(row, study) for row in clear],
            " ".join(meanings(["differs"], asked.effect)),
        )


def _controls_headline(table: pd.DataFrame, study: Pooled, margin: float) -> Headline | None:
    rows = differing_controls(table)
    if not rows:
        return None
    return Headline(
        45,
        f"Even with no debate, scores move differently for {quoted(rows[0]['condition'])} and "
        f"{quoted(rows[0]['minus'])}: the controls differ by "
        f"{abs(controls_difference(rows[0])):.2f} points.",
        [_describe(row, study) for row in rows],
        " ".join(meanings([CONTROLS_DIFFER], margin)),
    )


def _is_subtracted(study: Pooled, name: str, other: str) -> bool:
    """Whether another table has `other` minus `name`, so that a contrast must have that sign."""
    pairs = {*study.control_of.items()} | stated_pairs(study)
    return (other, name) in pairs and (name, other) not in pairs


def largest_clear(table: pd.DataFrame) -> list[Row]:
    clear = table[table["verdict"] == "differs"].to_dict("records")
    return sorted(clear, key=lambda row: -abs(row["difference"]))


def differing_controls(table: pd.DataFrame) -> list[Row]:
    """The rows whose controls clearly differ, from the largest difference."""
    clear = (table["verdict"] == CONTROLS_DIFFER) | (table["in_controls_p_holm"] < ALPHA)
    return sorted(table[clear].to_dict("records"), key=lambda row: -abs(controls_difference(row)))


def controls_difference(row: Row) -> float:
    return float(row["difference" if row["compares"] == CONTROLS else "in_controls"])


def beyond(rows: Sequence[Row]) -> str:
    """The words that follow a change, if they hold for all these rows."""
    controlled = all(row["compares"] == BEYOND_CONTROLS for row in rows)
    return " beyond the control" if controlled else ""


def on_controls(table: pd.DataFrame) -> list[str]:
    """What the differences of a table's rows are differences of."""
    meant = {
        BEYOND_CONTROLS: "Each change counts beyond its control's. What the controls differ by is "
        "given apart, under 'in controls'.",
        UNCONTROLLED: "Where a condition has no control, plain changes are compared, and any talk "
        "might have moved scores as differently.",
    }
    return [text for kind, text in meant.items() if kind in set(table["compares"])]


def and_in_controls(row: Row) -> str:
    if row["in_controls_p_holm"] < ALPHA:
        return f", and between the controls it is {size_of(row, 'in_controls')}"
    return ""


def of_changes(table: pd.DataFrame) -> pd.DataFrame:
    """Without the rows on final scores."""
    return table[table["outcome"] == "change"]


def _verdict(after: Row | None, change: Row, margin: float) -> str:
    if after is None:
        return "not comparable"
    if change["p_holm"] < ALPHA:
        return CONTROLS_DIFFER if change["compares"] == CONTROLS else "differs"
    if change["in_controls_p_holm"] < ALPHA:
        return CONTROLS_DIFFER
    if after["p_holm"] < ALPHA and change["before_low"] * change["before_high"] > 0:
        return "there at the fork" if change["start"] else "there at turn 0"
    return "no difference" if negligible(change["low"], change["high"], margin) else "unclear"


def _describe(row: Row, study: Pooled) -> str:
    text = (
        f"In {quoted(row['condition'])}, {agents_of(row['group'])}' change{beyond([row])} on "
        f"{about(row, study)} is {size_of(row, 'difference')} relative to {quoted(row['minus'])}"
        f"{and_in_controls(row)}"
    )
    if abs(row["before"]) >= 0.005:
        text += f", and they began {size_of(row, 'before')} apart"
    return f"{text}: {with_reason(row)}."


def outcomes(study: Pooled, comparison: Comparison) -> Iterator[dict[str, Any]]:
    """The final scores as they are, and the effect, each beside the difference at turn 0."""
    before = study.estimate(comparison.plain, "before")
    if not before.count:
        return
    shared = {"start": comparison.plain.start, "compares": comparison.compares}
    shared |= before.columns("before")
    yield (
        {"outcome": "after"} | _final(study, comparison.plain) | _in_controls(study, None) | shared
    )
    found, bounds = study.estimate(comparison.effect), bounded(study, comparison.effect)
    change = _figures(found, bounds["low"], bounds["high"], bounds["p"])
    yield {"outcome": "change"} | change | _in_controls(study, comparison.in_controls) | shared


def _final(study: Pooled, moves: Moves) -> dict[str, Any]:
    found = study.estimate(moves, "after")
    if moves.complete:
        return _figures(found, found.low, found.high, found.p)
    # Missing scores leave it as open as they leave the change.
    bounds = study.bounds(moves)
    low = found.low + bounds.least.mean - bounds.mean
    high = found.high + bounds.most.mean - bounds.mean
    return _figures(found, low, high, found.p if low * high > 0 else 1.0)


def _figures(found: Estimate, low: float, high: float, p: float) -> dict[str, Any]:
    size = found.mean / found.sd if found.sd > 1e-9 else np.nan
    interval = {"difference": found.mean, "low": low, "high": high}
    return {"debates": found.count, **interval, "effect_size": size, "p": p}


def _in_controls(study: Pooled, moves: Moves | None) -> dict[str, Any]:
    found = study.bounds(moves) if moves else Bounds()
    return {
        "in_controls": found.mean,
        "in_controls_low": found.low,
        "in_controls_high": found.high,
        "in_controls_p": found.p_against(0) if moves else np.nan,
    }
