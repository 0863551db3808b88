"""What `run` prints when it is done."""

from debatesim.analysis.pooled import Pooled
from debatesim.analysis.tables import Tables
from debatesim.reporting.caveats import of_replies
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.summary import findings_of
from debatesim.support.terminal import printable


def overview(tables: Tables) -> str:
    run = tables.run
    notes = [note.text for note in of_replies.notes(tables)] + [f"{run.folder}: {run.progress}."]
    if starts := [start for start in run.manifest.environments if "prompt_tokens" in start]:
        read, written = (
            sum(int(start[kind]) for start in starts)
            for kind in ("prompt_tokens", "completion_tokens")
        )
        notes.append(f"Servers processed {read:,} prompt and {written:,} completion tokens.")
    screen = findings_of(Pooled([tables]), Arguments())
    return printable("\n".join([str(screen), "", *notes]))
