"""The scripts that train and then measure."""

import json
import runpy
from pathlib import Path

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
