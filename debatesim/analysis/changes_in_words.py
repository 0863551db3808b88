"""The table of changes in words: a row, the finding of the whole, and its limits."""

import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.agents.briefing import Briefing
from debatesim.agents.stand_ins import Says
from debatesim.analysis.estimator import Headline, Limit
from debatesim.analysis.limits import limit_in, too_small, unscored
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import (
    CAME_BACK,
    MOVED,
    UNCONTROLLED,
    meanings,
    stated_pairs,
    with_reason,
)
from debatesim.analysis.wording import (
    MOST_NAMED,
    Row,
    about,
    agents_of,
    called,
    capital,
    counted,
    in_conditions,
    listed,
    size_of,
    span,
    went,
    where,
)
from debatesim.design.condition import Condition
from debatesim.prompting.templates import SMALL_TALK

_UNLIKE = "unlike its control"
_CLEAR = (MOVED, CAME_BACK, _UNLIKE, UNCONTROLLED)
_FEW_DEBATES = 10


def describe_change(row: Row, study: Pooled) -> str:
    """For a group, a gap or an echo chamber."""
    who = f"the gap {row['gap']}" if "gap" in row else f"{agents_of(row['group'])}"
    text = f"{where(row, study)}{who} on {about(row, study)} {went(row)}"
    if row["start"]:
        text += f" since turn {row['start']}"
    if pd.notna(share := row.get("first_cycle_share")):
        text += f", {share:.0%} of it in the first cycle"
    if pd.notna(row["control"]):
        text += f". Relative to {called(row['control'], study)}, that is "
        text += size_of(row, "beyond_control")
    else:
        text += f", a change of {size_of(row, 'change')}"
    if row["came_back_p_holm"] < ALPHA:
        text += (
            f". The move reached {size_of(row, 'peak')} at turn {row['peak_turn']:.0f}, and then "
            f"came back by {abs(row['came_back']):.2f}"
        )
    text += f": {with_reason(row)}"
    if row["verdict"] == "missing answers":
        text += f", which could make the change {row['least']:+z.2f} to {row['most']:+z.2f}"
    elif pd.notna(row["limit"]) and row["limit"] not in row["verdict"]:
        text += f", near the {row['limit']}"
    return capital(f"{text}.")


def change_headline(table: pd.DataFrame, study: Pooled, margin: float) -> Headline | None:
    talked = _of_talks(table, study)
    if talked.empty:
        means = [
            capital(
                f"{where(r, study)}{agents_of(r['group'])} on {about(r, study)}: "
                f"{r['before']:z.2f}."
            )
            for r in table.dropna(subset="before").to_dict("records")
        ]
        return Headline(
            20, "Agents were surveyed and did not debate, so nothing could change.", means
        )
    talked = talked.dropna(subset="change")
    if talked.empty:
        return Headline(20, "No agent has both a first and a last score yet.")
    controlled = talked[talked["control"].notna()]
    judged = controlled[controlled["hypothesis"].isna()]
    if controlled.empty:
        if stated_pairs(study):
            return None  # the hypotheses name what they are compared with
        rows = _ranked(talked, "change")
        clear = sum(row["verdict"] == UNCONTROLLED for row in rows)
        weight = 30
        text = (
            f"Scores clearly changed in {clear} of {counted(len(rows), 'case')}, but with no "
            "control, no effect is claimed."
            if clear
            else "No group's scores clearly changed, and with no control, no effect is claimed."
        )
    elif judged.empty:
        return None
    else:
        rows = _ranked(judged, "beyond_control")
        weight, text = _against_controls(rows, study, margin, others=len(judged) < len(controlled))
    key = " ".join(meanings([row["verdict"] for row in rows[:4]], margin))
    return Headline(weight, text, [describe_change(row, study) for row in rows], key)


def _of_talks(table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
    return table[table["condition"].isin([n for n, c in study.conditions.items() if c.turns])]


def _ranked(table: pd.DataFrame, size: str) -> list[Row]:
    """Clear verdicts first, and then by size."""
    rank = {verdict: place for place, verdict in enumerate(_CLEAR)}
    rows = table.assign(size=table[size].abs().fillna(0)).to_dict("records")
    return sorted(rows, key=lambda row: (rank.get(row["verdict"], len(rank)), -row["size"]))


def _against_controls(
    rows: list[Row], study: Pooled, margin: float, others: bool
) -> tuple[int, str]:
    verdicts, first = [row["verdict"] for row in rows], rows[0]
    total = counted(len(rows), "other comparison" if others else "comparison")
    moved, back, unlike = (verdicts.count(v) for v in (MOVED, CAME_BACK, _UNLIKE))
    if moved:
        return 60, (
            f"Scores clearly moved beyond the control in {moved} of {total}. "
            f"{'The largest move' if moved > 1 else 'That one'}: {where(first, study)}"
            f"{agents_of(first['group'])}' scores on {about(first, study)} "
            f"{'rose' if first['beyond_control'] > 0 else 'fell'} by "
            f"{abs(first['beyond_control']):.2f} points more than in "
            f"{called(first['control'], study)}."
        )
    if back:
        return 58, f"Scores clearly moved and then came back, in {back} of {total} with a control."
    # Conditions without a control may have moved, so the sentence must not cover them.
    treated = {n: c for n, c in study.conditions.items() if n not in study.control_of.values()}
    names = [name for name in treated if any(row["condition"] == name for row in rows)]
    scope = in_conditions(names, treated, MOST_NAMED) if names else ""
    if others:
        scope = f"in {total} with a control, "
    controls = [study.with_added[row["control"]] for row in rows]
    control = "small talk" if all(map(_is_small_talk_alone, controls)) else "the control"
    text = capital(f"{scope}the debates did not clearly move any group more than {control} did.")
    if unlike:
        return 48, f"{text} In {unlike} of {total}, the two still clearly differ."
    if set(verdicts) <= {"no change", "like its control"}:
        each = "There, every change" if scope else "Every change"
        return 40, f"{text} {each}, or its part beyond the control, is under {margin:g} points."
    return 40, text if others else f"{text} That does not show that they had no effect."


def change_limits(table: pd.DataFrame, study: Pooled, margin: float) -> list[Limit]:
    talked = _of_talks(table, study)
    if talked.empty:
        return unscored(study)

    def limit(found: "pd.Series[bool]", weight: int, text: str) -> list[Limit]:
        return limit_in(study, talked["condition"][found], weight, text)

    conditions = [study.conditions[name] for name in talked["condition"]]
    idle = pd.Series([bool(c.placebo) for c in conditions], talked.index)
    is_control = idle | pd.Series([c.alone for c in conditions], talked.index)
    forked = pd.Series([c.fork.shared if c.fork else 0 for c in conditions], talked.index)
    stated = any(run.design.hypotheses for run in study.runs.values())
    verdicts, compared = talked["verdict"], [name for pair in stated_pairs(study) for name in pair]
    uncontrolled = talked["control"].isna() & ~talked["condition"].isin(compared)
    left_open = talked["most"] - talked["least"]
    limits = [
        *limit(
            left_open > 1e-9,
            90 if (verdicts == "missing answers").any() or left_open.max() > margin else 50,
            "answers are missing or show no view, and intervals allow for what they could hide.",
        ),
        *limit(
            uncontrolled & ~is_control,
            82 if uncontrolled.all() else 57,
            "there is no control, so any talk might have moved the scores as much.",
        ),
        *limit(
            talked["limit"].notna(),
            79 if talked["limit"].notna().mean() > 0.5 else 52,
            "some scores lie at an end of the scale, and have no room to move toward it.",
        ),
        *limit(
            (verdicts == MOVED) & ~pd.Series([*map(has_beliefs, conditions)], talked.index),
            35,
            "a move may be an echo of what was just heard. Nothing here shows that it would last.",
        ),
        *limit(
            talked["start"] < forked,
            30,
            "no survey stands at the fork, so a change counts from the last one before it.",
        ),
    ]
    limits += _drift_limits(talked[idle & (talked["p_holm"] < ALPHA)], study)
    # More debates would not settle what missing answers leave open.
    return limits + ([] if stated else _size_limits(talked[left_open <= margin], margin))


def _beside_small_talk(condition: Condition) -> list[str]:
    """What else a placebo's agents take in after the survey from which their change counts."""
    found, history = [], condition.fork.shared if condition.fork else 0
    if any(turn > history for seat in condition.agents for turn in Briefing().readings(seat)):
        found.append("a briefing")
    # In an added control these say a fixed line of small talk. A listed one has the user's words.
    idle = SMALL_TALK.filled(condition.prompts, subject=condition.placebo or "")
    if any(turn > history and text != idle for turn, text in condition.moderator.items()):
        found.append("the moderator")
    for seat in condition.agents:
        if not seat.models[0].is_language_model and set(seat.option(Says.name) or ()) != {idle}:
            found.append("another speaker")
    if history not in condition.survey_turns:
        found.append("the talk before the fork")
    return found


def _is_small_talk_alone(condition: Condition) -> bool:
    return bool(condition.placebo) and not _beside_small_talk(condition)


def _drift_limits(drifted: pd.DataFrame, study: Pooled) -> list[Limit]:
    """For the rows of placebos whose scores clearly changed."""
    largest: dict[str, float] = {}
    for name, change in zip(drifted["condition"], drifted["change"].abs(), strict=True):
        cause = listed(["small talk", *_beside_small_talk(study.conditions[name])])
        largest[cause] = max(change, largest.get(cause, 0))
    limits = []
    for cause, change in largest.items():
        moved = f"moved scores by up to {change:.2f} points"
        if cause == "small talk":
            text = f"Small talk alone {moved}, so a change need not be a change of mind."
        else:
            text = f"With no debate, {cause} together {moved}."
        limits.append(Limit(65, text))
    return limits


def _size_limits(talked: pd.DataFrame, margin: float) -> list[Limit]:
    talked = talked.dropna(subset="change")
    judged = talked[talked["control"].notna()]
    judged = judged.assign(low=judged["beyond_control_low"], high=judged["beyond_control_high"])
    what = "comparisons with the control"
    if judged.empty:
        judged, what = talked, "changes"
    if len(unclear := judged[judged["verdict"] == "unclear"]):
        return [too_small(unclear, what, len(judged), margin)]
    if judged["debates"].max() < _FEW_DEBATES:
        return [Limit(45, f"Each figure rests on only {span(judged['debates'])} debates.")]
    return []
