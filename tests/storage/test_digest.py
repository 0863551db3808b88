"""A run states its preregistration's digest only while it has the design that it began with."""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from panels import panel_of, people
from scripted import BASICS, agreeing, registered

import debatesim
from debatesim import InputError
from debatesim.design.experiment import Design
from debatesim.inputs.topics import read_topic

FROZEN = Path(__file__).parent.parent / "frozen"
TOPIC = read_topic("racism").model_dump(mode="json")
ITEM = TOPIC["items"][0]
REVERSED = {"higher": "republican", "lower": "democrat"}
H1 = {"group": "republican", "expect": "positive"}
STUDY = BASICS | {"turns": 1, "repetitions": 2, "hypotheses": {"H1": H1}, "judge": False}
BEFORE = "stored before the debates ran"


@pytest.fixture
def run(tmp_path):
    model = registered(agreeing(lambda _: 0.6))
    return lambda **keys: debatesim.run(STUDY | keys, tmp_path / "run", model=model, figure=False)


@pytest.fixture
def no_pictures(monkeypatch):
    for name in ("page_of", "plot"):
        monkeypatch.setattr(f"debatesim.reporting.pack.{name}", lambda *_, **__: "")


def edited(folder, change):
    data = json.loads((folder / "run.json").read_text())
    change(data)
    (folder / "run.json").write_text(json.dumps(data))
    return debatesim.open_run(folder)


def main(data):
    return next(iter(data["design"]["conditions"].values()))


@pytest.mark.parametrize(
    "items",
    [
        [ITEM | {"known_groups": REVERSED}],
        [ITEM | {"known_groups": None}],
        [ITEM | {"name": "first", "known_groups": REVERSED}, ITEM],  # which gives the sides
    ],
)
def test_known_groups_cannot_change_on_a_resume(run, items):
    run()
    with pytest.raises(InputError, match="known_groups"):
        run(topics=[TOPIC | {"items": items}], hypotheses={"H1": H1 | {"item": ITEM["name"]}})


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"topics": [TOPIC | {"items": [ITEM | {"claim": "It is bad."}]}]}, "the key 'claim'"),
        ({"topics": [TOPIC | {"items": [ITEM | {"rewordings": []}]}]}, "the key 'rewordings'"),
        ({"control": "placebo"}, "the control of 'main'"),
    ],
)
def test_whatever_else_changes_under_the_digest_is_reported(run, keys, said):
    plain = {"control": "none", "hypotheses": {}}
    digest = run(**plain).stored.manifest.digest
    methods = run(**plain | keys).methods()
    assert said in methods
    assert f"began has the digest {digest}" in methods


def add_hypothesis(data):
    claims = data["design"]["hypotheses"]
    claims["H2"] = claims["H1"] | {"expect": "negative"}


def add_it_to_the_plan_too(data):
    add_hypothesis(data)
    data.get("begun", {}).get("plan", {})["hypotheses"] = data["design"]["hypotheses"]


EDITS = [
    add_hypothesis,
    add_it_to_the_plan_too,
    lambda data: (add_hypothesis(data), data.update(digest=None)),
    lambda data: (add_hypothesis(data), data.pop("digest"), data.pop("begun", None)),
    lambda data: data["design"]["hypotheses"]["H1"].update(margin=3),
    lambda data: main(data)["topics"][0]["items"][0].update(known_groups=REVERSED),
    lambda data: main(data).update(control=None),
    lambda data: data["casts"][0][0].update(narrative="I am someone else."),
]


@pytest.mark.parametrize("extended", [False, True])
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_of_run_json_voids_the_digest(run, edit, extended):
    honest = run()
    honest = run(repetitions=3) if extended else honest
    digest = honest.stored.manifest.digest
    assert digest in honest.methods()
    assert BEFORE in honest.methods()
    methods = edited(honest.folder, edit).methods()
    assert digest not in methods
    assert BEFORE not in methods
    assert "voids its digest" in methods


@pytest.mark.parametrize("changes", [{"begun": None}, {"begun": None, "digest": None, "format": 3}])
def test_only_a_digest_that_was_recomputed_dates_a_hypothesis(run, changes):
    typed = edited(run().folder, lambda data: (add_hypothesis(data), data.update(changes)))
    assert BEFORE not in typed.methods()


def test_a_format_that_had_no_digest_keeps_its_verdicts_in_a_pack(tmp_path, no_pictures):
    old = debatesim.open_run(FROZEN / "format-2/study")
    for opened in (old, debatesim.open_run(debatesim.pack(old, tmp_path / "new.zip"))):
        assert opened.stored.design.post_hoc == ()
        assert "at a time that no digest confirms" in opened.methods()


def test_neither_a_resume_nor_a_pack_nor_a_repeat_restores_it(run, tmp_path, no_pictures):
    folder = edited(run().folder, add_hypothesis).folder
    packed = debatesim.pack(folder, tmp_path / "study.zip")
    again = debatesim.run(packed, tmp_path / "again", figure=False)
    for laundered in (debatesim.open_run(packed), again, debatesim.run(folder, figure=False)):
        assert BEFORE not in laundered.methods()


def test_an_extension_that_was_struck_out_is_still_reported(run):
    run()
    struck = edited(run(repetitions=3).folder, lambda data: data.update(extensions=[]))
    assert "extended after it had results: repetitions from 2 to 3" in struck.methods()


def test_anyone_can_recompute_the_digest_of_a_pack_without_its_people(tmp_path, no_pictures):
    study = {"panel": panel_of(tmp_path, people(2)), "topics": ["Zoo"], "turns": 1}
    study["model"] = registered(agreeing(lambda _: 0.5))
    digest = debatesim.preregister(study, tmp_path / "plan.md")
    run = debatesim.run(study, tmp_path / "run", figure=False)
    packed = debatesim.pack(run, tmp_path / "study.zip")
    assert f"began has the digest {digest}" in debatesim.open_run(packed).methods()
    stored = json.loads(zipfile.Path(packed, "run.json").read_text(), parse_int=float)
    plan = json.dumps(stored["begun"]["plan"], sort_keys=True)
    assert hashlib.sha256(plan.encode()).hexdigest()[:20] == digest


def test_a_field_that_a_later_release_adds_leaves_the_digest_standing(run, monkeypatch):
    """The run is begun as by a release that lacks `in_cycles`."""
    plan = Design.plan.fget

    def without_in_cycles(design):
        older = plan(design)
        del older["conditions"]["main"]["in_cycles"]
        return older

    with monkeypatch.context() as patch:
        patch.setattr(Design, "plan", property(without_in_cycles))
        first = run()
    older = edited(first.folder, lambda data: main(data).pop("in_cycles"))
    for opened in (older, run(repetitions=3)):
        assert opened.stored.design.digest != first.stored.manifest.digest
        assert f"began has the digest {first.stored.manifest.digest}" in opened.methods()
        assert BEFORE in opened.methods()


def test_the_digest_of_format_3_is_recomputed_too(tmp_path, no_pictures):
    folder, said = tmp_path / "old", "began has the digest 732625f75a54995ef51e"
    shutil.unpack_archive(FROZEN / "pack-3.zip", folder)
    assert said in debatesim.open_run(folder).methods()
    assert said in debatesim.open_run(debatesim.pack(folder, tmp_path / "new.zip")).methods()
    assert "732625f" not in edited(folder, lambda data: main(data).update(seed=5)).methods()
    # Such a run kept no first design, so an extension cannot be told from an edit.
    extended = edited(folder, lambda data: data.update(extensions=["the item 'x' on 2026-01-01"]))
    assert "732625f75a54995ef51e, which cannot be recomputed" in extended.methods()
