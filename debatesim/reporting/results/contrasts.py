"""The table `contrasts`, and the words that `factors` shares with it."""

from collections.abc import Sequence

import pandas as pd

from debatesim.analysis.comparing import BEYOND_CONTROLS, CONTROLS, UNCONTROLLED
from debatesim.analysis.estimators.contrasts import contrast_verdicts, contrasts
from debatesim.analysis.estimators.hypotheses import stated_pairs
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import CONTROLS_DIFFER, DIFFERS, is_clear
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.results.verdicts import meanings, notable, with_reason
from debatesim.reporting.wording import about, quoted, size_of
from debatesim.support.sentences import agents_of

OUTCOME = """outcome debates difference low high effect_size p_holm before before_low before_high
compares in_controls in_controls_low in_controls_high in_controls_p_holm verdict validity"""
FEW = """topic item group difference low high in_controls in_controls_low in_controls_high verdict
validity"""


class Contrasts(ResultTable):
    name, title = "contrasts", "Contrasts between conditions"
    columns = f"condition minus topic item group {OUTCOME} hypothesis"
    few = f"condition minus {FEW}"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return contrasts(study, asked.reference)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(verdict=contrast_verdicts(table, asked.effect))

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        rows = self.new_in(table, study)
        verdicts = [with_reason(row) for row in rows.to_dict("records")]
        return super().shown(rows.assign(verdict=verdicts), study)

    def new_in(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        """The contrasts of changes that `changes` and `hypotheses` have not judged already."""
        rows = of_changes(table)
        with_control = rows["condition"].map(study.control_of) == rows["minus"]
        return rows[~with_control & rows["hypothesis"].isna()]

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        rows = self.new_in(table, study)
        if rows.empty:
            return ["There is nothing to contrast, beyond the controls and the hypotheses."]
        return [
            "A difference is the change in one condition minus the change in the other.",
            *on_controls(rows),
            *notable(rows, lambda row: _describe(row, study)),
            *meanings(rows["verdict"], asked.effect),
        ]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        rows = self.new_in(table, study)
        # Beside a hypothesis on the same two conditions, another measure would read as its rival.
        stated = stated_pairs(study)
        clear = [r for r in largest_clear(rows) if (r["condition"], r["minus"]) not in stated]
        if not clear:
            return _controls_headline(rows, study, asked.effect)
        row = clear[0]
        return Headline(
            Prominence.CONDITIONS_DIFFER,
            f"Conditions clearly differ in how scores changed{beyond(clear)}, in {len(clear)} of "
            f"{len(rows)} contrasts. The largest: {agents_of(row['group'])}' scores on "
            f"{about(row, study)} moved {abs(row['difference']):.2f} points "
            f"{'up' if row['difference'] > 0 else 'down'} in "
            f"{quoted(row['condition'])}, relative to {quoted(row['minus'])}.",
            [_describe(row, study) for row in clear],
            " ".join(meanings([DIFFERS], asked.effect)),
        )


def _controls_headline(table: pd.DataFrame, study: Pooled, margin: float) -> Headline | None:
    rows = differing_controls(table)
    if not rows:
        return None
    return Headline(
        Prominence.CONTROLS_DIFFER,
        f"Even with no debate, scores move differently for {quoted(rows[0]['condition'])} and "
        f"{quoted(rows[0]['minus'])}: the controls differ by "
        f"{abs(controls_difference(rows[0])):.2f} points.",
        [_describe(row, study) for row in rows],
        " ".join(meanings([CONTROLS_DIFFER], margin)),
    )


def largest_clear(table: pd.DataFrame) -> list[Row]:
    clear = table[table["verdict"] == DIFFERS].to_dict("records")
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
    if is_clear(row["in_controls_p_holm"]):
        return f", and between the controls it is {size_of(row, 'in_controls')}"
    return ""


def of_changes(table: pd.DataFrame) -> pd.DataFrame:
    """Without the rows on final scores."""
    return table[table["outcome"] == "change"]


def _describe(row: Row, study: Pooled) -> str:
    text = (
        f"In {quoted(row['condition'])}, {agents_of(row['group'])}' change{beyond([row])} on "
        f"{about(row, study)} is {size_of(row, 'difference')} relative to {quoted(row['minus'])}"
        f"{and_in_controls(row)}"
    )
    if abs(row["before"]) >= 0.005:
        text += f", and they began {size_of(row, 'before')} apart"
    return f"{text}: {with_reason(row)}."
