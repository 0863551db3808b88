"""What the tables of `analyze` show, in words."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from debatesim.analysis.estimator import Arguments
from debatesim.analysis.pooled import Pooled
from debatesim.reporting import phrases
from debatesim.reporting.people import verdicts
from debatesim.reporting.phrases import Row
from debatesim.reporting.text import aids, cautions, check_sentences, fidelity_sentences

_MOST_SENTENCES = 12


def _notable(table: pd.DataFrame, say: Callable[[Row], str], empty: str) -> list[str]:
    """A sentence for each row whose verdict says something."""
    quiet = ("unclear", "no change", "no difference")
    rows = [row for row in table.to_dict("records") if row["verdict"] not in quiet]
    more = len(rows) - _MOST_SENTENCES
    rest = [f"{more} more are in the table."] if more > 0 else []
    none = "Nothing here is clear after Holm's correction." if len(table) else empty
    return [say(row) for row in rows[:_MOST_SENTENCES]] + rest or [none]


@dataclass(frozen=True)
class Sentences:
    """A method for each table, by its name. A table without one is shown as it is."""

    study: Pooled
    asked: Arguments

    def validity(self, table: pd.DataFrame) -> list[str]:
        runs = self.study.runs.values()
        status = [f"{run.folder.name}: {run._progress}." for run in runs]
        return (
            status
            + check_sentences(table, self.study.conditions)
            + [note for run in runs for note in aids(run) + cautions(run)]
        )

    def fidelity(self, table: pd.DataFrame) -> list[str]:
        return fidelity_sentences(table)

    def reliability(self, table: pd.DataFrame) -> list[str]:
        if table.empty:
            return ["No score has parts. That takes an item with 'pairs', or an 'index'."]
        sentences = [
            "alpha is Cronbach's, over personas at turn 0, and alpha_within leaves out the gap "
            "between groups. acquiescence is the share of A, or of Yes: 0.5 is even."
        ]
        for row in table[table["weakest_r"] < 0].to_dict("records"):
            sentences.append(
                f"In {row['topic']} ({row['item']}), '{row['weakest']}' runs against the rest. "
                "Check which way it is keyed."
            )
        return sentences

    def hypotheses(self, table: pd.DataFrame) -> list[str]:
        return [phrases.hypothesis(row) for row in table.to_dict("records")]

    def changes(self, table: pd.DataFrame) -> list[str]:
        return _notable(table, phrases.change, "No debate has a first and a last survey yet.")

    def gaps(self, table: pd.DataFrame) -> list[str]:
        return _notable(table, phrases.change, "No condition seats two groups.")

    def echo_chambers(self, table: pd.DataFrame) -> list[str]:
        return _notable(table, phrases.change, "No condition seats one group twice.")

    def pulls(self, table: pd.DataFrame) -> list[str]:
        meaning = "A pull is the share of a distance that an agent closes in one cycle."
        return [meaning, *map(phrases.pull, table.to_dict("records"))]

    def contrasts(self, table: pd.DataFrame) -> list[str]:
        return _notable(table[1::2], phrases.contrast, "Nothing to contrast.")

    def factors(self, table: pd.DataFrame) -> list[str]:
        return [
            "An effect is a level minus its factor's first level, averaged over the other factors. "
            "An interaction is a difference between such differences.",
            *_notable(table[1::2], phrases.effect, "No group is in every cell."),
        ]

    def against_people(self, table: pd.DataFrame) -> list[str]:
        if not all(
            run._design.panel for run in self.study.runs.values() if run._manifest.narratives
        ):
            return [
                "The run was shared without respondents.json. Repeat it with the panel's files."
            ]
        meaning = (
            "error is the root mean square over people. r_within leaves out the gaps between "
            "groups, and spread_ratio is the spread within groups as a share of people's. "
            "Intervals are over tables."
        )
        return (
            [*verdicts(table), meaning]
            if len(table)
            else [
                "Nothing can be compared. That takes an answer that the agents were not told, or "
                "people with both an earlier and a later one."
            ]
        )

    def prediction_powered(self, table: pd.DataFrame) -> list[str]:
        if table.empty:
            return ["It takes five people of a group with an answer, five without, and no weights."]
        return [
            "This holds if those who answered are a random part of their group, which people who "
            "refused are not. worth is how many more respondents would do as well as the agents."
        ]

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
        return [
            f"Among people, {row['group']} {phrases.went(row)}." for row in table.to_dict("records")
        ]

    def power(self, table: pd.DataFrame) -> list[str]:
        return [
            f"Repetitions needed to detect a change of {self.asked.effect:g} points, with 80% "
            "power at the 5% level, if debates, personas and adapters vary as they did here. "
            "'limited_by' names what there must be more of; repetitions alone will not do."
        ]

    def missing(self, table: pd.DataFrame) -> list[str]:
        lost = table["missing"].sum()
        bias = " Intervals of changes allow for any value of them." if lost else ""
        return [f"{lost} of {len(self.study.answers)} scores are missing.{bias}"]

    def refusals(self, table: pd.DataFrame) -> list[str]:
        if table.empty:
            return ["Nothing was refused."]
        return ["Refused replies are not in the transcripts, so a group with more was heard less."]
