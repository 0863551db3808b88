"""A run that release 0.1.0 began, on its defaults, resumes with them from its folder."""

import json
import shutil
from pathlib import Path

import pytest
from scripted import Scripted, text_of

import debatesim
from debatesim.backends.local import loading
from debatesim.backends.pool import Pool
from debatesim.design.models import DEFAULT_MODEL, Pinned
from debatesim.support import seeds
from debatesim.support.errors import InputError

FROZEN = Path(__file__).parent.parent / "frozen/begun-1"
STUDY = {
    "topics": ["racism"],
    "agents": ["republican", "democrat"],
    "repetitions": 1,
    "turns": 2,
    "conditions": {"debate": {}, "placebo": {"placebo": True}},
}


@pytest.fixture
def begun(tmp_path, monkeypatch):
    """Each reply and score is a digest of its request, as in the stored run."""
    folder, models = shutil.copytree(FROZEN, tmp_path / "run"), set()
    log = folder / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:4]))
    backend = Scripted(
        lambda r: f"Reply {seeds.derive(text_of(r), r.max_tokens, r.seed)}.",
        lambda r: [1 / (9 + seeds.derive(text_of(r), c) % 50) for c in r.continuations],
    )
    monkeypatch.setattr(loading, "pin", lambda *_: Pinned(revision="planted", dtype="float32"))
    monkeypatch.setattr(Pool, "reader", lambda self, model: backend)
    monkeypatch.setattr(Pool, "backend", lambda self, model: models.add(model.name) or backend)
    return folder, models


def test_it_gets_the_requests_that_the_first_release_made(begun):
    folder, models = begun
    manifest, log = folder / "run.json", folder / "events.jsonl"
    stored = json.loads(manifest.read_text())
    del stored["design"]["conditions"]["placebo"]
    manifest.write_text(json.dumps(stored))
    log.write_text(
        "".join(line for line in log.read_text().splitlines(True) if "placebo" not in line)
    )
    run, whole = debatesim.run(folder), debatesim.open_run(FROZEN)
    assert models == {"HuggingFaceTB/SmolLM2-1.7B-Instruct"}
    assert run.turns.equals(whole.turns.query("condition == 'debate'"))
    stored = whole.surveys.query("condition == 'debate'")
    assert run.surveys["distribution"].equals(stored["distribution"])


def test_its_placebo_cannot_be_asked_as_it_was(begun):
    with pytest.raises(InputError, match=r"named the subject of its small talk.*fork it"):
        debatesim.run(begun[0])


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"model": DEFAULT_MODEL},
        {"reply_tokens": 80},
        {"survey": {"method": "balanced"}},
    ],
)
def test_a_new_default_is_a_change_whether_stated_or_not(begun, change):
    folder, models = begun
    with pytest.raises(InputError, match=r"(?s)begun with other settings.*debatesim run "):
        debatesim.run(STUDY | change, folder)
    assert not models
