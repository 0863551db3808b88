"""Answers without a score."""

import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.analysis.same_answer import count_two_readings
from debatesim.reporting.results.table import Arguments, ResultTable
from debatesim.reporting.wording import counted


class Missing(ResultTable):
    name, title = "missing", "Missing answers"
    rests_on_scores, of_messages = False, True
    columns = "condition group turn answers missing share"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        answers = study.answers.assign(lost=study.answers["score"].isna())
        cells = answers.groupby(["condition", "group", "turn"], sort=False)["lost"]
        table = cells.agg(answers="size", missing="sum", share="mean").reset_index()
        return table[table["missing"] > 0].reset_index(drop=True)

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        lost = table["missing"].sum()
        bias = " Intervals allow for any value of them." if lost else ""
        sentences = [f"{lost} of {len(study.answers)} scores are missing.{bias}"]
        if doubtful := count_two_readings(study.answers):
            sentences.append(
                f"In {counted(doubtful, 'score')}, a pair of statements got one answer in both "
                "orders, and so shows no view. Intervals allow for what it could hide."
            )
        return sentences
