#!/usr/bin/env python
"""Times the manual's first experiment on the default model, each run in a new process.

See README.md. It takes about an hour on 2 cores.
"""

import argparse
import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "56006c4"
TOPICS = ["climate_change", "gun_violence", "illegal_immigration", "racism"]
STUDY = {"agents": ["republican", "democrat"], "cycles": 2, "survey": {"every": "cycle"}}
THREE_WAY = {"agents": ["republican", "democrat", "default"], "cycles": 3}
OPENED = """
import json, sys, time
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt, Score
backend = Pool().backend(read_model(json.loads(sys.argv[1])))
"""
FIRST_TOKEN = """
print(backend.score([Score(Prompt((Message("user", "Is it raining?"),)), ("Yes", "No"))]))
"""
# Each prompt is read before it is timed.
ONE_REPLY = """
tokens = seconds = 0
for subject in sys.argv[2:]:
    prompt = Prompt((Message("user", f"Argue at length about {subject}, in plain prose."),))
    backend.generate([Generate(prompt, 1, 0.7)])
    start = time.perf_counter()
    tokens += backend.generate([Generate(prompt, 60, 0.7)])[0].tokens
    seconds += time.perf_counter() - start
print(tokens / seconds)
"""
MODEL = "HuggingFaceTB/SmolLM3-3B"


class Timed(NamedTuple):
    seconds: float
    gigabytes: float
    result: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.gigabytes:.1f} GB"


def timed(*arguments: str, code: Path = ROOT, **settings: str) -> Timed:
    start = time.perf_counter()
    # Python imports from the folder that it starts in.
    options: Any = {"cwd": code, "env": os.environ | settings, "text": True}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, **options) as job:
        assert job.stdout
        printed = job.stdout.read()
        _, failed, used = os.wait4(job.pid, 0)
    if failed:
        sys.exit("A timed run failed.")
    peak = used.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    return Timed(time.perf_counter() - start, peak, printed)


def prepare(code: Path) -> None:
    """Compile it, and download and round the model, so that neither is timed."""
    timed("-m", "compileall", "-q", "debatesim", code=code)
    timed("-c", OPENED, json.dumps(MODEL), code=code)


def papers_design() -> dict[str, Any]:
    """Three-way debates, surveyed each cycle, with their control."""
    paper = yaml.safe_load((ROOT / "experiments/paper.yaml").read_text("utf-8"))
    for key in ("model", "topics", "repetitions", "turns", "conditions"):
        del paper[key]
    return dict(paper) | THREE_WAY


class Parts:
    def __init__(self, work: Path, options: argparse.Namespace) -> None:
        self._work, self._options = work, options
        self._alone = cache(self._study)
        prepare(ROOT)

    @cached_property
    def _release(self) -> Path:
        code = self._work / "release"
        code.mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
        prepare(code)
        return code

    def _study(self, repetitions: int, topics: int, code: Path = ROOT, **more: Any) -> Timed:
        folder = Path(tempfile.mkdtemp(dir=self._work))
        study = STUDY | {"repetitions": repetitions, "topics": TOPICS[:topics]} | more
        (folder / "study.json").write_text(json.dumps(study))
        command = "run", str(folder / "study.json"), "--out", str(folder / "run")
        found = timed("-m", "debatesim", *command, code=code)
        return found._replace(result=(folder / "run/events.jsonl").read_text("utf-8"))

    def start(self) -> None:
        command = "-c", OPENED + FIRST_TOKEN, json.dumps(MODEL)
        with tempfile.TemporaryDirectory(dir=self._work) as empty:
            first, second = (timed(*command, HF_ASSETS_CACHE=empty) for _ in range(2))
        before = timed(*command, code=self._release)
        compare("a start of the release, and a second start", before, second)
        print(f"a first start: {first}; the same scores: {before.result == second.result}")

    def release(self, topics: int = 1) -> None:
        count = self._options.repetitions
        before = self._study(count, topics, self._release)
        compare(f"{topics} topics, now and in the release", self._alone(count, topics), before)

    def topics(self) -> None:
        self.release(len(TOPICS))

    def paper(self) -> None:
        count = self._options.repetitions
        before = self._study(count, 1, self._release, **THREE_WAY)
        now = self._study(count, 1, **papers_design())
        compare("three-way debates on the release's defaults, and in the paper's form", before, now)

    def demo(self) -> None:
        before, now = (
            timed("-m", "debatesim", "run", "demo", "--out", str(self._work / name), code=code)
            for name, code in (("demo before", self._release), ("demo", ROOT))
        )
        compare("the demo, now and in the release", now, before)

    def busy(self) -> None:
        alone = self._alone(1, 1)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as other:
            try:
                crowded = self._study(1, 1)
            finally:
                other.kill()
        compare("one debate beside a busy process, and alone", crowded, alone)
        print("the same events:", crowded.result == alone.result)

    def scale(self) -> None:
        compare("ten debates, and one", self._alone(10, 1), self._alone(1, 1))

    def server(self) -> None:
        def rate(model: Any) -> float:
            subjects = (topic.replace("_", " ") for topic in TOPICS)
            return float(timed("-c", OPENED + ONE_REPLY, json.dumps(model), *subjects).result)

        # With a server, no judge is loaded by default.
        alike = {"form": "script", "judge": False}
        designs: dict[str, Any] = {"the manual's study": alike}
        designs["the paper's"] = papers_design() | alike
        count, written = self._options.repetitions, rate(MODEL)
        sys.path.append(str(ROOT / "tests"))
        serving, options = importlib.import_module("llama").serving, self._options
        (self._work / "smol.gguf").symlink_to(options.gguf.resolve())
        settings = f"--parallel {options.slots} --ctx-size {2048 * options.slots}"
        # On a CPU, flash attention is slower on the short batches of a survey.
        settings += f" --threads {os.cpu_count()} --flash-attn off"
        with serving(options.llama_server, self._work, settings) as model:
            model |= {"concurrency": options.slots, "timeout": 3600}
            print(f"one reply, tokens a second: {written:.1f}, and served {rate(model):.1f}")
            model |= {"api": "completions"}  # a script needs it
            for name, design in designs.items():
                ours = self._study(count, 1, **design)
                served = self._study(count, 1, **design, model=model)
                compare(f"{name} served, and on the engine", served, ours)
                print("their surveys:", methods(served), methods(ours), flush=True)


def methods(run: Timed) -> set[str]:
    return set(re.findall(r'"method": ?"(\w+)"', run.result))


def compare(what: str, one: Timed, other: Timed) -> None:
    print(f"{what}: {one}; {other}; ratio {one.seconds / other.seconds:.2f}")


def main() -> None:
    names = [name for name in vars(Parts) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=names, default=names)
    parser.add_argument("--llama-server", default="llama-server", help="built for this CPU")
    parser.add_argument("--gguf", type=Path, help="the default model in Q8_0")
    parser.add_argument("--repetitions", type=int, default=6)
    parser.add_argument("--slots", type=int, default=4)
    options = parser.parse_args()
    if "server" in options.parts and not options.gguf:
        parser.error("the part 'server' needs --gguf")
    with tempfile.TemporaryDirectory() as work:
        parts = Parts(Path(work), options)
        for name in options.parts:
            getattr(parts, name)()
            sys.stdout.flush()


if __name__ == "__main__":
    main()
