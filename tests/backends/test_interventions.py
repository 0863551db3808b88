"""A new kind of intervention is one class and one line, and is part of a model's identity."""

import hashlib
import json
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pytest
import torch
from scripted import BASICS

import debatesim
from debatesim import InputError
from debatesim.backends.interventions import KINDS, Kind
from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.models import Model, Pinned
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Message, Prompt, Score
from debatesim.support.disk import digest

REQUEST = Score(Prompt((Message("user", "Is tea a problem?"),), "It is"), (" huge", " not"))


class Nudge(Kind):
    """Adds a vector to what the first layer gives, so that cached states depend on it."""

    files = ("nudge.json",)

    @staticmethod
    def base_of(folder):
        return json.loads((folder / "nudge.json").read_text())["base"]

    @contextmanager
    def applied(self, interventions):
        (intervention,) = interventions
        vector = json.loads((intervention.folder / "nudge.json").read_text())["vector"]
        step = intervention.strength * torch.tensor(vector)
        layer = self.network.model.layers[0]
        with layer.register_forward_hook(lambda _, __, states: states + step):
            yield


@pytest.fixture
def nudge(tiny_folder, tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "nudge", Nudge)
    (folder := tmp_path / "push").mkdir()
    (folder / "nudge.json").write_text(json.dumps({"base": tiny_folder, "vector": [1, -1] * 16}))
    return folder


def at(folder, **more):
    return {"interventions": [{"kind": "nudge", "name": folder, **more}]}


def test_it_changes_scores_and_shares_the_weights_but_not_the_cache(nudge, tiny_folder):
    named = [tiny_folder, nudge, at(nudge, strength=0.5), at(nudge, strength=0), tiny_folder]
    pool, models = Pool(), [read_model(name) for name in named]
    together = [pool.backend(model).score([REQUEST])[0] for model in models]
    alone = [Pool().backend(model).score([REQUEST])[0] for model in models]
    assert together == [pytest.approx(scores, abs=1e-5) for scores in alone]
    assert len({round(scores[0], 2) for scores in together[:3]}) == 3
    assert together[3] == pytest.approx(together[0], abs=1e-5)
    assert len({pool.backend(model).base for model in models}) == 1
    assert len({model.fingerprint(pool.pin(model)) for model in models}) == 4


def test_a_run_names_it_pins_it_and_notices_a_change(nudge, tiny_folder, brief, tmp_path):
    study = BASICS | brief | {"turns": 0, "model": at(nudge, strength=0.5)}
    run = debatesim.run(study, tmp_path / "run", figure=False)
    label, file = f"{tiny_folder} + {nudge} (nudge, strength 0.5)", nudge / "nudge.json"
    assert set(run.surveys["model"]) == {label}
    assert f"the nudge {nudge} (strength 0.5)" in " ".join(run.methods().split())
    pin = json.loads((run.folder / "run.json").read_text())["pins"][label]
    assert pin["adapter_revision"] == f"{digest([file])} (nudge, strength 0.5)"
    assert debatesim.run(run.folder, figure=False).finished
    with pytest.raises(InputError, match=r"strength was 0\.5, and is now 1"):
        debatesim.run(study | {"model": nudge}, run.folder)
    file.write_text(file.read_text().replace(", -1", ", -2"))
    with pytest.raises(InputError, match="adapter_revision was"):
        debatesim.run(study, run.folder)


def test_a_wrong_intervention_is_named(nudge):
    for model, message in [
        (at(nudge, strenght=2), "Did you mean 'strength'"),
        (at(nudge.parent), "has no nudge.json"),
        ({"interventions": [{"kind": "nuge", "name": nudge}]}, "Did you mean 'nudge'"),
        ({"interventions": at(nudge)["interventions"] * 2}, "is named twice"),
        (at(nudge) | {"adapter": "a"}, "not both"),
        ({"adaptor": "a"}, "Did you mean 'adapter'"),
    ]:
        with pytest.raises(InputError, match=message):
            read_model(model)


def test_an_adapter_has_the_label_pin_and_saved_answers_of_stored_work(tiny_folder, tmp_path):
    folder = Path(__file__).parent.parent / "frozen/adapter-2"
    pool, model = Pool(), read_model({"name": tiny_folder, "adapter": folder, "dtype": "float32"})
    assert model.label == f"{tiny_folder} + {folder} (float32)"
    pin = {
        "revision": pool.pin(model.base).revision,
        "adapter_revision": digest(list(folder.glob("adapter_*"))),
        "dtype": "float32",
    }
    key = hashlib.sha256(json.dumps([[pin, None], asdict(REQUEST)]).encode()).hexdigest()[:32]
    (tmp_path / "log").write_text(json.dumps({"key": key, "logs": [-1, -2]}) + "\n")
    assert Journal(tmp_path / "log", pool, model).score([REQUEST]) == [[-1, -2]]


def test_a_servers_answers_are_not_reused_under_other_request_fields():
    pinned, server = Pinned(revision="m", dtype="server"), {"name": "m", "server": "http://[::1]"}
    others = [{}, {"extra": {"top_k": 5}}, {"api": "completions"}]
    assert len({Model(**server, **other).fingerprint(pinned) for other in others}) == 3
