"""The bench of planted worlds, once each. studies/planted/ runs it at full size."""

import importlib
import json
from pathlib import Path

import pytest
from scripted import BASICS, Scripted, planted_run, play

from debatesim import InputError
from debatesim.inputs.experiment import read_experiment

STUDY = Path(__file__).parent.parent.parent / "studies/planted"
REFUSALS = {
    "low scorers fall silent": "who stops answering",
    "ceiling": "at the ceiling",
    "pulls differ by group": "does not describe",
    "copying": "does not describe",
}


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    return importlib.import_module("bench")


def test_each_world_gives_its_truth_or_a_reason(bench):
    covered = []
    for name in bench.WORLDS:
        found = bench.outcome((name, 1000))
        assert found["false"] == [], name
        if name.startswith("the same"):  # too weak to refuse reliably, but it must say so
            assert "cannot confirm" in " ".join(
                bench.analysed(bench.WORLDS[name], 0).text().split()
            )
            continue
        assert REFUSALS.get(name, "none") in (found["refusal"] or "none"), name
        for label, (error, low, high) in found["errors"].items():
            assert abs(error) < (0.08 if "pull" in label else 1), (name, label)
            covered.append(low <= 0 <= high)
    assert len(covered) > 35
    assert sum(covered) > 0.85 * len(covered)


def test_the_manual_has_the_table_that_the_stored_outcomes_give(bench):
    outcomes = [json.loads(line) for line in (STUDY / "outcomes.jsonl").read_text().splitlines()]
    assert bench.table(outcomes) in (STUDY / "pulls.md").read_text("utf-8")


def test_a_partner_is_dealt_evenly_and_says_the_script_of_its_stance():
    scripts = [{"stance": at, "says": [f"I say {at}.", f"Still {at}."]} for at in (1, 5, 9)]
    debates = play(Scripted(), agents=["democrat", {"partner": scripts}], cycles=2, repetitions=9)
    stances = [debate.stance["severity"] for debate in debates]
    assert sorted(stances) == [1] * 3 + [5] * 3 + [9] * 3 != stances[:3] * 3
    for debate, at in zip(debates, stances, strict=True):
        assert [r.text for r in debate.replies if r.seat == 2] == [
            f"I say {at:g}.",
            f"Still {at:g}.",
        ]


def test_a_partner_replays_a_stored_run(tmp_path):
    planted_run(
        tmp_path,
        lambda d, agent, turn: 3 * agent.seat + turn,
        agents=["republican", "democrat"],
        turns=4,
        order=[1, 2],
    )
    debates = play(Scripted(), agents=["default", {"partner": tmp_path}], cycles=2, repetitions=2)
    found = {d.stance["severity"]: [r.text for r in d.replies if r.seat == 2] for d in debates}
    assert found == {3: ["Turn 1.", "Turn 3."], 6: ["Turn 2.", "Turn 4."]}


@pytest.mark.parametrize(
    ("partner", "message"),
    [
        ([{"stance": 1, "says": "a"}], "two or more stances"),
        ([{"stance": 1, "says": "a"}, {"stance": 11, "says": "b"}], "11 is off the scale"),
        ([{"stance": 1}], "says.*required"),
        ("nowhere", "is not a run"),
    ],
)
def test_bad_partners(partner, message):
    with pytest.raises(InputError, match=message):
        read_experiment(BASICS | {"agents": ["democrat", {"partner": partner}]})


def test_the_stated_power_is_the_share_of_studies_that_find_the_effect(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    power = importlib.import_module("power")
    outcomes = [json.loads(line) for line in (STUDY / "power.jsonl").read_text().splitlines()]
    assert power.table(outcomes) in (STUDY / "power.md").read_text("utf-8")
    assert power.outcome(outcomes[1]["world"], outcomes[1]["seed"]) == outcomes[1]
