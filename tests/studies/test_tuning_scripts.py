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
# The same question with each ending as the right one: any model gets half.
QUIZ = "\n".join(
    json.dumps({"context": "It is", "endings": ["a myth", "a risk"], "label": n}) for n in (0, 1)
)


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
    write("quiz.jsonl", QUIZ)
    monkeypatch.chdir(tmp_path)
    options = "--sizes 2:4 --questions 1 --answers 2 --tasks quiz.jsonl"
    run_script("studies/tuning/sweep.py", options, base, tmp_path, monkeypatch)
    table = " ".join(capsys.readouterr().out.split())
    assert "base rank 2, alpha 4 quiz 50.0 [9.5, 90.5] 50.0 [9.5, 90.5]" in table
    assert "quiz change 0.0" in table
    assert all(topic in table for topic in builtin.shipped("topic"))


def test_the_table_of_ranks_has_each_adapters_own_figures(base, tmp_path, write, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "studies/tuning")
    ranks, speech = map(importlib.import_module, ("ranks", "speech"))
    answer_with(monkeypatch, lambda asked: partisan(asked) if asked.prompt.prefill else "So.")
    model, tuned = {"name": base, "dtype": "int8"}, "republican, DPO"
    in_nf4 = model | {"quantize": "4bit"}
    changed = {"BASE": model, "IN_NF4": in_nf4, "STORED": tmp_path, "TASKS": ["quiz"]}
    changed["RECIPES"] = {tuned: ranks.RECIPES[tuned] | {"questions": 1}}
    changed["MODELS"] = {"base": in_nf4, tuned: in_nf4 | {"adapter": ranks.FOLDERS[tuned]}}
    for name, value in (changed | {"TOPICS": ["racism"]}).items():
        monkeypatch.setattr(ranks, name, value)
    for name in ("SAID_IN_NF4", "LABELS"):
        monkeypatch.setattr(speech, name, tmp_path / f"{name}.csv")
    monkeypatch.setattr(speech, "DRAWS", 1)
    write("quiz.jsonl", QUIZ)
    monkeypatch.chdir(tmp_path)
    for part in ranks.PARTS.values():
        part(tmp_path)
    said = pd.read_csv(speech.SAID_IN_NF4)
    labels = said["model"].map({"base": "democrat", tuned: "republican"})
    said.assign(label=labels)[["id", "label"]].to_csv(speech.LABELS, index=False)
    table = ranks.table()
    assert list(table.loc["open answers on the Republicans' side"]) == ["0%", "100%"]
    assert list(table.loc["quiz"]) == ["50.0 [9.5, 90.5]"] * 2
    assert ranks.rounding().startswith("int8 moves 6 scores by 0.")
    assert table.loc["score: racism"].astype(float).between(0, 10).all()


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
