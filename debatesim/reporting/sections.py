"""Every table of a study, with its sentences."""

from debatesim.analysis.columns import with_levels
from debatesim.analysis.estimating import estimate_all
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.pooled import Pooled
from debatesim.reporting.findings import Findings, Section
from debatesim.reporting.opening import in_short
from debatesim.reporting.sentences import Sentences
from debatesim.support.errors import InputError


def findings(study: Pooled, asked: Arguments) -> Findings:
    if not 1e-6 <= asked.effect <= 1e6:
        raise InputError(f"`effect` must be a number of points above 0, not {asked.effect}.")
    tables, sentences, sections = estimate_all(study, asked), Sentences(study, asked), []
    for estimator, table in tables.items():
        said = (
            getattr(sentences, estimator.name)(table) if hasattr(sentences, estimator.name) else []
        )
        unshown = ["source", *["among"] * (estimator.name == "factors")]
        shown = with_levels(table.drop(columns=unshown, errors="ignore"), study.conditions)
        sections.append(Section(estimator.name, estimator.title, said, shown))
    opening = in_short(study, {estimator.name: table for estimator, table in tables.items()})
    sections.insert(0, Section("summary", "In short", opening))
    return Findings(sections, finished=all(run.finished for run in study.runs.values()))
