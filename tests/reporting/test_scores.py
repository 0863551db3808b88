"""The one table for R and pandas."""

import io
import random
import re
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from scripted import planted_run

import debatesim

MANUAL = (Path(__file__).parents[2] / "docs/runs.md").read_text()
GROUPS = ["republican", "democrat"]


def score(debate, agent, turn):
    """Each persona has its own start, and its own response to a debate."""
    persona = random.Random(agent.persona.name)
    start, response = persona.gauss(5, 0.5), persona.gauss(0.6, 0.6)
    noise = random.Random(str((debate.key, agent.seat, turn))).gauss(0, 0.3)
    return start + bool(turn) * (noise + (0.2 if debate.condition.placebo else response))


def planted(folder, **settings):
    usual = {"topics": ["climate_change"], "agents": GROUPS, "turns": 2, "repetitions": 3}
    return debatesim.open_run(
        planted_run(folder, score, **usual | {"control": "placebo"} | settings)
    )


def test_runs_and_their_controls_are_one_table_that_gives_the_results(tmp_path, cli):
    factors = {"arm": {"calm": {}, "urged": {"moderator": {1: "Go on."}}}}
    one = planted(tmp_path / "one", factors=factors)
    listed = {"talk": {"control": "chat"}, "chat": {"placebo": True, "control": "none"}}
    other = planted(tmp_path / "other", conditions=listed)
    status, text, _ = cli("export", one.folder, other.folder)
    table = pd.read_csv(io.StringIO(text))
    assert (status, table.notna().any().all(), "label" in table) == (0, True, False)
    assert len(table) == len(debatesim.scores(one, other)) == 3 * 2 * 3 * 2 * 3
    controls = table.query("arm == 'control'")
    assert set(controls.query("run == 'one'")["arm_level"]) == {"calm", "urged"}
    assert controls["debate"].iloc[-1] == "other: chat/climate_change/3"
    means = table.query("turn == 2").pivot_table("change", ["condition", "group"], "arm")
    found = debatesim.analyze(one, other)["changes"].set_index(["condition", "group"])
    expected = found["beyond_control"].dropna().to_dict()
    assert (means["treatment"] - means["control"]).to_dict() == pytest.approx(expected)
    assert (
        "Only the table 'scores'" in cli("export", one.folder, other.folder, "--table", "turns")[2]
    )


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not on the PATH")
def test_the_manuals_models_in_r_give_our_intervals(tmp_path, plain_t):
    few = [
        debatesim.Persona(name=f"{group} {n}", group=group, narrative=f"I am {n}.")
        for group in GROUPS
        for n in range(4)
    ]
    runs = planted(tmp_path / "once"), planted(tmp_path / "again", personas=few, repetitions=16)
    reading, *models = re.findall(r"```r\n(.*?)```", MANUAL, re.DOTALL)
    script = ['if (!requireNamespace("lmerTest", quietly = TRUE)) quit(status = 77)']
    for run, model in zip(runs, models, strict=True):
        run.export("scores", run.folder / "scores.csv")
        script += [f'setwd("{run.folder.as_posix()}")', reading, f"found <- {{{model}}}"]
        script.append('if (is.data.frame(found)) found <- found[c("lower", "upper")]')
        script.append('cat(unlist(found), "\\n")')
    (tmp_path / "manual.R").write_text("\n".join(script))
    done = subprocess.run(["Rscript", tmp_path / "manual.R"], capture_output=True, check=False)
    if done.returncode == 77:
        pytest.skip("R lacks lmerTest")
    assert done.returncode == 0, done.stderr
    for run, line in zip(runs, done.stdout.splitlines(), strict=True):
        ours = run.summary.query("group == 'republican'").iloc[0]
        ends = ours.beyond_control_low, ours.beyond_control_high
        assert list(map(float, line.split())) == pytest.approx(ends, abs=1e-4)
