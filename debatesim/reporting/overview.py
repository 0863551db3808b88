"""What `run` prints when it is done, and what a notebook shows for a run."""

from debatesim.analysis.cautions import aids, cautions
from debatesim.analysis.estimator import Arguments
from debatesim.analysis.estimators import validity
from debatesim.analysis.estimators.fidelity import Fidelity
from debatesim.analysis.means import summary
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.reporting.formatting import as_table
from debatesim.support.terminal import printable


def overview(tables: Tables) -> str:
    run, table = tables.run, summary(Pooled([tables]))
    parts = [f"{run.folder}: {run.progress}."]
    if starts := [start for start in run.manifest.environments if "prompt_tokens" in start]:
        read, written = (
            sum(int(start[kind]) for start in starts)
            for kind in ("prompt_tokens", "completion_tokens")
        )
        parts[0] += f" Servers processed {read:,} prompt and {written:,} completion tokens."
    if len(table):
        parts += [as_table(table), "\n".join(notes(tables))]
    return printable("\n\n".join(parts))


def notes(tables: Tables) -> list[str]:
    """Whether to trust the run's scores and replies."""
    study = Pooled([tables])
    sentences = validity.check_sentences(validity.checks(study), study.conditions)
    if tables.run.sides:
        judged = Fidelity().table(study, Arguments())
        sentences += Fidelity().sentences(judged, study, Arguments())
    return sentences + aids(tables) + cautions(tables)
