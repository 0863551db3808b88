#!/usr/bin/env python
"""Times one experiment through llama-server and on debatesim's engine. See docs/performance.md."""

import argparse
import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from workload import FIXED

import debatesim

ROOT = Path(__file__).resolve().parent.parent


def timed(study: dict[str, Any], out: Path) -> dict[str, Any]:
    run, start = debatesim.run, time.perf_counter()
    run(study, out)
    seconds = time.perf_counter() - start
    used = json.loads((out / "run.json").read_text("utf-8"))["environments"][-1]
    return {"seconds": round(seconds, 1), "prompt_tokens_sent": used.get("prompt_tokens")}


def served(llama: Any, study: dict[str, Any], slots: int, work: Path) -> dict[str, Any]:
    """On a new server, whose cache is cold."""
    settings = f"--parallel {slots} --ctx-size {2048 * slots} --threads {os.cpu_count()}"
    settings += " --flash-attn off"  # on a CPU it is slower on the short batches of a survey
    with llama.serving("llama-server", work, settings) as model:
        study = study | {"model": model | {"concurrency": slots, "timeout": 3600}}
        found = timed(study, Path(tempfile.mkdtemp(dir=work)))
    computed = re.findall(r"prompt eval time.*/ *(\d+) tokens", (work / "log").read_text())
    return found | {"computed": sum(map(int, computed)), "requests": len(computed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repetitions", type=int, default=4)
    parser.add_argument("--turns", type=int, default=6)
    parser.add_argument("--method", default="choices")
    parser.add_argument("--slots", type=int, nargs="+", default=[4], help="each is tried")
    options = parser.parse_args()
    sys.path.append(str(ROOT / "tests"))
    llama = importlib.import_module("llama")
    for module in ("matplotlib.figure", "openai"):  # so that imports are not timed
        importlib.import_module(module)
    study = FIXED | {
        "topics": ["climate_change"],
        "agents": ["republican", "democrat", "default"],
        "repetitions": options.repetitions,
        "turns": options.turns,
        "reply_tokens": 40,
        "survey": {"method": options.method, "context": "chat"},
        "judge": False,
    }
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        print("engine", timed(study | {"model": llama.NAME}, work / "engine"), flush=True)
        llama.convert(work / "exact.gguf")
        quantise = ["llama-quantize", str(work / "exact.gguf"), str(work / "smol.gguf"), "Q8_0"]
        subprocess.run(quantise, check=True, capture_output=True)
        for slots in options.slots:
            print(f"server, {slots} slots", served(llama, study, slots, work), flush=True)


if __name__ == "__main__":
    main()
