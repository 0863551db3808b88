"""Progress on standard error: a bar at a terminal, plain lines in a log."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 20


@contextmanager
def progress(
    title: str, total: int, done: int = 0, quiet: bool = False
) -> Iterator[Callable[[int], None]]:
    """Yields a function that counts finished units."""
    console = Console(stderr=True)
    live = (console.is_terminal or console.is_jupyter) and not quiet
    columns = TextColumn(title, markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(
        *columns,
        TextColumn("{task.description}"),
        console=console,
        disable=not live,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=total, completed=done)
    start = logged = time.monotonic()
    count = done

    def advance(units: int) -> None:
        nonlocal count, logged
        count += units
        now = time.monotonic()
        if count == done or quiet:
            return
        # Work ends in large batches, so the rate is taken over the whole time.
        left = timedelta(seconds=round((now - start) * max(total - count, 0) / (count - done)))
        bar.update(task, completed=count, description=f"about {left} left")
        if not live and (now - logged > _SECONDS_BETWEEN_LINES or (units and count == total)):
            log.info("%s: %d of %d, about %s left", title, count, total, left)
            logged = now

    if live:
        with bar:
            yield advance
    else:
        yield advance
