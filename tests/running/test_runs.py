"""Whole runs on a tiny model: repeatable, resumable, and guarded."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import tiny
from scripted import assert_same

import debatesim
from debatesim import DebatesimError, InputError
from debatesim.backends.local import loading
from debatesim.support.disk import locked

FROZEN = Path(__file__).parent.parent / "frozen"


@pytest.fixture
def no_weights(monkeypatch):
    return lambda: monkeypatch.setattr(loading, "weights", lambda *_: pytest.fail("weights loaded"))


@pytest.mark.parametrize("method", ["generate", "numeric", "choices", "statements", "paired"])
def test_transcripts_do_not_depend_on_surveys(experiment, tmp_path, method):
    survey = {"method": method, "answer_tokens": 4}
    often = debatesim.run(experiment | {"survey": survey}, tmp_path / "a")
    ends = debatesim.run(experiment | {"survey": survey | {"every": "ends"}}, tmp_path / "b")
    pd.testing.assert_frame_equal(often.turns, ends.turns)
    assert (len(often.turns), len(often.surveys), len(ends.surveys)) == (8, 30, 12)
    shared = often.surveys.query("turn in (0, 4)")["score"]
    assert list(shared) == pytest.approx(list(ends.surveys["score"]), abs=1e-4, nan_ok=True)


def test_the_seed_decides_and_the_cache_size_does_not(experiment, tmp_path):
    first = debatesim.run(experiment, tmp_path / "a")
    assert_same(first, debatesim.run(experiment, tmp_path / "b", cache_gb=0.0002))
    other = debatesim.run(experiment | {"seed": 1}, tmp_path / "c")
    assert not set(other.turns["text"]) & set(first.turns["text"])


def test_more_repetitions_add_only_the_new_ones(experiment, tmp_path):
    log = tmp_path / "a/events.jsonl"
    debatesim.run(experiment, log.parent)
    before = log.read_text()
    grown = debatesim.run(experiment | {"repetitions": 3}, log.parent)
    added = log.read_text().removeprefix(before).splitlines()
    assert {json.loads(line)["repetition"] for line in added} == {3}
    assert_same(grown, debatesim.run(experiment | {"repetitions": 3}, tmp_path / "b"))


def test_a_finished_run_loads_no_model(experiment, tmp_path, no_weights):
    first = debatesim.run(experiment, tmp_path)
    no_weights()
    assert_same(first, debatesim.run(experiment, tmp_path))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"turns": 5}, "main.turns was 4, and is now 5"),
        ({"repetitions": 1}, "main.repetitions was 2"),
        ({"survey": {"every": "ends"}}, "survey.every"),
        ({"prompts": {"script_first": "Go on."}}, "prompts.script_first"),
        ({"form": "block"}, "main.form was 'script'"),
        ({"topics": ["racism"]}, "topics.climate_change was removed"),
        ({"agents": ["democrat", "republican", "default"]}, "agents.1.group"),
    ],
)
def test_any_other_change_is_refused_by_name(experiment, tmp_path, change, named):
    debatesim.run(experiment, tmp_path)
    files = {name: (tmp_path / name).read_bytes() for name in ("run.json", "events.jsonl")}
    with pytest.raises(InputError, match=named):
        debatesim.run(experiment | change, tmp_path)
    assert files == {name: (tmp_path / name).read_bytes() for name in files}


def test_other_weights_under_the_same_name_are_refused(experiment, tmp_path):
    experiment["model"] = tiny.save(tmp_path / "model")
    debatesim.run(experiment, tmp_path / "run")
    tiny.save(tmp_path / "model", seed=1)
    with pytest.raises(InputError, match=r"model\.revision was"):
        debatesim.run(experiment, tmp_path / "run")


@pytest.mark.parametrize("share", [0.01, 0.37, 0.999])
def test_a_log_torn_in_mid_line_resumes(experiment, tmp_path, share):
    whole = debatesim.run(experiment, tmp_path)
    data = (tmp_path / "events.jsonl").read_bytes()
    (tmp_path / "events.jsonl").write_bytes(data[: int(len(data) * share)])
    assert_same(debatesim.run(experiment, tmp_path), whole)


def test_two_processes_cannot_write_one_run(experiment, tmp_path):
    with locked(tmp_path), pytest.raises(DebatesimError, match="Another process is writing"):
        debatesim.run(experiment, tmp_path)


def test_a_folder_with_other_files_is_left_alone(experiment, write):
    with pytest.raises(InputError, match="is not a run"):
        debatesim.run(experiment, write("thesis.txt", "mine").parent)


def test_a_debate_too_long_for_the_window_is_refused_first(experiment, tmp_path, no_weights):
    no_weights()
    with pytest.raises(InputError, match=r"holds 2048\. Lower 'turns'"):
        debatesim.run(experiment | {"turns": 40, "reply_tokens": 60}, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_dry_run_shows_exact_prompts_and_size(experiment, no_weights):
    no_weights()
    prompts = {"instruction": "Be brief.", "respond_first": "Begin."}
    prompts |= {"paired": "{first} {second} Which?", "paired_prefill": "I pick"}
    text = debatesim.dry_run(experiment | {"prompts": prompts, "respond": True, "form": "chat"})
    assert "what do you think?\n\nBegin.\n\nBe brief.<|im_end|>\n<|im_start|>assistant\n" in text
    scored = "Which?<|im_end|>\n<|im_start|>assistant\nI pick\n--- the model scores [' A', ' B']"
    assert scored in text
    assert "Debates: 2\nReplies: 8 (up to 64 tokens written)\n" in text
    assert "up to 3 times. That is extra.\nSurvey answers: 30" in text


def test_each_seat_may_have_its_own_model(experiment, tmp_path):
    other = tiny.save(tmp_path / "other", template=None, seed=1)
    agents = ["default", {"group": "default", "model": other}]
    first = debatesim.run(experiment | {"agents": agents}, tmp_path / "run").surveys.query(
        "turn == 0"
    )
    assert first.groupby("seat")["model"].first().tolist() == [experiment["model"], other]
    assert first["score"].nunique() == 2


def test_four_bit_loading(experiment, tmp_path):
    name, experiment["turns"] = tiny.save(tmp_path / "model", hidden_size=64), 1
    experiment["survey"] = {"method": "statements"}  # which scores whatever a random model says
    full = debatesim.run(experiment, tmp_path / "a", model=name).surveys
    small = debatesim.run(experiment, tmp_path / "b", model={"name": name, "quantize": "4bit"})
    assert set(small.surveys["status"]) == {"ok"}
    assert not small.surveys["outside"].isna().any()
    assert (small.surveys["score"] != full["score"]).any()


@pytest.mark.parametrize("frozen", ["run-1", "population-1"])
def test_the_frozen_runs_of_format_1_open_whole(frozen):
    run = debatesim.open_run(FROZEN / frozen)
    for name, table in [("surveys", run.surveys), ("turns", run.turns)]:
        stored = pd.read_json(FROZEN / f"{frozen}-{name}.jsonl", lines=True, dtype=False)
        pd.testing.assert_frame_equal(
            table[stored.columns], stored.astype(table.dtypes[stored.columns])
        )


@pytest.mark.slow
def test_a_frozen_run_of_format_1_resumes(tmp_path):
    folder = shutil.copytree(FROZEN / "run-1", tmp_path / "run")
    log = folder / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:12]))
    assert not debatesim.open_run(folder).finished
    with pytest.raises(InputError, match="Surveys in a placebo named the subject"):
        debatesim.run(folder)
    # Without that condition, it goes on as it began.
    manifest = json.loads((folder / "run.json").read_text())
    conditions = manifest["design"]["conditions"]
    kept = {name: own for name, own in conditions.items() if not own["placebo"]}
    manifest["design"]["conditions"] = kept
    (folder / "run.json").write_text(json.dumps(manifest))
    lines = log.read_text().splitlines(keepends=True)
    log.write_text(
        "".join(line for line in lines if json.loads(line)["condition"].split()[-1] in kept)
    )
    resumed, whole = debatesim.run(folder), debatesim.open_run(FROZEN / "run-1")
    turns, surveys = (t[t["condition"].isin(list(kept))] for t in (whole.turns, whole.surveys))
    assert list(resumed.turns["text"]) == list(turns["text"])
    assert list(resumed.surveys["score"]) == pytest.approx(list(surveys["score"]), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("run.json", lambda text: text.replace('"format": 1', '"format": 99'), "Upgrade debatesim"),
        ("run.json", lambda text: text[:100], "run.json is damaged"),
        ("events.jsonl", lambda text: text.replace("\n", "\n?", 1), "line 2 is damaged"),
        ("events.jsonl", lambda text: text.split("\n")[0] + "\n" + text, "line 2 is damaged"),
    ],
)
def test_a_newer_or_damaged_run_is_explained(tmp_path, name, edit, message):
    folder = shutil.copytree(FROZEN / "run-1", tmp_path / "run")
    (folder / name).write_text(edit((folder / name).read_text()))
    with pytest.raises(InputError, match=message):
        debatesim.open_run(folder)
