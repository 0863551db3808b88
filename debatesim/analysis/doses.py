"""Attitudes and general ability at each strength of an adapter, a direction or a mixture."""

from collections.abc import Collection, Iterator

import pandas as pd

from debatesim.analysis.means import trajectories
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import half_width
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.support.errors import InputError

MIXED = ", mixed with "
_DOSE = ["dial", "strength"]


def _doses(models: Collection[Model]) -> pd.DataFrame:
    """By label: the folders that are dosed, and the first one's strength. A base is at 0."""

    def doses(model: Model) -> Iterator[tuple[str, str, float]]:
        parts = sorted(model.interventions, key=lambda own: own.name)
        first, *others = dict.fromkeys(own.name for own in parts)
        dial = f"{first}{MIXED}{' and '.join(others)}" if others else first
        dial += f" on {model.base.label}" if len({own.base for own in tuned}) > 1 else ""
        yield model.label, dial, parts[0].strength
        if not others:
            yield model.base.label, dial, 0

    tuned = [model for model in models if model.interventions]
    rows = dict.fromkeys(row for model in tuned for row in doses(model))
    return pd.DataFrame(list(rows), columns=["model", *_DOSE])


def _varied(table: pd.DataFrame) -> pd.DataFrame:
    """Without the lines that would have only one strength."""
    return table[table.groupby(["dial", "group"])["strength"].transform("nunique") > 1]


def attitudes(study: Pooled, names: Collection[str]) -> pd.DataFrame:
    """Each group's last score, and with no group, that of the default agent if it has no seat."""
    conditions = {name: study.conditions[name] for name in names}
    doses = _doses([model for condition in conditions.values() for model in condition.models])
    seated = []
    for name, condition in conditions.items():
        for group in condition.personas:
            own = {m.label for seat in condition.agents if seat.group == group for m in seat.models}
            if len(own) == 1:  # a mean over several models has no one strength
                seated.append((name, group, own.pop(), condition.turns))
    last = pd.DataFrame(seated, columns=["condition", "group", "model", "turn"])
    groups = _varied(trajectories(study).merge(last).merge(doses))
    twice = groups[groups.duplicated([*_DOSE, "topic", "item", "group"], keep=False)]
    # A base beside its own strength 0 is the same thing twice.
    if (twice.groupby([*_DOSE, "topic", "item", "group"])["mean"].nunique() > 1).any():
        raise InputError(
            f"Several conditions have one strength: {', '.join(twice['condition'].unique())}. "
            "Choose `conditions` that differ in strength alone."
        )
    unseated = [name for name, own in conditions.items() if DEFAULT_GROUP not in own.personas]
    polled = study.defaults[study.defaults["condition"].isin(unseated)].merge(doses)
    table = pd.concat([groups, polled.rename(columns={"score": "mean"}).assign(group="")])
    table = table.drop_duplicates([*_DOSE, "topic", "item", "group"]).sort_values("strength")
    if (table := _varied(table)).empty:
        raise InputError(
            "The figure of doses needs conditions at two or more strengths, such as "
            "model: {adapter: FOLDER, strength: 0.5}"
        )
    return table


def abilities(study: Pooled, names: Collection[str]) -> pd.DataFrame:
    """The change in accuracy from the base, in percentage points, paired by question."""
    models = dict.fromkeys(model for name in names for model in study.conditions[name].models)
    latest = {(e["model"], e["task"]): e for run in study.runs.values() for e in run.abilities}
    rows = []
    for model in models:
        for (label, task), entry in latest.items():
            base = latest.get((model.base.label, task))
            if label == model.acting.label and base and base["asked"] == entry["asked"]:
                right, before = (pd.Series(e["correct"], dtype=float) for e in (entry, base))
                change = 100 * (right - before)
                margin = half_width(change.sem(), len(change) - 1)
                mean = change.mean()
                rows.append((model.label, task, mean, mean - margin, mean + margin))
    table = pd.DataFrame(rows, columns=["model", "task", "mean", "low", "high"])
    table = table.merge(_doses(models)).drop_duplicates([*_DOSE, "task"])
    return table.sort_values("strength")
