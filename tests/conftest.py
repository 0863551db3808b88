import gc
import importlib
import json
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings
from scripted import forget_plugins

from debatesim import finetune
from debatesim.cli.commands import main
from debatesim.inputs.topics import read_topic

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Files with slow tests go first, so that parallel processes end together."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)


@pytest.fixture
def plain_t(monkeypatch):
    """Intervals without their allowance for far moves, to be set against scipy's."""
    monkeypatch.setattr("debatesim.analysis.pooled.allowing_for_far_moves", lambda found, *_: found)


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    import tiny

    return tiny.save(tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    import tiny

    return tiny.save(tmp_path_factory.mktemp("base"), hidden_size=64)  # NF4 blocks hold 64


@pytest.fixture(scope="session")
def adapters(base, tmp_path_factory):
    from tuned import SMALL, answer_with, partisan

    folder = tmp_path_factory.mktemp("adapters")
    with pytest.MonkeyPatch.context() as patch:
        answer_with(patch, partisan)
        finetune("democrat", folder / "left", model=base, dpo=True, quantize=True, **SMALL)
        finetune("republican", folder / "right", model=base, dpo=False, quantize=False, **SMALL)
    return folder


@pytest.fixture(autouse=True, scope="module")
def quick_collections():
    """Otherwise every collection of garbage walks through all of torch and transformers."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def no_plugins_left():
    yield
    forget_plugins()


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    """Runs are judged as usual, but not by the default judge, which takes seconds to load."""
    undecided = SimpleNamespace(agreement=lambda pairs: [0.5] * len(pairs))
    monkeypatch.setattr("debatesim.running.sides.open_judge", lambda model, rough: undecided)


def one_pair():
    """A built-in topic with a quarter of its survey's requests."""
    topic = read_topic("climate_change").model_dump(mode="json")
    del topic["items"][0]["pairs"][1:]
    return topic


@pytest.fixture
def experiment(tiny_folder):
    return {
        "model": tiny_folder,
        "topics": [one_pair()],
        "agents": ["republican", "democrat", "default"],
        # Short ones, as the tiny tokenizer makes a shipped narrative several hundred tokens.
        "personas": [
            {"name": name, "group": group, "narrative": f"I am {name}, a {group}."}
            for group, names in [("republican", "Ann Bob Cy"), ("democrat", "Di Ed Flo")]
            for name in names.split()
        ],
        "repetitions": 2,
        "turns": 4,
        "reply_tokens": 8,
        "judge": False,
        "control": "none",
    }


@pytest.fixture
def brief(write):
    """Settings that keep a real model's prompts few and short."""
    rows = "name,group,narrative\nAnn,republican,I drill for oil.\nBob,democrat,I plant trees."
    return {
        "personas": str(write("brief.csv", rows)),
        "topics": [str(write("brief.yaml", json.dumps(one_pair())))],
        "control": "none",
    }


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line in this process. Returns the exit status, output and errors."""

    def cli(*arguments):
        monkeypatch.setattr(sys, "argv", ["debatesim", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return cli


@pytest.fixture
def script(request, monkeypatch):
    """Imports a module from the folder that the test's file names as STUDY."""
    monkeypatch.syspath_prepend(request.module.STUDY)
    return importlib.import_module
