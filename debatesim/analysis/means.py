"""Group means and changes with their intervals."""

import operator
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import Any, cast

import numpy as np
import pandas as pd

from debatesim.analysis.moves import SERIES, Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import control_of


def means(study: Pooled, table: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    """For each of `by`, which starts with the condition: debates, mean and 95% interval."""
    debates = table.groupby([*by, "repetition"], sort=False)[value].mean().reset_index()
    repetitions, values, rows = debates["repetition"].to_numpy(), debates[value].to_numpy(), []
    for key, own in sorted(debates.groupby(by).indices.items(), key=lambda entry: entry[1][0]):
        place, series = cast(tuple[str, ...], key), np.full(study.repetitions, np.nan)
        series[repetitions[own] - 1] = values[own]
        found = study.sampling(place[0]).estimate(series)
        rows.append((*place, found.count, found.mean, found.low, found.high))
    return pd.DataFrame(rows, columns=[*by, "debates", "mean", "low", "high"])


def trajectories(study: Pooled) -> pd.DataFrame:
    return means(study, study.answers, [*SERIES, "turn"], "score")


def bounded(study: Pooled, moves: Moves) -> dict[str, Any]:
    """A change, with an interval and a p-value that hold whatever the missing scores were."""
    change = study.estimate(moves)
    least, most = (
        (change, change)
        if moves.complete
        else (study.estimate(moves, end) for end in ("least", "most"))
    )
    p = max(least.p, most.p) if least.mean * most.mean > 0 or moves.complete else 1.0
    ends = {"low": least.low, "high": most.high, "least": least.mean, "most": most.mean}
    return {"change": change.mean, **ends, "p": p}


def before_and_after(study: Pooled, moves: Moves) -> dict[str, Any]:
    known = ~np.isnan(moves.change)
    ends = {
        end: getattr(moves, end)[known].mean() if known.any() else np.nan
        for end in ("before", "after")
    }
    return {"debates": int(known.sum()), **ends, **bounded(study, moves)}


def moves_in(study: Pooled, condition: str, topic: str, item: str, groups: Sequence[str]) -> Moves:
    """Of one group, or of the gap between two."""
    return reduce(operator.sub, (study.all_moves[condition, topic, item, g] for g in groups))


def beyond_control(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> dict[str, Any]:
    """The change less that in the control, repetition by repetition."""
    control = control_of(study, name, topic, item, groups)
    beyond: dict[str, Any] = defaultdict(lambda: np.nan)
    if control:
        own, theirs = (moves_in(study, label, topic, item, groups) for label in (name, control))
        beyond = bounded(study, own - theirs)
    return {
        "control": control,
        "beyond_control": beyond["change"],
        "beyond_control_low": beyond["low"],
        "beyond_control_high": beyond["high"],
        "control_p": beyond["p"],
    }


def summary(study: Pooled) -> pd.DataFrame:
    lost = study.answers["score"].isna().groupby([study.answers[key] for key in SERIES]).mean()
    rows = [
        dict(zip(SERIES, key, strict=True))
        | before_and_after(study, moves)
        | {"missing": lost[key]}
        | beyond_control(study, *key[:3], key[3:])
        for key, moves in study.moves.items()
    ]
    columns = [*SERIES, "debates", "before", "after", "change", "low", "high", "missing"]
    columns += ["beyond_control", "beyond_control_low", "beyond_control_high"]
    return pd.DataFrame(rows, columns=columns)
