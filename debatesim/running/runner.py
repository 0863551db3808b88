"""Advancing many debates together."""

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Hashable, Iterator, Mapping, Sequence
from typing import Any

from debatesim.agents.turn import Step
from debatesim.backends.base import Backend, UnfinishedError
from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.design.models import HUMAN, Model
from debatesim.events import Event
from debatesim.prompting.requests import Score
from debatesim.running.asking import serve_grouped
from debatesim.running.remembering import Remembering

Backends = Callable[[Model], Backend]

MOST_DEBATES = 128  # at once; a wider batch is hardly faster and delays the first result
_SCORES_PER_SAVE = 48


def advance(tokens: Mapping[Debate, int], backends: Backends) -> Iterator[list[Event]]:
    """Run debates to their end, yielding events as they come.

    `tokens` says how much cache each debate needs. Only as many are open at once as the caches
    hold, so that no context is evicted between its turns.
    """
    waiting = deque(debate for debate in tokens if not debate.finished)
    models = {agent.model for debate in waiting for agent in debate.agents}
    opened: dict[Model, Backend] = {
        model: Remembering(backends(model)) if model.is_language_model else backends(model)
        for model in models
    }
    active: list[Debate] = []

    def fits(step: Step) -> bool:
        reader = opened[step.model].reader
        return all(reader.length(request) <= reader.window for request in step.requests)

    while waiting or active:
        room = min(backend.capacity for backend in opened.values())
        room -= sum(tokens[debate] for debate in active)
        while waiting and len(active) < MOST_DEBATES and (not active or tokens[waiting[0]] <= room):
            active.append(waiting.popleft())
            room -= tokens[active[-1]]
        steps = [(debate, step) for debate in active for step in debate.pending(fits)]
        # Surveys go first, so that all debates reach their replies together: decoding is only
        # fast in a wide batch.
        due = [(debate, step) for debate, step in steps if step.is_survey] or steps
        for model, batch in _batches(due):
            try:
                results = serve_grouped([step.requests for _, step in batch], opened[model])
            except UnfinishedError as error:
                answered = [(d, step) for d, step in batch if error.done.keys() >= {*step.requests}]
                yield _finish(answered, [[error.done[r] for r in s.requests] for _, s in answered])
                raise
            yield _finish(batch, results)
        active = [debate for debate in active if not debate.finished]


def advance_in_phases(
    tokens: Mapping[Debate, int], pool: Pool
) -> Generator[list[Event], None, None]:
    """As `advance`, with debates grouped by their weights, so that no others are in memory."""
    phases: dict[frozenset[Hashable], dict[Debate, int]] = defaultdict(dict)
    for debate, count in tokens.items():
        phases[frozenset(pool.provider(a.model).weights for a in debate.agents)][debate] = count
    for phase in phases.values():
        pool.keep_only({agent.model for debate in phase for agent in debate.agents})
        yield from advance(phase, pool.backend)


def _finish(batch: Sequence[tuple[Debate, Step]], results: Sequence[list[Any]]) -> list[Event]:
    events = [step.finish(got) for (_, step), got in zip(batch, results, strict=True)]
    for (debate, _), event in zip(batch, events, strict=True):
        debate.record(event)
    return events


def _batches(
    steps: Sequence[tuple[Debate, Step]],
) -> Iterator[tuple[Model, list[tuple[Debate, Step]]]]:
    alike: dict[tuple[Model, bool], list[tuple[Debate, Step]]] = defaultdict(list)
    for debate, step in steps:
        alike[step.model, any(isinstance(r, Score) for r in step.requests)].append((debate, step))
    for (model, scoring), members in alike.items():
        # Scoring loses no speed in small batches, and is saved sooner.
        size = _SCORES_PER_SAVE if scoring and model.is_local else MOST_DEBATES
        size = 1 if model.backend == HUMAN else max(size, model.concurrency)
        for first in range(0, len(members), size):
            yield model, members[first : first + size]
