"""Running an experiment, from its file to its figure."""

import logging
import os
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from debatesim.backends.judge import check_judge
from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.plan import all_of
from debatesim.design.experiment import Design
from debatesim.events import Reply
from debatesim.inputs.experiment import ExperimentLike, read_experiment
from debatesim.inputs.files import files_read
from debatesim.inputs.models import ModelLike
from debatesim.running.cluster.driver import Cluster
from debatesim.running.forking import Origin
from debatesim.running.opposites import write_opposites
from debatesim.running.repeating import Original, is_stored
from debatesim.running.resuming import admit, recorded, stored_design
from debatesim.running.runner import advance_in_phases
from debatesim.running.sides import drop_outdated_sides, label_sides
from debatesim.running.sizing import tokens_to_hold
from debatesim.storage.store import FILES, Store
from debatesim.support.disk import locked
from debatesim.support.errors import InputError
from debatesim.support.progress import progress
from debatesim.support.terminal import printable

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
    fork: "str | Path | Run | None" = None,
    at: int | None = None,
    watch: bool = False,
) -> "Run":
    """Run an experiment, or resume it, and save its figure in the run folder.

    `experiment` is a file, a built-in name, an `Experiment`, or a dict of a file's keys. It can
    also be a run's folder, which then goes on with the settings that it stored. A pack, or a run's
    run.json, is run again from its start. `out` defaults to runs/NAME, or to runs/NAME-again.

    `model` replaces the experiment's top-level model. `cache_gb` caps the memory for cached
    prefixes, which otherwise follows the need. `token_budget` caps the tokens that this call has
    servers process. `workers` spreads the debates over that many copies of the model, on this
    machine or on the Ray cluster at the address `cluster`. `figure=False` draws none, which saves a
    second where runs are many. `fork` is a stored run whose debates the conditions take over, up to
    and including the turn `at`. `watch` prints replies as they come.
    """
    if (fork is None) != (at is None):
        raise InputError("A fork takes both `fork`, the stored run, and `at`, the turn.")
    origin = None if fork is None else Origin(Path(getattr(fork, "folder", fork)), at or 0)  # type: ignore[arg-type]
    path = Path(experiment) if isinstance(experiment, str | Path) else None
    resumed = bool(path and (path / FILES[0]).is_file())
    original = Original(path) if path and is_stored(path) else None
    if resumed and (out or model or origin):
        raise InputError("A run's folder goes on as it began. Remove `out`, `model` and `fork`.")
    if original and (model or origin):
        raise InputError("A stored run is repeated as it was. Remove `model` and `fork`.")
    name = original.name if original else path.stem if path else "experiment"
    store = Store(path if path and resumed else Path(out or Path("runs", name)))
    pool = Pool(cache_gb, token_budget)
    inputs: set[str] = set()
    with tempfile.TemporaryDirectory() as scratch:
        if original:
            asked = original.design(Path(scratch), pool)
        elif resumed:
            asked = stored_design(store)
        else:
            with files_read() as files:
                asked = read_experiment(experiment, model)
            inputs = {os.path.relpath(file, path.parent if path else ".") for file in files}
        if token_budget and not any(named.server for named in asked.models):
            raise InputError(
                "`token_budget` counts a server's tokens, and no model is on a server."
            )
        if asked.judge:
            check_judge(asked.judge)
        if asked.opposites and not (resumed or original):
            earlier = store.earlier()
            known = {
                **(origin.opposites if origin else {}),
                **(earlier.design.opposites if earlier else {}),
            }
            draft = asked.model_copy(
                update={"opposites": {p: known.get(p) for p in asked.opposites}}
            )
            asked = read_experiment(experiment, model, write_opposites(draft, pool))
        if origin:
            asked = origin.forked(asked)
        elif any(condition.continues for condition in asked.conditions.values()):
            raise InputError("'continues' is for a fork. Give `fork` and `at`, or remove it.")
        spread = partial(Cluster, workers=workers, address=cluster, cache_gb=cache_gb)
        on_ray = workers is not None or cluster
        _work(store, asked, pool, inputs, origin or original, spread if on_ray else None, watch)
    from debatesim.reporting.plot import has_figure, plot
    from debatesim.reporting.run import open_run

    finished = open_run(store.folder)
    if figure and has_figure(finished):
        plot(finished, out=finished.figure_path)
    return finished


def _work(
    store: Store,
    asked: Design,
    pool: Pool,
    inputs: set[str],
    origin: Origin | Original | None,
    cluster: Callable[[Design], Cluster] | None,
    watch: bool,
) -> None:
    """Run what the folder lacks of the design."""
    # Before the folder is made, so that a refusal leaves none.
    design = admit(store, asked, pool, announce=True).design
    if watch and design.has_participant:
        log.info("A participant sits at this screen, so it shows only what their seat hears.")
        watch = False
    spread = cluster(design) if cluster else None
    tokens = {d.key: tokens_to_hold(d, pool.reader) for d in all_of(design)}
    with locked(store.folder):
        manifest = admit(store, asked, pool).with_inputs(inputs)
        debates = store.debates(design)
        drop_outdated_sides(store, debates)
        if origin:
            manifest = origin.hand_over(store, manifest, debates)
        by_key = {debate.key: debate for debate in debates}
        unfinished = {debate: tokens[debate.key] for debate in debates if not debate.finished}
        total, done = sum(d.size for d in debates), sum(d.done for d in debates)
        if done:
            log.info("%s already holds %d of %d replies and answers.", store.folder, done, total)
        work = spread.advance(unfinished, pool) if spread else advance_in_phases(unfinished, pool)
        with (
            recorded(store, manifest, pool, bool(unfinished)),
            progress(
                "Replies and answers", total, done, quiet=design.has_participant or watch
            ) as count,
            closing(work),
        ):
            for events in work:
                store.append(events)
                count(sum(event.is_final for event in events))
                for event in events if watch else ():
                    is_added = event.condition in design.controls
                    if isinstance(event, Reply) and event.is_final and not is_added:
                        print(_heard(by_key[event.debate], event), flush=True)
        pool.keep_only(())
        if design.judge:
            treated = [debate for debate in debates if debate.key[0] in design.conditions]
            label_sides(store, treated, design.judge)


def _heard(debate: Debate, reply: Reply) -> str:
    agent, place = debate.agents[reply.seat - 1], ", ".join(map(str, debate.key))
    said = " ".join(reply.shown.split())
    return printable(f"[{place}; turn {reply.turn}] {agent.name} ({agent.persona.group}): {said}")
