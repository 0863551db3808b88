"""Changes by a column of the panel, in place of the group."""

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import before_and_after, control_columns
from debatesim.analysis.moves import series_of
from debatesim.analysis.pooled import Pooled


class Split(Estimator):
    name, title = "split", "Change by a covariate"
    columns = """condition topic item by value debates before after change low high least most
    p_holm control beyond_control beyond_control_low beyond_control_high control_p_holm validity"""
    few = """condition topic item value debates before after change low high beyond_control
    beyond_control_low beyond_control_high control_p_holm validity"""

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(asked.by) and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        answers = pd.concat([study.answers, study.added_answers], ignore_index=True)
        answers = study.split(answers, asked.by or "").sort_values("group", kind="stable")
        series = series_of(answers, study.with_added, study.item)
        rows = []
        for name, topic, item, value in series:
            if name in study.added:
                continue
            moves = series[name, topic, item, value].moves()
            row = {"condition": name, "topic": topic, "item": item, "by": asked.by, "value": value}
            row |= before_and_after(study, moves)
            control = study.control_of.get(name, "")
            if in_control := series.get((control, topic, item, value)):
                row |= control_columns(study, control, moves - in_control.moves())
            else:
                row |= control_columns(study, None, moves)
            rows.append(row)
        return pd.DataFrame(rows)
