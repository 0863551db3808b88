"""Running an experiment, from its file to its figure."""

import logging
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from debatesim.backends.pool import Pool
from debatesim.debate.plan import all_of
from debatesim.inputs.experiment import ExperimentLike, read_experiment
from debatesim.inputs.files import files_read
from debatesim.inputs.models import ModelLike
from debatesim.running.cluster.driver import Cluster
from debatesim.running.judge import check_judge
from debatesim.running.resuming import admit, recorded
from debatesim.running.runner import advance_in_phases
from debatesim.running.sides import label_sides
from debatesim.running.sizing import context_tokens
from debatesim.storage.store import Store
from debatesim.support.disk import locked
from debatesim.support.errors import InputError
from debatesim.support.progress import progress

if TYPE_CHECKING:
    from debatesim.reporting.run import Run

log = logging.getLogger(__name__)


def run(
    experiment: ExperimentLike,
    out: str | Path | None = None,
    *,
    model: ModelLike | None = None,
    cache_gb: float | None = None,
    token_budget: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    figure: bool = True,
) -> "Run":
    """Run an experiment, or resume it, and save its figure in the run folder.

    `experiment` is a file, a built-in name, or a dict of what a file would hold. `out` defaults
    to runs/NAME. `model` replaces the experiment's top-level model. `cache_gb` caps the memory
    for cached prefixes, which otherwise follows what is free. `token_budget` caps the tokens that
    this call has servers process. `workers` spreads the debates over that many copies of the
    model, on this machine or on the Ray cluster at the address `cluster`. `figure=False` draws
    none, which saves a second where runs are many.
    """
    with files_read() as inputs:
        asked = read_experiment(experiment, model)
    name = "experiment" if isinstance(experiment, Mapping) else Path(experiment).stem
    store, pool = Store(Path(out or Path("runs", name))), Pool(cache_gb, token_budget)
    if token_budget and not any(named.server for named in asked.models):
        raise InputError("`token_budget` counts a server's tokens, and no model is on a server.")
    if asked.judge:
        check_judge(asked.judge)
    # Before the folder is made, so that a refusal leaves none.
    design = admit(store, asked, pool, announce=True).design
    spread = Cluster(design, workers, cluster, cache_gb) if workers is not None or cluster else None
    tokens = {d.key: sum(context_tokens(d, pool.reader)) for d in all_of(design)}
    with locked(store.folder):
        manifest = admit(store, asked, pool).with_inputs(inputs)
        debates = store.debates(design)
        unfinished = {debate: tokens[debate.key] for debate in debates if not debate.finished}
        total, done = sum(d.size for d in debates), sum(d.done for d in debates)
        if done:
            log.info("%s already holds %d of %d replies and answers.", store.folder, done, total)
        work = spread.advance(unfinished, pool) if spread else advance_in_phases(unfinished, pool)
        with (
            recorded(store, manifest, pool, bool(unfinished)),
            progress("Replies and answers", total, done, quiet=design.has_participant) as count,
            closing(work),
        ):
            for events in work:
                store.append(events)
                count(sum(event.is_final for event in events))
        pool.keep_only(())
        if design.judge:
            label_sides(store, debates, design.judge)
    from debatesim.reporting.plot import plot
    from debatesim.reporting.run import open_run

    finished = open_run(store.folder)
    if figure and finished.surveys["score"].notna().any():
        plot(finished, out=finished.figure_path)
    return finished
