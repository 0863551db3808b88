"""Probabilities of continuations, from lists of the likeliest next tokens.

Each continuation is followed token by token. A token that a list leaves out is at most as likely
as the list's last, which bounds what was not seen.
"""

import math
import re
from collections.abc import Callable, Sequence

from debatesim.backends.server.wire import Position
from debatesim.prompting.requests import Bounded

# Given the start of an answer, the positions that the model generates next, if it can be asked.
Ask = Callable[[str], Sequence[Position]]

_NEGLIGIBLE = 1e-3  # of the options' probability


class _Tree:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._lists: dict[str, dict[str, float]] = {}

    def after(self, path: str) -> dict[str, float]:
        """The likeliest tokens after `path`; none where that cannot be found out."""
        if path not in self._lists:
            along = path
            for position in self._ask(path):
                self._lists.setdefault(along, position.likeliest)
                along += position.token
        return self._lists.setdefault(path, {})


def walk(options: Sequence[str], whole_words: bool, whole_numbers: bool, ask: Ask) -> Bounded:
    tree = _Tree(ask)
    first = tree.after("")
    options, others = _spellings(options, first)
    followed = [_follow(tree, option, whole_numbers) for option in options]
    found, unseen = [chance for chance, _ in followed], [more for _, more in followed]
    if not whole_words:  # else a "1" in the other spelling could be the start of a "10"
        found = [chance + first.get(other, 0) for chance, other in zip(found, others, strict=True)]
    total = sum(found)
    for index, option in enumerate(options if whole_words else ()):
        if found[index] <= _NEGLIGIBLE * total:
            continue
        if following := tree.after(option):
            lengthened = sum(chance for token, chance in following.items() if token[:1].isalnum())
            found[index] *= max(1 - lengthened, 0)
        elif not whole_numbers and any(o != option and o.startswith(option) for o in options):
            # This "1" may be the start of a "10".
            found[index], unseen[index] = 0, unseen[index] + found[index]
    return Bounded([math.log(chance) if chance else -math.inf for chance in found], unseen)


def _spellings(options: Sequence[str], first: dict[str, float]) -> list[Sequence[str]]:
    """The options with and without a space before them, in the likelier spelling first.

    Which one a server lists depends on the chat template, and on how it turns tokens into text.
    """
    flipped = [option[1:] if option[0] == " " else f" {option}" for option in options]

    def chance(spelling: Sequence[str]) -> float:
        return sum(first.get(token, 0) for token in {_longest(first, o) for o in spelling} if token)

    return sorted([options, flipped], key=chance, reverse=True)


def _longest(listed: dict[str, float], text: str) -> str:
    """The longest listed token with which the text begins."""
    return next((text[:n] for n in range(len(text), 0, -1) if text[:n] in listed), "")


def _follow(tree: _Tree, option: str, whole_numbers: bool) -> tuple[float, float]:
    """The option's probability by the longest listed tokens, and how much more it may have."""
    path, chance, unseen = "", 1.0, 0.0
    while path != option:
        listed, rest = tree.after(path), option[len(path) :]
        token = _longest(listed, rest)
        if whole_numbers and re.fullmatch(r" ?\d{2,3}", rest) and token not in (" ", rest):
            token = " " if rest[0] == " " and " " in listed else ""  # "10" is never "1" and "0"
        if not token or rest[len(token) : len(token) + 1].isalnum():  # a longer one may exist
            unseen += chance * min(
                min(listed.values(), default=1), max(1 - sum(listed.values()), 0)
            )
        if not token:
            return 0, unseen
        path, chance = path + token, chance * listed[token]
    return chance, unseen


def from_prompt_logs(
    alone: Sequence[tuple[str, float]], joined: Sequence[Sequence[tuple[str, float]]]
) -> list[float]:
    """Each continuation's own tokens: those after the start that it shares with the prompt."""
    columns = zip(alone, *joined, strict=False)
    differ = (n for n, column in enumerate(columns) if len({token for token, _ in column}) > 1)
    shared = next(differ, len(alone))
    return [sum(log for _, log in logs[shared:]) for logs in joined]
