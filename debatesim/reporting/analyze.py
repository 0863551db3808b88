"""Every statistic of a study, with sentences that say what it shows."""

from pathlib import Path

from debatesim.inputs.waves import WavesLike
from debatesim.reporting.findings import Findings
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.run import Run, pooled
from debatesim.reporting.summary import findings_of


def analyze(
    *runs: Run | str | Path,
    reference: str | None = None,
    effect: float = 0.5,
    humans: WavesLike | None = None,
    by: str | None = None,
) -> Findings:
    """What a study found. It prints as its first screen, and holds every table.

    Each condition is contrasted with `reference`: by default the first condition with the same
    seating, or else the first of all. `effect` is the change, in points, that would
    matter: repetitions are planned for it, and anything surely smaller counts as no change.
    A hypothesis keeps its own margin. `humans` describes a before-and-after table of people. `by`
    is a column of a panel, to split the changes by.
    """
    return findings_of(pooled(runs), Arguments(reference, effect, humans, by))
