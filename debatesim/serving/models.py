"""Having models answer while the site goes on. Only their own work leaves the event loop."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from debatesim.agents.turn import Step
from debatesim.backends.base import Waiting, can_read
from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.steps import Due, fitted
from debatesim.design.models import Model
from debatesim.events import Event
from debatesim.running.asking import serve_grouped
from debatesim.running.batches import batches_of

if TYPE_CHECKING:
    from debatesim.backends.server.backend import ServerBackend


@dataclass(eq=False)
class _Job:
    debate: Debate
    asked: Due
    is_awaited: Callable[[], bool]  # by a person
    event: asyncio.Future[Event]


class Models:
    """A backend that answers in its own time gets each step at once. Others take a batch."""

    def __init__(self, pool: Pool, models: Collection[Model], longest: int) -> None:
        """All are loaded, since anyone may arrive. A debate needs up to `longest` tokens."""
        pool.keep_only(models, longest)
        self._backends = {model: pool.backend(model) for model in models}
        self._threads = {m: ThreadPoolExecutor(m.concurrency) for m in models if m.server}
        self._batch_thread = ThreadPoolExecutor(1)
        self._jobs: list[_Job] = []
        self._batching: asyncio.Task[None] | None = None

    def close(self) -> None:
        for threads in (self._batch_thread, *self._threads.values()):
            threads.shutdown(wait=False, cancel_futures=True)

    async def answer(self, debate: Debate, asked: Due, is_awaited: Callable[[], bool]) -> Event:
        loop, model = asyncio.get_running_loop(), asked.agent.model
        if model.server or isinstance(self._backends[model], Waiting):
            step = fitted(debate, asked, self._fits)
            return step.finish(await self._at_once(step) if step.requests else [])
        job = _Job(debate, asked, is_awaited, loop.create_future())
        self._jobs.append(job)
        if not self._batching or self._batching.done():
            self._batching = loop.create_task(self._run_batches())
        return await job.event

    async def _at_once(self, step: Step) -> list[Any]:
        backend = self._backends[step.model]
        if isinstance(backend, Waiting):
            # A debate may give up on its answer, and the backend will still set it.
            return await asyncio.shield(asyncio.wrap_future(backend.submit(step)))
        server, threads = cast("ServerBackend", backend), self._threads[step.model]
        calls = (asyncio.wrap_future(threads.submit(server.answer, r)) for r in step.requests)
        return await asyncio.gather(*calls)

    def _fits(self, step: Step) -> bool:
        return can_read(self._backends[step.model].reader, step.requests)

    async def _run_batches(self) -> None:
        while jobs := [job for job in self._jobs if not job.event.done()]:
            self._jobs = jobs
            await self._run_batch([job for job in jobs if job.is_awaited()] or list(jobs))
        self._jobs = []

    async def _run_batch(self, jobs: list[_Job]) -> None:
        """Steps are made between batches, since a tokenizer serves one thread at a time."""
        steps: dict[_Job, Step] = {}
        for job in jobs:
            try:
                steps[job] = fitted(job.debate, job.asked, self._fits)
            except Exception as error:
                job.event.set_exception(error)
        if not steps:
            return
        chosen, loop = steps, asyncio.get_running_loop()
        try:  # any fault must reach those who wait, or they would wait for ever
            batch = batches_of(list(steps.values()), on_gpu=False)[0]  # small, for a short wait
            chosen = {job: step for job, step in steps.items() if any(step is s for s in batch)}
            groups = [step.requests for step in chosen.values()]
            backend = self._backends[batch[0].model]
            results: list[list[Any]] = await loop.run_in_executor(
                self._batch_thread, serve_grouped, groups, backend
            )
            for (job, step), own in zip(chosen.items(), results, strict=True):
                if not job.event.done():  # or else its debate has no more use for it
                    job.event.set_result(step.finish(own))
        except Exception as error:
            for job in chosen:
                if not job.event.done():
                    job.event.set_exception(error)
