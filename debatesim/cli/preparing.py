"""The commands that prepare personas and models."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Option

import debatesim
from debatesim.cli.options import (
    AsJson,
    Dtype,
    Language,
    ModelName,
    Personas,
    RunFolder,
    Seed,
    Server,
    model_of,
    say,
)
from debatesim.support.errors import InputError

log = logging.getLogger("debatesim")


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


def fit_belief(
    run: RunFolder,
    people: Annotated[
        Path | None, Option(help="Real readers of its messages: a table of message and score.")
    ] = None,
) -> None:
    """Fit the rule of belief agents to your own people."""
    fitted = debatesim.fit_belief(run, people=people)
    say(f"role: {{belief: {{{', '.join(f'{key}: {value:g}' for key, value in fitted.items())}}}}}")
