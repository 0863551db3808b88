"""The first sentences of an analysis: what was found, how sure it is, and what limits it."""

from collections.abc import Mapping

import pandas as pd

from debatesim.analysis import same_answer
from debatesim.analysis.last_word import favoured
from debatesim.analysis.pooled import Pooled
from debatesim.reporting import phrases
from debatesim.reporting.people import verdicts
from debatesim.reporting.phrases import Row

_MOST_FINDINGS = 3


def in_short(study: Pooled, tables: Mapping[str, pd.DataFrame]) -> list[str]:
    if "changes" not in tables:
        return ["There are no scores yet."]
    rows = {name: table.to_dict("records") for name, table in tables.items()}
    people = verdicts(tables["against_people"]) if "against_people" in tables else []
    if not any(condition.turns for condition in study.conditions.values()):
        lacking = study.answers["score"].isna()
        limit = f"Limit: {lacking.sum()} of {len(lacking)} answers have no score, and are left out."
        still = "Agents were surveyed and did not debate, so nothing could change."
        return [*people, still, *[limit] * bool(lacking.any())]
    return [*people, *_found(rows), _certainty(tables), *_limits(study, tables["changes"])]


def _found(rows: Mapping[str, list[Row]]) -> list[str]:
    sentences = [phrases.hypothesis(row) for row in rows.get("hypotheses", ())]
    moved = [row for row in rows["changes"] if row["verdict"] == "moved"]
    still = sum(row["verdict"] == "no change" for row in rows["changes"])
    sentences.append(
        f"Of {len(rows['changes'])} groups, counted in each condition and on each item, "
        f"{len(moved)} clearly moved, beyond their control if they have one."
        + f" For {still}, any change is too small to matter."
        * bool(still)
    )
    largest = sorted(moved, key=lambda row: -abs(row["change"]))[:_MOST_FINDINGS]
    effects = [row for row in rows.get("factors", [])[1::2] if row["verdict"] == "differs"]
    effects = sorted(effects, key=lambda row: -abs(row["difference"]))[:_MOST_FINDINGS]
    fits = [row for row in rows["pulls"] if pd.isna(row["note"])][:_MOST_FINDINGS]
    unknown = ["Whether peers or the model moved them is not known: the section on pulls says why."]
    return (
        sentences
        + [
            *map(phrases.effect, effects),
            *map(phrases.change, largest[: 1 if effects else None]),
            *map(phrases.pull, fits),
        ]
        + unknown * (bool(moved) and not fits)
    )


def _certainty(tables: Mapping[str, pd.DataFrame]) -> str:
    others = [table for name, table in tables.items() if name != "hypotheses"]
    tests = sum(table.filter(regex="p_holm$").count().sum() for table in others)
    counts = tables["changes"]["debates"]
    debates = f"{counts.min()}" + f" to {counts.max()}" * (counts.nunique() > 1)
    return (
        f"Each figure rests on {debates} debates, and brackets hold its 95% interval. A verdict is "
        f"clear only if it survives Holm's correction over all {tests:.0f} tests of this analysis"
        + (
            "; the primary hypotheses are corrected among themselves."
            if "hypotheses" in tables
            else "."
        )
    )


def _limits(study: Pooled, changes: pd.DataFrame) -> list[str]:
    def among(found: "pd.Series[bool]") -> str:
        return phrases.among(list(changes["condition"][found].unique()), study.conditions)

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
        f"Limit: in {among(found)}, {limit}." for limit, found in limits.items() if found.any()
    ]
    if alike := same_answer.affected(study.answers):
        sentences.append(
            f"Limit: in {phrases.among(alike, study.conditions)}, a group gives the same answer to "
            "most pairs of opposing statements. Its score then says little, and may lie nearer the "
            "middle than its view."
        )
    leaning = {name: favoured(condition) for name, condition in study.conditions.items()}
    for party in sorted(filter(None, set(leaning.values()))):
        names = [name for name in leaning if leaning[name] == party]
        sentences.append(
            f"Limit: in {phrases.among(names, study.conditions)}, the turn order favours {party} "
            "agents for the last word, and scores can follow it. Remove `order`, and it is "
            "counterbalanced."
        )
    if forked := [n for n, c in study.conditions.items() if c.fork and c.fork.shared]:
        sentences.append(
            f"Limit: in {phrases.among(forked, study.conditions)}, a change includes the turns "
            "before the fork. Only contrasts show what the fork did."
        )
    sentences += [f"Limit: {twins}" for run in study.runs.values() for twins in run._design.twins]
    if not all(run.finished for run in study.runs.values()):
        sentences.append("Limit: this is unfinished work, and every figure may still change.")
    return sentences
