"""The table `split`."""

import pandas as pd

from debatesim.analysis.estimators.changes import changes_by
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, ResultTable


class Split(ResultTable):
    name, title = "split", "Change by a covariate"
    columns = """condition topic item by value debates before after change low high least most
    p_holm control beyond_control beyond_control_low beyond_control_high control_p_holm validity"""
    few = """condition topic item value debates before after change low high beyond_control
    beyond_control_low beyond_control_high control_p_holm validity"""

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(asked.by) and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return changes_by(study, asked.by or "")
