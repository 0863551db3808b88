"""One HTML file with the findings, figures, transcripts and methods. It needs no network."""

import logging
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd
from matplotlib.colors import to_hex

from debatesim.analysis.pooled import Pooled
from debatesim.inputs.waves import WavesLike
from debatesim.reporting.findings import Findings, Section
from debatesim.reporting.methods import paragraphs
from debatesim.reporting.page.debates import debates_of, largest_moves
from debatesim.reporting.page.panels import charts_of, leading
from debatesim.reporting.page.settings import settings_of
from debatesim.reporting.page.tables import copied, saved, shown
from debatesim.reporting.results.against_people import FEWEST, AgainstPeople, rests_on_few
from debatesim.reporting.results.fidelity import READ_THOSE
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.run import Run, open_run, pooled
from debatesim.reporting.summary import findings_of
from debatesim.support.disk import write_whole
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

_DETAILS = 3  # more would push what was run off the first screen
# The sections that say how far to trust the results, and so follow them.
_CHECKS = ["limits", "validity", "fidelity", "reliability", "references", "power"]
_CHECKS += ["missing", "refusals"]


def report(
    *runs: Run | str | Path,
    out: str | Path | None = None,
    humans: WavesLike | None = None,
    title: str | None = None,
) -> Path:
    """Write the report, by default to report.html in the first run's folder. Returns its path.

    Without a `title`, it is named after its topics.
    """
    opened = [open_run(run) for run in runs]
    study = pooled(opened)
    path = Path(out or opened[0].stored.path_for("report.html"))
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: a report is a web page. End its name in .html.")
    found = findings_of(study, Arguments(humans=humans))
    private = any(run.manifest.scores_are_answers for run in study.runs.values())
    compared = [own.table for own in found.sections if own.name == AgainstPeople.name]
    if any(len(table) and rests_on_few(table) for table in compared):
        log.warning(
            "Some of the report's figures are of fewer than %d respondents, and can give away "
            "their answers. A pack without `respondents` has a report that leaves them out.",
            FEWEST,
        )
        private = True
    write_whole(path, page_of(study, found, humans, title), private)
    return path


def page_of(
    study: Pooled, found: Findings, humans: WavesLike | None = None, title: str | None = None
) -> str:
    screen = found.screen
    assert screen
    tables = {section.name: section.table for section in found.sections if len(section.table)}
    moves = tables.get("moves", pd.DataFrame()).to_dict("records")
    details = screen.figures(_DETAILS)
    charts = charts_of(study, tables, humans)
    lead = leading(charts[0].all, [*details, screen.finding]) if charts else []
    said = " ".join([screen.finding, *details, *screen.trust])
    listed = [section for section in found.listed if section.name != "moves"]
    sections = [own for section in listed if (own := _section(section, said))]
    styles = charts[0].styles if charts else {}
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("debatesim.reporting", "page"), autoescape=True
    )
    return pages.get_template("report.html").render(
        title=title or screen.title,
        finished=found["finished"],
        screen=screen,
        details=details,
        read_those=READ_THOSE,
        charts=charts,
        lead=lead,
        others=[(c, rest) for c in charts if (rest := [p for p in c.all if p not in lead])],
        moves=largest_moves(study, moves),
        results=[section for section in sections if section["name"] not in _CHECKS],
        checks=[section for section in sections if section["name"] in _CHECKS],
        data={
            **debates_of(study, moves),
            "tables": {
                own.name: {"copied": copied(own.shown), "saved": saved(own.table)}
                for own in listed
                if len(own.shown)
            },
            "colors": [(group, to_hex(style["color"])) for group, style in styles.items()],
        },
        people=study.has_people,
        respondents=any(run.manifest.narratives for run in study.runs.values()),
        methods={
            prefix: (paragraphs(own), settings_of(own.run)) for prefix, own in study.tables.items()
        },
    )


def _section(section: Section, said: str) -> dict[str, Any] | None:
    """Without what the first screen has `said`. None if that leaves nothing."""
    sentences = [sentence for sentence in section.sentences if sentence not in said]
    if not (sentences or len(section.shown)):
        return None
    table = shown(section.shown) if len(section.shown) else None
    return {"name": section.name, "title": section.title, "sentences": sentences, "table": table}
