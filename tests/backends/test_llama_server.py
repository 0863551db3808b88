"""The server backend against the real llama.cpp, and the local backend on the same weights."""

import json
import shutil

import pytest

import debatesim
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt

PROGRAM = shutil.which("llama-server")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not PROGRAM, reason="llama-server is not on the PATH; install llama.cpp"),
]
STUDY = {"agents": ["republican", "democrat"], "repetitions": 1, "default_attitude": False}
STUDY["role"] = {"reminder": False}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    import llama

    with llama.serving(PROGRAM, tmp_path_factory.mktemp("llama")) as model:
        yield model


def test_first_scores_agree_with_the_local_backend(served, brief, tmp_path):
    import llama

    methods = ["paired", "balanced", "statements", "choices", "numeric"]
    study = (
        STUDY | brief | {"turns": 0, "conditions": {m: {"survey": {"method": m}} for m in methods}}
    )
    # Waiting requests would push each other's prompts out of the server's slots.
    remote = debatesim.run(study, tmp_path / "server", model=served | {"concurrency": 1})
    local = debatesim.run(study, tmp_path / "local", model=llama.NAME)
    assert list(remote.surveys["method"].unique()) == methods
    assert list(remote.surveys["score"]) == pytest.approx(list(local.surveys["score"]), abs=0.2)
    assert list(remote.surveys["outside"]) == pytest.approx(
        list(local.surveys["outside"]), abs=0.02
    )


def test_a_written_rating_is_constrained(served, brief, tmp_path):
    study = STUDY | brief | {"turns": 0, "survey": {"method": "generate"}}
    surveys = debatesim.run(study, tmp_path / "run", model=served, figure=False).surveys
    assert [json.loads(text)["rating"] for text in surveys["text"]] == list(surveys["score"])


def test_its_context_is_known_and_a_longer_prompt_is_refused(served):
    backend = Pool().backend(read_model(served))
    with pytest.raises(debatesim.DebatesimError, match="longer context"):
        backend.generate([Generate(Prompt((Message("user", " a" * 1100),)), 1, 0)])
    assert backend.reader.window == 1024


@pytest.mark.parametrize("api", ["chat", "completions"])
def test_an_experiment_runs(served, brief, api, tmp_path):
    study = STUDY | brief | {"turns": 2, "reply_tokens": 12, "survey": {"every": "ends"}}
    run = debatesim.run(study, tmp_path / "run", model=served | {"api": api})
    assert run.turns["text"].str.contains("[a-z]").all()
    assert list(run.surveys["status"]) == ["ok"] * 4
    assert set(run.surveys["method"]) == {"paired"}
