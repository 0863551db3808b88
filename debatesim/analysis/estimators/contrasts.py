"""Conditions against each other."""

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import SERIES, cast_of, changes, holm, means
from debatesim.analysis.pooled import Pooled, unit_of
from debatesim.support.errors import InputError, suggest


class Contrasts(Estimator):
    name, title = "contrasts", "Contrasts between conditions"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Each condition minus its reference, paired by repetition."""
        names, reference = list(study.conditions), asked.reference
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
            pairs = pairs.join(
                cast_of(agents[agents["condition"].isin([name, other])], pairing), pairing
            )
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
