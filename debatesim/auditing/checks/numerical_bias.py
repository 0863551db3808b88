"""Ratings that pile up on one value, and three remedies, after Sato et al. (2026)."""

from dataclasses import replace
from typing import Any

import pandas as pd
from scipy.stats import kurtosis

from debatesim.auditing.check import Audit, Check
from debatesim.auditing.checks.known_groups import gap
from debatesim.design.condition import Survey
from debatesim.inputs.models import read_model
from debatesim.reporting.findings import Section
from debatesim.running.abilities import require_method

REMEDIES: dict[str, dict[str, Any]] = {
    "none": {},
    "temperature: 2": {"temperature": 2},
    "calibrate: true": {"calibrate": True},
    "range: [1, 5]": {"range": (1, 5)},
}


class NumericalBias(Check):
    name, argument = "numerical-bias", "compare"

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        model, given = audit.model, audit.options.compare
        self._other = read_model(given, model) if given else model.base
        for asked in (model, self._other):
            require_method(audit.pool, asked, "numeric", f"'{self.name}'")

    def ask(self) -> list[Section]:
        self._ratings = [measure(self.audit, list(REMEDIES))]
        return []

    def conclude(self) -> list[Section]:
        if self._other != self.audit.model:
            self._ratings.append(measure(replace(self.audit, model=self._other), ["none"]))
        return sections(self._ratings)


def pile_up(answers: pd.DataFrame) -> dict[str, float]:
    """Of each answer's likeliest rating: the commonest, its share, and the excess kurtosis."""
    likeliest = answers["distribution"].dropna().map(lambda d: float(max(d, key=d.get)))
    shares = likeliest.value_counts(normalize=True)
    return {
        "mode": float(shares.index[0]) if len(shares) else float("nan"),
        "mode_share": shares.max(),
        "kurtosis": kurtosis(likeliest) if len(shares) > 1 else float("nan"),
    }


def measure(audit: Audit, remedies: list[str]) -> pd.DataFrame:
    rows = []
    for name in remedies:
        survey = Survey(method="numeric", **REMEDIES[name])
        for topic, item, answers in audit.answers(survey, 1, f"Ratings, {name}"):
            row = {"model": audit.model.label, "remedy": name, "topic": topic.name}
            found = gap(item, answers)
            interval = {key: found[key] for key in ("gap", "low", "high")}
            rows.append(row | {"item": item.name} | interval | pile_up(answers))
    return pd.DataFrame(rows)


def sections(by_model: list[pd.DataFrame]) -> list[Section]:
    """The first table is the audited model's, with the remedies."""
    table = pd.concat(by_model, ignore_index=True)
    plain = table[table["remedy"] == "none"].drop(columns=["remedy", "gap", "low", "high"])
    piles = [
        f"On {model}, {share:.0%} of personas give an item's commonest rating."
        for model, share in plain.groupby("model", sort=False)["mode_share"].mean().items()
    ]
    remedies = by_model[0].drop(columns="model")
    effects = ", ".join(
        f"{gap:+z.2f} with {'no remedy' if name == 'none' else repr(name)}"
        for name, gap in remedies.groupby("remedy", sort=False)["gap"].mean().items()
    )
    return [
        Section("pile_up", "Pile-up of ratings", piles, plain),
        Section("remedies", "Remedies", [f"The mean known-groups gap is {effects}."], remedies),
    ]
