"""Replies that repeat an earlier one, or a sentence of it."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

from debatesim.support.sentences import sentences

_RUN = 4  # words
_SHARE = 0.8  # of a text's runs of words, which one earlier reply must have
_SHORTEST = 7  # words in a sentence. A shorter one, such as "I do not agree", is a stock phrase.
_MOST_SOURCES = 16

Seen = dict[tuple[str, ...], deque[int]]


def copies(texts: Sequence[str]) -> list[int | None]:
    """For each text, the number from 1 of the earlier one that it copies."""
    # The texts that have each run. Only the latest are kept, or a crowd would cost its square.
    seen: Seen = defaultdict(lambda: deque(maxlen=_MOST_SOURCES))
    found = []
    for number, text in enumerate(texts, 1):
        runs, source = _runs(text), None
        if not seen.keys().isdisjoint(runs):  # else none of its sentences has an earlier run
            parts = [runs, *(_runs(s) for s in sentences(text) if len(words(s)) >= _SHORTEST)]
            source = next(filter(None, (_source(part, seen) for part in parts)), None)
        found.append(source)
        for run in runs:
            seen[run].append(number)
    return found


def is_copy(text: str, earlier: Iterable[str]) -> bool:
    runs = _runs(text)
    related = [other for other in earlier if not runs.isdisjoint(_runs(other))]
    return bool(related and copies([*related, text])[-1])


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    if 0 < len(found) < _RUN:
        return {tuple(found)}
    return set(zip(*(found[n:] for n in range(_RUN)), strict=False))


def _source(runs: set[tuple[str, ...]], seen: Seen) -> int | None:
    sources = Counter(number for run in runs for number in seen.get(run, ()))
    return max((n for n, count in sources.items() if count >= _SHARE * len(runs)), default=None)
