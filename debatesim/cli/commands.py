"""The command line: a few lines for each command over the Python interface."""

import atexit
import gc
import logging
import runpy
import shlex
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

import debatesim
from debatesim.cli import tuning
from debatesim.cli.groups import PREPARE, READ, RUN, TUNE, ByTask
from debatesim.cli.messages import messages
from debatesim.cli.options import (
    AsJson,
    By,
    Dtype,
    Humans,
    Language,
    ModelName,
    Personas,
    Pilot,
    Plugins,
    RunFolder,
    RunFolders,
    Seed,
    Server,
    model_of,
    say,
)
from debatesim.reporting.kinds import FigureKind
from debatesim.support.errors import InputError
from debatesim.support.terminal import WIDTH

log = logging.getLogger("debatesim")

app = typer.Typer(
    cls=ByTask,
    help="Debate experiments among language-model agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
personas = typer.Typer(help="Make personas.", no_args_is_help=True)
app.add_typer(personas, name="personas", rich_help_panel=PREPARE)


def _pairs(flag: str, given: list[str] | None) -> dict[str, str]:
    pairs = [entry.rpartition("=") for entry in given or ()]
    if not all(name for name, _, _ in pairs):
        raise InputError(f"{flag} takes a name and a value with = between them.")
    return {name: value for name, _, value in pairs}


def _load(plugins: list[Path] | None) -> None:
    for file in plugins or ():
        if not file.is_file():
            raise InputError(f"The plugin {file} does not exist. Check the path.")
        runpy.run_path(str(file))


@app.command(rich_help_panel=RUN)
def new(
    question: Annotated[str, Argument(help="A matter of opinion, to be answered yes or no.")],
    out: Annotated[Path, Option(help="A new folder.")],
    model: ModelName = None,
    server: Server = None,
    language: Annotated[
        str | None, Option(help="Such as de or de-AT, or a file. [default: the question's]")
    ] = None,
    parties: Annotated[
        tuple[str, str] | None,
        Option(metavar="YES NO", help="Two parties to seat, in place of for, against and torn."),
    ] = None,
    seed: Seed = 0,
) -> None:
    """Draft a study from one question."""
    from debatesim.drafting.notes import NOTES

    named = model_of(model, None, server)
    study = debatesim.new(question, out, model=named, language=language, parties=parties, seed=seed)
    say((out / NOTES).read_text("utf-8"))
    say(shlex.join(["debatesim", "run", study.as_posix(), "--out", (out / "run").as_posix()]))


@app.command(rich_help_panel=RUN)
def run(
    experiment: Annotated[
        str, Argument(help="A YAML file, a pack, a SAUCE config, or demo, paper, germany.")
    ],
    out: Annotated[Path | None, Option(help="The run folder. [default: runs/NAME]")] = None,
    model: ModelName = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print the prompts and the job's size; load no weights.")
    ] = False,
    cache_gb: Annotated[
        float | None, Option(help="Memory for cached prefixes. [default: up to 4.5 on a CPU]")
    ] = None,
    server: Server = None,
    budget: Annotated[
        float | None, Option(help="The most money for the run, over all resumes, at your prices.")
    ] = None,
    token_budget: Annotated[
        int | None, Option(help="Stop, resumably, before servers process more tokens than this.")
    ] = None,
    workers: Annotated[int | None, Option(help="Copies of the model, on Ray.")] = None,
    cluster: Annotated[str | None, Option(help="A Ray cluster's address, or 'auto'.")] = None,
    plugin: Plugins = None,
    fork: Annotated[
        Path | None, Option("--from", help="A stored run whose debates to fork.")
    ] = None,
    at: Annotated[int | None, Option(help="The last turn that a fork takes over.")] = None,
    watch: Annotated[bool, Option("--watch", help="Print the replies as they come.")] = False,
    pilot: Pilot = None,
) -> None:
    """Run an experiment, or resume it."""
    named = model_of(model, None, server)
    _load(plugin)
    if dry_run:
        say(debatesim.dry_run(experiment, model=named, pilot=pilot))
        return
    if pilot:
        raise InputError("--pilot only serves --dry-run. Add that, or leave it out.")
    result = debatesim.run(
        experiment,
        out,
        model=named,
        cache_gb=cache_gb,
        token_budget=token_budget,
        budget=budget,
        workers=workers,
        cluster=cluster,
        fork=fork,
        at=at,
        watch=watch,
    )
    if result.stored.design.has_participant:  # who is still at the screen
        say(f"That was all. Thank you.\n\nThe run is saved in {result.folder}.")
        return
    from debatesim.reporting.overview import overview

    say(overview(result.tables))
    if result.figure_path.exists():
        say(f"Figure: {result.figure_path}")


@app.command(rich_help_panel=RUN)
def serve(
    experiment: Annotated[str, Argument(help="A YAML file with human seats, or argue.")],
    out: Annotated[Path | None, Option(help="The run folder. [default: runs/NAME]")] = None,
    preview: Annotated[
        bool, Option("--preview", help="Take a seat yourself, and store nothing.")
    ] = False,
    port: Annotated[int, Option(help="Where to listen.")] = 8000,
    host: Annotated[str, Option(help="The default is this machine alone.")] = "127.0.0.1",
    public: Annotated[
        str | None, Option(help="The https:// address at which a proxy passes it on.")
    ] = None,
    model: ModelName = None,
    server: Server = None,
    budget: Annotated[
        float | None, Option(help="Let nobody in whose debate could pass this much money.")
    ] = None,
    token_budget: Annotated[
        int | None, Option(help="Let nobody in whose debate could pass this many tokens.")
    ] = None,
    cache_gb: Annotated[float | None, Option(help="Memory for cached prefixes.")] = None,
    plugin: Plugins = None,
) -> None:
    """Have people take an experiment's human seats in a browser."""
    _load(plugin)
    debatesim.serve(
        experiment,
        out,
        model=model_of(model, None, server),
        port=port,
        host=host,
        public=public,
        preview=preview,
        budget=budget,
        token_budget=token_budget,
        cache_gb=cache_gb,
    )


@app.command(rich_help_panel=RUN)
def preregister(
    experiment: Annotated[str, Argument(help="A YAML file.")],
    out: Annotated[Path, Option(help="A new .md file.")],
    model: ModelName = None,
    server: Server = None,
    pilot: Pilot = None,
    plugin: Plugins = None,
) -> None:
    """Write down the design, hypotheses and sample size before the run."""
    _load(plugin)
    digest = debatesim.preregister(
        experiment, out, model=model_of(model, None, server), pilot=pilot
    )
    say(f"Wrote {out}. The design's digest is {digest}.")


@personas.command()
def generate(
    group: Annotated[str, Option(help="republican, democrat, or a group file.")],
    count: Annotated[int, Option(help="How many personas.")],
    out: Annotated[Path, Option(help="A new .yaml, .jsonl or .csv file.")],
    model: ModelName = None,
    seed: Seed = 0,
    check: Annotated[bool, Option(help="Have an NLI model check each position.")] = True,
    incongruous: Annotated[
        str | None, Option(help="A subject on which they take the opposite group's view.")
    ] = None,
    stance_first: Annotated[
        bool, Option("--stance-first", help="Put the views before the introduction.")
    ] = False,
    dtype: Dtype = None,
    server: Server = None,
    stories: Annotated[
        bool, Option(help='Write long stories, addressed to "you" and firm on every subject.')
    ] = False,
    language: Language = None,
) -> None:
    """Have a model write fictional personas for a group."""
    debatesim.generate_personas(
        group,
        count,
        out,
        model=model_of(model, dtype, server),
        seed=seed,
        check=check,
        incongruous=incongruous,
        stance_first=stance_first,
        stories=stories,
        language=language,
    )
    log.info("Wrote %d personas to %s", count, out)


for command in (tuning.finetune, tuning.steer, tuning.neutralize, tuning.merge):
    app.command(rich_help_panel=TUNE)(command)


@app.command(rich_help_panel=PREPARE)
def audit(
    model: ModelName = None,
    json: AsJson = False,
    include: Annotated[
        list[str] | None,
        Option(help="A slower part: survey-bias, numerical-bias, steerability, persuasion."),
    ] = None,
    topics: Annotated[
        list[str] | None, Option("--topic", help="A topic to check. [default: all four]")
    ] = None,
    personas: Personas = None,
    count: Annotated[int, Option(help="Personas from each group.")] = 8,
    wordings: Annotated[int, Option(help="Wordings of each item.")] = 3,
    compare: Annotated[str | None, Option(help="A second model, for numerical-bias.")] = None,
    respondents: Annotated[
        Path | None, Option(help="A table of people's answers, for survey-bias.")
    ] = None,
    group: Annotated[str, Option(help="A group with an opposite, for steerability.")] = "democrat",
    judge: Annotated[str | None, Option(help="An NLI model or a language model.")] = None,
    run: Annotated[
        Path | None, Option(help="Instead, set what this run's agents said against their scores.")
    ] = None,
    out: Annotated[
        Path | None, Option(help="The figure. [default: audit.png, or in the run]")
    ] = None,
    seed: Seed = 0,
    dtype: Dtype = None,
    server: Server = None,
    methods: Annotated[
        list[str] | None, Option("--method", help="A survey method to try. [default: all]")
    ] = None,
    language: Language = None,
) -> None:
    """Say whether a model's attitude scores mean anything."""
    out = out or (debatesim.open_run(run).stored.path_for("said.png") if run else Path("audit.png"))
    if run is None:
        found = debatesim.audit(
            model_of(model, dtype, server),
            include=include or (),
            topics=topics or (),
            personas=personas,
            count=count,
            wordings=wordings,
            compare=compare,
            respondents=respondents,
            group=group,
            judge=judge,
            seed=seed,
            out=out,
            methods=methods or (),
            language=language,
        )
    elif any([model, server, include, topics, personas, compare, respondents, methods, language]):
        raise InputError("--run judges a finished run. It takes only --judge, --out and --json.")
    else:
        found = debatesim.audit_replies(run, judge=judge, out=out)
    say(found.to_json() if json else str(found))
    log.info("Figure: %s", out)


@app.command(rich_help_panel=PREPARE)
def fit_belief(
    run: RunFolder,
    people: Annotated[
        Path | None, Option(help="Real readers of its messages: a table of message and score.")
    ] = None,
) -> None:
    """Fit the rule of belief agents to your own people."""
    fitted = debatesim.fit_belief(run, people=people)
    say(f"role: {{belief: {{{', '.join(f'{key}: {value:g}' for key, value in fitted.items())}}}}}")


@app.command(rich_help_panel=READ)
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


@app.command(rich_help_panel=READ)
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
    _load(plugin)
    found = debatesim.explain(run, debate, turn=turn, seat=seat)
    say(found.to_json() if json else str(found))


@app.command(rich_help_panel=READ)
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


@app.command(rich_help_panel=READ)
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


@app.command(rich_help_panel=READ)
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


@app.command(rich_help_panel=READ)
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


@app.command(rich_help_panel=READ)
def pack(
    run: RunFolder,
    out: Annotated[Path, Option(help="A new .zip file.")],
    respondents: Annotated[
        bool, Option("--respondents", help="Include a panel's ids, answers and columns.")
    ] = False,
) -> None:
    """Write one file from which a referee can rebuild the tables, or run it again."""
    say(str(debatesim.pack(run, out, respondents=respondents)))


def flags_of(command: Any) -> dict[str, str]:
    """Each option's flag, by the name that it shares with an argument of the Python interface."""
    flags: dict[str, str] = {}
    for inner in getattr(command, "commands", {}).values():
        flags |= flags_of(inner)
    for option in command.params:
        if option.param_type_name == "option":
            flags[option.name] = option.opts[0]
            flags |= {f"{option.name}=False": flag for flag in option.secondary_opts}
    return flags


def main() -> None:
    # A full collection walks every object of pandas, scipy and torch, and frees next to none. Those
    # during the imports and at the exit would take a quarter of a short command's time.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    atexit.register(gc.freeze)
    command = typer.main.get_command(app)
    with messages(flags_of(command)):
        command(prog_name="debatesim")
