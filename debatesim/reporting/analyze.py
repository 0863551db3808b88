"""Every statistic of a study, with sentences that say what it shows."""

from pathlib import Path

from debatesim.analysis.estimating import estimate_all
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.pooled import Pooled
from debatesim.inputs.waves import WavesLike
from debatesim.reporting.findings import Findings, Section
from debatesim.reporting.opening import in_short
from debatesim.reporting.run import Run, open_run
from debatesim.reporting.sentences import Sentences
from debatesim.support.errors import InputError


def analyze(
    *runs: Run | str | Path,
    reference: str | None = None,
    effect: float = 0.5,
    humans: WavesLike | None = None,
) -> Findings:
    """Change, gaps, echo chambers, pulls, contrasts, missing answers and power.

    Each condition is contrasted with `reference`: by default the first condition with the same
    seating, or else the first of all. `effect` is the change, in points, that would
    matter: repetitions are planned for it, and anything surely smaller counts as no change.
    `humans` describes a before-and-after table of people.
    """
    return findings(Pooled([open_run(run) for run in runs]), Arguments(reference, effect, humans))


def findings(study: Pooled, asked: Arguments) -> Findings:
    if not 1e-6 <= asked.effect <= 1e6:
        raise InputError(f"`effect` must be a number of points above 0, not {asked.effect}.")
    tables, sentences, sections = estimate_all(study, asked), Sentences(study, asked), []
    for estimator, table in tables.items():
        said = (
            getattr(sentences, estimator.name)(table) if hasattr(sentences, estimator.name) else []
        )
        sections.append(
            Section(
                estimator.name, estimator.title, said, table.drop(columns="source", errors="ignore")
            )
        )
    opening = in_short(study, {estimator.name: table for estimator, table in tables.items()})
    sections.insert(0, Section("summary", "In short", opening))
    return Findings(sections, finished=all(run.finished for run in study.runs.values()))
