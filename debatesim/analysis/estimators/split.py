"""Changes by a column of the panel, in place of the group."""

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import before_and_after
from debatesim.analysis.moves import moves_of
from debatesim.analysis.pooled import Pooled


class Split(Estimator):
    name, title = "split", "Change by a covariate"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(asked.by) and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        answers = study.split(asked.by or "").sort_values("group", kind="stable")
        return pd.DataFrame(
            {"condition": name, "topic": topic, "item": item, "by": asked.by, "value": value}
            | before_and_after(study, moves)
            for (name, topic, item, value), moves in moves_of(
                answers, study.conditions, study.item
            ).items()
        )
