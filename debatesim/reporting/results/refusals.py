"""Refusals by group: a model may refuse one party more than another."""

import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.reporting.results.table import Arguments, ResultTable


class Refusals(ResultTable):
    name, title, rests_on_scores = "refusals", "Refusals", False
    columns = "condition kind group asked refused share"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Every group of the conditions that have any."""
        kinds = {"replies": study.turns, "answers": study.surveys}
        rows = pd.concat(
            t[["condition", "group", "status"]].assign(kind=k) for k, t in kinds.items()
        )
        rows["refused"] = rows["status"] == "refused"
        rows = rows[rows.groupby("condition")["refused"].transform("any").astype(bool).to_numpy()]
        cells = rows.groupby(["condition", "kind", "group"], sort=False)["refused"]
        return cells.agg(asked="size", refused="sum", share="mean").reset_index()

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["Nothing was refused."]
        return ["Refused replies are not in the transcripts, so a group with more was heard less."]
