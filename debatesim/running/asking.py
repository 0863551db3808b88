"""Sending groups of requests to a backend in batches, and returning results by group."""

from collections.abc import Sequence
from typing import Any

from debatesim.backends.base import Backend
from debatesim.backends.journal import SAVE_EVERY
from debatesim.prompting.requests import Generate, Request, Score
from debatesim.support.progress import progress
from debatesim.survey.method import Poll, Reading


def serve_grouped(groups: Sequence[Sequence[Request]], backend: Backend) -> list[list[Any]]:
    """Results for groups of requests of either kind, in at most two calls."""
    writing = [r for group in groups for r in group if isinstance(r, Generate)]
    scoring = [r for group in groups for r in group if isinstance(r, Score)]
    written = iter(backend.generate(writing) if writing else ())
    scored = iter(backend.score(scoring) if scoring else ())
    return [[next(written if isinstance(r, Generate) else scored) for r in g] for g in groups]


def ask(backend: Backend, groups: Sequence[Sequence[Request]], title: str) -> list[list[Any]]:
    results: list[list[Any]] = []
    with progress(title, len(groups)) as advance:
        for first in range(0, len(groups), SAVE_EVERY):
            batch = groups[first : first + SAVE_EVERY]
            results += serve_grouped(batch, backend)
            advance(len(batch))
    return results


def read_all(backend: Backend, polls: Sequence[Poll], title: str) -> list[Reading]:
    results = ask(backend, [asked.requests for asked in polls], title)
    return [asked.read(got) for asked, got in zip(polls, results, strict=True)]
