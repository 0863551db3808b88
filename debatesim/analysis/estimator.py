"""What every estimator offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.inputs.waves import WavesLike


@dataclass(frozen=True)
class Arguments:
    """The arguments of `analyze`."""

    reference: str | None = None
    effect: float = 0.5
    humans: WavesLike | None = None
    by: str | None = None


class Estimator(ABC):
    name: str  # of its table
    title: str
    columns: str  # those that users get, with or without rows; spaces part their names
    family = "exploratory"  # its p-values are corrected together with all others of this family
    rests_on_scores = True  # so its rows are marked with the validity of their instrument

    @abstractmethod
    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame: ...

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(study.answers["score"].notna().any())

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Add verdicts, once each column `p` or `NAME_p` has become `p_holm` or `NAME_p_holm`."""
        return table

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        """What the judged table shows, in words."""
        return []
