"""The table `against_people`."""

from collections.abc import Mapping, Sequence

import pandas as pd

from debatesim.analysis.estimators.against_people import against_people
from debatesim.analysis.people.measures import ALL, BASELINES
from debatesim.analysis.pooled import Pooled, Row
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.wording import quoted, size_of

FEWEST = 5  # people behind a figure that may be shared
_NAMES = {
    "group_mean": "their group's mean",
    "no_change": "predicting no change",
    "regression": "a regression fitted on other tables",
}
_WAVES = {"before": "on items that they were not told", "after": "after the discussion"}


class AgainstPeople(ResultTable):
    name, title = "against_people", "Agents against their respondents"
    rests_on_scores = False
    columns = "condition wave item measure group predictor value low high people tables"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return super().applies(study, asked) and any(c.tables for c in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return against_people(study).reindex(columns=self.columns.split())

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if not all(run.design.panel for run in study.runs.values() if run.manifest.narratives):
            return [
                "The run was shared without respondents.json. Repeat it with the panel's files."
            ]
        if table.empty:
            return [
                "Nothing can be compared. That takes an answer that the agents were not told, or "
                "people with both an earlier and a later one."
            ]
        return [
            *_findings(table),
            "An error is the root mean square over people, and intervals are over tables.",
        ]

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        errors = table[(table["measure"] == "error") & (table["group"] == ALL)]
        errors = errors.rename(columns={"value": "error"})
        return errors[["condition", "wave", "item", "predictor", "error", "low", "high", "people"]]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        first, *others = _findings(table)
        return Headline(Prominence.AGAINST_PEOPLE, first, others)


def rests_on_few(table: pd.DataFrame) -> bool:
    """Whether it can give away a person's answer, as the mean of a group of one does."""
    return bool((table["people"] < FEWEST).any())


def _findings(table: pd.DataFrame) -> list[str]:
    """A sentence for each condition and wave. Those in which agents lose come first."""
    losses: list[str] = []
    others: list[str] = []
    for (name, wave), rows in table.groupby(["condition", "wave"], sort=False):
        # The first item is all of them together, where there are several.
        first = rows[(rows["item"] == rows["item"].iloc[0]) & (rows["group"] == ALL)]
        figures = {(row["measure"], row["predictor"]): row for row in first.to_dict("records")}
        margins = {}
        for baseline in BASELINES:
            if margin := figures.get((f"error_minus_{baseline}", "agents")):
                margins[baseline] = margin
        lost_to = [baseline for baseline, margin in margins.items() if margin["value"] > 1e-9]
        place = f" in {quoted(str(name))}" if table["condition"].nunique() > 1 else ""
        text = (
            f"{_outcome(margins, lost_to)} as stand-ins for their respondents{place}, "
            f"{_WAVES[str(wave)]}. {_errors(figures, margins)}"
        )
        if lost_to:
            losses.append(text)
        else:
            others.append(text)
    return losses + others


def _outcome(margins: Mapping[str, Row], lost_to: Sequence[str]) -> str:
    if lost_to:
        clearly = any(margins[baseline]["low"] > 0 for baseline in lost_to)
        names = " and to ".join(_NAMES[baseline] for baseline in lost_to)
        return f"Agents lose to {names}{'' if clearly else ' (not clearly)'}"
    if not margins:
        return "Agents have no baseline to beat, for lack of other tables"
    if all(margin["high"] < 0 for margin in margins.values()):
        return "Agents beat every baseline"
    return "Agents are not clearly better than the baselines"


def _errors(figures: Mapping[tuple[str, str], Row], margins: Mapping[str, Row]) -> str:
    error = figures["error", "agents"]
    text = (
        f"Their error is {error['value']:.2f} points, over {error['people']} people at "
        f"{error['tables']} tables"
    )
    sizes = [f"{size_of(row, 'value')} relative to {_NAMES[name]}" for name, row in margins.items()]
    text += f": {', '.join(sizes)}." if sizes else "."
    if calibrated := figures.get(("error", "calibrated")):
        text += f" Calibrated on other tables it is {calibrated['value']:.2f}."
    return text
