"""Reasons to doubt the table of changes."""

from itertools import chain

import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.agents.briefing import Briefing
from debatesim.agents.stand_ins import Says
from debatesim.analysis.estimators.hypotheses import stated_pairs
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.same_answer import count_two_readings
from debatesim.analysis.verdicts import MISSING_ANSWERS, MOVED, UNCLEAR, is_clear
from debatesim.design.condition import Condition
from debatesim.prompting.forms.script import Script
from debatesim.prompting.templates import RECORD, SMALL_TALK, STAY
from debatesim.reporting.caveats.caveat import Caveat, Gravity, caveat_in, too_small
from debatesim.reporting.conditions.aspect import worded
from debatesim.reporting.wording import listed, span

_FEW_DEBATES = 10


def of_talks(table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
    """Without the conditions in which nobody speaks."""
    talks = [name for name, condition in study.conditions.items() if condition.turns]
    return table[table["condition"].isin(talks)]


def change_caveats(table: pd.DataFrame, study: Pooled, margin: float) -> list[Caveat]:
    talked = of_talks(table, study)
    if talked.empty:
        lacking = study.answers["score"].isna().sum()
        text = f"{lacking} of {len(study.answers)} answers have no score, and are left out."
        return [Caveat(Gravity.ANSWERS_WITHOUT_SCORES, text)] if lacking else []
    caveats = [
        *_missing(talked, study, margin),
        *_uncontrolled(talked, study),
        *_at_an_end(talked, study),
        *_named_topic(talked, study),
        *_told_to_stay(talked, study),
        *_echoes(talked, study),
        *_unsurveyed_forks(talked, study),
        *_drifts(talked, study),
    ]
    if not any(run.design.hypotheses for run in study.runs.values()):
        # More debates would not settle what missing answers leave open.
        caveats += _size(talked[talked["most"] - talked["least"] <= margin], margin)
    return caveats


def beside_small_talk(condition: Condition) -> list[str]:
    """What else a placebo's agents take in after the survey from which their change counts."""
    found, history = [], condition.fork.shared if condition.fork else 0
    if any(turn > history for seat in condition.agents for turn in Briefing().readings(seat)):
        found.append("a briefing")
    # In an added control these say a fixed line of small talk. A listed one has the user's words.
    idle = SMALL_TALK.filled(condition.prompts, subject=condition.placebo or "")
    if any(turn > history and text != idle for turn, text in condition.moderator.items()):
        found.append("the moderator")
    for number, seat in enumerate(condition.agents, 1):
        is_played = seat.models[0].is_language_model or number in condition.people
        if not is_played and set(seat.option(Says.name) or ()) != {idle}:
            found.append("another speaker")
    if history not in condition.survey_turns:
        found.append("the talk before the fork")
    return found


def _missing(talked: pd.DataFrame, study: Pooled, margin: float) -> list[Caveat]:
    left_open = talked["most"] - talked["least"]
    could_turn = (talked["verdict"] == MISSING_ANSWERS) | (left_open > margin)
    mostly_chance = talked["high"] - talked["low"] > 2 * left_open
    if (could_turn & ~mostly_chance).any():
        gravity = Gravity.MISSING_COULD_TURN_A_CHANGE
    elif could_turn.any():
        gravity = Gravity.MISSING_MATTER_LESS_THAN_CHANCE
    else:
        gravity = Gravity.SOME_MISSING
    text = f"{what_is_unknown(study)}. Intervals allow for what that could hide."
    return caveat_in(study, talked["condition"][left_open > 1e-9], gravity, text)


def what_is_unknown(study: Pooled) -> str:
    missing = "some answers are missing"
    no_view = "some pairs of statements got one answer in both orders, so show no view"
    scored = study.answers, study.added_answers
    if not any(map(count_two_readings, scored)):
        return missing
    if any(answers["score"].isna().any() for answers in scored):
        return f"{missing}, and {no_view}"
    return no_view


def _uncontrolled(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    compared = set(chain.from_iterable(stated_pairs(study)))
    uncontrolled = talked["control"].isna() & ~talked["condition"].isin(compared)
    controls = [name for name, c in study.conditions.items() if c.placebo or c.alone]
    return caveat_in(
        study,
        talked["condition"][uncontrolled & ~talked["condition"].isin(controls)],
        Gravity.NO_CONTROL if uncontrolled.all() else Gravity.SOME_WITHOUT_CONTROL,
        "there is no control, so any talk might have moved the scores as much.",
    )


def _at_an_end(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    at_an_end = talked["limit"].notna()
    return caveat_in(
        study,
        talked["condition"][at_an_end],
        Gravity.MOST_AT_AN_END if at_an_end.mean() > 0.5 else Gravity.SOME_AT_AN_END,
        "some scores lie at an end of the scale, and have no room to move toward it.",
    )


def _named_topic(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    """Where the survey follows the host's opening line. studies/paper measures what that does."""
    names = []
    for row in talked[talked["verdict"] == MOVED].to_dict("records"):
        condition = study.conditions[row["condition"]]
        reads_the_opening = (condition.form, condition.survey.context) == (Script.name, "chat")
        if reads_the_opening and study.with_added[row["control"]].placebo:
            names.append(row["condition"])
    text = (
        "part of a move may need no debate: a debate's opening names the topic and the control's "
        "does not, and naming it can move a score."
    )
    return caveat_in(study, names, Gravity.TOPIC_NAMED, text)


def _told_to_stay(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    names = []
    for row in talked[talked["verdict"] == MOVED].to_dict("records"):
        condition = study.conditions[row["condition"]]
        is_told = condition.survey.context == "record" and STAY in worded(condition, RECORD)
        if is_told and study.with_added[row["control"]].placebo and not has_beliefs(condition):
            names.append(row["condition"])
    text = (
        "the survey tells agents that talk about other subjects does not change a view. That "
        "steadies the control, and so can enlarge a move beyond it."
    )
    return caveat_in(study, names, Gravity.TOLD_TO_STAY, text)


def _echoes(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    moved = talked["condition"][talked["verdict"] == MOVED]
    return caveat_in(
        study,
        [name for name in moved if not has_beliefs(study.conditions[name])],
        Gravity.MAY_BE_AN_ECHO,
        "a move may be an echo of what was just heard. Nothing here shows that it would last.",
    )


def _unsurveyed_forks(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    names = []
    for name, start in zip(talked["condition"], talked["start"], strict=True):
        fork = study.conditions[name].fork
        if fork and start < fork.shared:
            names.append(name)
    text = "no survey stands at the fork, so a change counts from the last one before it."
    return caveat_in(study, names, Gravity.NO_SURVEY_AT_FORK, text)


def _drifts(talked: pd.DataFrame, study: Pooled) -> list[Caveat]:
    """Of placebos whose scores clearly changed."""
    largest: dict[str, float] = {}
    for row in talked.to_dict("records"):
        condition = study.conditions[row["condition"]]
        if condition.placebo and is_clear(row["p_holm"]):
            cause = listed(["small talk", *beside_small_talk(condition)])
            largest[cause] = max(abs(row["change"]), largest.get(cause, 0))
    caveats = []
    for cause, change in largest.items():
        moved = f"moved scores by up to {change:.2f} points"
        if cause == "small talk":
            text = f"Small talk alone {moved}, so a change need not be a change of mind."
        else:
            text = f"With no debate, {cause} together {moved}."
        caveats.append(Caveat(Gravity.CONTROL_DRIFTS, text))
    return caveats


def _size(talked: pd.DataFrame, margin: float) -> list[Caveat]:
    talked = talked.dropna(subset="change")
    judged = talked[talked["control"].notna()]
    judged = judged.assign(low=judged["beyond_control_low"], high=judged["beyond_control_high"])
    what = "comparisons with the control"
    if judged.empty:
        judged, what = talked, "changes"
    if len(unclear := judged[judged["verdict"] == UNCLEAR]):
        return [too_small(unclear, what, len(judged), margin)]
    if judged["debates"].max() < _FEW_DEBATES:
        text = f"Each figure rests on only {span(judged['debates'])} debates."
        return [Caveat(Gravity.FEW_DEBATES, text)]
    return []
