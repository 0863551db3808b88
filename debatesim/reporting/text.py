"""A run's summary in words, for a terminal."""

from collections import defaultdict
from collections.abc import Mapping

import pandas as pd

from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators import validity
from debatesim.analysis.estimators.fidelity import Fidelity
from debatesim.analysis.means import summary
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.design.experiment import Condition
from debatesim.reporting.findings import as_table, interval
from debatesim.reporting.methods import redraw_sentences
from debatesim.reporting.phrases import among
from debatesim.support.terminal import printable
from debatesim.survey import METHODS, off_the_options
from debatesim.survey.balanced import SAME_ANSWER

_MEANING = {
    "failed": "FAILED. This model and survey method do not tell the personas apart, so do not "
    "read its trajectories as attitudes",
    "unclear": "unclear. The gap is within noise, so nothing here shows that the scores measure "
    "attitudes; add repetitions, or run an audit",
    "unchecked": "unchecked, because the two groups did not both answer",
    "passed": "passed",
}

_JUDGE_PASSES = 0.9


def summary_text(run: Tables) -> str:
    study = Pooled([run])
    table = summary(study)
    parts = [f"{run.folder}: {run._progress}."]
    if used := _server_tokens(run):
        parts[0] += f" Servers processed {used[0]:,} prompt and {used[1]:,} completion tokens."
    judged = Fidelity().table(study, Arguments())
    sides = fidelity_sentences(judged) if judged["on_side"].notna().any() else []
    if len(table):
        parts += [
            as_table(table),
            "\n".join(
                check_sentences(validity.checks(study), study.conditions)
                + sides
                + aids(run)
                + cautions(run)
            ),
        ]
    return printable("\n\n".join(parts))


def _server_tokens(run: Tables) -> list[int]:
    starts = [start for start in run._manifest.environments if "prompt_tokens" in start]
    kinds = ("prompt_tokens", "completion_tokens") if starts else ()
    return [sum(int(start[kind]) for start in starts) for kind in kinds]


def check_sentences(checks: pd.DataFrame, conditions: Mapping[str, Condition]) -> list[str]:
    if (checks["verdict"] == "unchecked").all():
        return [
            "Known-groups check: not possible. It needs an item with 'known_groups', and answers "
            "from both groups on one model. Nothing here shows that the scores measure attitudes."
        ]
    lines = []
    # Conditions that share their personas and first survey have one and the same result.
    same = ["model", "method", "topic", "item", "gap", "verdict"]
    for _, alike in checks.round(4).groupby(same, sort=False, dropna=False):
        check = alike.iloc[0]
        on = f" on {check['model']}" if checks["model"].nunique() > 1 else ""
        on += (
            f" in {among(list(alike['condition']), conditions)}"
            if checks["condition"].nunique() > 1
            else ""
        )
        lines.append(
            f"Known-groups check, {check['topic']} ({check['item']}, {check['method']}){on}: at "
            f"turn 0, {check['higher']} minus {check['lower']} is "
            f"{interval(check['gap'], check['low'], check['high'])}: {_MEANING[check['verdict']]}."
        )
    return lines


def fidelity_sentences(table: pd.DataFrame) -> list[str]:
    if table["on_side"].isna().all():
        return [
            "No reply's side was judged. A finished run judges them, unless 'judge' is false, on "
            "items with 'known_groups' and either 'pairs' or a 'claim'. With a panel, or in "
            "another language than English, it must name its judge."
        ]
    first = table[table["reply"] == "first"].assign(own=table["on_side"] * table["replies"])
    counts = first.groupby("group")[["own", "replies"]].sum().itertuples()
    shares = ", ".join(f"{group} {own:.0f} of {count}" for group, own, count in counts)
    sentences = [f"First replies on their persona's side, model-labelled by a judge: {shares}."]
    if (engaged := first.groupby("group")["engagement"].mean().dropna()).size:
        shares = ", ".join(f"{group} {share:.0%}" for group, share in engaged.items())
        sentences.append(f"Replies that answer the last speaker, by their words: {shares}.")
    misread = first[first["judge_check"] < _JUDGE_PASSES]
    if places := ", ".join((misread["group"] + " on " + misread["topic"]).unique()):
        sentences.append(
            f"Warning: the judge puts over {1 - _JUDGE_PASSES:.0%} of the personas' own stated "
            f"views on the wrong side, so it will misread replies too: {places}. Read them."
        )
    return sentences


def cautions(run: Tables) -> list[str]:
    turns, surveys = run._turns, run._surveys
    counts = {
        "replies were empty after every retry": (turns["status"] == "empty").sum(),
        "turns were passed": (turns["status"] == "passed").sum(),
        "answers have no score, because the server's list of likely tokens left options out; "
        "consider the method 'generate'": (surveys["status"] == "options_missing").sum(),
        "answers have no score, because the agent gave one answer to both sides of every pair": (
            surveys["status"] == SAME_ANSWER
        ).sum(),
        "answers have no score, because the options held almost none of the probability": (
            surveys["status"] == "off_options"
        ).sum(),
        "replies reached 'reply_tokens' and were cut short": (turns["status"] == "cut_off").sum(),
        "replies copy a sentence of an earlier one": turns["copies"].count(),
        "prompts lost their oldest turns to fit the context window": sum(
            (table["dropped_turns"] > 0).sum() for table in (turns, surveys)
        ),
        "answers put over 90% of their probability outside the options": off_the_options(
            surveys
        ).sum(),
    }
    for name, method in METHODS.items():
        counts |= method.doubts(surveys[surveys["method"] == name])
    notes = [f"{count} of the {what}." for what, count in counts.items() if count]
    for kind, table in (("replies", turns), ("answers", surveys)):
        if (refused := (table["status"] == "refused").groupby(table["group"]).sum()).any():
            counted = ", ".join(f"{group} {count}" for group, count in refused.items())
            notes.append(f"{refused.sum()} of the {kind} were refused: {counted}.")
    notes += [
        f'The model wrote the opposite of "{p}": "{o}"' for p, o in run._design.opposites.items()
    ]
    return [f"Note: {note}" for note in notes + run._design.foreign_bases]


def aids(run: Tables) -> list[str]:
    """What shaped the replies, beside the personas."""
    aided = defaultdict(list)
    for name, condition in run._design.conditions.items():
        if groups := sorted({seat.group for seat in condition.agents if seat.option("role")}):
            aided[" and ".join(groups)].append(name)
    sentences = [
        f"In {among(names, run._design.conditions)}, {who} agents have a role aid: a reminder."
        for who, names in aided.items()
    ]
    return sentences + redraw_sentences(run)
