"""Every statistic of a study, with sentences that say what it shows."""

from pathlib import Path
from typing import Any

import pandas as pd

from debatesim.analysis import movement, people
from debatesim.analysis.findings import Findings, Section, interval
from debatesim.analysis.movement import ALPHA
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.pull import ENDS, PULLS, pulls
from debatesim.analysis.run import Run, open_run
from debatesim.analysis.text import cautions, check_sentences
from debatesim.errors import InputError
from debatesim.inputs.humans import HumansLike

_MOST_SENTENCES = 12
Row = dict[Any, Any]


def analyze(
    *runs: Run | str | Path,
    reference: str | None = None,
    effect: float = 0.5,
    humans: HumansLike | None = None,
) -> Findings:
    """Change, gaps, echo chambers, pulls, contrasts, missing answers and power.

    Each condition is contrasted with `reference`: by default the first condition with the same
    seating, or else the first of all. `effect` is the change, in points, to plan repetitions
    for. `humans` describes a before-and-after table of people.
    """
    return findings(Pooled([open_run(run) for run in runs]), reference, effect, humans)


def findings(
    study: Pooled, reference: str | None, effect: float, humans: HumansLike | None
) -> Findings:
    if not 1e-6 <= effect <= 1e6:
        raise InputError(f"--effect must be a number of points above 0, not {effect}.")
    runs = study.runs.values()
    status = [f"{run.folder.name}: {run._progress}." for run in runs]
    finished = all(run.finished for run in runs)
    if not finished:
        status.append("This is unfinished work: every figure below may still change.")
    notes = [note for run in runs for note in cautions(run)]
    checks = study.checks
    sections = [
        Section(
            "validity",
            "Can the scores be trusted?",
            status + check_sentences(checks) + notes,
            checks,
        )
    ]
    if study.answers["score"].notna().any():
        sections += [
            _changes(study),
            _gaps(study),
            _echoes(study),
            _pulls(study),
            _contrasts(study, reference),
            _references(study),
            *([_humans(study, humans)] if humans else []),
            _power(study, effect),
        ]
    return Findings([*sections, _missing(study)], finished=finished)


def _where(row: Row) -> str:
    return f"In {row['condition']}, on {row['topic']} ({row['item']}),"


def _clear(table: pd.DataFrame, say: Any, otherwise: str) -> list[str]:
    """A sentence for each row that survives the correction for many comparisons."""
    rows = [row for row in table.to_dict("records") if row["p_holm"] < ALPHA]
    more = len(rows) - _MOST_SENTENCES
    rest = [f"{more} more are in the table."] if more > 0 else []
    return [say(row) for row in rows[:_MOST_SENTENCES]] + rest or [otherwise]


def _moved(row: Row) -> str:
    change = interval(row["change"], row["low"], row["high"])
    return f"went from {row['before']:.2f} to {row['after']:.2f}: {change}"


def _changes(study: Pooled) -> Section:
    def say(row: Row) -> str:
        share = row["first_cycle_share"]
        early: str = "" if pd.isna(share) else f", {share:.0%} of it in the first cycle"
        return f"{_where(row)} {row['group']} agents {_moved(row)}{early}."

    table = movement.group_changes(study)
    sentences = _clear(table, say, "No group's change is clear after Holm's correction.")
    return Section("changes", "Change in each group", sentences, table)


def _gaps(study: Pooled) -> Section:
    table = movement.gaps(study)
    none = "No gap clearly changed." if len(table) else "No condition seats two groups."
    sentences = _clear(table, lambda r: f"{_where(r)} the gap {r['gap']} {_moved(r)}.", none)
    return Section("gaps", "The gap between groups", sentences, table)


def _echoes(study: Pooled) -> Section:
    table = movement.echo_chambers(study)
    none = "Every verdict is unclear." if len(table) else "No condition seats one group twice."
    sentences = _clear(table, lambda r: f"{_where(r)} {r['group']} agents: {r['verdict']}.", none)
    return Section("echo_chambers", "Like-minded debates", sentences, table)


def _pulls(study: Pooled) -> Section:
    table = pulls(study)
    sentences = ["A pull is the share of a distance that an agent closes in one cycle."]
    for row in table.to_dict("records"):
        on = f" on {row['model']}" if table["model"].nunique() > 1 else ""
        on += f" by {row['method']}" if table["method"].nunique() > 1 else ""
        found = [
            f"{pull.replace('_', ' ')} {interval(*(row[pull + end] for end in ENDS))}"
            for pull in PULLS
            if pd.notna(row[pull])
        ]
        result = f"{', '.join(found)}." if found else row["note"]
        sentences.append(f"{row['topic']} ({row['item']}){on}: {result}")
    return Section(
        "pulls", "Persuasion, or the model's pull?", sentences, table.drop(columns="note")
    )


def _contrasts(study: Pooled, reference: str | None) -> Section:
    def say(row: Row) -> str:
        what = "final score" if row["outcome"] == "after" else "change"
        size = interval(row["difference"], row["low"], row["high"])
        return f"{_where(row)} the {row['group']} agents' {what} is {size} from {row['minus']}."

    table = movement.contrasts(study, reference)
    none = "No contrast is clear after Holm's correction." if len(table) else "Nothing to contrast."
    return Section("contrasts", "Contrasts between conditions", _clear(table, say, none), table)


def _references(study: Pooled) -> Section:
    table = people.references(study)
    if table.empty:
        return Section(
            "references", "People and agents", ["The topics have no figures for people."]
        )
    sentences = [f"Source: {source}." for source in table["source"].unique()]
    if (table["measure"] == "top_percent").any():
        sentences.append(
            "top_percent is the percentage of people who chose the highest option, and the agents' "
            "probability of theirs at turn 0. Wordings may differ. A rating has no such option."
        )
    return Section("references", "People and agents", sentences, table.drop(columns="source"))


def _humans(study: Pooled, humans: HumansLike) -> Section:
    table = people.human_changes(study, humans)
    sentences = [f"Among people, {row['group']} {_moved(row)}." for row in table.to_dict("records")]
    return Section("humans", "Your survey of people", sentences, table)


def _power(study: Pooled, effect: float) -> Section:
    sentence = (
        f"Repetitions needed to detect a change of {effect:g} points, with 80% power at the 5% "
        "level, if the spread between debates is as it was here."
    )
    return Section(
        "power", "Repetitions needed", [sentence], movement.repetitions_needed(study, effect)
    )


def _missing(study: Pooled) -> Section:
    table = movement.missing(study)
    lost = table["missing"].sum()
    sentence = f"{lost} of {len(study.answers)} scores are missing."
    if lost:
        sentence += " If one group or turn has most of them, its mean may be biased."
    return Section("missing", "Missing answers", [sentence], table)
