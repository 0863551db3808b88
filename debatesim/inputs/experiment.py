"""An experiment as users write it, and its resolution into a design."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from debatesim.design.condition import Condition
from debatesim.design.experiment import Design, Hypothesis
from debatesim.design.models import Model
from debatesim.design.participants import is_people
from debatesim.design.schema import repeated
from debatesim.inputs import builtin, sauce
from debatesim.inputs.conditions import Resolver
from debatesim.inputs.controls import check_wish, with_controls
from debatesim.inputs.factors import Cell, cells_of
from debatesim.inputs.files import Document, read_json, read_yaml
from debatesim.inputs.forms import with_forms
from debatesim.inputs.hypotheses import resolved
from debatesim.inputs.keys import ExperimentKeys, Until
from debatesim.inputs.messages import for_readers, read_messages
from debatesim.inputs.models import ModelLike, located, read_model
from debatesim.inputs.panel import read_panel
from debatesim.inputs.participants import about_people, for_people, read_participants, with_people
from debatesim.inputs.phases import with_those_to_move
from debatesim.inputs.python_experiment import Experiment, as_data
from debatesim.inputs.seating import Seating
from debatesim.inputs.seats import without_crossers
from debatesim.inputs.stopping import few_personas, until_decided
from debatesim.inputs.unseated import check_unseated
from debatesim.inputs.validation import validate
from debatesim.support import seeds
from debatesim.support.errors import InputError, suggest
from debatesim.support.sentences import agents_of

log = logging.getLogger(__name__)

ExperimentLike = str | Path | Mapping[str, Any] | Experiment


def read_experiment(
    given: ExperimentLike,
    model: ModelLike | None = None,
    opposites: Mapping[str, str | None] | None = None,
    served: bool = False,
) -> Design:
    """Check an experiment and all that it names. `model` replaces its top-level model.

    With `served`, its human seats are taken in a browser, even if it has no 'participants'.
    """
    document = _document(given)
    if sauce.is_config(document):
        return sauce.read_config(document, model)
    written = validate(ExperimentKeys, document)
    served |= written.participants is not None
    for key in ("panel", "messages", "judge") if served else ():
        if key in written.model_fields_set and getattr(written, key):
            raise document.error((key,), "this is for agents, and cannot be served. Remove it.")
    seating = None
    if written.panel is not None:
        seating = Seating(read_panel(written.panel, document.home), written.seed, opposites or {})
    until = written.repetitions if isinstance(written.repetitions, Until) else None
    if until:
        written = written.model_copy(update={"repetitions": until.most})
    cells = list(cells_of(written, document))
    models = _top_models(written, cells, document) if model is None else (read_model(model),)
    messages = {}
    if "messages" in written.model_fields_set:
        messages, cells = read_messages(written.messages, document), [*map(for_readers, cells)]
    if served:
        cells = [*map(for_people, cells)]
    resolver = Resolver(models, seating, messages)
    in_english = all(resolver.language(cell).is_english for cell in cells)
    cells = with_forms(cells, models, in_english, of_panel=seating is not None)
    conditions = _conditions(cells, resolver, document)
    check_unseated(resolver.offered, {group for c in conditions.values() for group in c.personas})
    if served:
        conditions = {cell.name: with_people(conditions[cell.name], cell) for cell in cells}
        groups = [group for condition in conditions.values() for group in condition.personas]
        resolver.labels |= {group: agents_of(group) for group in groups if is_people(group)}
    for cell in () if messages else cells:
        with cell.at("control"):
            check_wish(cell.settings.control, conditions[cell.name], conditions)
    hypotheses = {}
    for name, claim in written.hypotheses.items():
        with document.at(("hypotheses", name)):
            hypotheses[name] = resolved(about_people(claim, conditions), conditions)
    if hypotheses and written.new_debates:
        conditions = _drawn_anew(conditions, hypotheses, until.most if until else None)
    design = Design(
        conditions=conditions,
        wishes=resolver.wishes,
        colors=_colors(document, written, conditions),
        labels={group: label for group, label in resolver.labels.items() if group != label},
        hypotheses=hypotheses,
        judge=None if served else _judge(document, written, conditions),
        participants=read_participants(written, document, conditions) if served else None,
        panel=seating.survey.panel if seating else None,
        opposites=seating.opposites if seating else {},
    )
    design = with_controls(design)
    if until:
        design = until_decided(design, until.most, cells, document)
    _warn(design)
    return design


def _document(given: ExperimentLike) -> Document:
    if isinstance(given, Mapping | Experiment):
        return Document("experiment", as_data(given))
    path = builtin.locate("experiment", given)
    return read_json(path) if path.suffix.lower() == ".json" else read_yaml(path)


def _conditions(
    cells: Sequence[Cell], resolver: Resolver, document: Document
) -> dict[str, Condition]:
    conditions: dict[str, Condition] = {}
    sources: dict[str, Cell] = {}  # by condition
    for cell in cells:
        if cell.name.startswith("(") or cell.name in conditions:
            raise document.error(
                ("conditions", cell.name), "give it another name, that starts with a letter."
            )
        for name, condition in resolver.conditions(cell).items():
            conditions[name], sources[name] = condition, cell
    subjects = {t.subject.lower() for condition in conditions.values() for t in condition.topics}
    for name, cell in sources.items():
        if not cell.settings.crossing:
            # The shipped cast is the same whatever the topics, so that one can be added later.
            held = subjects if cell.settings.personas else None
            conditions[name] = without_crossers(conditions[name], held)
    return with_those_to_move(conditions, sources)


def _drawn_anew(
    conditions: Mapping[str, Condition], hypotheses: Mapping[str, Hypothesis], most: int | None
) -> dict[str, Condition]:
    """New hypotheses get new debates, and not those of the pilot that suggested them.

    So does another `most`, since the looks at the earlier debates would go uncounted.
    """
    claims = sorted(claim.model_dump_json(exclude_none=True) for claim in hypotheses.values())
    draw = {"draw": seeds.derive(*claims, *([most] if most else [])) % 2**31}
    return {name: condition.model_copy(update=draw) for name, condition in conditions.items()}


def _judge(
    document: Document, written: ExperimentKeys, conditions: Mapping[str, Condition]
) -> Model | None:
    """The default judge reads English alone, and takes a persona's side from its group.

    A study that is all on servers needs no torch and no download, so it gets none unasked.
    """
    suits = written.panel is None and all(c.language == "English" for c in conditions.values())
    models = [m for c in conditions.values() for m in c.models if m.is_language_model]
    suits = suits and not all(model.server for model in models)
    if not written.judge or not (suits or "judge" in written.model_fields_set):
        return None
    with document.at(("judge",)):
        return located(written.judge, document.home)


def _warn(design: Design) -> None:
    precisions = {(m.name, m.quantize, m.dtype) for m in design.models if m.is_local}
    if twice := repeated(name for name, _, _ in precisions):
        log.warning("%s is used at more than one precision, which by itself moves scores.", twice)
    for warning in design.foreign_bases + design.twins:
        log.warning("%s", warning)
    for warning in few_personas(design) if design.stopping else ():
        log.warning("%s", warning)
    for lack in design.without_view:
        log.warning("%s To give them one, name the subject in their narratives.", lack)
    for name, claim in design.hypotheses.items():
        named, subtracted = claim.sides(design.conditions)
        tested = design.conditions[named[0]]
        if claim.group and not (subtracted or tested.control or tested.placebo):
            log.warning("The hypothesis %s has no control, and will get no verdict.", name)


def _top_models(
    written: ExperimentKeys, cells: Sequence[Cell], document: Document
) -> tuple[Model, ...]:
    """Where no model is named, plain seats take the base that the tuned ones share."""
    models = written.model
    if "model" not in written.model_fields_set:
        named: set[Model] = set()
        levels: list[Any] = [written, *(cell.settings for cell in cells)]
        for settings in levels:
            for keys in (settings, *settings.agents):
                named.update(keys.model or ())
        with suppress(InputError):  # which is raised again, with its place
            bases = {m.name for m in (located(m, document.home) for m in named) if m.interventions}
            models = (Model(name=bases.pop()),) if len(bases) == 1 else models
    with document.at(("model",)):
        return tuple(located(model, document.home) for model in models)


def _colors(
    document: Document, written: ExperimentKeys, conditions: Mapping[str, Condition]
) -> dict[str, str]:
    groups = {group for condition in conditions.values() for group in condition.personas}
    for group in written.colors.keys() - groups:
        raise document.error(("colors",), f"no seat is a '{group}'. {suggest(group, groups)}")
    files = builtin.shipped("group").items()
    return {g: read_yaml(file).data["color"] for g, file in files if g in groups} | written.colors
