"""A run folder loses nothing: to an export, a gap in its log, a move, or an archive."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from scripted import BASICS, Scripted, assert_same, planted_run, text_of

import debatesim
from debatesim import InputError
from debatesim.support import seeds


@pytest.fixture
def run(tmp_path):
    backend = Scripted(chances=lambda r: [0.1, 1 / (2 + seeds.derive(text_of(r)) % 50)])
    debatesim.register_backend("own", lambda name: backend)
    study = BASICS | {"turns": 4, "model": {"backend": "own"}}
    return lambda **more: debatesim.run(study | more, tmp_path / "run", figure=False)


def test_no_export_writes_over_a_run_or_its_inputs(run, cli, write, tmp_path):
    personas = write("people.csv", "name,group,narrative\nA,republican,x\nB,democrat,y")
    folder, other = run(personas=personas).folder, planted_run(tmp_path / "other", lambda *_: 5)
    archive = Path(shutil.make_archive(tmp_path / "copy", "zip", folder))
    for source, out in [
        (folder, folder / "events.jsonl"),
        (folder, folder / "run.json"),
        (folder, other / "events.jsonl"),
        (folder, personas),
        (archive, archive),
    ]:
        before = out.read_bytes()
        status, _, errors = cli(
            "export", source, "--table", "turns", "--format", "jsonl", "--out", out
        )
        assert (status, "Choose another --out" in errors, out.read_bytes()) == (2, True, before)
    for _ in range(2):
        assert cli("export", folder, "--table", "turns", "--out", folder / "turns.csv")[0] == 0


@pytest.mark.parametrize("memory", [None, 1])
def test_an_answer_lost_from_the_middle_of_the_log_is_asked_again(run, memory):
    whole = run(memory=memory)
    log = whole.folder / "events.jsonl"
    lines = log.read_text().splitlines(keepends=True)
    lost = next(line for line in lines if '"turn": 2' in line and '"answer"' in line)
    log.write_text("".join(line for line in lines if line != lost))
    assert_same(run(memory=memory), whole)
    assert log.read_text().endswith(lost)


@pytest.mark.parametrize("inner", [".", "run"])
def test_a_zipped_run_is_read_wherever_a_run_is(run, cli, tmp_path, inner):
    whole = run()
    archive = shutil.make_archive(
        tmp_path / "z", "zip", whole.folder if inner == "." else tmp_path, inner
    )
    assert_same(debatesim.open_run(archive), whole)
    assert [cli(command, archive)[0] for command in ("analyze", "show", "plot", "report")] == [
        0
    ] * 4
    assert sorted(f.name for f in tmp_path.glob("z-*")) == ["z-report.html", "z-trajectories.png"]
    with pytest.raises(InputError, match="is not a run"):
        debatesim.run(BASICS | {"model": {"backend": "own"}}, archive)


def test_personas_are_stored_once_and_a_changed_one_is_named(run, write):
    rows = "name,group,narrative\nA,republican,I farm.\nB,democrat,I teach."
    settings = {"personas": write("p.csv", rows), "turns": 0, "conditions": dict.fromkeys("abc")}
    stored = run(**settings)
    assert (stored.folder / "run.json").read_text().count("I farm.") == 1
    assert debatesim.report(stored).read_text().count("I farm.") == 2  # debates and methods
    write("p.csv", rows.replace("farm", "fish"))
    with pytest.raises(InputError, match=r"personas.republican.1.narrative was 'I farm.'"):
        run(**settings)


def test_a_bare_carriage_return_stays_in_its_csv_row(tmp_path):
    log = planted_run(tmp_path, lambda *_: 5, turns=2) / "events.jsonl"
    log.write_text(log.read_text().replace("Turn 1.", "One\\rtwo"))
    debatesim.open_run(tmp_path).export("turns", tmp_path / "t.csv")
    assert pd.read_csv(tmp_path / "t.csv")["text"].tolist() == ["One\rtwo", "Turn 2."]
