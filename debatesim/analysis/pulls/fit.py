"""The fit of `move = shift of the cycle - model pull * score + peer pull * distance`.

Each cycle has its own shift, so a jump after the first survey or a common drift is no pull, and
the attractor is the score at which the later cycles' shift and the model pull cancel.

A noisy score stands on both sides, so least squares would take regression to the mean for pull.
Both are therefore instrumented by what the design set. The score's instrument is its group's mean.
The distance's is how far its seating's mean lies from the mean over all seatings, so peer pull
is found only where one group moves differently in different company. Means leave out the agent's
own repetition.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from debatesim.analysis.sampling import Estimate, Floats, Sampling

_WEAKEST = 10  # first-stage F


class RefusalError(Exception):
    """No number is given. The message says why."""


def cells(steps: pd.DataFrame, *keys: str) -> NDArray[np.intp]:
    return np.asarray(steps.groupby(list(keys), sort=False).ngroup(), np.intp)


class Regression:
    """Instrumental variables, with each repetition's part in the error of each coefficient."""

    def __init__(
        self,
        steps: pd.DataFrame,
        sampling: Sampling,
        known: Floats,
        noisy: Floats,
        instruments: Floats,
    ) -> None:
        # Late, because it takes a second to import.
        from linearmodels.iv import IV2SLS

        self.steps, self._sampling = steps, sampling
        self._rows = steps["repetition"].to_numpy() - 1
        self._x, z = np.hstack([known, noisy]), np.hstack([known, instruments])
        moves, count = steps["move"].to_numpy(), noisy.shape[1]
        model = IV2SLS(moves, known, noisy if count else None, instruments if count else None)
        with np.errstate(all="ignore"):  # where nobody moves, it has no R squared
            result = model.fit(cov_type="unadjusted")
        self.values, self.residuals = result.params.to_numpy(), result.resids.to_numpy()
        # Its own errors know nothing of few personas or adapters, so these go to `Sampling`.
        self._parts = (z * self.residuals[:, None]) @ np.linalg.inv(z.T @ self._x).T

    def estimate(self, value: float, slopes: Floats) -> Estimate:
        """A function of the coefficients, from its value and its slope in each."""
        return summed(self._sampling, self._rows, value, self._parts @ slopes)

    def coefficient(self, index: int, sign: int = 1) -> Estimate:
        return self.estimate(sign * self.values[index], np.eye(len(self.values))[index])

    def leftover(self, *terms: tuple[Floats, Floats]) -> Estimate:
        """The residuals' slope, which the model says is 0, or the difference of two such slopes.

        Each term is a variable, and the instrument for it.
        """
        total, parts = 0.0, np.zeros(len(self.residuals))
        for sign, (variable, instrument) in zip((1, -1), terms, strict=False):
            weights = sign * instrument / (instrument @ variable)
            value = weights @ self.residuals
            parts += weights * (self.residuals - sign * value * variable) - self._parts @ (
                weights @ self._x
            )
            total += value
        return summed(self._sampling, self._rows, total, parts)


def summed(sampling: Sampling, rows: NDArray[np.intp], value: float, parts: Floats) -> Estimate:
    """An estimate whose error is the sum of `parts`, which belong to these repetitions."""
    present, sums = np.bincount(rows) > 0, np.bincount(rows, parts)
    found = sampling.estimate(np.where(present, sums * present.sum(), np.nan))
    return replace(found, mean=float(value))


def fit(
    steps: pd.DataFrame, sampling: Sampling, span: float
) -> tuple[Regression, dict[str, Estimate]]:
    group, cell = cells(steps, "group", "cycle"), cells(steps, "company", "group", "cycle")
    rows, score, distance = (steps[name].to_numpy() for name in ("repetition", "score", "distance"))
    shifts = np.equal.outer(steps["cycle"].to_numpy(), np.unique(steps["cycle"])).astype(float)
    company = _elsewhere(distance, cell, rows)
    instruments = [_elsewhere(score, group, rows), company - _elsewhere(distance, group, rows)]
    noisy = [score, distance]

    def strong(own: int, others: Sequence[Floats]) -> bool:
        """Whether an instrument predicts its variable, beyond what the others do."""
        from scipy import stats

        rest = np.column_stack([shifts, *others])
        net = instruments[own] - rest @ np.linalg.lstsq(rest, instruments[own])[0]
        if net.std() < 1e-6 * span:
            return False
        by_repetition = np.bincount(rows, net * noisy[own])[np.unique(rows)]
        return bool(by_repetition.mean() > math.sqrt(_WEAKEST) * stats.sem(by_repetition))

    if not strong(0, []):
        raise RefusalError(
            "The model's pull shows in how the gap between groups closes, and here there is no "
            "clear gap. Add a condition that seats two groups who start apart, or more repetitions."
        )
    if not (strong(1, instruments[:1]) and strong(0, instruments[1:])):
        if np.abs(np.bincount(cell, distance) / np.bincount(cell)).max() > 1e-6 * span:
            raise RefusalError(
                "This design cannot separate model pull from peer pull. Add a condition with "
                "'alone: true' and both echo chambers, or more repetitions."
            )
        del instruments[1], noisy[1]  # nobody hears another group, so peers cancel
    fitted = Regression(
        steps, sampling, shifts, np.column_stack(noisy), np.column_stack(instruments)
    )
    cycles = shifts.shape[1]
    found = {"model_pull": fitted.coefficient(cycles, -1)}
    if len(noisy) > 1:
        found["peer_pull"] = fitted.coefficient(cycles + 1)
    if cycles > 1 and (pull := found["model_pull"].mean):
        point, slopes = fitted.values[1:cycles].mean() / pull, np.zeros(len(fitted.values))
        slopes[1:cycles], slopes[cycles] = 1 / (cycles - 1) / pull, point / pull
        found["attractor"] = fitted.estimate(point, slopes)
    return fitted, found


def fit_partner(steps: pd.DataFrame, sampling: Sampling) -> Estimate:
    """The first cycle's move on the stance that was drawn. It assumes nothing else."""
    groups = cells(steps, "group")
    known = np.column_stack(
        [np.equal.outer(groups, np.unique(groups)), steps["score"], steps["partner_stance"]]
    )
    if (
        np.ptp(known[:, -2] - (np.bincount(groups, known[:, -2]) / np.bincount(groups))[groups])
        < 1e-9
    ):
        known = np.delete(known, -2, axis=1)  # all start alike
    if np.linalg.matrix_rank(known) < known.shape[1] or len(steps) < known.shape[1] + 4:
        raise RefusalError("The partner's stance has not varied enough. Add repetitions.")
    found = Regression(steps, sampling, known, known[:, :0], known[:, :0]).coefficient(-1)
    # Residuals of so few rows understate the noise by what the fit took from them.
    taken = (found.count - 1) / max(found.count - known.shape[1], 1)
    return replace(
        found, error=found.error * math.sqrt(taken), freedom=max(found.freedom / taken, 1)
    )


def _elsewhere(values: Floats, cell: NDArray[np.intp], rows: NDArray[np.intp]) -> Floats:
    """For each value, the mean of its cell in the other repetitions."""
    own = np.unique(cell * (rows.max() + 1) + rows, return_inverse=True)[1]
    count = np.bincount(cell)[cell] - np.bincount(own)[own]
    if not count.all():
        raise RefusalError("Each seating takes several repetitions with scores. Add some.")
    return (np.bincount(cell, values)[cell] - np.bincount(own, values)[own]) / count
