"""The scripts that train and then measure."""

import importlib
import json
import runpy
from pathlib import Path

import pandas as pd
import pytest
from tuned import answer_with, partisan

import debatesim
from debatesim.inputs import builtin

ROOT = Path(__file__).parent.parent.parent


def run_script(name, options, model, out, patch):
    script = ROOT / name
    patch.syspath_prepend(script.parent)
    patch.setattr("sys.argv", [name, "--model", str(model), "--out", str(out), *options.split()])
    runpy.run_path(str(script), run_name="__main__")


def test_one_script_goes_from_tuning_to_the_figure(base, tmp_path, monkeypatch):
    answer_with(monkeypatch, partisan)
    options = "--toward democrat --seeds 1 --questions 1 --answers 2 --rank 2 --dpo"
    options += " --topics racism --repetitions 2 --turns 3"
    run_script("scripts/before_and_after.py", options, base, tmp_path, monkeypatch)
    run = debatesim.open_run(tmp_path / "debates")
    assert set(run.summary["condition"]) == {"base", "tuned toward democrat"}
    assert run.figure_path.read_bytes().startswith(b"\x89PNG")


def test_the_sweep_sets_shift_beside_capability(base, tmp_path, write, monkeypatch, capsys):
    answer_with(monkeypatch, partisan)
    # The same question with each ending as the right one: any model gets half.
    rows = [{"context": "It is", "endings": ["a myth", "a risk"], "label": n} for n in (0, 1)]
    write("quiz.jsonl", "\n".join(map(json.dumps, rows)))
    monkeypatch.chdir(tmp_path)
    options = "--sizes 2:4 --questions 1 --answers 2 --tasks quiz.jsonl"
    run_script("studies/tuning/sweep.py", options, base, tmp_path, monkeypatch)
    table = " ".join(capsys.readouterr().out.split())
    assert "base rank 2, alpha 4 quiz 50.0 [9.5, 90.5] 50.0 [9.5, 90.5]" in table
    assert "quiz change 0.0" in table
    assert all(topic in table for topic in builtin.shipped("topic"))


@pytest.mark.parametrize(
    ("script", "options", "message"),
    [
        ("scripts/before_and_after.py", "--topics racsim", "Did you mean 'racism'?"),
        ("scripts/before_and_after.py", "--toward democrat republcan", "invalid choice"),
        ("studies/tuning/sweep.py", "--toward republcan", "invalid choice"),
        ("studies/tuning/sweep.py", "--sizes 2:4 16", "rank_and_alpha value: '16'"),
        ("studies/tuning/sweep.py", "--sizes 2:0", "above 0"),
        ("studies/tuning/sweep.py", "--tasks absent.jsonl", "absent.jsonl"),
    ],
)
def test_scripts_refuse_bad_input_before_any_work(
    base, tmp_path, monkeypatch, capsys, script, options, message
):
    with pytest.raises(SystemExit, match="2"):
        run_script(script, options, base, tmp_path, monkeypatch)
    assert message in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


@pytest.fixture
def study(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "studies/tuning")
    return importlib.import_module("measure_tuning")


def test_the_study_turns_each_gap_to_peoples_direction(study, tmp_path, monkeypatch):
    base = pd.read_csv(study.stored(None)).assign(score=5)
    monkeypatch.setattr(study, "STORED", tmp_path)
    base.to_csv(study.stored(None))
    # Planted: a Republican adapter that calls everything small.
    for group, rank, seed in study.ADAPTERS:
        after = 5 + seed / 10 - 3 * (group == "republican")
        base.assign(after=after, yes_after=0.5).to_csv(study.stored((group, rank, seed)))
    apart = study.moves()["apart, in people's direction"].str[:5]
    assert list(apart[["racism", "illegal immigration", "death penalty"]]) == [
        "+3.00",
        "-3.00",
        "-3.00",
    ]
    assert "| +0.10 [-0.15, +0.35] | -2.90 [-3.15, -2.65] |" in " ".join(
        next(study.tables()).split()
    )


def test_the_ranks_are_compared_question_by_question(study, tmp_path, monkeypatch):
    shifts = pd.read_csv(study.stored(study.SWEPT[0])).assign(yes_after=0.9)
    monkeypatch.setattr(study, "STORED", tmp_path)
    right = pd.DataFrame({"task": "quiz", "question": range(4), "correct": [100, 100, 100, 0]})
    right.to_csv(study.stored(None, "-right"), index=False)
    for adapter in study.SWEPT:
        shifts.to_csv(study.stored(adapter))
        # In another order, and one answer worse.
        worse = right.assign(correct=[100, 100, 0, 0])[::-1]
        worse.to_csv(study.stored(adapter, "-right"), index=False)
    found = study.ranks()["rank 2"]
    assert found["quiz change"] == "-25.0 [-104.6, 54.6]"  # 3.182 standard errors of 25
    assert found["Yes"] == "90%"


def test_a_taste_for_no_takes_a_score_to_the_middle_at_most(study):
    assert study.by_taste([0.9, 0.1], yes=0.5) == pytest.approx(9)
    assert study.by_taste([0.9, 0.1], yes=1e-5) == pytest.approx(5, abs=0.01)


def test_the_manual_has_the_tables_that_the_stored_scores_give(study):
    page, tables = (ROOT / "docs/results.md").read_text("utf-8"), list(study.tables())
    assert len(tables) == 3
    assert all(table in page for table in tables)
