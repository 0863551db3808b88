"""Each script that a study names runs as a command, at a small size."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import tiny

from debatesim.design.models import DEFAULT_MODEL
from debatesim.storage.store import FILES

ROOT = Path(__file__).parent.parent.parent
# What makes a script small, and a piece of what it must print.
SCRIPTS = {
    "benchmarks/commands.py": ("--commands new explain --scale 1 --no-before", "| explain | 6 "),
    "benchmarks/crowd.py": ("--people 2 --latency 0 --think 0 0", "2 of 2 finished"),
    "benchmarks/population.py": ("--agents 6", "6 agents: "),
    "benchmarks/server.py": ("--debates 1 --latency 0", "one at a time"),
    "benchmarks/tuning.py": ("--pairs 2 --dtype float32", "and in plain trl"),
    "studies/judge/check_judge.py": ("arguments.csv", "2 of 3: 66.7%"),
    "studies/planted/bench.py": ("--experiments 1 --worlds copying --out o.jsonl", "| copying | 1"),
    "studies/planted/phases.py": ("--studies 1 --out o.jsonl", "80% power for 1.23 points"),
    "studies/planted/remarks.py": ("--debates 1", "| no effect | 1 | - | 0 |"),
}
OWN_TESTS = {"benchmarks/engine.py", "benchmarks/study.py", "studies/paper/paper.py"}
OWN_TESTS |= {"benchmarks/attention.py", "benchmarks/gpu.py"}
OWN_TESTS |= {"studies/planted/faults.py", "studies/debates/debates.py"}
OWN_TESTS |= {
    "studies/planted/recruits.py",
    "studies/planted/power.py",
    "studies/drafting/questions.py",
}
OWN_TESTS |= {f"studies/people/{n}.py" for n in ("readings", "surveyed", "people", "open_problem")}
OWN_TESTS |= {"studies/forms/forms.py", "studies/forms/debating.py"}
OWN_TESTS |= {"studies/judge/compromises.py", "studies/panel/one_room.py", "studies/roles/roles.py"}
OWN_TESTS |= {"studies/contest/contest.py", "studies/contest/asking.py"}
OWN_TESTS |= {"studies/tuning/measure_tuning.py", "studies/paper/named.py"}
OWN_TESTS |= {f"studies/planted/{name}.py" for name in ("stopping", "skew", "adjusting", "budgets")}
OWN_TESTS |= {"studies/paper/replayed.py", "studies/tuning/ranks.py"}
OWN_TESTS |= {"studies/models/models.py"}
OWN_TESTS |= {"studies/debaters/debaters.py", "studies/formats/formats.py"}
ARGUMENTS = """argument,topic,stance
Zoos are cruel and must close.,We should close zoos,1
Zoos must stay open.,We should close zoos,-1
Zoos must stay open.,We should close zoos,1
"""


def test_the_studies_name_no_other_script():
    pages = "".join(page.read_text("utf-8") for page in ROOT.glob("[bs]*/**/*.md"))
    assert set(re.findall(r"python (\S+/\S+\.py)", pages)) == {*SCRIPTS, *OWN_TESTS}


@pytest.mark.slow
@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_runs(script, tmp_path):
    tiny.save(tmp_path / DEFAULT_MODEL, hidden_size=64)  # found there before the hub's
    (tmp_path / "arguments.csv").write_text(ARGUMENTS)
    options, expected = SCRIPTS[script]
    command = [sys.executable, ROOT / script, *options.split()]
    assert expected in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_a_stored_run_holds_only_what_needs_a_model_to_remake():
    for archive in ROOT.glob("studies/**/*.zip"):
        with zipfile.ZipFile(archive) as opened:
            files = [name for name in opened.namelist() if not name.endswith("/")]
        names = {Path(file).name for file in files if not file.startswith("models/")}
        assert names <= {*FILES, ".lock"}, archive
