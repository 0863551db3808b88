"""The table `ratings`: items that were asked only at the end, and so have no change."""

import pandas as pd

from debatesim.analysis.means import means
from debatesim.analysis.moves import SERIES
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.wording import capital, quoted, where
from debatesim.support.sentences import agents_of


class Ratings(ResultTable):
    name, title, rests_on_scores = "ratings", "Asked at the end", False
    columns = "condition topic item group debates mean low high"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(study.closing_answers["score"].notna().any())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return means(study, study.closing_answers.dropna(subset="score"), SERIES, "score")

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return ["These items have no first answer and no control. Means leave out missing scores."]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        told = []
        for (name, topic, item), rows in table.groupby(SERIES[:3], sort=False):
            groups = [f"{agents_of(row.group)} {row.mean:z.1f}" for row in rows.itertuples()]
            low, high = study.item(str(name), str(topic), str(item)).ends
            opening = f"{where({'condition': name}, study)}at the end, {quoted(str(item))}"
            told.append(
                capital(f"{opening} was rated from {low:g} to {high:g}: {', '.join(groups)}.")
            )
        return Headline(Prominence.RATED_AT_THE_END, told[0], told[1:])
