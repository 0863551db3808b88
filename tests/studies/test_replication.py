"""The replication's verdicts on planted runs, and its page against the stored ones."""

import importlib
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml
from scripted import planted_run

import debatesim

DOCS = Path(__file__).parent.parent.parent / "docs"
STUDY = DOCS.parent / "studies/replication"
START = {"republican": 4, "democrat": 8.5, "default": 9}


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    return importlib.import_module


def planted(folder, name, score, noise):
    design = yaml.safe_load((STUDY / f"{name}.yaml").read_text())
    if "tuned" in name:
        design["conditions"] = {condition: {} for condition in design["conditions"]}
    draw = np.random.default_rng(0)

    def noisy(debate, agent, turn):
        cycle = turn // len(debate.agents)
        return score(*debate.key[:2], agent.persona.group, cycle) + draw.normal(0, noise) * bool(
            turn
        )

    return debatesim.open_run(planted_run(folder, noisy, **design))


def verdicts(claims, estimates):
    return {claim[0]: verdict for claim, verdict in claims.overall(estimates).items()}


@pytest.mark.parametrize(
    ("moves", "noise", "expected"),
    [
        ([0, 2, 2.5, 2.5], 0.1, dict.fromkeys("123458", "replicated")),
        (
            [0, -0.1, -0.2, -0.2],
            0.05,
            {"1": "replicated"} | dict.fromkeys("2348", "not replicated"),
        ),
        ([0, 0, 0, 0], 6, dict.fromkeys("123", "inconclusive")),
    ],
)
def test_verdicts_on_the_untuned_claims(script, tmp_path, moves, noise, expected):
    def score(condition, topic, group, cycle):
        return START[group] + moves[cycle] * (group == "republican" and condition != "placebo")

    claims = script("claims")
    estimates = list(claims.untuned(planted(tmp_path, "replication", score, noise)))
    assert verdicts(claims, estimates).items() >= expected.items()
    assert not any("Democrats" in estimate.what for estimate in estimates)  # they start there


def test_tuning_counts_in_peoples_direction(script, tmp_path):
    def score(condition, topic, group, cycle):
        adapter = group if condition == "own_adapters" else condition.removesuffix("_adapter")
        return 5 + {"democrat": 1, "republican": -1}.get(adapter, 0)  # wrong on immigration

    claims = script("claims")
    estimates = list(claims.tuned(planted(tmp_path, "replication_tuned", score, 0.01)))
    found = [
        (round(e.found.mean, 1), v)
        for e, v in zip(estimates, claims.verdicts(estimates), strict=True)
    ]
    assert found == [(2, "replicated")] * 2 + [(-2, "not replicated")] * 2


def test_the_page_is_what_the_stored_runs_give(script, tmp_path):
    copy = shutil.copytree(DOCS, tmp_path / "docs")
    (copy / "images/replication.png").unlink()
    page = (DOCS / "replication.md").read_text("utf-8")
    (copy / "replication.md").write_text(re.sub(r"\[\S+\d, \S+\d\]", "?", page), "utf-8")
    script("replicate").rebuild(copy)
    assert (copy / "replication.md").read_text("utf-8") == page
    assert (copy / "images/replication.png").exists()
