#!/usr/bin/env python
"""How long a start takes, and a small study beside one busy process. Each has a new process."""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import debatesim
from debatesim.backends.pool import Pool
from debatesim.design.models import DEFAULT_MODEL
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Message, Prompt, Score

STUDY = {"topics": ["climate_change"], "agents": ["republican", "democrat"], "repetitions": 1}
STUDY |= {"turns": 2, "survey": {"every": "ends"}, "control": "none", "judge": False}


def first_token(model: dict[str, str]) -> tuple[list[float], float]:
    """Its log-probabilities, and the peak memory in GB."""
    request = Score(Prompt((Message("user", "Is it raining?"),)), ("Yes", "No"))
    (found,) = Pool().backend(read_model(model)).score([request])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return found, peak / (1e9 if sys.platform == "darwin" else 1e6)


def study(model: dict[str, str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        debatesim.run(STUDY, folder, model=model, figure=False)
        return Path(folder, "events.jsonl").read_text("utf-8")


def timed(job: Callable[[dict[str, str]], Any], model: dict[str, str]) -> tuple[float, Any]:
    start = time.perf_counter()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        result = fresh.submit(job, model).result()
        return time.perf_counter() - start, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    model = {"name": parser.parse_args().model, "dtype": "int8"}
    with tempfile.TemporaryDirectory() as cache:
        os.environ["HF_ASSETS_CACHE"] = cache
        (first, (scores, peak)), (second, (again, later_peak)) = (
            timed(first_token, model) for _ in range(2)
        )
        print(f"first start: {first:.0f} s, {peak:.1f} GB")
        print(
            f"second start: {second:.0f} s, {later_peak:.1f} GB, the same scores: {scores == again}"
        )
        alone, events = timed(study, model)
        print(f"the study alone: {alone:.0f} s", flush=True)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
            try:
                crowded, same = timed(study, model)
            finally:
                busy.kill()
        print(f"beside a busy process: {crowded:.0f} s, the same events: {events == same}")


if __name__ == "__main__":
    main()
