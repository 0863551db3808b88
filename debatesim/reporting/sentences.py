"""What the tables of `analyze` show, in words."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators.pulls import ENDS, PULLS
from debatesim.analysis.means import ALPHA
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.findings import interval
from debatesim.reporting.text import cautions, check_sentences, fidelity_sentences

_MOST_SENTENCES = 12

Row = dict[Any, Any]


def _where(row: Row) -> str:
    return f"In {row['condition']}, on {row['topic']} ({row['item']}),"


def _clear(table: pd.DataFrame, say: Any, otherwise: str) -> list[str]:
    """A sentence for each row that survives the correction for many comparisons."""
    rows = [row for row in table.to_dict("records") if row["p_holm"] < ALPHA]
    more = len(rows) - _MOST_SENTENCES
    rest = [f"{more} more are in the table."] if more > 0 else []
    return [say(row) for row in rows[:_MOST_SENTENCES]] + rest or [otherwise]


def _moved(row: Row) -> str:
    change = interval(row["change"], row["low"], row["high"])
    return f"went from {row['before']:.2f} to {row['after']:.2f}: {change}"


@dataclass(frozen=True)
class Sentences:
    """A method for each table, by its name. A table without one is shown as it is."""

    study: Pooled
    asked: Arguments

    def validity(self, table: pd.DataFrame) -> list[str]:
        runs = self.study.runs.values()
        status = [f"{run.folder.name}: {run._progress}." for run in runs]
        if not all(run.finished for run in runs):
            status.append("This is unfinished work: every figure below may still change.")
        return status + check_sentences(table) + [note for run in runs for note in cautions(run)]

    def fidelity(self, table: pd.DataFrame) -> list[str]:
        return fidelity_sentences(table)

    def reliability(self, table: pd.DataFrame) -> list[str]:
        if table.empty:
            return ["No score has parts. That takes 'balanced' surveys, or an 'index'."]
        sentences = [
            "alpha is Cronbach's, over personas at turn 0, and alpha_within leaves out the gap "
            "between groups. acquiescence is the share of statements agreed with: 0.5 is even."
        ]
        for row in table[table["weakest_r"] < 0].to_dict("records"):
            sentences.append(
                f"In {row['topic']} ({row['item']}), '{row['weakest']}' runs against the rest. "
                "Check which way it is keyed."
            )
        return sentences

    def changes(self, table: pd.DataFrame) -> list[str]:
        def say(row: Row) -> str:
            share = row["first_cycle_share"]
            early: str = "" if pd.isna(share) else f", {share:.0%} of it in the first cycle"
            return f"{_where(row)} {row['group']} agents {_moved(row)}{early}."

        return _clear(table, say, "No group's change is clear after Holm's correction.")

    def gaps(self, table: pd.DataFrame) -> list[str]:
        none = "No gap clearly changed." if len(table) else "No condition seats two groups."
        return _clear(table, lambda r: f"{_where(r)} the gap {r['gap']} {_moved(r)}.", none)

    def echo_chambers(self, table: pd.DataFrame) -> list[str]:
        none = "Every verdict is unclear." if len(table) else "No condition seats one group twice."
        return _clear(table, lambda r: f"{_where(r)} {r['group']} agents: {r['verdict']}.", none)

    def pulls(self, table: pd.DataFrame) -> list[str]:
        sentences = ["A pull is the share of a distance that an agent closes in one cycle."]
        for row in table.to_dict("records"):
            on = f" on {row['model']}" if table["model"].nunique() > 1 else ""
            on += f" by {row['method']}" if table["method"].nunique() > 1 else ""
            found = [
                f"{pull.replace('_', ' ')} {interval(*(row[pull + end] for end in ENDS))}"
                for pull in PULLS
                if pd.notna(row[pull])
            ]
            result = f"{', '.join(found)}." if found else row["note"]
            sentences.append(f"{row['topic']} ({row['item']}){on}: {result}")
        return sentences

    def contrasts(self, table: pd.DataFrame) -> list[str]:
        def say(row: Row) -> str:
            what = "final score" if row["outcome"] == "after" else "change"
            size = interval(row["difference"], row["low"], row["high"])
            return f"{_where(row)} the {row['group']} agents' {what} is {size} from {row['minus']}."

        none = "No contrast is clear after Holm's correction."
        return _clear(table, say, none if len(table) else "Nothing to contrast.")

    def references(self, table: pd.DataFrame) -> list[str]:
        if table.empty:
            return ["The topics have no figures for people."]
        sentences = [f"Source: {source}." for source in table["source"].unique()]
        if (table["measure"] == "top_percent").any():
            sentences.append(
                "top_percent is the percentage of people who chose the highest option, and the "
                "agents' probability of theirs at turn 0. Wordings may differ. A rating has no "
                "such option."
            )
        return sentences

    def humans(self, table: pd.DataFrame) -> list[str]:
        return [f"Among people, {row['group']} {_moved(row)}." for row in table.to_dict("records")]

    def power(self, table: pd.DataFrame) -> list[str]:
        return [
            f"Repetitions needed to detect a change of {self.asked.effect:g} points, with 80% "
            "power at the 5% level, if the spread between debates is as it was here."
        ]

    def missing(self, table: pd.DataFrame) -> list[str]:
        lost = table["missing"].sum()
        bias = " If one group or turn has most of them, its mean may be biased." if lost else ""
        return [f"{lost} of {len(self.study.answers)} scores are missing.{bias}"]
