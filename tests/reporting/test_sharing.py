"""What leaves the machine, and what a referee can do with it."""

import json
import shutil
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from loopback import STUDY, Server
from panels import panel_of, people
from scripted import BASICS, agreeing, assert_same, registered

import debatesim
from debatesim import InputError

FROZEN = Path(__file__).parent.parent / "frozen"


def contents(archive):
    with zipfile.ZipFile(archive) as pack:
        return {name: pack.read(name) for name in pack.namelist()}


@pytest.fixture
def no_pictures(monkeypatch):
    for name in ("page_of", "plot"):
        monkeypatch.setattr(f"debatesim.reporting.pack.{name}", lambda *_, **__: "")


@pytest.fixture
def believers(tmp_path):
    table = people(2).assign(ID=lambda rows: "secret-" + rows["ID"])
    study = {"panel": panel_of(tmp_path, table), "topics": ["Zoo"], "role": {"belief": True}}
    model = registered(agreeing(lambda _: 0.5))
    return debatesim.run(study | {"turns": 2}, tmp_path / "run", model=model, figure=False)


def test_a_belief_panel_is_no_partner(believers):
    topic = believers.stored.design.conditions["main"].topics[0]
    study = {"topics": [topic], "agents": ["default", {"partner": believers.folder}]}
    with pytest.raises(InputError, match="respondents' answers, which would be stored"):
        debatesim.dry_run(study, model={"backend": "planted"})


def test_a_belief_panels_scores_are_its_owners_alone(believers, tmp_path):
    log, report = believers.folder / "events.jsonl", tmp_path / "report.html"
    debatesim.report(believers, out=report)
    believers.export("moves", moves := tmp_path / "moves.csv")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (log, report, moves, believers.folder)]
    assert modes == [0o600, 0o600, 0o600, 0o700]
    log.chmod(0o644)  # as an earlier release left it
    debatesim.run(believers.folder, figure=False)
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def test_a_pack_that_is_killed_leaves_no_respondent_behind(believers, tmp_path, monkeypatch):
    """A kill leaves what is on the disk at that moment."""
    out, left = tmp_path / "out", []
    out.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(out))

    def look(*_, **__):
        files = filter(Path.is_file, out.rglob("*"))
        left.append([file.name for file in files if b"secret-" in file.read_bytes()])
        return ""

    for step in ("page_of", "plot"):
        monkeypatch.setattr(f"debatesim.reporting.pack.{step}", look)
    packed = debatesim.pack(believers, out / "whole.zip", respondents=True)
    assert left == [[], []]
    assert list(out.iterdir()) == [packed]
    assert b"secret-" in contents(packed)["respondents.json"]


def test_a_pack_shows_its_server_and_its_dry_run_sends_nothing(tmp_path, cli, no_pictures):
    with Server() as server:
        run = debatesim.run(STUDY | {"model": server.model()}, tmp_path / "run", figure=False)
        packed = debatesim.pack(run, tmp_path / "study.zip")
        server.paths.clear()
        for stored in (packed, run.folder):
            status, out, errors = cli("run", stored, "--dry-run")
            assert (status, "=== Size of the job" in out) == (0, True)
            assert f"sends its prompts to {server.url}" in errors
        assert server.paths == []
        status, _, errors = cli("run", packed, "--out", tmp_path / "again")
    assert status == 0
    assert server.url in errors.splitlines()[0]


def test_a_run_shows_its_server_before_the_first_request(tmp_path, cli, write):
    with Server(key="theirs") as server:
        study = write("study.yaml", json.dumps(STUDY | {"model": server.model()}))
        status, _, errors = cli("run", study, "--out", tmp_path / "run")
    assert status == 2
    assert f"go to {server.url}, without a key" in errors


@pytest.fixture
def tuned(base, brief, tmp_path, monkeypatch):
    """A run on an adapter that its experiment names from its own folder, made from elsewhere."""
    home = tmp_path / "users/jdoe"
    model = shutil.copytree(base, home / "models/base")
    adapter = shutil.copytree(FROZEN / "adapter-3", home / "study/left")
    config = json.loads((adapter / "adapter_config.json").read_text())
    config["base_model_name_or_path"] = str(model)
    (adapter / "adapter_config.json").write_text(json.dumps(config))
    (adapter / "README.md").write_text(f"- Base: `{model}`")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(tmp_path)
    keys = {"turns": 2, "reply_tokens": 4, "survey": {"every": "ends"}, "judge": False}
    keys |= {"model": {"name": str(model), "adapter": "left"}}
    (home / "study/study.yaml").write_text(json.dumps(BASICS | brief | keys))
    return debatesim.run(home / "study/study.yaml", home / "runs/study", figure=False)


def test_a_pack_has_its_adapter_and_not_its_authors_home(tuned, tmp_path):
    files = contents(debatesim.pack(tuned, "study.zip"))
    assert [name for name, content in files.items() if b"jdoe" in content] == []
    assert b"~/models/base" in files["README.md"]
    assert "models/1/adapter_model.safetensors" in files
    assert debatesim.run(tuned.folder, figure=False).finished
    again = debatesim.run("study.zip", figure=False)
    assert_same(debatesim.open_run("study.zip"), again)
    assert list(again.surveys["score"]) == pytest.approx(list(tuned.surveys["score"]), abs=1e-4)
    assert f"began has the digest {tuned.stored.manifest.digest}" in again.methods()


def test_a_pack_explains_and_runs_after_it_was_zipped_again(tuned, monkeypatch, no_pictures):
    study = Path.home() / "study"
    with monkeypatch.context() as patch:
        patch.chdir(study)
        expected = debatesim.explain(tuned, 1, seat=1)["remarks"]
        packed = debatesim.pack(tuned, Path.home() / "study.zip")
    shutil.rmtree(study)
    shutil.unpack_archive(packed, "inside/study")
    debatesim.run("inside/study/run.json", "inside/study/runs/again", figure=False)
    rezipped = shutil.make_archive("rezipped", "zip", "inside", "study")
    for source in (packed, rezipped):
        effects = debatesim.explain(source, 1, seat=1)["remarks"]["effect"]
        assert list(effects) == pytest.approx(list(expected["effect"]), abs=1e-4)
    assert list(debatesim.run(rezipped, figure=False).turns["text"]) == list(tuned.turns["text"])


def test_a_pack_that_powershell_zipped_again_opens(tmp_path):
    with zipfile.ZipFile(tmp_path / "again.zip", "w") as again:
        for name, content in contents(FROZEN / "pack-3.zip").items():
            again.writestr(f"study/{name}".replace("/", "\\"), content)
    assert debatesim.open_run(tmp_path / "again.zip").finished


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/home/jo/models/base", "~/models/base"),
        ("/scratch/jo/base + ../../home/jo/left (int8)", "~/base + ~/left (int8)"),
        ("/home/joan/base", "/home/joan/base"),
        ("jo/hub-model (http://host/jo/v1)", "jo/hub-model (http://host/jo/v1)"),
    ],
)
def test_which_paths_name_the_author(monkeypatch, path, shown):
    from debatesim.storage.sharing import without_home

    monkeypatch.setenv("HOME", "/home/jo")
    assert without_home(path) == shown
