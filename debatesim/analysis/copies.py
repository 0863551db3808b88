"""Replies that merely repeat an earlier one."""

import re
from collections import Counter
from collections.abc import Sequence

from debatesim.debate.events import Reply

_RUN = 4  # words
_SHARE = 0.8  # of a reply's runs of words, which one earlier reply must have


def copies(replies: Sequence[Reply]) -> list[int | None]:
    """For each reply of a debate, the turn that it copies."""
    latest: dict[tuple[str, ...], int] = {}
    found = []
    for reply in replies:
        words = re.findall(r"\w+", reply.text.lower())
        starts = range(max(len(words) - _RUN + 1, 1) if words else 0)
        runs = {tuple(words[n : n + _RUN]) for n in starts}
        sources = Counter(latest[run] for run in runs if run in latest)
        found.append(next((t for t, count in sources.items() if count >= _SHARE * len(runs)), None))
        latest |= dict.fromkeys(runs, reply.turn)
    return found
