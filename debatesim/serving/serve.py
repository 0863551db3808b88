"""Serving a study's human seats, from its file into its run folder."""

import ipaddress
import logging
import socket
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.plan import debates_of
from debatesim.inputs.experiment import ExperimentLike
from debatesim.inputs.models import ModelLike
from debatesim.running.budgets import metered
from debatesim.running.resolving import resolve
from debatesim.running.resuming import compare
from debatesim.running.sizing import tokens_to_hold
from debatesim.running.sources import Source, read_source
from debatesim.running.working import recorded
from debatesim.serving.copies import remove_copies
from debatesim.serving.costs import Costs
from debatesim.serving.hall import Hall
from debatesim.serving.models import Models
from debatesim.serving.overview import under_way
from debatesim.storage.roster import Roster, roster_path
from debatesim.storage.store import FILES, Store
from debatesim.support.disk import Log, close_to_others
from debatesim.support.errors import DebatesimError, InputError, require

if TYPE_CHECKING:
    from debatesim.serving.site import Site

log = logging.getLogger(__name__)

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_SYNC_SECONDS = 0.5  # the most that a power cut can lose


@dataclass(frozen=True)
class Served:
    address: str
    researcher: str  # the address of the private page, with its key
    hall: Hall


def serve(
    experiment: ExperimentLike,
    out: str | Path | None = None,
    *,
    model: ModelLike | None = None,
    port: int = 8000,
    host: str = "127.0.0.1",
    public: str | None = None,
    preview: bool = False,
    budget: float | None = None,
    token_budget: int | None = None,
    cache_gb: float | None = None,
) -> None:
    """Have people take an experiment's human seats in a browser, until it is interrupted.

    It prints the participants' link and the address of the researcher's page. `out` is the run
    folder, by default runs/NAME, and the same call goes on with it later. It listens at `host` and
    `port`. `public` is the address at which a proxy passes it on, such as https://example.org.
    With `preview` you take a seat yourself, and nothing is stored. The other arguments are as in
    `run`.
    """
    pool = Pool(cache_gb, token_budget, budget=budget)
    with (
        listening(host, port, public) as listener,
        opened(experiment, out, model, pool, preview) as hall,
        website(hall, listener, public, preview) as served,
        suppress(KeyboardInterrupt),
    ):
        parameter = f"?{hall.rules.id}=ID" if hall.rules.id and not preview else ""
        print(f"{'Take your seat' if preview else 'The link'}: {served.address}{parameter}")
        print(f"Your private page: {served.researcher}")
        print("Press Ctrl-C to stop.", flush=True)
        _until_interrupted()
    if not preview and (count := under_way(hall)):
        log.warning("People who have not finished: %d. Serve it again, and they can go on.", count)


def _until_interrupted() -> None:
    while True:
        time.sleep(3600)


def listening(host: str, port: int, public: str | None) -> socket.socket:
    """The port is taken first, so that no model is loaded in vain."""
    require("serve", "A website", "starlette", "uvicorn")
    parts = urlsplit(public or "")
    if public and not (parts.scheme in ("http", "https") and parts.hostname and not parts.query):
        raise InputError("`public` takes a whole address, such as https://study.example.org")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        raise InputError(
            f"The site cannot listen at {host}, port {port}: {error}. Choose another `port` or "
            "`host`."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a page waits 40 ms
    return listener


@contextmanager
def opened(
    experiment: ExperimentLike,
    out: str | Path | None,
    model: ModelLike | None,
    pool: Pool,
    preview: bool = False,
) -> Iterator[Hall]:
    """The study with its models loaded, as far as its folder has it."""
    source = _source(experiment, out, model, pool, preview)
    rules, store = source.design.participants, Store(source.folder)
    assert rules
    with ExitStack() as stack:
        if preview:  # it is billed too, but its count is not kept
            scratch = Store(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            stack.enter_context(metered(scratch, source.design, pool.usage))
            manifest, debates = None, list(debates_of(resolve(source, None, pool)))
        else:
            stack.enter_context(store.locked())
            stack.enter_context(metered(store, source.design, pool.usage))
            earlier = store.earlier()
            manifest, debates = compare(store, earlier, resolve(source, earlier, pool), pool)
            _check_roster(source.folder, debates)
        longest = max(tokens_to_hold(debate, pool.reader) for debate in debates)
        costs = Costs(pool, debates)
        needed = {m for debate in debates for m in debate.models if m.is_language_model}
        models = stack.enter_context(closing(Models(pool, needed, longest)))
        if not manifest:
            yield Hall(rules, debates, _Unsaved(), Roster(_Unsaved()), models, costs)
            return
        close_to_others(source.folder)  # it will hold what people wrote
        stack.enter_context(recorded(store, manifest.with_inputs(source.files), pool, True))
        ids = roster_path(source.folder)
        ids.touch(0o600)
        close_to_others(ids)
        log.info("The run is saved in %s, and participants' ids in %s.", source.folder, ids)
        people, events = (Log(path, syncs_later=True) for path in (ids, source.folder / FILES[1]))
        stack.enter_context(_syncing(people, events))
        hall = Hall(rules, debates, events, Roster(people), models, costs)
        hall.on_withdrawal = partial(remove_copies, source.folder)
        yield hall


@contextmanager
def _syncing(*logs: Log) -> Iterator[None]:
    """If each answer waited for the disk, everyone else's page would wait with it."""
    has_ended = threading.Event()

    def sync() -> None:
        is_last = False
        while not is_last:
            is_last = has_ended.wait(_SYNC_SECONDS)
            for own in logs:
                try:
                    own.sync()
                except OSError as error:
                    log.warning("The run cannot be written: %s", error)

    thread = threading.Thread(target=sync, daemon=True)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()


@contextmanager
def website(
    hall: Hall, listener: socket.socket, public: str | None = None, preview: bool = False
) -> Iterator[Served]:
    """In a thread of its own, since a notebook has an event loop already."""
    import uvicorn

    site, address = _site(hall, listener, public, preview)
    config = uvicorn.Config(
        site.app,
        log_config=None,
        access_log=False,  # it would hold ids and the researcher's key
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        while not server.started:
            thread.join(0.01)
            if not thread.is_alive():
                raise DebatesimError("The site did not start. The lines above say why.")
        yield Served(address, f"{address}researcher?key={site.key}", hall)
    finally:
        site.is_stopping = server.should_exit = True
        thread.join()


def _site(
    hall: Hall, listener: socket.socket, public: str | None, preview: bool
) -> tuple["Site", str]:
    from debatesim.serving.site import Site

    host, port = listener.getsockname()[:2]
    bound, outside = ipaddress.ip_address(host), urlsplit(public or "")
    hosts = {*_THIS_MACHINE, host, outside.hostname or host} if bound.is_loopback else set()
    if outside.scheme != "https" and (public or not bound.is_loopback):
        log.warning(
            "Other machines can reach this site without encryption, so anyone on the way can read "
            "what people write. Put it behind HTTPS, and name that address as `public`."
        )
    name = socket.gethostname() if bound.is_unspecified else f"[{host}]" if ":" in host else host
    address = f"{public.rstrip('/')}/" if public else f"http://{name}:{port}/"
    return Site(hall, hosts, outside.scheme == "https", preview), address


def _source(
    experiment: ExperimentLike,
    out: str | Path | None,
    model: ModelLike | None,
    pool: Pool,
    preview: bool,
) -> Source:
    if preview and out:
        raise InputError("A `preview` stores nothing. Leave out `out`.")
    with tempfile.TemporaryDirectory() as scratch:
        source = read_source(experiment, out, model, None, pool, Path(scratch), served=True)
    if not (source.written and source.design.participants):
        raise InputError(f"{experiment} is no experiment in YAML. Name the study's own file.")
    if not (preview or source.design.participants.consent):
        raise InputError(
            "People must consent before they take part. Write the text in a file, and add to the "
            "experiment: participants: {consent: consent.md}. To try it yourself, add `preview`."
        )
    return source


def _check_roster(folder: Path, debates: Iterable[Debate]) -> None:
    """Either without the other would let an id take part twice, or keep it out for nothing."""
    ids = roster_path(folder)
    people = Roster(Log(ids)).people.values()
    if people and not (folder / FILES[0]).exists():
        raise InputError(f"{ids} is of an earlier run. Move it away, or choose another `out`.")
    known = {(person.debate, person.seat) for person in people}
    for debate in debates:
        for seat, presence in debate.presence.items():
            if presence.status != "withdrawn" and (debate.key, seat) not in known:
                raise InputError(
                    f"{folder} has participants whose ids are not in {ids}. Put that file back, "
                    "or choose another `out`."
                )


class _Unsaved(Log):
    """A preview's log, which is only in memory."""

    def __init__(self) -> None:
        self._values: list[Any] = []

    def read(self) -> Iterator[tuple[int, Any]]:
        return enumerate(self._values, 1)

    def append(self, values: Iterable[Any]) -> None:
        self._values += values

    def rewrite(self, values: Iterable[Any]) -> None:
        self._values = list(values)
