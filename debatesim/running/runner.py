"""Advancing many debates together: submit their steps, and collect the answers that have come."""

import math
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import Any

from debatesim.agents.turn import Step
from debatesim.backends.base import UnfinishedError, can_read
from debatesim.debate.debate import Debate
from debatesim.debate.steps import pending
from debatesim.design.models import Model
from debatesim.events import DebateKey, Event
from debatesim.prompting.requests import Request
from debatesim.running.batches import MOST_DEBATES, RecentAnswers, batches_of
from debatesim.running.hosts import Host, HostLostError


def advance(tokens: Mapping[Debate, int], hosts: Sequence[Host]) -> Iterator[list[Event]]:
    """Run debates to their end, and yield their events as they come.

    `tokens` says how much cache each debate needs. A host takes only as many at once as its caches
    hold, and keeps them to their end, so that no context is read twice.
    """
    runner = _Runner(tokens, hosts)
    while not runner.finished:
        try:
            has_submitted = runner.submit()
        except BaseException:
            yield from runner.collect(block=False)  # what a person has typed meanwhile is kept
            raise
        yield from runner.collect(block=not has_submitted)


@dataclass
class _Lane:
    """A host, and the debates that it has taken."""

    host: Host
    capacity: dict[Model, int] = field(default_factory=dict)
    debates: list[Debate] = field(default_factory=list)
    batches: deque[list[Step]] = field(default_factory=deque)  # still to be submitted
    is_busy: bool = False


@dataclass
class _Job:
    """What was submitted. One without steps opens its lane's host."""

    lane: _Lane
    steps: Sequence[Step] = ()
    asked: Sequence[Request] = ()  # those that the results will be for
    known: Mapping[Request, Any] = field(default_factory=dict)  # the answers to the others
    waits: bool = False  # it is answered in its own time, and the lane goes on meanwhile


class _Runner:
    def __init__(self, tokens: Mapping[Debate, int], hosts: Sequence[Host]) -> None:
        self._tokens = tokens
        self._debates = {debate.key: debate for debate in tokens}
        self._queue = deque(debate for debate in tokens if not debate.finished)
        self._models = {model for debate in self._queue for model in debate.models}
        self._most_a_lane = min(math.ceil(len(self._queue) / len(hosts)), MOST_DEBATES)
        self._lanes = [_Lane(host) for host in hosts]
        self._jobs: dict[Future[Any], _Job] = {}
        self._waiting: Counter[DebateKey] = Counter()  # a debate's steps that wait
        self._recent = RecentAnswers()

    @property
    def finished(self) -> bool:
        return not self._queue and not any(lane.debates for lane in self._lanes)

    def submit(self) -> bool:
        """Give each idle host one job. Returns whether any got one."""
        jobs_before = len(self._jobs)
        for lane in self._lanes:
            if lane.is_busy:
                continue
            if not lane.capacity:
                opening = lane.host.open(self._models, max(self._tokens.values()))
                self._jobs[opening], lane.is_busy = _Job(lane), True
                continue
            if not lane.batches:
                self._admit(lane)
                self._plan(lane)
            if lane.batches:
                self._send(lane, lane.batches.popleft())
        return len(self._jobs) > jobs_before

    def collect(self, block: bool) -> Iterator[list[Event]]:
        """Record the results that have come. With `block`, wait until some have."""
        done = wait(self._jobs, None if block else 0, FIRST_COMPLETED).done
        for future in [future for future in self._jobs if future in done]:  # oldest first
            job = self._jobs.pop(future)
            if job.waits:
                self._waiting[job.steps[0].debate] -= 1
            else:
                job.lane.is_busy = False
            try:
                results = future.result()
            except HostLostError:
                self._take_back(job.lane)
                continue
            except UnfinishedError as error:
                yield self._record(job, error.done)
                raise
            if job.steps:
                yield self._record(job, dict(zip(job.asked, results, strict=True)))
            else:
                job.lane.capacity = results

    def _active(self, lane: _Lane) -> list[Debate]:
        """A debate that waits keeps no room, or enough of them would hold up all others."""
        return [debate for debate in lane.debates if not self._waiting[debate.key]]

    def _admit(self, lane: _Lane) -> None:
        active = self._active(lane)
        count, held = len(active), sum(self._tokens[debate] for debate in active)
        models = {model for debate in active for model in debate.models}
        while self._queue and count < self._most_a_lane:
            debate = self._queue[0]
            count, held, models = count + 1, held + self._tokens[debate], models | debate.models
            if count > 1 and held > min(lane.capacity[model] for model in models):
                break
            lane.debates.append(self._queue.popleft())

    def _plan(self, lane: _Lane) -> None:
        def fits(step: Step) -> bool:
            return can_read(lane.host.reader(step.model), step.requests)

        computed = []
        waiting_models = {model for model in self._models if lane.host.waiting(model)}
        for debate in self._active(lane):
            for step in pending(debate, fits):
                if step.requests and step.model in waiting_models:
                    lane.batches.append([step])
                else:
                    computed.append(step)
        lane.batches.extend(batches_of(computed, lane.host.on_gpu))

    def _send(self, lane: _Lane, steps: Sequence[Step]) -> None:
        model = steps[0].model
        if steps[0].requests and (waiting := lane.host.waiting(model)):
            (step,) = steps
            self._jobs[waiting.submit(step)] = _Job(lane, steps, step.requests, waits=True)
            self._waiting[step.debate] += 1
            return
        requests = list(dict.fromkeys(request for step in steps for request in step.requests))
        known = self._recent.find(model, requests)
        new = [request for request in requests if request not in known]
        self._jobs[lane.host.submit(model, new)] = _Job(lane, steps, new, known)
        lane.is_busy = True

    def _record(self, job: _Job, results: Mapping[Request, Any]) -> list[Event]:
        """The event of each step whose requests are all answered."""
        answers, events = {**job.known, **results}, []
        if not job.waits:  # a person is asked every time
            self._recent.keep(job.steps[0].model, answers)
        for step in job.steps:
            if all(request in answers for request in step.requests):
                events.append(step.finish([answers[request] for request in step.requests]))
        for event in events:
            self._debates[event.debate].record(event)
        job.lane.debates = [debate for debate in job.lane.debates if not debate.finished]
        return events

    def _take_back(self, lane: _Lane) -> None:
        """Its debates go on from their events, on whichever host is free."""
        self._queue.extendleft(reversed(lane.debates))
        lane.debates, lane.capacity = [], {}
        lane.batches.clear()
