"""The commands that run a study."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import debatesim
from debatesim.cli.options import (
    ModelName,
    Pilot,
    Plugins,
    Seed,
    Server,
    load_plugins,
    model_of,
    say,
)
from debatesim.support.errors import InputError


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
    load_plugins(plugin)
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
    load_plugins(plugin)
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


def preregister(
    experiment: Annotated[str, Argument(help="A YAML file.")],
    out: Annotated[Path, Option(help="A new .md file.")],
    model: ModelName = None,
    server: Server = None,
    pilot: Pilot = None,
    plugin: Plugins = None,
) -> None:
    """Write down the design, hypotheses and sample size before the run."""
    load_plugins(plugin)
    digest = debatesim.preregister(
        experiment, out, model=model_of(model, None, server), pilot=pilot
    )
    say(f"Wrote {out}. The design's digest is {digest}.")
