"""Group means and changes with their intervals."""

from typing import cast

import numpy as np
import pandas as pd

from debatesim.analysis.comparing import Comparison, against_control
from debatesim.analysis.moves import SERIES
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import Bounds


def means(study: Pooled, table: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    """For each of `by`, which starts with the condition: debates, mean and 95% interval."""
    debates = table.groupby([*by, "repetition"], sort=False)[value].mean().reset_index()
    repetitions, values, rows = debates["repetition"].to_numpy(), debates[value].to_numpy(), []
    for key, positions in sorted(
        debates.groupby(by).indices.items(), key=lambda entry: entry[1][0]
    ):
        place, series = cast(tuple[str, ...], key), np.full(study.repetitions, np.nan)
        series[repetitions[positions] - 1] = values[positions]
        found = study.sampling(place[0]).estimate(series)
        rows.append((*place, found.count, found.mean, found.low, found.high))
    return pd.DataFrame(rows, columns=[*by, "debates", "mean", "low", "high"])


def trajectories(study: Pooled) -> pd.DataFrame:
    return means(study, study.answers, [*SERIES, "turn"], "score")


def change_columns(comparison: Comparison) -> Row:
    """A condition's change, and the part of it beyond the control, which is NaN without one."""
    moves, change = comparison.plain_moves, comparison.plain
    beyond = comparison.effect if comparison.control else Bounds()
    known = ~np.isnan(moves.change)
    return {
        "debates": int(known.sum()),
        "before": moves.before[known].mean() if known.any() else np.nan,
        "after": moves.after[known].mean() if known.any() else np.nan,
        "change": change.mean,
        "low": change.low,
        "high": change.high,
        "least": change.least.mean,
        "most": change.most.mean,
        "p": change.p_against(0),
        "control": comparison.control,
        "beyond_control": beyond.mean,
        "beyond_control_low": beyond.low,
        "beyond_control_high": beyond.high,
        "control_p": beyond.p_against(0) if comparison.control else np.nan,
    }


def summary(study: Pooled) -> pd.DataFrame:
    lost = study.answers["score"].isna().groupby([study.answers[key] for key in SERIES]).mean()
    rows = []
    for key in study.moves:
        row = change_columns(against_control(study, key[:3], key[3:]))
        rows.append(row | dict(zip(SERIES, key, strict=True)) | {"missing": lost[key]})
    columns = [*SERIES, "debates", "before", "after", "change", "low", "high", "missing"]
    columns += ["beyond_control", "beyond_control_low", "beyond_control_high"]
    return pd.DataFrame(rows, columns=columns)
