"""Runs one command for commands.py, and saves what its Python function took and asked of a model.

Its arguments are a file for the result, the names of the functions to time, and the command's own.
"""

import importlib.machinery
import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from stand_in import StandIn

import debatesim
from debatesim.cli import commands

spent: dict[str, float] = defaultdict(int)


def time_imports() -> None:
    """Late imports belong to the start: a process that has made them does not wait again."""
    execute, depth = importlib.machinery.SourceFileLoader.exec_module, 0

    def timed(loader: Any, module: Any) -> None:
        nonlocal depth
        depth, began = depth + 1, time.process_time()
        try:
            execute(loader, module)
        finally:
            depth -= 1
            if not depth:
                spent["imports"] += time.process_time() - began

    importlib.machinery.SourceFileLoader.exec_module = timed  # type: ignore[method-assign,assignment]


def time_function(path: str) -> None:
    home, _, name = f"debatesim.{path}".rpartition(".")
    module = importlib.import_module(home)
    function = getattr(module, name)

    def timed(*arguments: Any, **options: Any) -> Any:
        began = time.process_time() - spent["imports"]
        result = function(*arguments, **options)
        spent["function"] += time.process_time() - spent["imports"] - began
        return result

    setattr(module, name, timed)


def counted(verb: Callable[[Any, Sequence[Any]], Any]) -> Callable[[Any, Sequence[Any]], Any]:
    def count(backend: Any, requests: Sequence[Any]) -> Any:
        spent["requests"] += len(requests)
        for request in requests:
            spent["characters"] += sum(len(message.content) for message in request.prompt.messages)
        return verb(backend, requests)

    return count


def use_stand_in() -> None:
    """In place of --model, which cannot name a backend."""
    verbs = {verb: counted(getattr(StandIn, verb)) for verb in ("generate", "score")}
    backend = type("Counted", (StandIn,), verbs)()
    debatesim.register_backend("stand_in", lambda _: backend)
    # Revisions differ in which files of the command line use it.
    files = [vars(module) for name, module in sys.modules.items() if "debatesim.cli." in name]
    users = [names for names in files if "model_of" in names]
    assert users, "the default model would run in the stand-in's place"
    for names in users:
        names["model_of"] = lambda *_: {"backend": "stand_in"}


def give_views() -> None:
    """Random weights have no views to steer. They compute every score, and a rule replaces it."""
    from debatesim.backends.local.backend import LocalBackend

    compute = LocalBackend.score

    def score(backend: Any, requests: Sequence[Any]) -> list[list[float]]:
        compute(backend, requests)
        changes = backend._interventions  # noqa: SLF001
        return StandIn(sum(change.strength for change in changes)).score(requests)

    LocalBackend.score = counted(score)  # type: ignore[method-assign,assignment]
    LocalBackend.generate = counted(LocalBackend.generate)  # type: ignore[method-assign,assignment]


def main() -> None:
    _, result, functions, *sys.argv[1:] = sys.argv
    time_imports()
    if functions == "steer":
        give_views()
    elif functions in ("new", "generate_personas", "audit", "run", "explain"):
        use_stand_in()
    for path in functions.split():
        time_function(path)
    try:
        commands.main()
    finally:
        Path(result).write_text(json.dumps({"package": debatesim.__file__, **spent}))


if __name__ == "__main__":
    main()
