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
from pathlib import Path
from typing import Any

from workload import PLAIN_DEBATES

ROOT = Path(__file__).resolve().parent.parent
# In a process of its own, so that it can be another release. Imports are not timed.
TIMED = """
import json, sys, time, debatesim, matplotlib.figure, openai, transformers
run = debatesim.run
start = time.perf_counter()
run(*json.loads(sys.argv[1]))
print(time.perf_counter() - start)
"""
# What the first release did without being asked.
AS_RELEASED = {
    "personas": "original",
    "prompts": {"instruction": ""},
    "role": {"reminder": False},
    **PLAIN_DEBATES,
    "judge": False,
}


def timed(checkout: Path, study: dict[str, Any], out: Path) -> dict[str, Any]:
    command = [sys.executable, "-c", TIMED, json.dumps([study, str(out)])]
    seconds = float(subprocess.check_output(command, cwd=checkout))
    start = json.loads((out / "run.json").read_text("utf-8"))["environments"][-1]
    return {"seconds": round(seconds, 1), "prompt_tokens_sent": start.get("prompt_tokens")}


def served(
    llama: Any, checkout: Path, study: dict[str, Any], slots: int, work: Path
) -> dict[str, Any]:
    """On a new server, whose cache is cold."""
    settings = f"--parallel {slots} --ctx-size {2048 * slots} --threads {os.cpu_count()}"
    settings += " --flash-attn off"  # on a CPU it is slower on the short batches of a survey
    with llama.serving("llama-server", work, settings) as model:
        study = study | {"model": model | {"concurrency": slots, "timeout": 3600}}
        found = timed(checkout, study, Path(tempfile.mkdtemp(dir=work)))
    computed = re.findall(r"prompt eval time.*/ *(\d+) tokens", (work / "log").read_text())
    return found | {"computed": sum(map(int, computed)), "requests": len(computed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repetitions", type=int, default=4)
    parser.add_argument("--turns", type=int, default=6)
    parser.add_argument("--method", default="choices")
    parser.add_argument("--slots", type=int, nargs="+", default=[4], help="each is tried")
    parser.add_argument("--release", type=Path, help="a checkout of 0.1.0, to time it too")
    options = parser.parse_args()
    sys.path.append(str(ROOT / "tests"))
    llama = importlib.import_module("llama")
    study = {
        "topics": ["climate_change"],
        "agents": ["republican", "democrat", "default"],
        "repetitions": options.repetitions,
        "turns": options.turns,
        "reply_tokens": 40,
        "survey": {"method": options.method},
    }
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        released = study | AS_RELEASED | {"survey": {"method": options.method, "context": "chat"}}
        local = released | {"model": llama.NAME}
        print("engine", timed(ROOT, local, work / "engine"), flush=True)
        llama.convert(work / "exact.gguf")
        quantise = ["llama-quantize", str(work / "exact.gguf"), str(work / "smol.gguf"), "Q8_0"]
        subprocess.run(quantise, check=True, capture_output=True)
        seconds = {}
        for slots in options.slots:
            found = served(llama, ROOT, released, slots, work)
            seconds[slots] = found["seconds"]
            print(f"server, {slots} slots", found, flush=True)
        if options.release:
            best = min(seconds, key=seconds.__getitem__)
            print(f"release, {best} slots", served(llama, options.release, study, best, work))


if __name__ == "__main__":
    main()
