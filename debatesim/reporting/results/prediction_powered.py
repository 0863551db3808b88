"""The table `prediction_powered`."""

import pandas as pd

from debatesim.analysis.estimators.prediction_powered import corrected_means
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, ResultTable


class PredictionPowered(ResultTable):
    name, title = "prediction_powered", "Means from few people and many agents"
    rests_on_scores = False
    columns = """condition wave item group people agents estimate estimate_low estimate_high
    people_only people_only_low people_only_high worth"""

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return super().applies(study, asked) and any(c.tables for c in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return corrected_means(study)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["It takes five people of a group with an answer, five without, and no weights."]
        return [
            "This holds if those who answered are a random part of their group, which people who "
            "refused are not. Worth is how many more respondents would do as well as the agents."
        ]
