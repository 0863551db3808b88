"""The interval of a mean over debates, where personas and adapters are sampled too.

A debate's value is taken as a sum: one effect for each group's personas at the table, one for the
adapter, and its own noise. The variance of each is estimated by moments (Rao's MINQUE with a flat
start), and the degrees of freedom by Satterthwaite's rule. Where nothing is used twice this is the
usual t interval, and with one source in balance it is the t interval over that source's means.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

from debatesim.analysis.boundaries import Looks, level_at_each_look, over_all_looks
from debatesim.debate.seating import seat_agents
from debatesim.design.condition import Condition

Floats = NDArray[np.float64]
ALPHA = 0.05
ADAPTERS = "(adapters)"  # the other sources are named after their group


def half_width(error: Any, freedom: Any, looks: Looks = ()) -> Any:
    """Half of a 95% t interval. NaN without a degree of freedom."""
    return stdtrit(freedom, 1 - level_at_each_look(ALPHA, looks) / 2) * error


@dataclass(frozen=True)
class Estimate:
    mean: float = math.nan
    error: float = math.nan
    freedom: float = math.nan
    count: int = 0
    sd: float = math.nan  # between debates
    variances: Mapping[str, float] = field(default_factory=dict)  # by source; "" is the noise
    looks: Looks = ()  # at which its study could stop. The interval and the tests allow for them
    # The mean's third moment over its variance. Johnson's correction for skew widens the interval
    # on the side of its sign. The other side stays Student's, so it never makes a finding.
    tail: float = 0

    @property
    def low(self) -> float:
        return self.mean - self._reach(max(-self.tail, 0))

    @property
    def high(self) -> float:
        return self.mean + self._reach(max(self.tail, 0))

    def _reach(self, tail: float) -> float:
        t = float(half_width(1, self.freedom, self.looks))
        return t * self.error + tail * (2 * t**2 + 1) / 6

    @property
    def p(self) -> float:
        return self.p_against(0)

    def p_against(self, value: float) -> float:
        error = max(self.error, 1e-7)  # rounding alone is no finding, even where there is no noise
        tail = max(self.tail if value > self.mean else -self.tail, 0)
        # The t at which `_reach` would end at the value.
        distance = max(abs(self.mean - value) - tail / 6, 0)
        t = 2 * distance / (error + math.sqrt(error**2 + 4 * tail * distance / 3))
        return over_all_looks(float(2 * stdtr(self.freedom, -t)), self.looks)

    def widened(self, variance: float, freedom: float) -> "Estimate":
        """With a further, independent source of error."""
        if not (variance > 0 and self.freedom > 0):
            return self
        whole = self.error**2 + variance
        pooled = whole**2 / (self.error**4 / self.freedom + variance**2 / freedom)
        return replace(self, error=math.sqrt(whole), freedom=pooled)

    def columns(self, name: str) -> dict[str, float]:
        return {name: self.mean, f"{name}_low": self.low, f"{name}_high": self.high}


def independent_sum(parts: Sequence[Estimate]) -> Estimate:
    """Of means from separate samples, with Welch's degrees of freedom. It counts the smallest."""
    variance = sum(part.error**2 for part in parts)
    freedom, tail = min(part.freedom for part in parts), 0.0
    if variance > 0:
        freedom = variance**2 / sum(part.error**4 / part.freedom for part in parts)
        tail = sum(part.tail * part.error**2 for part in parts) / variance
    variances: dict[str, float] = defaultdict(float)
    for part in parts:
        for source, own in part.variances.items():
            variances[source] += own
    return Estimate(
        mean=sum(part.mean for part in parts),
        error=math.sqrt(variance),
        freedom=freedom,
        count=min(part.count for part in parts),
        sd=math.hypot(*(part.sd for part in parts)),
        variances=dict(variances),
        tail=tail,
    )


@dataclass(frozen=True)
class Bounds:
    """A mean, with an interval and tests that hold whatever the missing scores were."""

    mean: float = math.nan
    least: Estimate = Estimate()  # if they all lay at one end of the scale
    most: Estimate = Estimate()  # and at the other

    @property
    def low(self) -> float:
        return self.least.low

    @property
    def high(self) -> float:
        return self.most.high

    def p_against(self, value: float) -> float:
        if self.least is not self.most and not (self.least.mean > value or self.most.mean < value):
            return 1.0
        return max(self.least.p_against(value), self.most.p_against(value))


class Sampling:
    def __init__(self, sources: Mapping[str, Floats], looks: Looks = ()) -> None:
        """Each source has a row for each repetition, and each member's share in its columns."""
        self.sources = sources
        self.looks = looks
        self._reduced: dict[bytes, tuple[Floats, dict[str, Floats]]] = {}

    def estimate(self, values: Floats) -> Estimate:
        """`values` has one for each repetition from the first, and NaN where there is none."""
        rows = np.flatnonzero(~np.isnan(values))
        count, mean = len(rows), float(values[rows].mean()) if len(rows) else math.nan
        if count < 2:
            return Estimate(mean, count=count)
        deviations = values[rows] - mean
        spread = float(deviations @ deviations) / (count - 1)
        plain = Estimate(
            mean, math.sqrt(spread / count), count - 1, count, math.sqrt(spread), {"": spread}
        )
        basis, kernels = self._kernels(rows)
        return replace(self._fit(plain, basis.T @ deviations, kernels, rows), looks=self.looks)

    def _kernels(self, rows: NDArray[np.intp]) -> tuple[Floats, dict[str, Floats]]:
        """Which debates share a member of each source, in a basis no larger than the sources."""
        from scipy.linalg import orth

        if rows.tobytes() not in self._reduced:
            centred = {
                name: shares[rows] - shares[rows].mean(axis=0)
                for name, shares in self.sources.items()
                if (np.count_nonzero(shares[rows], axis=0) > 1).any()
                and np.ptp(shares[rows], axis=0).any()
            }
            basis = orth(np.hstack(list(centred.values()))) if centred else np.zeros((len(rows), 0))
            kernels: dict[str, Floats] = {}
            for name, shares in centred.items():
                kernel = (basis.T @ shares) @ (shares.T @ basis)
                # Two groups that come round in step cannot be told apart, and count once.
                if not any(
                    np.allclose(kernel / kernel.trace(), k / k.trace()) for k in kernels.values()
                ):
                    kernels[name] = kernel
            self._reduced[rows.tobytes()] = basis, kernels
        return self._reduced[rows.tobytes()]

    def _fit(
        self,
        plain: Estimate,
        deviations: Floats,
        kernels: Mapping[str, Floats],
        rows: NDArray[np.intp],
    ) -> Estimate:
        if not (kernels and plain.sd > 1e-9):
            return plain
        count, size = plain.count, len(deviations)
        stack = np.array([np.eye(size), *kernels.values()])
        beyond = count - 1 - size  # directions that hold noise alone
        traces = np.einsum("aij,bij->ab", stack, stack)
        traces[0, 0] += beyond
        squares = np.array(
            [plain.sd**2 * (count - 1), *(deviations @ k @ deviations for k in stack[1:])]
        )
        inverse = np.linalg.pinv(traces, hermitian=True)
        variances = inverse @ squares
        weights = [
            1 / count,
            *((self.sources[name][rows].mean(axis=0) ** 2).sum() for name in kernels),
        ]
        variance = float(weights @ variances)
        form = inverse @ weights
        if variances[1:].min() < 0:
            # Below zero, a source would cancel what another adds. In balance one alone does not.
            weakest = list(kernels)[variances[1:].argmin()]
            if len(kernels) > 1:
                others = {name: kernel for name, kernel in kernels.items() if name != weakest}
                return self._fit(plain, deviations, others, rows)
            if variance <= 0 or form[0] * beyond * count < -0.1:
                return replace(plain, freedom=float(np.linalg.matrix_rank(kernels[weakest])))
        variances = variances.clip(min=0)
        product = np.tensordot(form, stack, 1) @ np.tensordot(variances, stack, 1)
        rest = form[0] * variances[0]
        freedom = (product.trace() + beyond * rest) ** 2 / (
            (product * product.T).sum() + beyond * rest**2
        )
        named = dict(zip(["", *kernels], variances.tolist(), strict=True))
        return replace(
            plain,
            error=math.sqrt(max(variance, 0)),
            freedom=max(float(freedom), 1),
            variances=named,
        )


def sampling_of(conditions: Sequence[Condition], looks: Looks = ()) -> Sampling:
    """For values that draw on these conditions, repetition by repetition."""
    count = max(condition.repetitions for condition in conditions)
    shares: dict[str, dict[Hashable, Floats]] = defaultdict(
        lambda: defaultdict(lambda: np.zeros(count))
    )
    for condition in conditions:
        for row in range(condition.repetitions):
            agents = seat_agents(condition, row + 1)
            seats = Counter(agent.persona.group for agent in agents)
            for agent in agents:
                shares[agent.persona.group][agent.persona][row] = 1 / seats[agent.persona.group]
            if condition.rotation > 1:
                adapter = condition.model_turn(row + 1) % condition.rotation
                shares[ADAPTERS][condition.rotation, adapter][row] = 1
    sources = {name: np.column_stack(list(of.values())) for name, of in shares.items()}
    return Sampling(sources, looks)
