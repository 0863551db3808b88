"""A pack rebuilds its tables, runs again, and holds no respondent's data unless asked."""

import shutil
import zipfile
from io import BytesIO
from pathlib import Path

import pandas as pd
import pytest
from panels import knowing, panel_of, people
from scripted import BASICS, agreeing, assert_same, registered

import debatesim
from debatesim import InputError
from debatesim.reporting.export import encode

FROZEN = Path(__file__).parent.parent / "frozen"


def contents(archive):
    with zipfile.ZipFile(archive) as pack:
        return {name: pack.read(name) for name in pack.namelist()}


def without_pictures(patch):
    """Drawing takes most of a pack's time."""
    for name in ("page_of", "plot"):
        patch.setattr(f"debatesim.reporting.pack.{name}", lambda *_, **__: "")


def test_a_pack_in_an_empty_folder_runs_again_with_its_adapter(
    base, brief, tmp_path, monkeypatch, cli, caplog
):
    shutil.copytree(FROZEN / "adapter-3", tmp_path / "home/adapters/left")
    monkeypatch.chdir(tmp_path / "home")
    model = {"name": base, "adapter": "adapters/left", "strength": 2}
    study = BASICS | brief | {"turns": 2, "reply_tokens": 4, "model": model, "control": "placebo"}
    run = debatesim.run(study, tmp_path / "run", figure=False)
    debatesim.pack(run, tmp_path / "referee/study.zip")
    shutil.rmtree(tmp_path / "home")
    monkeypatch.chdir(tmp_path / "referee")
    files = contents("study.zip")
    assert {"README.md", "report.html", "figure.png", "tables/codebook.csv"} <= files.keys()
    assert "models/1/answers.jsonl" not in files  # which may be a corpus that is not to be shared
    assert cli("run", "study.zip")[0] == 0
    again = debatesim.open_run("runs/study-again")
    assert_same(run, again)
    assert again.stored.manifest.digest == run.stored.manifest.digest
    for source in (debatesim.open_run("study.zip"), again):
        assert encode(source.table("changes"), "csv") == files["tables/changes.csv"]
    assert debatesim.run(again.folder, figure=False).finished  # it has its own adapter now
    assert sorted(entry.name for entry in Path().iterdir()) == ["runs", "study.zip"]
    with pytest.raises(InputError, match="exists"):
        debatesim.pack(run, "study.zip")


def test_a_runs_own_file_repeats_it_and_a_fork_keeps_its_history(tmp_path):
    first, second = agreeing(lambda _: 0.6), agreeing(lambda _: 0.6)
    study = BASICS | {"turns": 2, "control": "none", "hold_side": False}
    first.write = lambda request: f"Old {request.seed}."
    run = debatesim.run(study, tmp_path / "a", model=registered(first), figure=False)
    keys = {"model": registered(second, "other"), "fork": run, "at": 1, "figure": False}
    fork = debatesim.run(study, tmp_path / "b", **keys)
    shutil.rmtree(run.folder)
    second.requests.clear()
    again = debatesim.run(fork.folder / "run.json", tmp_path / "c", figure=False)
    assert_same(fork, again)
    assert [text[:3] for text in again.turns["text"]] == ["Old", "Rep"]
    assert sum(isinstance(request, debatesim.Generate) for request in second.requests) == 1


def test_respondents_stay_out_unless_asked(tmp_path, monkeypatch):
    table = people(tables=4).assign(ID=lambda own: "secret-" + own["ID"], Town="Hiddenville")
    study = {
        "panel": panel_of(tmp_path, table, keep=["Town"]),
        "topics": ["Rail"],
        "control": "none",
    }
    study["model"] = registered(knowing(table))
    run = debatesim.run(study, tmp_path / "run", figure=False)
    private = (b"secret-", b"Hiddenville", b"age: 10")
    files = contents(debatesim.pack(run, tmp_path / "open.zip"))
    assert [part for part in private if part in b"".join(files.values())] == []
    assert files["tables/against_people.csv"] == encode(run.table("against_people"), "csv")
    assert debatesim.open_run(tmp_path / "open.zip").summary.equals(run.summary)
    without_pictures(monkeypatch)
    lone = table.assign(Party=["Green", *table["Party"][1:]])
    few = study | {"panel": panel_of(tmp_path, lone), "turns": 0}
    few = debatesim.run(few, tmp_path / "few", figure=False)
    assert "tables/against_people.csv" not in contents(debatesim.pack(few, tmp_path / "few.zip"))
    whole = debatesim.pack(run, tmp_path / "whole.zip", respondents=True)
    assert all(part in contents(whole)["respondents.json"] for part in private)
    assert whole.stat().st_mode & 0o077 == 0
    assert_same(run, debatesim.run(whole, tmp_path / "again", figure=False))
    believers = debatesim.run(
        study | {"turns": 0, "role": {"belief": True}}, tmp_path / "b", figure=False
    )
    with pytest.raises(InputError, match="begin as their respondents' answers"):
        debatesim.pack(believers, tmp_path / "b.zip")


def test_a_run_of_an_older_format_is_packed_whole(tmp_path, monkeypatch):
    without_pictures(monkeypatch)
    old = debatesim.open_run(FROZEN / "format-2/study")
    packed = debatesim.open_run(debatesim.pack(old, tmp_path / "old.zip"))
    assert_same(old, packed)
    assert packed.methods() == old.methods()


def test_the_frozen_pack_opens_whole_and_gives_up_its_adapter(tmp_path, monkeypatch):
    without_pictures(monkeypatch)
    monkeypatch.chdir(tmp_path)
    stored = contents(FROZEN / "pack-3.zip")
    again = contents(debatesim.pack(FROZEN / "pack-3.zip", "again.zip"))
    for name in ("adapter_config.json", "adapter_model.safetensors"):
        assert again[f"models/1/{name}"] == (FROZEN / "adapter-3" / name).read_bytes()
    for name in ("surveys", "turns", "control_surveys", "control_turns"):
        old, new = (pd.read_csv(BytesIO(own[f"tables/{name}.csv"])) for own in (stored, again))
        pd.testing.assert_frame_equal(new[old.columns], old)


def test_a_damaged_pack_is_named(tmp_path):
    archive = Path(shutil.make_archive(str(tmp_path / "run"), "zip", FROZEN / "format-3/study"))
    data = bytearray(archive.read_bytes())
    data[200:210] = b"\xff" * 10
    archive.write_bytes(data)
    with pytest.raises(InputError, match=r"run\.zip is damaged"):
        debatesim.open_run(archive)


def test_one_respondents_answer_is_in_no_figure_and_a_table_with_it_says_so(
    tmp_path, monkeypatch, caplog, cli
):
    table = people(tables=2)
    lone = table.assign(Party=["Green", *table["Party"][1:]])
    study = {"panel": panel_of(tmp_path, lone), "topics": ["Rail"], "control": "none", "turns": 0}
    run = debatesim.run(study | {"model": registered(knowing(table))}, tmp_path / "r", figure=False)
    figures = run.table("against_people").query("group == 'green' and predictor == 'people'")
    assert table["Rail"].iloc[0] in figures["value"].tolist()
    monkeypatch.setattr("debatesim.reporting.report.charts_of", lambda *_: [])
    assert debatesim.report(run).stat().st_mode & 0o077 == 0
    assert "can give away their answers" in caplog.text
    drawn = " ".join(axes.get_label() for axes in debatesim.plot(run, kind="people").axes)
    assert ("agents" in drawn, "green" in drawn) == (True, False)
    out = tmp_path / "against.csv"
    said = cli("export", tmp_path / "r", "--table", "against_people", "--out", out)[2]
    assert ("can give away their answers" in said, out.stat().st_mode & 0o077) == (True, 0)
