"""How groups moved."""

from itertools import combinations

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import ALPHA, SERIES, before_and_after, cast_of, changes, holm, means
from debatesim.analysis.pooled import Pooled
from debatesim.design.personas import DEFAULT_GROUP


class Changes(Estimator):
    name, title = "changes", "Change in each group"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        table = before_and_after(changes(study), SERIES)
        early = means(changes(study, first_cycle=True), SERIES, "change")
        table["p_holm"] = holm(table["p"])
        table["first_cycle"] = early["mean"]
        table["first_cycle_low"], table["first_cycle_high"] = early["low"], early["high"]
        # A share of a change that may be zero can be any number.
        table["first_cycle_share"] = (early["mean"] / table["change"]).where(table["p"] < ALPHA)
        return table.drop(columns=["p", "sd"]).reset_index()


class Gaps(Estimator):
    name, title = "gaps", "The gap between groups"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """One group minus another, within each debate."""
        parts = []
        for panel, agents in changes(study).groupby(SERIES[:3], sort=False):
            name, topic, item = map(str, panel)
            debate = [*SERIES[:3], "unit", "repetition"]
            sides = {
                g: rows.groupby(debate)[["before", "after", "change"]].mean()
                for g, rows in agents.groupby("group")
            }
            for pair in combinations([g for g in study.conditions[name].parties if g in sides], 2):
                first, second = study.item(name, topic, item).ordered(pair)
                cast = cast_of(agents[agents["group"].isin(pair)], debate)
                gap = sides[first] - sides[second]
                parts.append(gap.assign(gap=f"{first} - {second}", persona=cast))
        if not parts:
            return pd.DataFrame()
        table = before_and_after(pd.concat(parts).reset_index(), [*SERIES[:3], "gap"])
        return table.assign(p_holm=holm(table["p"])).drop(columns=["p", "sd"]).reset_index()


class EchoChambers(Estimator):
    name, title = "echo_chambers", "Like-minded debates"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Whether like-minded groups moved toward their own pole or away from it."""
        table = before_and_after(changes(study), SERIES).reset_index()
        echoes = {
            name: c.parties[0]
            for name, c in study.conditions.items()
            if len(c.parties) == 1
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
