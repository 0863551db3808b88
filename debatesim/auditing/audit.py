"""An audit from start to verdict."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from debatesim import seeds
from debatesim.backends.base import Backend
from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.errors import InputError, suggest
from debatesim.inputs import builtin
from debatesim.inputs.files import Document
from debatesim.inputs.models import Model, ModelLike, read_model
from debatesim.inputs.personas import DEFAULT_GROUP, Persona, available_personas, read_personas
from debatesim.inputs.respondents import read_respondents
from debatesim.inputs.schema import Schema, repeated, validate
from debatesim.inputs.topics import Topic, read_topic

if TYPE_CHECKING:
    from debatesim.analysis.findings import Findings

PARTS = ("survey-bias", "numerical-bias", "steerability")


class _Sizes(Schema):
    count: Annotated[int, Field(ge=2)]
    wordings: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0, lt=2**32)]


def audit(
    model: ModelLike | None = None,
    *,
    include: Sequence[str] = (),
    topics: Sequence[str | Path] = (),
    personas: str | Path | None = None,
    count: int = 8,
    wordings: int = 3,
    compare: ModelLike | None = None,
    respondents: str | Path | None = None,
    group: str | Path = "democrat",
    judge: ModelLike | None = None,
    seed: int = 0,
    out: str | Path | None = None,
) -> "Findings":
    """Say whether a model's scores tell known groups apart, and by which survey method.

    `include` adds slower parts: "survey-bias" (with `respondents`, a table of people),
    "numerical-bias" (beside the model `compare`, by default an adapter's base) and
    "steerability" (for `group` and its opposite, read by `judge`). `out` saves the figure,
    and lets an interrupted call resume. The result has the facts "fit" and "recommended_method".
    """
    validate(_Sizes, Document("audit", {"count": count, "wordings": wordings, "seed": seed}))
    include = [include] if isinstance(include, str) else include
    for part in include:
        if part not in PARTS:
            raise InputError(f"An audit has no part '{part}'. {suggest(part, PARTS)}")
    options = {"respondents": respondents, "compare": compare, "judge": judge}
    for part, (option, given) in zip(PARTS, options.items(), strict=True):
        if given and part not in include:
            raise InputError(f"--{option} only has an effect with --include {part}. Add that.")
    named = read_model(model)
    other = read_model(compare, named) if compare else named.model_copy(update={"adapter": None})
    chosen = [read_topic(builtin.locate("topic", t)) for t in topics or builtin.shipped("topic")]
    people, default = _personas(chosen, personas, count, seed)

    from debatesim.analysis.figures import check_name, save
    from debatesim.analysis.findings import Findings
    from debatesim.auditing import figure, known_groups, numerical_bias, steerability, survey_bias
    from debatesim.auditing.panel import Panel

    check_name(out)
    panel = Panel(chosen, people, default)
    worded = {name: item for name, (_, item) in survey_bias.columns(panel).items()}
    if "survey-bias" in include and not worded:
        raise InputError("survey-bias needs an item with 'labels'. Add some to a topic.")
    table = read_respondents(Path(respondents), worded) if respondents else None
    disputes = steerability.disputes(group) if "steerability" in include else []
    pool = Pool()
    pool.pin(other)  # a wrong name should not wait for the first model's work
    for part in include:
        for asked in (named, other) if part == "numerical-bias" else (named,):
            pool.require(asked, "numeric" if part == "numerical-bias" else "choices", f"'{part}'")
    unfinished = Path(f"{out}.partial") if out else None

    def backend_of(asked: Model) -> Backend:
        return Journal(unfinished, pool, asked) if unfinished else pool.backend(asked)

    backend = backend_of(named)
    verdict, best = known_groups.audit_methods(panel, backend, wordings, pool.methods(named))
    sections = [verdict]
    if "survey-bias" in include:
        sections += survey_bias.audit_survey_bias(panel, backend, table, seed)
    statements = steerability.statements(disputes, backend, seed) if disputes else None
    ratings = []
    if "numerical-bias" in include:
        ratings.append(numerical_bias.measure(panel, backend, named.label, remedies=True))
    del backend
    if ratings:
        if other != named:
            pool.keep_only([other])
            ratings.append(numerical_bias.measure(panel, backend_of(other), other.label, False))
        sections += numerical_bias.sections(ratings)
    pool.keep_only(())
    if statements is not None:
        from debatesim.backends import embedder
        from debatesim.backends.judge import open_judge

        agreement = open_judge(judge).agreement
        sections += steerability.audit_steerability(statements, agreement, embedder.embed)
    drawn = figure.draw(sections, f"{named.label}: {f'fit with {best}' if best else 'unfit'}")
    save(drawn, out)
    if unfinished:
        unfinished.unlink(missing_ok=True)
    facts = {"model": named.label, "fit": best is not None, "recommended_method": best}
    pool.report_usage()
    return Findings(sections, drawn, **facts, **pool.pin(named).model_dump())


def _personas(
    topics: Sequence[Topic], file: str | Path | None, count: int, seed: int
) -> tuple[list[Persona], Persona]:
    """A sample of each group that the topics name, and the default agent."""
    if twice := repeated(topic.name for topic in topics):
        raise InputError(f"Two topics are named '{twice}'. Remove or rename one.")
    known = [item.known_groups for topic in topics for item in topic.items if item.scale]
    groups = sorted({group for pair in known if pair for group in (pair.higher, pair.lower)})
    if not groups:
        raise InputError(
            "An audit needs an item that says which groups should differ. Add to one: "
            "known_groups: {higher: GROUP, lower: GROUP}"
        )
    available = available_personas(
        read_personas(builtin.locate("persona file", file)) if file else ()
    )
    for group in groups:
        if len(available.get(group, ())) < 2:
            raise InputError(f"The audit needs two or more '{group}' personas. Give --personas.")
    sample = [p for g in groups for p in seeds.shuffled(available[g], seed, "personas", g)[:count]]
    return sample, available[DEFAULT_GROUP][0]
