"""How groups moved: change, gap, echo chambers, contrasts, and what it takes to see them."""

import math
from itertools import combinations

import numpy as np
import pandas as pd
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.power import TTestPower

from debatesim.analysis.means import SERIES, before_and_after, changes, means
from debatesim.analysis.pooled import Pooled, unit_of
from debatesim.errors import InputError, suggest
from debatesim.inputs.design import Condition
from debatesim.inputs.personas import DEFAULT_GROUP
from debatesim.inputs.topics import Item

_PANEL = SERIES[:3]
_VALUES = ["before", "after", "change"]
ALPHA = 0.05


def holm(p: pd.Series) -> pd.Series:
    """p-values corrected for how many there are."""
    adjusted, known = p.astype(float), p.notna()
    if known.any():
        adjusted[known] = multipletests(p[known], method="holm")[1]
    return adjusted


def group_changes(study: Pooled) -> pd.DataFrame:
    table = before_and_after(changes(study), SERIES)
    early = means(changes(study, first_cycle=True), SERIES, "change")
    table["p_holm"] = holm(table["p"])
    table["first_cycle"] = early["mean"]
    table["first_cycle_low"], table["first_cycle_high"] = early["low"], early["high"]
    # A share of a change that may be zero can be any number.
    table["first_cycle_share"] = (early["mean"] / table["change"]).where(table["p"] < ALPHA)
    return table.drop(columns=["p", "sd"]).reset_index()


def parties(condition: Condition) -> list[str]:
    return [group for group in condition.personas if group != DEFAULT_GROUP]


def ordered(pair: tuple[str, str], item: Item) -> tuple[str, str]:
    """With the group that is higher among people first, where the item says which."""
    known = item.known_groups
    return pair[::-1] if known and pair == (known.lower, known.higher) else pair


def _cast(agents: pd.DataFrame, by: list[str]) -> pd.Series:
    """The personas behind each difference. Differences with one cast are not independent."""
    distinct = agents.drop_duplicates([*by, "persona"]).sort_values("persona")
    return distinct.groupby(by)["persona"].agg("\n".join).rename("persona")


def gaps(study: Pooled) -> pd.DataFrame:
    """One group minus another, within each debate."""
    parts = []
    for panel, agents in changes(study).groupby(_PANEL, sort=False):
        name, topic, item = map(str, panel)
        debate = [*_PANEL, "unit", "repetition"]
        sides = {g: rows.groupby(debate)[_VALUES].mean() for g, rows in agents.groupby("group")}
        for pair in combinations([g for g in parties(study.conditions[name]) if g in sides], 2):
            first, second = ordered(pair, study.item(name, topic, item))
            cast = _cast(agents[agents["group"].isin(pair)], debate)
            gap = sides[first] - sides[second]
            parts.append(gap.assign(gap=f"{first} - {second}", persona=cast))
    if not parts:
        return pd.DataFrame()
    table = before_and_after(pd.concat(parts).reset_index(), [*_PANEL, "gap"])
    return table.assign(p_holm=holm(table["p"])).drop(columns=["p", "sd"]).reset_index()


def echo_chambers(study: Pooled) -> pd.DataFrame:
    """Whether like-minded groups moved toward their own pole or away from it."""
    table = before_and_after(changes(study), SERIES).reset_index()
    echoes = {
        name: parties(c)[0]
        for name, c in study.conditions.items()
        if len(parties(c)) == 1
        and sum(seat.group != DEFAULT_GROUP for seat in c.agents) > 1
        and not (c.alone or c.placebo)
    }
    table = table[table["group"] == table["condition"].map(echoes)]
    table = table.assign(p_holm=holm(table["p"]))
    verdicts = []
    for row in table.to_dict("records"):
        item = study.item(row["condition"], row["topic"], row["item"])
        known = item.known_groups
        poles = {known.higher: 1, known.lower: -1} if known else {}
        pole = poles.get(row["group"], np.sign(row["before"] - sum(item.ends) / 2))
        if row["p_holm"] < ALPHA and pole:
            verdicts.append("polarised" if row["change"] * pole > 0 else "moderated")
        else:
            verdicts.append("unclear")
    return table.drop(columns=["p", "sd"]).assign(verdict=verdicts).reset_index(drop=True)


def contrasts(study: Pooled, reference: str | None) -> pd.DataFrame:
    """Each condition minus its reference, paired by repetition."""
    names = list(study.conditions)
    if reference is not None and reference not in names:
        raise InputError(f"There is no condition '{reference}'. {suggest(reference, names)}")
    seating = {n: sorted(seat.group for seat in c.agents) for n, c in study.conditions.items()}
    agents, parts = changes(study), []
    pairing = ["topic", "item", "group", "repetition"]
    for index, name in enumerate(names):
        alike = [other for other in names[:index] if seating[other] == seating[name]]
        other = reference or [*alike, names[0]][0]
        if other == name:
            continue
        one, two = (
            agents[agents["condition"] == n].groupby(pairing)[["after", "change"]].mean()
            for n in (name, other)
        )
        pairs = (one - two).dropna().reset_index().melt(pairing, var_name="outcome")
        pairs = pairs.join(_cast(agents[agents["condition"].isin([name, other])], pairing), pairing)
        keys = list(zip(pairs["topic"], pairs["item"], strict=True))
        same = {k: study.item(name, *k).scale == study.item(other, *k).scale for k in set(keys)}
        models = max(study.conditions[n].rotation for n in (name, other))
        pairs["unit"] = [unit_of(repetition, models) for repetition in pairs["repetition"]]
        parts.append(pairs.loc[[same[key] for key in keys]].assign(condition=name, minus=other))
    if not any(len(part) for part in parts):
        return pd.DataFrame()
    table = means(pd.concat(parts), ["condition", "minus", *SERIES[1:], "outcome"], "value")
    table["effect_size"] = table["mean"] / table["sd"].where(table["sd"] > 1e-9)
    table["p_holm"] = holm(table["p"])
    return table.drop(columns=["p", "sd"]).rename(columns={"mean": "difference"}).reset_index()


def missing(study: Pooled) -> pd.DataFrame:
    answers = study.answers.assign(lost=study.answers["score"].isna())
    cells = answers.groupby(["condition", "group", "turn"], sort=False)["lost"]
    table = cells.agg(answers="size", missing="sum", share="mean").reset_index()
    return table[table["missing"] > 0].reset_index(drop=True)


def repetitions_needed(study: Pooled, effect: float) -> pd.DataFrame:
    """For 80% power to see a mean change of `effect` points, two-sided at 5%."""
    table = means(changes(study), SERIES, "change")[["debates", "sd"]]
    needed = [_needed(effect / sd) if sd > 1e-9 else None for sd in table["sd"]]
    return table.assign(needed=pd.array(needed, dtype="Int64")).reset_index()


def _needed(size: float) -> int:
    # The normal approximation is a lower bound, a few short of the answer.
    count = max(math.floor(7.84 / size**2), 2)
    while count < 10**5 and TTestPower().power(size, count, ALPHA) < 0.8:
        count += 1
    return count
