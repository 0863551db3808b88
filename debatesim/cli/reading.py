"""The commands that read a run's results."""

import logging
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import debatesim
from debatesim.cli.options import (
    AsJson,
    By,
    Humans,
    Plugins,
    RunFolder,
    RunFolders,
    load_plugins,
    say,
)
from debatesim.reporting.kinds import FigureKind
from debatesim.support.errors import InputError
from debatesim.support.terminal import WIDTH

log = logging.getLogger("debatesim")


def _pairs(flag: str, given: list[str] | None) -> dict[str, str]:
    pairs = [entry.rpartition("=") for entry in given or ()]
    if not all(name for name, _, _ in pairs):
        raise InputError(f"{flag} takes a name and a value with = between them.")
    return {name: value for name, _, value in pairs}


def analyze(
    runs: RunFolders,
    table: Annotated[str | None, Option(help="Print this table, with its sentences.")] = None,
    everything: Annotated[bool, Option("--all", help="Print every table.")] = False,
    json: AsJson = False,
    reference: Annotated[str | None, Option(help="The condition to contrast others with.")] = None,
    effect: Annotated[float, Option(help="The least change that matters, in points.")] = 0.5,
    humans: Humans = None,
    by: By = None,
) -> None:
    """Say what a study found, and how far to trust it."""
    if (table is not None) + everything + json > 1:
        raise InputError("Give only one of --table, --all and --json.")
    found = debatesim.analyze(*runs, reference=reference, effect=effect, humans=humans, by=by)
    if json:
        say(found.to_json())
    elif table is not None or everything:
        say(found.text(table))
    else:
        # The tables that an option asked for come first, in case the list is cut short.
        asked = ["split", "humans", "human_contrasts"]
        names = sorted((section.name for section in found.listed), key=lambda n: n not in asked)
        more = f"For more, add --all, or --table and one of: {', '.join(names)}."
        say(f"{found}\n\n{textwrap.fill(more, WIDTH, max_lines=2)}")


def explain(
    run: RunFolder,
    debate: Annotated[
        str, Option(metavar="ID", help="From the table 'moves', such as main/climate_change/3.")
    ],
    turn: Annotated[int | None, Option(help="The survey after this turn. [default: last]")] = None,
    seat: Annotated[int | None, Option(help="Only the agent in this seat.")] = None,
    json: AsJson = False,
    plugin: Plugins = None,
) -> None:
    """Say which remark of a debate moved each agent."""
    load_plugins(plugin)
    found = debatesim.explain(run, debate, turn=turn, seat=seat)
    say(found.to_json() if json else str(found))


def report(
    runs: RunFolders,
    out: Annotated[Path | None, Option(help="An .html file. [default: in the run folder]")] = None,
    humans: Humans = None,
    title: Annotated[str | None, Option(help="[default: names the topics]")] = None,
    paragraph: Annotated[
        bool, Option("--methods", help="Instead, print the methods text.")
    ] = False,
) -> None:
    """Write one self-contained web page."""
    if paragraph:
        if out or humans or title:
            raise InputError("--methods prints its text, and takes no other option.")
        say("\n\n".join(debatesim.open_run(run).methods() for run in runs))
        return
    say(str(debatesim.report(*runs, out=out, humans=humans, title=title)))


def plot(
    runs: RunFolders,
    out: Annotated[
        Path | None, Option(help="A .png, .svg or .pdf file. [default: in the run folder]")
    ] = None,
    humans: Humans = None,
    kind: Annotated[
        FigureKind,
        Option(help="What to draw."),
    ] = "trajectories",
    by: By = None,
    size: Annotated[tuple[float, float] | None, Option(help="Width and height in inches.")] = None,
    columns: Annotated[int | None, Option(help="Panels in a row.")] = None,
    axis: Annotated[
        tuple[float, float] | None, Option(help="The two ends of the axis of scores or effects.")
    ] = None,
    dpi: Annotated[int, Option(help="A PNG's dots an inch.")] = 300,
    conditions: Annotated[
        list[str] | None, Option("--condition", help="Only these conditions.")
    ] = None,
    topics: Annotated[list[str] | None, Option("--topic", help="Only these topics.")] = None,
    title: Annotated[str | None, Option(help="Above the figure.")] = None,
    caption: Annotated[str | None, Option(help="Below it, in place of the usual one.")] = None,
    labels: Annotated[
        list[str] | None, Option("--label", help="NAME=TEXT renames anything shown.")
    ] = None,
    colors: Annotated[list[str] | None, Option("--color", help="GROUP=COLOUR.")] = None,
) -> None:
    """Draw the attitude trajectories, their change, the effects, each agent's path, or doses."""
    opened = [debatesim.open_run(folder) for folder in runs]
    usual = kind if len(runs) == 1 or kind != "trajectories" else "comparison"
    out = out or opened[0].stored.path_for(f"{usual}.png")
    debatesim.plot(
        *opened,
        out=out,
        humans=humans,
        kind=kind,
        by=by,
        size=size,
        columns=columns,
        axis=axis,
        dpi=dpi,
        title=title,
        caption=caption,
        conditions=conditions or (),
        topics=topics or (),
        labels=_pairs("--label", labels),
        colors=_pairs("--color", colors),
    )
    say(str(out))


def show(
    run: RunFolder,
    condition: Annotated[str | None, Option(help="Only this condition.")] = None,
    topic: Annotated[str | None, Option(help="Only this topic.")] = None,
    repetition: Annotated[int | None, Option(help="Only this repetition.")] = None,
) -> None:
    """Print the transcripts with their scores."""
    from debatesim.reporting.transcripts import transcript
    from debatesim.storage.stored_run import StoredRun

    say(transcript(StoredRun(run), condition, topic, repetition))


def export(
    runs: RunFolders,
    table: Annotated[
        str, Option(help="scores, surveys, turns, links, summary, codebook, or one of analyze.")
    ] = "scores",
    format: Annotated[
        Literal["csv", "jsonl", "parquet", "xlsx", "md", "tex"] | None,
        Option(help="[default: as --out ends, or csv]"),
    ] = None,
    out: Annotated[Path | None, Option(help="A file. [default: standard output]")] = None,
    ids: Annotated[bool, Option("--ids", help="Join participants' ids to it.")] = False,
) -> None:
    """Write a tidy table."""
    from debatesim.reporting.export import encode
    from debatesim.reporting.run import save_table, table_of

    opened = [debatesim.open_run(folder) for folder in runs]
    for run in opened:
        if not run.finished:
            log.warning("%s is unfinished: %s.", run.folder, run.stored.progress)
    if out:
        save_table(opened, table, out, format, ids)
    elif not sys.stdout.isatty():
        sys.stdout.buffer.write(encode(table_of(opened, table, ids), format or "csv"))
    elif format in ("parquet", "xlsx"):
        raise InputError(f"{format} is not text. Name a file with --out.")
    else:
        say(encode(table_of(opened, table, ids), format or "csv").decode().rstrip("\n"))


def pack(
    run: RunFolder,
    out: Annotated[Path, Option(help="A new .zip file.")],
    respondents: Annotated[
        bool, Option("--respondents", help="Include a panel's ids, answers and columns.")
    ] = False,
) -> None:
    """Write one file from which a referee can rebuild the tables, or run it again."""
    say(str(debatesim.pack(run, out, respondents=respondents)))
