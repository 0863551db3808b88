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


class Estimator(ABC):
    name: str  # of its table
    title: str

    @abstractmethod
    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame: ...

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return bool(study.answers["score"].notna().any())
