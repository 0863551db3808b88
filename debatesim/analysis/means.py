"""Group means and changes with their intervals."""

import operator
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, cast

import numpy as np
import pandas as pd

from debatesim.analysis.moves import SERIES, Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import control_of

PASSING = ("peak", "peak_low", "peak_high", "peak_turn", "came_back", "came_back_p", "has_baseline")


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
    found = study.bounds(moves)
    ends = {"low": found.low, "high": found.high}
    extremes = {"least": found.least.mean, "most": found.most.mean}
    return {"change": found.mean, **ends, **extremes, "p": found.p_against(0)}


def before_and_after(study: Pooled, moves: Moves) -> dict[str, Any]:
    known = ~np.isnan(moves.change)
    ends = {
        end: getattr(moves, end)[known].mean() if known.any() else np.nan
        for end in ("before", "after")
    }
    return {"debates": int(known.sum()), **ends, **bounded(study, moves)}


def moves_in(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str], measure: str = "change"
) -> Moves:
    """Of one group, or of the gap between two."""
    keys = [(name, topic, item, group) for group in groups]
    if measure in ("change", "gap"):
        return _less(study.all_moves[key] for key in keys)
    return _less(study.series[key].moves(measure=measure) for key in keys)


def less_control(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> tuple[str | None, Moves]:
    """The control, and the moves less those in it. Without one they are the condition's own."""
    control = control_of(study, name, topic, item, groups)
    labels = filter(None, [name, control])
    return control, _less(moves_in(study, label, topic, item, groups) for label in labels)


def beyond_control(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> dict[str, Any]:
    """The change less that in the control, repetition by repetition."""
    control, moves = less_control(study, name, topic, item, groups)
    return control_columns(study, control, moves)


def control_columns(study: Pooled, control: str | None, moves: Moves) -> dict[str, Any]:
    """`moves` are less those in the control. Without one, the columns are empty."""
    beyond: dict[str, Any] = bounded(study, moves) if control else defaultdict(lambda: np.nan)
    return {
        "control": control,
        "beyond_control": beyond["change"],
        "beyond_control_low": beyond["low"],
        "beyond_control_high": beyond["high"],
        "control_p": beyond["p"],
    }


def passing_move(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> dict[str, Any]:
    """The furthest move beyond the control before the last survey, and how much of it came back.

    The group must have moved and come back, both by itself and beside its control.
    """
    labels = list(filter(None, [name, control_of(study, name, topic, item, groups)]))
    series = [[study.series[label, topic, item, group] for group in groups] for label in labels]
    courses = [_less(one.course() for one in own) for own in series]
    course = _less(courses).dropna()
    if course.empty:  # the control was not surveyed on the way
        labels, series, course = labels[:1], series[:1], courses[0].dropna()
    if course.empty:
        return dict.fromkeys(PASSING, np.nan)
    turn = int(course.abs().idxmax())
    then = [_less(one.moves(turn) for one in own) for own in series]
    ends = [moves_in(study, label, topic, item, groups) for label in labels]
    back = [at - end for at, end in zip(then, ends, strict=True)]
    parts = [study.bounds(moves) for moves in (_less(then), _less(back), then[0], back[0])]
    peak, returned = parts[:2]
    one_way = all(part.mean * peak.mean > 0 for part in parts)
    # The turn was picked from several.
    p = min(max(part.p_against(0) for part in parts) * len(course), 1) if one_way else 1.0
    figures = (peak.mean, peak.low, peak.high, turn, returned.mean, p, len(series) > 1)
    return dict(zip(PASSING, figures, strict=True))


def _less(values: Iterable[Any]) -> Any:
    """The first value minus the others."""
    return reduce(operator.sub, values)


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
