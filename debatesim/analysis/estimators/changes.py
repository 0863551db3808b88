"""How groups moved, and the gaps between them, each against its control."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from debatesim.analysis.comparing import Comparison, against_control
from debatesim.analysis.estimators.hypotheses import hypothesis_on
from debatesim.analysis.means import change_columns
from debatesim.analysis.moves import SERIES, series_of
from debatesim.analysis.pooled import Measure, Pooled, Row, seating
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import (
    CAME_BACK,
    DIFFERS,
    LIKE_CONTROL,
    MISSING_ANSWERS,
    MOVED,
    NO_CHANGE,
    NO_DIFFERENCE,
    UNCLEAR,
    UNCONTROLLED_CHANGE,
    UNLIKE_CONTROL,
    is_clear,
    is_negligible,
)

_PASSING = ("peak", "peak_low", "peak_high", "peak_turn", "came_back", "came_back_p")


def changes(study: Pooled) -> pd.DataFrame:
    """A row for each group."""
    rows = []
    for key, moves in study.moves.items():
        row: Row = _row(study, key[:3], key[3:]) | {"group": key[3]}
        early = study.estimate(moves, "early")
        # A share of a change that may be zero can be any number.
        share = early.mean / row["change"] if row["p"] < ALPHA else np.nan
        if not 0 <= round(share, 2) <= 1:  # the first cycle overshot, or went the other way
            share = np.nan
        rows.append(row | early.columns("first_cycle") | {"first_cycle_share": share})
    return pd.DataFrame(rows)


def gaps(study: Pooled) -> pd.DataFrame:
    """One group minus another, within each debate."""
    rows = []
    for key in dict.fromkeys(series[:3] for series in study.moves):
        parties = study.conditions[key[0]].parties
        scored = [party for party in parties if (*key, party) in study.moves]
        for pair in combinations(scored, 2):
            groups = study.item(*key).ordered(pair)
            rows.append(_row(study, key, groups) | {"gap": " - ".join(groups)})
    return pd.DataFrame(rows)


def echo_chambers(study: Pooled) -> pd.DataFrame:
    """The groups that debate among themselves."""
    rows = []
    for name, topic, item, group in study.moves:
        condition = study.conditions[name]
        like_minded = condition.parties == [group] and seating(condition).count(group) > 1
        if like_minded and not (condition.alone or condition.placebo):
            rows.append(_row(study, (name, topic, item), [group]) | {"group": group})
    return pd.DataFrame(rows)


def changes_by(study: Pooled, column: str) -> pd.DataFrame:
    """By a column of the panel, in place of the group."""
    answers = pd.concat([study.answers, study.added_answers], ignore_index=True)
    answers = study.split(answers, column).sort_values("group", kind="stable")
    all_series = series_of(answers, study.with_added, study.item)
    rows = []
    for (name, topic, item, value), series in all_series.items():
        if name in study.added:
            continue
        control = all_series.get((study.control_of.get(name, ""), topic, item, value))
        comparison = Comparison.of(study, series.moves(), control.moves() if control else None)
        place = {"condition": name, "topic": topic, "item": item, "by": column, "value": value}
        rows.append(place | change_columns(comparison))
    return pd.DataFrame(rows)


def change_verdict(row: Row, margin: float) -> str:
    """For a corrected row. Without a control a change is described, and not called an effect."""
    comparison: Comparison = row["comparison"]
    changed = is_clear(row["p_holm"])
    beyond = comparison.verdict(margin, row["control_p_holm"]) if comparison.control else None
    if changed and not comparison.control:
        return UNCONTROLLED_CHANGE
    if changed and beyond == DIFFERS and row["change"] * row["beyond_control"] > 0:
        return MOVED
    if is_clear(row["came_back_p_holm"]):
        return CAME_BACK if row["peak_has_control"] else UNCONTROLLED_CHANGE
    if beyond == DIFFERS:  # a group that stood still while its control moved has not moved
        return UNLIKE_CONTROL
    if pd.notna(row["limit"]):
        return f"at the {row['limit']}"
    # A large move on the way, though not clear after the correction, is no sign of stillness.
    strayed = abs(row["peak"]) > margin and row["peak_low"] * row["peak_high"] > 0
    if not strayed and is_negligible(comparison.plain, margin):
        return NO_CHANGE
    if not strayed and beyond == NO_DIFFERENCE:
        return LIKE_CONTROL
    return MISSING_ANSWERS if row["least"] < 0 < row["most"] else UNCLEAR


def gap_verdict(row: Row, margin: float) -> str:
    """One group at an end of the scale may explain a still gap, but not a wide interval."""
    if change_verdict(row | {"limit": None}, margin) == UNCLEAR:
        return UNCLEAR
    return change_verdict(row, margin)


def echo_verdict(study: Pooled, row: Row, margin: float) -> str:
    """A move is toward the group's own pole, or away from it."""
    item = study.item(row["condition"], row["topic"], row["item"])
    known = item.known_groups
    poles = {known.higher: 1, known.lower: -1} if known else {}
    pole = poles.get(row["group"], np.sign(row["before"] - sum(item.ends) / 2))
    verdict = change_verdict(row, margin)
    if verdict == MOVED and pole:
        return "polarised" if row["change"] * pole > 0 else "moderated"
    return verdict


def _row(study: Pooled, key: Measure, groups: Sequence[str]) -> Row:
    comparison = against_control(study, key, groups)
    return {
        **dict(zip(SERIES, key, strict=False)),
        **change_columns(comparison),
        **_passing_move(comparison, key, groups),
        "comparison": comparison,
        "start": study.moves[*key, groups[0]].start,
        "limit": study.end_reached(key, groups),
        "hypothesis": hypothesis_on(study, key, study.control_of.get(key[0]), groups),
    }


def _passing_move(whole: Comparison, key: Measure, groups: Sequence[str]) -> Row:
    """The furthest move beyond the control before the last survey, and how much of it came back.

    The group must have moved and come back, both by itself and beside its control.
    """
    study, (_, topic, item) = whole.study, key
    course = study.course_in(key, groups).dropna()
    control = None
    if whole.control:
        beyond = (course - study.course_in((whole.control, topic, item), groups)).dropna()
        if len(beyond):  # or else the control was not surveyed on the way
            course, control = beyond, (whole.control, topic, item)
    if course.empty:
        return dict.fromkeys(_PASSING, np.nan) | {"peak_has_control": False}
    turn = int(course.index[int(course.abs().argmax())])
    control_then = study.moves_in(control, groups, until=turn) if control else None
    peak = Comparison.of(study, study.moves_in(key, groups, until=turn), control_then)
    control_back = None
    if peak.control_moves and whole.control_moves:
        control_back = peak.control_moves - whole.control_moves
    back = Comparison.of(study, peak.plain_moves - whole.plain_moves, control_back)
    parts = [peak.effect, back.effect, peak.plain, back.plain]
    p = 1.0
    if all(part.mean * peak.effect.mean > 0 for part in parts):
        weakest = max(part.p_against(0) for part in parts)
        p = min(weakest * len(course), 1)  # the turn was picked from several
    figures = (peak.effect.mean, peak.effect.low, peak.effect.high, turn, back.effect.mean, p)
    return dict(zip(_PASSING, figures, strict=True)) | {"peak_has_control": bool(control)}
