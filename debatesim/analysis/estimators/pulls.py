"""Model pull and peer pull.

In a cycle an agent moves by `model * (default - own) + peer * (others - own)`. A noisy score
stands on both sides of that equation, so least squares would find pull in mere regression to
the mean. Each distance is therefore instrumented by its mean, for the same group and cycle, in
the other repetitions, which share none of this debate's noise.
"""

from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import SERIES, half_width
from debatesim.analysis.pooled import Pooled
from debatesim.design.experiment import Condition
from debatesim.design.models import HUMAN
from debatesim.design.network import Network
from debatesim.design.personas import DEFAULT_GROUP

PULLS = ["model_pull", "peer_pull"]
ENDS = ("", "_low", "_high")  # of the column names of an estimate and its interval
_FEWEST_UNITS = 3
_MOST_ALIKE = 0.98  # correlation of the two instruments
_WEAKEST = 10  # first-stage F
_COLUMNS = ["model", "topic", "item", "method", "conditions", "debates"]
_ESTIMATES = [pull + end for pull in PULLS for end in ENDS]


class Pulls(Estimator):
    name, title = "pulls", "Persuasion, or the model's pull?"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """One fit for each model setup and item, across the conditions that use them."""
        rows = []
        for (model, topic, item, method), steps in _steps(study).groupby(
            ["setup", "topic", "item", "method"], sort=False
        ):
            usable = steps[~steps["unscored"]].dropna(subset=["move", *PULLS])
            if steps["unscored"].all():
                result = {"note": "Agents also hear a moderator or a script, which have no score."}
            elif steps["move"].isna().all():
                result = {"note": "No cycle has a survey at both ends. Set survey.every to cycle."}
            elif steps["model_pull"].isna().all():
                result = {"note": "The model's default is unknown. Set default_attitude: true."}
            else:
                result = _fit(usable)
            debates = len(usable.groupby(["condition", "repetition"]))
            counts = (model, topic, item, method, usable["condition"].nunique(), debates)
            rows.append(dict(zip(_COLUMNS, counts, strict=True)) | result)
        table = pd.DataFrame(rows, columns=[*_COLUMNS, *_ESTIMATES, "note"])
        return table.astype(dict.fromkeys(_ESTIMATES, float))


def _steps(study: Pooled) -> pd.DataFrame:
    """One row for each partisan agent and cycle: its move, and its two distances."""
    conditions = study.conditions

    def per_condition(table: pd.DataFrame, value: Any) -> pd.Series:
        return table["condition"].map({name: value(c) for name, c in conditions.items()})

    answers = study.answers
    seats = per_condition(answers, lambda c: len(c.agents))
    steps = answers.assign(cycle=answers["turn"] // seats)[answers["turn"] % seats == 0]
    agent = [*SERIES[:3], "repetition", "seat", "cycle"]
    later = steps[[*agent, "score"]].assign(cycle=steps["cycle"] - 1)
    steps = steps.merge(later, on=agent, how="left", suffixes=("", "_next"))
    defaults = study.defaults.drop(columns="status").rename(columns={"score": "default"})
    steps = steps.merge(defaults, how="left")
    table = steps.groupby([*SERIES[:3], "repetition", "cycle"])["score"]
    others = (table.transform("sum") - steps["score"]) / (table.transform("count") - 1)
    for name, condition in conditions.items():
        if condition.network and condition.network.drawn:
            others.update(_neighbours(steps[steps["condition"] == name], condition.network))
    # In the controls nobody hears a view on the topic.
    unheard = per_condition(steps, lambda c: bool(c.alone or c.placebo)).astype(bool)
    steps = steps.assign(
        move=steps["score_next"] - steps["score"],
        model_pull=steps["default"] - steps["score"],
        peer_pull=(others - steps["score"]).mask(unheard, 0),
        unscored=per_condition(steps, _hears_unscored).astype(bool),
        setup=per_condition(steps, lambda c: "; ".join(sorted(m.label for m in c.models))),
    )
    # The default agent starts at the default by definition, so it is a peer and not a subject.
    return steps[(steps["group"] != DEFAULT_GROUP) & (steps["model"] != HUMAN)]


def _hears_unscored(condition: Condition) -> bool:
    return bool(condition.moderator or any(seat.option("says") for seat in condition.agents))


def _neighbours(steps: pd.DataFrame, network: Network) -> "pd.Series[float]":
    """For each row, the mean score of the seats that it hears; its own, if it hears none."""
    pairs = [
        (repetition, *pair)
        for repetition in steps["repetition"].unique()
        for link in network.links(repetition) or ()
        for pair in (link, link[::-1])
    ]
    links = pd.DataFrame(pairs, columns=["repetition", "seat", "listener"], dtype="int64")
    place = ["topic", "item", "repetition", "cycle"]
    heard = steps.merge(links).groupby([*place, "listener"])["score"].mean().rename("heard")
    return steps.join(heard, on=[*place, "seat"])["heard"].fillna(steps["score"])


def _fit(steps: pd.DataFrame) -> dict[str, Any]:
    names = PULLS if steps["peer_pull"].any() else PULLS[:1]
    cell = steps.groupby(["condition", "group", "cycle"])[names]
    own = steps.groupby(["condition", "group", "cycle", "repetition"])[names]
    count = cell.transform("count") - own.transform("count")
    instruments = ((cell.transform("sum") - own.transform("sum")) / count.where(count > 0)).dropna()
    steps = steps.loc[instruments.index]
    units = pd.factorize(steps["unit"])[0]
    count_units = len(set(units))
    if count_units < _FEWEST_UNITS:
        return {"note": f"It takes {_FEWEST_UNITS} repetitions, or adapters where they rotate."}
    z, x, y = instruments.to_numpy(float), steps[names].to_numpy(float), steps["move"].to_numpy()
    if not _identified(z, x, steps["repetition"].to_numpy()):
        return {"note": _what_to_add(steps, names)}
    inverse = np.linalg.inv(z.T @ x)
    estimate = inverse @ z.T @ y
    parts = pd.DataFrame((z * (y - x @ estimate)[:, None]) @ inverse.T)

    def spread(*keys: np.ndarray) -> np.ndarray:
        return np.asarray((parts.groupby(list(keys)).sum() ** 2).sum())

    # Clustered by repetition, whose debates share seeds across conditions, and by persona,
    # because a group with two seats uses each persona in two repetitions.
    personas = steps.groupby(["group", "persona"]).ngroup().to_numpy()
    shared = (spread(personas) - spread(personas, units)).clip(min=0)
    variance = (spread(units) + shared) * count_units / (count_units - 1)
    margins = half_width(np.sqrt(variance), count_units - 1)
    result: dict[str, Any] = {}
    for name, value, margin in zip(names, estimate, margins, strict=True):
        result |= {name: value, f"{name}_low": value - margin, f"{name}_high": value + margin}
    return result


def _identified(z: np.ndarray, x: np.ndarray, repetitions: np.ndarray) -> bool:
    """Whether each instrument predicts its own distance, beyond what the other one does."""
    for column in range(z.shape[1]):
        rest = np.delete(z, column, axis=1)
        own = z[:, column] - rest @ np.linalg.lstsq(rest, z[:, column], rcond=None)[0]
        if own @ own <= max((1 - _MOST_ALIKE**2) * (z[:, column] @ z[:, column]), 1e-12):
            return False
        relevance = pd.Series(own * x[:, column]).groupby(repetitions).sum()
        if relevance.mean() <= np.sqrt(_WEAKEST) * relevance.sem():
            return False
    return True


def _what_to_add(steps: pd.DataFrame, names: list[str]) -> str:
    mixed = steps.groupby("condition")["group"].nunique().max() > 1
    unheard = (steps.groupby("condition")["peer_pull"].agg(lambda d: d.abs().max()) == 0).any()
    if len(names) == 1 or (mixed and unheard):
        return "The agents start too near the default or each other to tell. Add repetitions."
    add = "a condition with 'alone: true'" if mixed else "a condition that seats two groups"
    return f"This design cannot separate model pull from peer pull. Add {add}."
