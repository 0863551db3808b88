"""From estimates to words: one correction for many tests, and controls to judge against."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA, Bounds
from debatesim.design.condition import Condition

_NEAR_END = 0.05  # of the scale
MOVED, CAME_BACK, UNCONTROLLED = "moved", "moved and came back", "uncontrolled change"
CONTROLS_DIFFER = "controls differ"
CORRECTED = "after the correction for many tests"
_UNSETTLED = ("unclear", "at the ceiling", "at the floor")
_MEANINGS = {
    MOVED: "the change is clear, and clearly goes beyond the control",
    CAME_BACK: "a clear move beyond the control was gone by the end",
    UNCONTROLLED: "the change is clear, but any talk might have caused it",
    "polarised": "the group clearly moved toward its own end of the scale, beyond the control",
    "moderated": "the group clearly moved away from its own end of the scale, beyond the control",
    "unlike its control": "it clearly differs from the control, but did not itself clearly move "
    "that way",
    "like its control": "it differs from the control by less than {margin:g} points",
    "no change": "it changed by less than {margin:g} points",
    "at the ceiling": "no move is clear, and scores had no room to rise",
    "at the floor": "no move is clear, and scores had no room to fall",
    "missing answers": "the missing scores could turn the change either way",
    "unclear": "the data allow both no effect and one that matters",
    "differs": "the two changes clearly differ",
    CONTROLS_DIFFER: "the controls clearly changed differently, and nothing beyond that is clear",
    "no difference": "the two changes differ by less than {margin:g} points",
    "there at turn 0": "the scores differ, and did so before anyone spoke",
    "there at the fork": "the scores differ, and did so before the fork",
}


def holm(p: "pd.Series[float]") -> "pd.Series[float]":
    """p-values corrected for how many there are.

    Not by statsmodels, which collects all garbage at each call. That is slow with a model loaded.
    """
    adjusted = p.to_numpy(float, copy=True)
    rising = np.argsort(adjusted)[: p.count()]  # missing ones sort last
    steps = adjusted[rising] * np.arange(len(rising), 0, -1)
    adjusted[rising] = np.minimum(np.maximum.accumulate(steps), 1)
    return pd.Series(adjusted, p.index, name=p.name)


def meanings(verdicts: Iterable[str], margin: float) -> list[str]:
    """A sentence on each of these verdicts."""
    known = (verdict for verdict in dict.fromkeys(verdicts) if verdict in _MEANINGS)
    return [f'"{v.capitalize()}" means that {_MEANINGS[v].format(margin=margin)}.' for v in known]


def with_reason(row: Mapping[Any, Any]) -> str:
    """A row's verdict for a reader, who sees its interval too.

    Where a hypothesis tests the same figure, only the hypothesis gives a verdict.
    """
    if pd.notna(row.get("hypothesis")):
        return f'see hypothesis "{row["hypothesis"]}"'
    judged = "beyond_control_" if pd.notna(row.get("control")) else ""
    verdict: str = row["verdict"]
    if verdict in _UNSETTLED and row[f"{judged}low"] * row[f"{judged}high"] > 0:
        return f"unclear {CORRECTED}" if verdict == "unclear" else f"{verdict}; unclear {CORRECTED}"
    return verdict


def hypothesis_on(
    study: Pooled, name: str, minus: str | None, topic: str, item: str, groups: Sequence[str]
) -> str | None:
    """The primary hypothesis that tests this change, less that in `minus`."""
    for prefix, run in study.runs.items():
        for label, claim in run.design.hypotheses.items():
            own = f"{prefix}{claim.condition}"  # which is no condition, if it names a factor
            other = prefix + claim.minus if claim.minus else study.control_of.get(own)
            tested = claim.measure in ("change", "gap") and label not in run.design.post_hoc
            same = (own, other, claim.topic, claim.item) == (name, minus, topic, item)
            if minus and tested and same and {*claim.group} == {*groups}:
                return prefix + label
    return None


def stated_pairs(study: Pooled) -> set[tuple[str, str]]:
    """Each condition and the one that a hypothesis subtracts from it by name."""
    return {
        (f"{prefix}{claim.condition}", prefix + claim.minus)
        for prefix, run in study.runs.items()
        for claim in run.design.hypotheses.values()
        if claim.minus
    }


def negligible(low: float, high: float, margin: float) -> bool:
    """The equivalence test: the whole 95% interval lies within the margin."""
    return bool(-margin < low and high < margin)


def at_stake(expect: str, found: Bounds, margin: float) -> tuple[str, float]:
    """The verdict that a hypothesis's interval points to, and the value that it must rule out."""
    if expect == "none":
        nearer = max((-margin, margin), key=found.p_against)
        return "supported" if negligible(found.low, found.high, margin) else "refuted", nearer
    sign = 1 if expect == "positive" else -1
    least, most = sorted((sign * found.low, sign * found.high))
    if least <= 0 and most < margin:
        return "refuted", sign * margin
    return "supported", 0


def control_of(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> str | None:
    """The condition's control, if that has these groups' scores on the same scale."""
    control = study.control_of.get(name)
    if control is None or any((control, topic, item, g) not in study.all_moves for g in groups):
        return None
    same = study.item(control, topic, item).scale == study.item(name, topic, item).scale
    return control if same else None


def seating(condition: Condition) -> list[str]:
    return sorted(seat.group for seat in condition.agents)


def end_reached(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> str | None:
    """Scores so near an end of the scale have no room to show a move toward it."""
    low, high = study.item(name, topic, item).ends
    near, own = _NEAR_END * (high - low), (study.moves[name, topic, item, g] for g in groups)
    means = pd.Series([pd.Series(scores).mean() for m in own for scores in (m.before, m.after)])
    if means.max() >= high - near:
        return "ceiling"
    return "floor" if means.min() <= low + near else None


def movement(row: Mapping[Any, Any], margin: float) -> str:
    """The verdict on a change. Without a control it is described, and is not called an effect."""
    controlled, changed = pd.notna(row["control"]), row["p_holm"] < ALPHA
    came_back = row["came_back_p_holm"] < ALPHA
    if changed and not controlled:
        return UNCONTROLLED
    beyond = row["control_p_holm"] < ALPHA
    if beyond and changed and row["change"] * row["beyond_control"] > 0:
        return MOVED
    if came_back:
        return CAME_BACK if row["has_baseline"] else UNCONTROLLED
    if beyond:  # a group that stood still while its control moved has not moved
        return "unlike its control"
    if pd.notna(row["limit"]):
        return f"at the {row['limit']}"
    # A large move on the way, though not clear after the correction, is no sign of stillness.
    if not (abs(row["peak"]) > margin and row["peak_low"] * row["peak_high"] > 0):
        if negligible(row["low"], row["high"], margin):
            return "no change"
        if negligible(row["beyond_control_low"], row["beyond_control_high"], margin):
            return "like its control"
    return "missing answers" if row["least"] < 0 < row["most"] else "unclear"
