"""From an experiment to a finished run folder."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from debatesim.backends.pool import Pool
from debatesim.changes import refuse_changes
from debatesim.debate import Debate, all_of
from debatesim.disk import locked
from debatesim.inputs.design import Design
from debatesim.inputs.experiment import ExperimentLike, read_experiment
from debatesim.inputs.models import ModelLike
from debatesim.progress import progress
from debatesim.runner import advance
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
) -> "Run":
    """Run an experiment, or resume it, and save its figure in the run folder.

    `experiment` is a file, a built-in name, or a dict of what a file would hold. `out` defaults
    to runs/NAME. `model` replaces the experiment's top-level model. `cache_gb` caps the memory
    for cached prefixes, which otherwise follows what is free.
    """
    design = read_experiment(experiment, model)
    name = "experiment" if isinstance(experiment, Mapping) else Path(experiment).stem
    store, pool = Store(Path(out or Path("runs", name))), Pool(cache_gb)
    _admit(store, design, pool)  # before the folder is made, so that a refusal leaves none
    tokens = {d.key: sum(context_tokens(d, pool.reader)) for d in all_of(design)}
    with locked(store.folder):
        manifest = _admit(store, design, pool)
        debates = store.debates(design)
        unfinished = {debate: tokens[debate.key] for debate in debates if not debate.finished}
        started = (environment(),) if unfinished else ()
        store.save(manifest.model_copy(update={"environments": manifest.environments + started}))
        total, done = sum(d.size for d in debates), sum(d.done for d in debates)
        if done:
            log.info("%s already holds %d of %d replies and answers.", store.folder, done, total)
        with progress("Replies and answers", total, done) as count:
            for phase in _phases(unfinished, pool):
                pool.keep_only({agent.model for debate in phase for agent in debate.agents})
                for events in advance(phase, pool.backend):
                    store.append(events)
                    count(sum(event.status != "retry" for event in events))
        pool.keep_only(())
        return _conclude(store.folder)


def _admit(store: Store, design: Design, pool: Pool) -> Manifest:
    """The manifest for this design, provided that the folder is free or holds the same run."""
    earlier = store.earlier()
    # A run that failed before its first result, say for lack of memory, binds nobody.
    earlier = earlier if store.has_results else None
    if earlier:
        before, now = (
            d.model_dump(mode="json", exclude=_NO_EFFECT) for d in (earlier.design, design)
        )
        for name, condition in now["conditions"].items():
            if old := before["conditions"].get(name):  # repetitions may only rise
                condition["repetitions"] = min(condition["repetitions"], old["repetitions"])
        refuse_changes(store.folder, before, now)
    pins = {m.label: pool.pin(m, earlier.pins[m.label] if earlier else None) for m in design.models}
    if earlier:
        before, now = ({k: v.model_dump() for k, v in p.items()} for p in (earlier.pins, pins))
        refuse_changes(store.folder, {"model": before}, {"model": now})
    return Manifest(design=design, pins=pins, environments=earlier.environments if earlier else ())


def _phases(tokens: Mapping[Debate, int], pool: Pool) -> list[dict[Debate, int]]:
    """Debates grouped by the weights that they need, so that others need not be in memory."""
    phases: dict[frozenset[Hashable], dict[Debate, int]] = defaultdict(dict)
    for debate, count in tokens.items():
        phases[frozenset(pool.weights_key(agent.model) for agent in debate.agents)][debate] = count
    return list(phases.values())


def _conclude(folder: Path) -> "Run":
    from debatesim.analysis.plot import plot
    from debatesim.analysis.run import open_run

    finished = open_run(folder)
    if finished.surveys["score"].notna().any():
        plot(finished, out=finished.figure_path)
    return finished
