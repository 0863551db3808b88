"""Turn orders and backends that users write. An experiment file names them, and runs no code."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from debatesim.errors import InputError

Order = Callable[[Sequence[str], Sequence[tuple[int, str]], Random], int]

BUILT_IN_ORDERS = ("round_robin", "shuffled", "random")
HUMAN, SCRIPT = "human", "script"  # the backends of seats without a model

orders: dict[str, Order] = {}
backends: dict[str, Callable[[str], Any]] = {}


def register_order(name: str, order: Order) -> None:
    """Make `order: NAME` call `order(groups, history, random)` for the seat that speaks next.

    `groups` has each seat's group, and `history` the (seat, text) of every turn so far. Seats
    count from 1. Draw only from `random`, which is seeded for the turn, so that runs repeat.
    """
    _check(name, BUILT_IN_ORDERS, order)
    orders[name] = order


def register_backend(name: str, make: Callable[[str], Any]) -> None:
    """Make `model: {backend: NAME, name: MODEL}` use the object that `make(MODEL)` returns.

    Its `generate(requests)` takes a list of `Generate`, and returns a string or a `Generated` for
    each. An optional `score(requests)` takes a list of `Score`, and returns for each the natural
    log-probability of every continuation.
    """
    _check(name, (HUMAN, SCRIPT), make)
    backends[name] = make


def _check(name: str, taken: Sequence[str], value: object) -> None:
    if name in taken:
        raise InputError(f"The name '{name}' is built in. Choose another.")
    if not (isinstance(name, str) and name[:1].isalpha() and callable(value)):
        raise InputError("Register a name that starts with a letter, and then a function or class.")
