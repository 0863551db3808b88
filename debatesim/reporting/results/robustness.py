"""The table `robustness`."""

import pandas as pd

from debatesim.analysis.estimators.robustness import conclusions, robustness
from debatesim.analysis.pooled import Pooled, Row
from debatesim.reporting.caveats.caveat import Caveat, Gravity
from debatesim.reporting.results.table import Arguments, ResultTable
from debatesim.reporting.wording import capital, plain
from debatesim.support.sentences import agents_of

_CONCLUSIONS = {
    "holds in all": "lies clearly on the same side of zero under every specification",
    "reverses": "lies clearly above zero under one specification, and clearly below under another",
    "holds in some": "is clear on average, but not under every specification",
    "no clear effect": "is not clear on average over the specifications",
    "not known": "has no interval under some specification",
}


class Robustness(ResultTable):
    name, title = "robustness", "Does the effect hold under every specification?"
    columns = """effect specification topic item group estimate low high mean_p_holm reversal_p_holm
    conclusion validity"""
    few = "effect specification topic item group estimate low high conclusion validity"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        crossed = any(condition.levels for condition in study.conditions.values())
        return crossed and len(study.runs) == 1 and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        table = robustness(study)
        return table.assign(effect=[_effect(row, study) for row in table.to_dict("records")])

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(conclusion=conclusions(table))

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [
            f"{capital(plain(row['effect']))} {_CONCLUSIONS[row['conclusion']]}."
            for row in table.drop_duplicates("effect").to_dict("records")
        ]

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        turned = table["effect"][table["conclusion"] == "reverses"]
        text = "The sign of {} depends on the specification. See the table 'robustness'."
        gravity = Gravity.SIGN_DEPENDS_ON_SPECIFICATION
        return [Caveat(gravity, text.format(plain(effect))) for effect in turned[:1]]


def _effect(row: Row, study: Pooled) -> str:
    if "hypothesis" in row:
        return f"the effect {row['hypothesis']}"
    condition, name, item, group = row["series"]
    topic = study.topic(condition, name)
    what = f"{topic.subject} ({item})" if len(topic.measures) > 1 else topic.subject
    return f"the {agents_of(group)}' change beyond the control on {what}"
