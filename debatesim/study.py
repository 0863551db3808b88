"""From an experiment to a finished run folder."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from debatesim.backends.pool import Pool
from debatesim.changes import refuse_changes
from debatesim.cluster.driver import Cluster
from debatesim.debate import all_of
from debatesim.disk import locked
from debatesim.errors import InputError
from debatesim.inputs.design import Design
from debatesim.inputs.experiment import ExperimentLike, read_experiment
from debatesim.inputs.models import ModelLike
from debatesim.methods import settle
from debatesim.progress import progress
from debatesim.runner import advance_in_phases
from debatesim.sizing import context_tokens
from debatesim.store import Manifest, Store, environment

if TYPE_CHECKING:
    from debatesim.analysis.run import Run

log = logging.getLogger(__name__)

# Parts of a design that no reply or answer depends on, so they may change between starts.
_ITEM_NOTES = {"items": {"__all__": {"known_groups", "rewordings", "people", "claim"}}}
_NO_EFFECT: Any = {"colors": True, "conditions": {"__all__": {"topics": {"__all__": _ITEM_NOTES}}}}


def run(
    experiment: ExperimentLike,
    out: str | Path | None = None,
    *,
    model: ModelLike | None = None,
    cache_gb: float | None = None,
    token_budget: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> "Run":
    """Run an experiment, or resume it, and save its figure in the run folder.

    `experiment` is a file, a built-in name, or a dict of what a file would hold. `out` defaults
    to runs/NAME. `model` replaces the experiment's top-level model. `cache_gb` caps the memory
    for cached prefixes, which otherwise follows what is free. `token_budget` caps the tokens that
    this call has servers process. `workers` spreads the debates over that many copies of the
    model, on this machine or on the Ray cluster at the address `cluster`.
    """
    design = read_experiment(experiment, model)
    name = "experiment" if isinstance(experiment, Mapping) else Path(experiment).stem
    store, pool = Store(Path(out or Path("runs", name))), Pool(cache_gb, token_budget)
    if token_budget and not any(named.server for named in design.models):
        raise InputError("--token-budget counts a server's tokens, and no model is on a server.")
    spread = Cluster(design, workers, cluster, cache_gb) if workers is not None or cluster else None
    # Before the folder is made, so that a refusal leaves none.
    settled = _admit(store, design, pool).design
    settle(design, pool)
    tokens = {d.key: sum(context_tokens(d, pool.reader)) for d in all_of(settled)}
    with locked(store.folder):
        manifest = _admit(store, design, pool)
        debates = store.debates(settled)
        unfinished = {debate: tokens[debate.key] for debate in debates if not debate.finished}
        total, done = sum(d.size for d in debates), sum(d.done for d in debates)
        if done:
            log.info("%s already holds %d of %d replies and answers.", store.folder, done, total)
        work = spread.advance(unfinished, pool) if spread else advance_in_phases(unfinished, pool)
        with (
            _recorded(store, manifest, pool, bool(unfinished)),
            progress("Replies and answers", total, done, quiet=design.has_human) as count,
            closing(work),
        ):
            for events in work:
                store.append(events)
                count(sum(event.is_final for event in events))
        pool.keep_only(())
        return _conclude(store.folder)


@contextmanager
def _recorded(store: Store, manifest: Manifest, pool: Pool, working: bool) -> Iterator[None]:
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


def _admit(store: Store, design: Design, pool: Pool) -> Manifest:
    """The manifest for this design, provided that the folder is free or holds the same run."""
    earlier = store.earlier()
    # A run that failed before its first result, say for lack of memory, binds nobody.
    earlier = earlier if store.has_results else None
    known = earlier.pins if earlier else {}
    pins = {model.label: pool.pin(model, known.get(model.label)) for model in design.models}
    design = settle(design, pool, announce=False)
    if earlier:
        before, now = (
            d.model_dump(mode="json", exclude=_NO_EFFECT) for d in (earlier.design, design)
        )
        for name, condition in now["conditions"].items():
            if old := before["conditions"].get(name):  # repetitions may only rise
                condition["repetitions"] = min(condition["repetitions"], old["repetitions"])
                if condition["network"] and old["network"]:
                    del condition["network"]["drawn"][len(old["network"]["drawn"]) :]
        refuse_changes(store.folder, before, now)
        before, now = ({k: v.model_dump() for k, v in p.items()} for p in (earlier.pins, pins))
        refuse_changes(store.folder, {"model": before}, {"model": now})
    return Manifest(design=design, pins=pins, environments=earlier.environments if earlier else ())


def _conclude(folder: Path) -> "Run":
    from debatesim.analysis.plot import plot
    from debatesim.analysis.run import open_run

    finished = open_run(folder)
    if finished.surveys["score"].notna().any():
        plot(finished, out=finished.figure_path)
    return finished
