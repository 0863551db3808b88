"""What it takes to see a change."""

import math

import pandas as pd
from statsmodels.stats.power import TTestPower

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import ALPHA, SERIES, changes, means
from debatesim.analysis.pooled import Pooled


class Power(Estimator):
    name, title = "power", "Repetitions needed"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """For 80% power to see a mean change of `effect` points, two-sided at 5%."""
        table = means(changes(study), SERIES, "change")[["debates", "sd"]]
        needed = [_needed(asked.effect / sd) if sd > 1e-9 else None for sd in table["sd"]]
        return table.assign(needed=pd.array(needed, dtype="Int64")).reset_index()


def _needed(size: float) -> int:
    if TTestPower().power(size, 2, ALPHA) >= 0.8:  # the solver looks for no fewer
        return 2
    return math.ceil(TTestPower().solve_power(size, None, ALPHA, 0.8))
