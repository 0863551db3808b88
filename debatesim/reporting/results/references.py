"""The table `references`."""

import pandas as pd

from debatesim.analysis.estimators.respondents import references
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, ResultTable


class References(ResultTable):
    name, title, rests_on_scores = "references", "People and agents", False
    columns = "model method topic item group measure people agents agents_low agents_high"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return references(study)

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        alike = [name for name in ("model", "method") if table[name].nunique() == 1]
        return super().shown(table.dropna(subset="agents"), study).drop(columns=alike)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["The topics have no figures for people."]
        sentences = [f"Source: {source}." for source in table["source"].unique()]
        if (table["measure"] == "top_percent").any():
            sentences.append(
                "Top percent is the percentage of people who chose the highest option, and the "
                "agents' probability of theirs at turn 0. Wordings may differ. A rating has no "
                "such option."
            )
        return sentences
