"""Whether a run folder may take more work, and the record of each start."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from debatesim.agents.belief.component import RESPONDENT, has_beliefs, rule_of
from debatesim.backends.pool import Pool
from debatesim.design.addresses import is_masked
from debatesim.design.experiment import Design
from debatesim.design.models import DEFAULT_JUDGE, Model
from debatesim.inputs.models import located
from debatesim.running.compatibility import settle
from debatesim.storage import packs
from debatesim.storage.additions import additions, comparable, tested
from debatesim.storage.registration import Begun
from debatesim.storage.store import (
    FORMAT,
    Manifest,
    Store,
    environment,
    narratives_digest,
    withheld,
)
from debatesim.support.changes import refuse_changes
from debatesim.support.errors import InputError

_KEPT = ("environments", "inputs", "former", "digest", "begun", "extensions")  # between starts


@contextmanager
def recorded(store: Store, manifest: Manifest, pool: Pool, working: bool) -> Iterator[None]:
    """Save the manifest with this start in it, and at the end the tokens that it used."""
    started = environment()

    def save() -> None:
        starts = manifest.environments + ((started,) if working else ())
        store.save(manifest.model_copy(update={"environments": starts}))

    save()
    try:
        yield
    finally:
        if pool.usage.requests:
            started["prompt_tokens"] = str(pool.usage.prompt_tokens)
            started["completion_tokens"] = str(pool.usage.completion_tokens)
            pool.report_usage()
            save()


def admit(store: Store, design: Design, pool: Pool, announce: bool = False) -> Manifest:
    """The manifest for this design, provided that the folder is free or holds the same run."""
    earlier = store.earlier()
    # A run that failed before its first result, say for lack of memory, binds nobody.
    earlier = earlier if store.has_results else None
    design = _as_named(design, earlier, pool) if earlier else design
    known = earlier.pins if earlier else {}
    pins = {model.label: pool.pin(model, known.get(model.label)) for model in design.models}
    design = settle(design, pool, announce)
    narratives = narratives_digest(design)
    if earlier:
        # A control that is no longer asked for keeps its results.
        controls = earlier.design.controls | design.controls
        post_hoc = tuple(dict.fromkeys(earlier.design.post_hoc + design.post_hoc))
        design = design.model_copy(update={"controls": controls, "post_hoc": post_hoc})
        if earlier.narratives and not earlier.design.panel:
            _refuse_all_but_additions(store.folder, earlier.design, withheld(design))
            _refuse_other_narratives(store.folder, earlier, design)
        else:
            _refuse_all_but_additions(store.folder, earlier.design, design)
        refuse_changes(store.folder, tested(earlier.design), tested(design))
        pinned = (
            {k: p[k].model_dump() for k in earlier.pins if k in p} for p in (earlier.pins, pins)
        )
        refuse_changes(store.folder, *({"model": models} for models in pinned))
        if design.panel and any(map(has_beliefs, design.conditions.values())):
            _refuse_other_answers(store, design)
        if earlier.former and not all(debate.finished for debate in store.debates(design)):
            raise InputError(
                f"{store.folder} cannot go on as it began. {' '.join(earlier.former)} To build on "
                "its debates, fork it with `fork` and `at`."
            )
    manifest = Manifest(
        design=design,
        pins=pins,
        environments=(),
        narratives=narratives,
        folders=packs.routes(store.folder, design),
    )
    if not earlier:
        begun = Begun(format=FORMAT, plan=design.plan)
        return manifest.model_copy(update={"digest": design.digest, "begun": begun})
    kept = {key: getattr(earlier, key) for key in _KEPT}
    if added := additions(earlier.design, design):
        kept["extensions"] += (f"{added} on {date.today().isoformat()}",)
    return manifest.model_copy(update=kept)


def _refuse_other_narratives(folder: Path, earlier: Manifest, design: Design) -> None:
    begun = {name: design.conditions[name] for name in earlier.design.conditions}
    if narratives_digest(design.model_copy(update={"conditions": begun})) != earlier.narratives:
        raise InputError(f"{folder} was begun with other respondents. Choose another `out`.")


def _refuse_other_answers(store: Store, design: Design) -> None:
    """Belief agents began at their respondents' answers, which no narrative need hold."""
    for debate in store.debates(design):
        for (turn, seat, item), answer in debate.answers.items():
            agent = debate.agents[seat - 1]
            if turn or not rule_of(debate.condition.agents[seat - 1]):
                continue
            given = debate.respondents.get(agent.persona.name, {}).get(item)
            if given != (answer.score if answer.method == RESPONDENT else None):
                raise InputError(
                    f"{store.folder} was begun with another answer of respondent "
                    f"{agent.persona.name} to {item}. Put it back, or choose another `out`."
                )


def _refuse_all_but_additions(folder: Path, earlier: Design, design: Design) -> None:
    refuse_changes(
        folder,
        *comparable(earlier, design),
        fix=f"Put them back, or choose another `out`. To go on with the stored settings, name the "
        f"folder in place of the experiment: debatesim run {folder}",
    )


def stored_design(store: Store, scratch: Path | None = None) -> Design:
    """The design that a run began with, whatever the defaults are today.

    A pack's adapters and directions are put in `scratch`.
    """
    manifest = store.manifest()
    if manifest.narratives and not manifest.design.panel:
        raise InputError(f"{store.folder} has no respondents.json. Run its experiment file.")
    folders = packs.folders(store, manifest, scratch)
    design = packs.with_models(manifest.design, lambda model: found_again(model, store, folders))
    judge = design.judge
    # Format 2 names a run's judge only in its labels.
    if manifest.format == 2 and any(row["judge"] == DEFAULT_JUDGE for _, row in store.sides.read()):
        judge = Model(name=DEFAULT_JUDGE)
    return design.model_copy(update={"judge": judge})


def found_again(model: Model, store: Store, folders: dict[str, Path]) -> Model:
    """A stored run's model, ready to be asked. `folders` are those of `packs.folders`."""
    if is_masked(model.server or ""):
        raise InputError(
            f"{store.folder} has only {model.server}, since a path may hold a key. Run its "
            "experiment file, with the whole address."
        )
    return located(model, Path(), moved=folders)


def _as_named(design: Design, earlier: Manifest, pool: Pool) -> Design:
    """Model folders that have moved go by their stored names: their files say what they are."""
    stored = {
        (earlier.pins.get(m.label), m.quantize): m for m in earlier.design.models if m.is_local
    }

    def named(model: Model) -> Model:
        if model is design.judge:  # which has no pin
            return model
        moved = (model.folder or model.interventions) and model.label not in earlier.pins
        old = stored.get((pool.pin(model), model.quantize)) if moved else None
        if old is None:
            return model
        pairs = zip(old.interventions, model.interventions, strict=True)
        interventions = tuple(then.at(now.folder) for then, now in pairs)
        return model.model_copy(update={"name": old.name, "interventions": interventions})

    return packs.with_models(design, named)
