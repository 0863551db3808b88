"""For each seated respondent: their answers, their agent's, and the baselines' guesses.

Whatever is fitted is fitted on people who did not sit at that respondent's table.
"""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.analysis.columns import covariates
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import Floats
from debatesim.design.condition import Condition
from debatesim.design.panel import Panel

_FEWEST = 3  # people to fit on
_PENALTY = 10  # of the ridge regression, on standardised columns


@dataclass(frozen=True)
class Case:
    """One item in one condition."""

    condition: str
    item: str
    told: bool  # the persona knew its earlier answer
    # For each seat in each debate: id, group, table, and each `PREDICTOR_before` or `_after`.
    rows: pd.DataFrame


def cases(study: Pooled) -> Iterator[Case]:
    for prefix, run in study.runs.items():
        if panel := run.design.panel:
            people = _People(panel)
            for name, condition in run.design.conditions.items():
                answers = study.answers[study.answers["condition"] == prefix + name]
                for (topic, item), own in answers.groupby(["topic", "item"], sort=False):
                    if topic == item and item in people.before:
                        rows = people.beside(str(item), own, condition)
                        told = item in panel.known or has_beliefs(condition)
                        yield Case(prefix + name, str(item), told, rows)


class _People:
    def __init__(self, panel: Panel) -> None:
        ids = [person.id for person in panel.people]
        self.groups = pd.Series([person.group for person in panel.people], ids)
        self.before = pd.DataFrame([p.before for p in panel.people], ids, dtype=float)
        self.after = pd.DataFrame([p.after for p in panel.people], ids, dtype=float)
        # All that a persona is told.
        told = covariates(panel).filter(panel.described).assign(**{"(group)": self.groups})
        # A few texts such as "90+" become categories, and the numbers beside them stay numbers.
        numbers = told.select_dtypes(exclude="number").apply(pd.to_numeric, errors="coerce")
        numbers = numbers.loc[:, numbers.count() > told[numbers.columns].count() / 2]
        told[numbers.columns] = told[numbers.columns].mask(numbers.notna())
        known = self.before.reindex(columns=list(panel.known))
        columns = [pd.get_dummies(told, dtype=float), numbers.add_suffix(" (number)"), known]
        self._told = pd.concat(columns, axis=1)

    def beside(self, item: str, answers: pd.DataFrame, condition: Condition) -> pd.DataFrame:
        # Not a mean over a table's meetings, which would vary less than any agent does.
        scores = answers.pivot(index=["repetition", "persona"], columns="turn", values="score")
        scores = scores.reset_index()
        ids = scores["persona"]
        rows = pd.DataFrame(
            {"id": ids, "table": (scores["repetition"] - 1) % len(condition.tables)}
        )
        rows["group"] = ids.map(self.groups)
        ends = next(t for t in condition.topics if t.name == item).items[0].ends
        waves = {"before": (0, self.before)}
        if condition.turns and condition.turns in scores and item in self.after:
            waves["after"] = condition.turns, self.after
        for wave, (turn, everyone) in waves.items():
            real, told = everyone[item], self._told
            rows[f"people_{wave}"], rows[f"agents_{wave}"] = ids.map(real), scores[turn]
            if wave == "after":
                rows["no_change_after"] = ids.map(self.before[item])
                told = told if item in told else pd.concat([told, self.before[item]], axis=1)
            for predictor, guess in self._guesses(rows, scores[turn], real, told).items():
                rows[f"{predictor}_{wave}"] = guess.clip(*ends)
        return rows

    def _guesses(
        self, rows: pd.DataFrame, agents: pd.Series, real: pd.Series, told: pd.DataFrame
    ) -> dict[str, Floats]:
        """For each seat. It works on arrays, since there are two fits for every table."""
        everyone = self.groups.index
        person, groups = everyone.get_indexer(pd.Index(rows["id"])), pd.factorize(self.groups)[0]
        answers, scores = real.to_numpy(float), agents.to_numpy(float)
        columns, has_score = told.loc[everyone].to_numpy(float), ~np.isnan(scores)
        calibrated, group_mean, regression = np.full((3, len(rows)), np.nan)
        for seats in rows.groupby("table").indices.values():
            here, others = person[seats], ~np.isnan(answers)
            others[here] = False
            if not others.any():
                continue
            known, wanted = has_score & others[person], np.compress(has_score[seats], seats)
            calibrated[wanted] = _fitted(
                scores[known, None], answers[person[known]], scores[wanted, None], 1e-9
            )
            regression[seats] = _fitted(columns[others], answers[others], columns[here], _PENALTY)
            for seat in seats:
                alike = others & (groups == groups[person[seat]])
                group_mean[seat] = answers[alike if alike.any() else others].mean()
        return {"calibrated": calibrated, "group_mean": group_mean, "regression": regression}


def _fitted(known: Floats, answers: Floats, asked: Floats, penalty: float) -> Floats:
    """A ridge regression's predictions for the rows `asked`. An empty cell takes the mean."""
    if len(known) < _FEWEST:
        return np.full(len(asked), np.nan)
    with warnings.catch_warnings(action="ignore"):  # about a column with one value or none
        mean, spread = np.nanmean(known, axis=0), np.nanstd(known, axis=0, ddof=1)
    spread = np.where(spread > 1e-9, spread, np.nan)
    x, new = (np.nan_to_num((part - mean) / spread) for part in (known, asked))
    usual = answers.mean()
    weights = np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ (answers - usual))
    return np.asarray(usual + new @ weights)
