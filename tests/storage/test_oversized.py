"""A small file that stands for a huge job is refused, under a cap on memory and processor time."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent.parent / "frozen/format-3/study"
# The caps are far above what a refusal needs. They keep a failure from taking the machine.
CAPPED = """
import resource, sys, psutil
from debatesim import InputError
from debatesim.inputs.experiment import read_experiment
from debatesim.storage.stored_run import StoredRun
from pathlib import Path
most = psutil.Process().memory_info().vms + 700_000_000
resource.setrlimit(resource.RLIMIT_AS, (most, most))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
path = Path(sys.argv[1])
try:
    read_experiment(path) if path.suffix in (".yaml", ".json") else StoredRun(path)
except InputError as error:
    print(error)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")


def refusal(path):
    done = subprocess.run([sys.executable, "-c", CAPPED, path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-500:]
    return done.stdout


def test_a_zip_that_unpacks_to_300_times_its_size(tmp_path):
    with zipfile.ZipFile(tmp_path / "run.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
        pack.write(FROZEN / "run.json", "run.json")
        with pack.open("events.jsonl", "w") as member:
            for _ in range(900):
                member.write(b" " * 1_000_000)
    assert "run.zip unpacks to 900 MB, which is over the limit" in refusal(tmp_path / "run.zip")


def test_a_log_with_an_endless_line(tmp_path):
    folder = shutil.copytree(FROZEN, tmp_path / "run")
    with (folder / "events.jsonl").open("wb") as log:
        log.truncate(2_000_000_000)  # which takes no room on the disk
    assert "events.jsonl, line 1 is damaged" in refusal(folder)


@pytest.mark.parametrize("key", ["repetitions", "turns"])
def test_a_pack_that_states_a_hundred_million(tmp_path, key):
    data = json.loads((FROZEN / "run.json").read_text())
    for condition in data["design"]["conditions"].values():
        condition[key] = 10**8
    with zipfile.ZipFile(tmp_path / "run.zip", "w") as pack:
        pack.writestr("run.json", json.dumps(data))
    assert "run.json states over 100,000 debates" in refusal(tmp_path / "run.zip")


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("ab,cd\n", "has over 1,000,000 lines"),
        ("name," + "word " * 12 + "\n", "has over 1,000 rows"),
        (",,,,,,", "over 100,000 columns"),
    ],
)
def test_48_megabytes_of_messages(write, row, problem):
    table = write("all.csv", "name,text\n" + row * (48_000_000 // len(row)))
    found = refusal(write("study.yaml", "topics: [racism]\nagents: [default]\nmessages: all.csv"))
    table.unlink()
    assert problem in found


def test_48_megabytes_of_html_in_one_message(write):
    text = write("a.txt", "<p>word</p> " * 4_000_000)
    found = refusal(
        write("study.yaml", "topics: [racism]\nagents: [default]\nmessages: {a: a.txt}")
    )
    text.unlink()
    assert "over 100,000 tags and entities" in found


def test_48_megabytes_of_json(write):
    study = write("study.json", '{"messages": [' + '{"name":"a","text":"b"},' * 2_000_000 + "{}]}")
    found = refusal(study)
    study.unlink()
    assert "has over 1,000,000 values" in found


def test_48_megabytes_of_yaml(write):
    study = write("study.yaml", "messages:\n" + "- ab\n" * 9_600_000)
    found = refusal(study)
    study.unlink()
    assert "has over 1,000,000 values" in found
