"""The first sentences of an analysis: what was found, how sure it is, and what limits it."""

from collections.abc import Mapping

import pandas as pd

from debatesim.analysis import same_answer
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators.changes import describe_change
from debatesim.analysis.estimators.contrasts import of_changes
from debatesim.analysis.estimators.factors import describe_effect
from debatesim.analysis.estimators.hypotheses import Hypotheses
from debatesim.analysis.estimators.pulls import describe_pull
from debatesim.analysis.last_word import favoured
from debatesim.analysis.people.verdicts import verdicts
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import CAME_BACK, MOVED
from debatesim.analysis.wording import among

_MOST_FINDINGS = 3


def in_short(study: Pooled, tables: Mapping[str, pd.DataFrame]) -> list[str]:
    if "changes" not in tables:
        return ["There are no scores yet."]
    sentences = verdicts(tables["against_people"]) if "against_people" in tables else []
    if not any(condition.turns for condition in study.conditions.values()):
        sentences.append("Agents were surveyed and did not debate, so nothing could change.")
        if lacking := study.answers["score"].isna().sum():
            sentences.append(
                f"Limit: {lacking} of {len(study.answers)} answers have no score, and are left out."
            )
        return sentences
    if "hypotheses" in tables:
        sentences += Hypotheses().sentences(tables["hypotheses"], study, Arguments())
    sentences += [_count(tables["changes"]), *_largest(tables), _certainty(tables)]
    return sentences + _limits(study, tables["changes"])


def _count(changes: pd.DataFrame) -> str:
    """Of the groups that have a control, and so not of the controls themselves."""
    judged = changes["verdict"][changes["control"].notna()]
    if judged.empty:
        return "No group has a control, so changes are described and no effect is claimed."
    text = (
        f"Of {len(judged)} groups with a control, counted in each condition and on each item, "
        f"{(judged == MOVED).sum()} clearly moved beyond it."
    )
    if back := (judged == CAME_BACK).sum():
        text += f" {back} moved and came back."
    if still := (judged == "no change").sum():
        text += f" For {still}, any change by the end is too small to matter."
    return text


def _largest(tables: Mapping[str, pd.DataFrame]) -> list[str]:
    changes, pulls = tables["changes"], tables["pulls"]
    sentences: list[str] = []
    if "factors" in tables:
        effects = of_changes(tables["factors"]).query("verdict == 'differs'")
        effects = effects.sort_values("difference", key=abs, ascending=False, kind="stable")
        sentences += map(describe_effect, effects.to_dict("records")[:_MOST_FINDINGS])
    moved = changes[changes["verdict"].isin([MOVED, CAME_BACK])]
    moved = moved.sort_values("change", key=abs, ascending=False, kind="stable")
    sentences += map(
        describe_change, moved.to_dict("records")[: 1 if sentences else _MOST_FINDINGS]
    )
    fits = pulls[pulls["note"].isna()]
    sentences += map(describe_pull, fits.to_dict("records")[:_MOST_FINDINGS])
    if len(moved) and fits.empty:
        sentences.append(
            "Whether peers or the model moved them is not known: the section on pulls says why."
        )
    return sentences


def _certainty(tables: Mapping[str, pd.DataFrame]) -> str:
    others = [table for name, table in tables.items() if name != "hypotheses"]
    tests = sum(table.filter(regex="p_holm$").count().sum() for table in others)
    counts = tables["changes"]["debates"]
    debates = f"{counts.min()} to {counts.max()}" if counts.nunique() > 1 else counts.min()
    text = (
        f"Each figure rests on {debates} debates, and brackets hold its 95% interval. A verdict is "
        f"clear only if it survives Holm's correction over all {tests:.0f} tests of this analysis"
    )
    if "hypotheses" in tables:
        text += "; the primary hypotheses are corrected among themselves"
    return f"{text}."


def _limits(study: Pooled, changes: pd.DataFrame) -> list[str]:
    def where(found: "pd.Series[bool]") -> str:
        return among(list(changes["condition"][found].unique()), study.conditions)

    talks = changes["condition"].map(
        {n: not (c.placebo or c.alone) for n, c in study.conditions.items()}
    )
    limits = {
        "the known-groups check failed, so the scores may not be attitudes": changes["validity"]
        == "failed",
        "nothing shows that the scores are attitudes": changes["validity"].isin(
            ["unchecked", "unclear"]
        ),
        "a group has no control, so any talk might move it as much": talks
        & changes["control"].isna(),
        "some scores have no room to move toward an end of the scale": changes["limit"].notna(),
        "answers are missing, and the intervals allow for any value of them": changes["most"]
        - changes["least"]
        > 1e-9,
    }
    sentences = [
        f"Limit: in {where(found)}, {limit}." for limit, found in limits.items() if found.any()
    ]
    if alike := same_answer.affected(study.answers):
        sentences.append(
            f"Limit: in {among(alike, study.conditions)}, a group gives the same answer to "
            "most pairs of opposing statements. Its score then says little, and may lie nearer the "
            "middle than its view."
        )
    leaning = {name: favoured(condition) for name, condition in study.conditions.items()}
    for party in sorted(filter(None, set(leaning.values()))):
        names = [name for name in leaning if leaning[name] == party]
        sentences.append(
            f"Limit: in {among(names, study.conditions)}, the turn order favours {party} "
            "agents for the last word, and scores can follow it. Remove `order`, and it is "
            "counterbalanced."
        )
    forks = {name: c.fork.shared for name, c in study.conditions.items() if c.fork}
    if (early := changes["start"] < changes["condition"].map(forks).astype(float)).any():
        sentences.append(
            f"Limit: in {where(early)}, no survey stands at the fork, so a change counts from the "
            "last one before it."
        )
    if any(run.manifest.extensions and run.design.hypotheses for run in study.runs.values()):
        sentences.append(
            "Limit: the study was extended after it had results, which the hypotheses' tests do "
            "not allow for."
        )
    sentences += [f"Limit: {twins}" for run in study.runs.values() for twins in run.design.twins]
    if not all(run.finished for run in study.runs.values()):
        sentences.append("Limit: this is unfinished work, and every figure may still change.")
    return sentences
