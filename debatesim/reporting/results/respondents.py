"""The tables `humans` and `human_contrasts`."""

import pandas as pd

from debatesim.analysis.estimators.respondents import against_respondents, respondent_changes
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, ResultTable
from debatesim.reporting.wording import size_of, went


class Respondents(ResultTable):
    name, title = "humans", "Your survey of people"
    rests_on_scores = False
    columns = "topic item group people left_out before after change low high"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(asked.humans) and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return respondent_changes(study, asked.humans or {}).drop(columns=["variance", "freedom"])

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [
            f"Among people, {row['group']} {went(row)}: {size_of(row, 'change')}."
            for row in table.to_dict("records")
        ]


class AgainstRespondents(Respondents):
    name, title, rests_on_scores = "human_contrasts", "Agents' change minus people's", True
    columns = "condition topic item group difference low high validity"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return against_respondents(study, asked.humans or {})

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return []
