#!/usr/bin/env python
"""Times every command and its Python function, at the usual size and at ten times that.

It prints a table in Markdown. See README.md.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from command_inputs import SUBJECTS, write_inputs

HERE = Path(__file__).resolve().parent
BEFORE = "ddd0445"
TINY_MODEL = """
import pathlib, sys, torch, random_models
shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 3, "vocab_size": 4000}
heads = {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 16}
random_models.save(pathlib.Path(sys.argv[1]), torch.float32, **shape, **heads)
"""

Measured = dict[str, dict[str, float]]  # by case: seconds, requests and characters of prompts


class Case(NamedTuple):
    usual: str  # its size, in words
    function: str  # or several, which do the command's work together
    command: str
    reads: str | None = None  # the case that makes its run


def cases_at(scale: int) -> dict[str, Case]:
    """A case comes after the one whose run it reads."""
    question = f"Should {' and '.join(['we'] * (2 * scale - 1))} end zoning?"
    topics = " ".join(f"--topic {subject}.yaml" for subject in SUBJECTS)
    writing = f"personas generate --group democrat --count {40 * scale} --no-check --out new.yaml"
    auditing = f"audit {topics} --personas many.yaml --count {8 * scale}"
    steering = "steer --toward for --against against --personas personas.yaml --topic policies.yaml"
    exporting = "open_run reporting.run.save_table"
    return {
        "help": Case("", "", "--help"),
        "new": Case("4 words", "new", f"new '{question}' --out draft"),
        "personas": Case("40 personas", "generate_personas", writing),
        "audit": Case("16 personas", "audit", auditing),
        "steer": Case("8 items", "steer", f"{steering} --model ../model --out direction"),
        "run": Case("24 debates", "run", "run study.yaml --out run"),
        "analyze": Case("24 debates", "analyze", "analyze run", "run"),
        "plot": Case("24 debates", "open_run plot", "plot run", "run"),
        "report": Case("24 debates", "report", "report run", "run"),
        "pack": Case("24 debates", "pack", "pack run --out run.zip", "run"),
        "export": Case("24 debates", exporting, "export run --out scores.csv", "run"),
        "run-messages": Case("5 messages", "run", "run messages.yaml --out messages"),
        "analyze-messages": Case("5 messages", "analyze", "analyze messages", "run-messages"),
        "run-panel": Case("48 people", "run", "run panel.yaml --out panel"),
        "analyze-panel": Case("48 people", "analyze", "analyze panel", "run-panel"),
        "run-population": Case("30 agents", "run", "run population.yaml --out population"),
        "run-long": Case("6 turns", "run", "run long.yaml --out long"),
        "explain": Case("6 turns", "explain", "explain long --debate 1", "run-long"),
    }


def execute(arguments: Sequence[str | Path], folder: Path, code: Path) -> float:
    """The CPU seconds of a new Python process with one thread, which imports from `code`."""
    settings = {"PYTHONPATH": str(code), "OMP_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    options: Any = {"cwd": folder, "env": os.environ | settings, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, **options) as job:
        assert job.stdout
        printed = job.stdout.read()
        _, failed, used = os.wait4(job.pid, 0)
    if failed:
        sys.exit(f"{printed.decode()}\nThis failed: {shlex.join(map(str, arguments))}")
    return used.ru_utime + used.ru_stime


def measure(names: Sequence[str], scale: int, code: Path, work: Path) -> Measured:
    folder, cases = Path(tempfile.mkdtemp(dir=work)), cases_at(scale)
    write_inputs(folder, scale)
    needed, found = {*names, *(cases[name].reads for name in names)}, {}
    for name, case in cases.items():
        if name in needed:
            arguments = [str(HERE / "timed_command.py"), "spent.json", case.function]
            seconds = execute(arguments + shlex.split(case.command), folder, code)
            spent = json.loads((folder / "spent.json").read_text())
            if not Path(spent.pop("package")).is_relative_to(code):
                sys.exit(f"Python imported another debatesim than the one in {code}.")
            found[name] = spent | {"command": seconds}
            print(f"{name}, size {scale}, {code.name}: {seconds:.1f} s", file=sys.stderr)
    return found


def table(names: Sequence[str], usual: Sequence[Measured], large: Sequence[Measured]) -> str:
    """Each size has the earlier revision's figures, if any, and then the working tree's."""

    def cell(name: str, size: Sequence[Measured], key: str, form: str) -> str:
        values = [code[name][key] for code in size if key in code[name]]
        return " → ".join(format(value, form) for value in values)

    def growth(name: str, key: str) -> str:
        small, big = (size[-1][name].get(key, 0) for size in (usual, large))
        return f"{big / small:.1f}" if small else ""

    rows = []
    for name in names:
        row = [name, cases_at(1)[name].usual]
        for key in ("command", "function"):
            row += [cell(name, size, key, ".2f") for size in (usual, large)]
        row += [cell(name, size[-1:], "requests", ",") for size in (usual, large)]
        rows.append([*row, growth(name, "function"), growth(name, "characters")])
    headings = ["", "usual size", "command, usual", "large", "function, usual", "large"]
    headings += ["requests, usual", "large", "growth of the function", "of its prompts"]
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    every = list(cases_at(1))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", nargs="+", choices=every, default=every)
    parser.add_argument("--before", default=BEFORE, help="the git revision to compare with")
    parser.add_argument("--no-before", dest="before", action="store_const", const=None)
    parser.add_argument("--scale", type=int, default=10, help="the large size over the usual one")
    parser.add_argument("--jobs", type=int, default=2, help="commands at a time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        work, codes = Path(scratch).resolve(), [HERE.parent]
        if options.before:
            codes.insert(0, work / "before")
            codes[0].mkdir()
            archive = subprocess.check_output(["git", "archive", options.before], cwd=HERE.parent)
            subprocess.run(["tar", "-x", "-C", codes[0]], input=archive, check=True)
        for code in codes:  # so that neither is timed while it is compiled
            execute(["-m", "compileall", "-q", "debatesim"], code, code)
        if "steer" in options.commands:
            execute(["-c", TINY_MODEL, work / "model"], HERE, HERE.parent)
        started = {}
        for scale in dict.fromkeys([options.scale, 1]):  # the longest first
            started[scale] = [pool.submit(measure, options.commands, scale, c, work) for c in codes]
        usual, large = ([job.result() for job in started[n]] for n in (1, options.scale))
    print(table(options.commands, usual, large))


if __name__ == "__main__":
    main()
