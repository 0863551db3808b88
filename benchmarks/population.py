#!/usr/bin/env python
"""Time and memory of one population by its size, on the tests' tiny random model."""

import argparse
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import debatesim


def measure(agents: int, model: str) -> str:
    def run(size: int, cycles: int) -> tuple[float, float]:
        seats = [{"group": group, "count": size // 2} for group in ("republican", "democrat")]
        study = {"topics": ["racism"], "agents": seats, "network": "small_world", "cycles": cycles}
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            debatesim.run(
                study
                | {
                    "repetitions": 1,
                    "reply_tokens": 20,
                    "judge": False,
                    "survey": {"method": "statements", "context": "chat"},
                    "temperature": 1,
                    "form": "chat",
                    "redraw": False,
                    "control": "none",
                },
                folder,
                model=model,
            )
            seconds = time.perf_counter() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)

    _, imports = run(6, 0)
    seconds, peak = run(agents, 5)
    return (
        f"{agents} agents: {seconds:.1f} s, peak {peak:.0f} MB, {peak - imports:.0f} MB over idle"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, nargs="+", default=[50, 100, 200])
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
    import tiny  # type: ignore[import-not-found]

    with tempfile.TemporaryDirectory() as saved:
        tiny.save(saved)
        for count in parser.parse_args().agents:
            # A process each, because peak memory never falls.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                print(fresh.submit(measure, count, saved).result(), flush=True)
