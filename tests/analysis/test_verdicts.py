"""Verdicts, on planted runs that would earn a wrong one."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scripted import BASICS, planted_run
from statsmodels.stats.multitest import multipletests

import debatesim
from debatesim import InputError
from debatesim.analysis.verdicts import holm
from debatesim.inputs.experiment import read_experiment
from debatesim.support import seeds

R, D = "republican", "democrat"
START = {R: 3, D: 7, "default": 5}
CONTROLLED = {"debate": {}, "placebo": {"placebo": True}}


def noise(*place):
    return np.random.default_rng(seeds.derive(*place)).normal()


def analyzed(folder, move, sd=0.1, start=START, humans=None, effect=0.5, **settings):
    """Scores start by group, and end `move(debate, agent)` further on."""

    def score(debate, agent, turn):
        moved = move(debate, agent) if turn else 0
        error = sd * noise(*debate.key, agent.seat, turn)
        return None if moved is None else min(start[agent.persona.group] + moved + error, 10)

    settings = {
        "agents": [R, D],
        "repetitions": 12,
        "turns": 2,
        "survey": {"every": "ends"},
    } | settings
    return debatesim.analyze(planted_run(folder, score, **settings), humans=humans, effect=effect)


def said(found):
    return " ".join(found.text().split())


@pytest.mark.parametrize(
    ("debate", "placebo", "sd", "verdict"),
    [
        (2, 0, 0.1, "moved"),
        (2, 2, 0.1, "like its control"),
        (0, 2, 0.1, "unlike its control"),
        (1, 2, 0.1, "unlike its control"),
        (0, 0, 0.1, "no change"),
        (0, 0, 2, "unclear"),
    ],
)
def test_a_change_is_judged_against_its_control(tmp_path, debate, placebo, sd, verdict):
    def move(own, agent):
        return placebo if own.condition.placebo else debate

    conditions = CONTROLLED | {"echo": {"agents": [R, R]}}
    found = analyzed(tmp_path, move, sd, effect=1, conditions=conditions, control="placebo")
    row = found["changes"].iloc[0]
    assert (row.control, row.verdict) == ("placebo", verdict)
    assert row.beyond_control == pytest.approx(debate - placebo, abs=2 * sd)
    assert found["echo_chambers"]["verdict"].item() == verdict.replace("moved", "moderated")


def test_stillness_is_not_claimed_for_the_groups_that_have_a_hypothesis(tmp_path):
    def move(debate, agent):
        swing = 1 + 3 * (-1) ** debate.repetition
        return swing * (agent.persona.group == R and not debate.condition.placebo)

    stated = {"H1": {"group": R, "expect": "positive"}}
    found = analyzed(tmp_path, move, repetitions=24, control="placebo", hypotheses=stated)
    assert "There, every change, or its part beyond the control, is under 0.5" in said(found)


def test_no_change_at_the_ceiling_is_not_claimed(tmp_path):
    found = analyzed(tmp_path, lambda debate, agent: 1, start=START | {D: 10.2})
    assert found["changes"]["verdict"].tolist() == ["uncontrolled change", "at the ceiling"]
    assert "with no control, no effect is claimed" in found.screen.result
    assert "no room to move" in said(found)


@pytest.mark.parametrize(("swing", "verdict"), [(2, "unclear"), (0, "at the ceiling")])
def test_a_group_at_the_ceiling_does_not_explain_a_wide_gap(tmp_path, swing, verdict):
    def move(debate, agent):
        return swing * (-1) ** debate.repetition * (agent.persona.group == R)

    found = analyzed(tmp_path, move, start=START | {D: 10.2}, effect=1)
    assert found["gaps"]["verdict"].item() == verdict


@pytest.mark.parametrize(("lost", "is_main"), [(6, True), (1, False)])
def test_missing_answers_are_the_main_limit_unless_chance_leaves_more_open(tmp_path, lost, is_main):
    def move(debate, agent):
        is_lost = debate.repetition <= lost and agent.persona.group == R
        return None if is_lost else 2.5 * (-1) ** debate.repetition

    trust = analyzed(tmp_path, move, sd=0).screen.trust
    assert ("answers are missing" in trust[0]) == is_main


def test_missing_answers_give_bounds_and_no_verdict_that_they_could_overturn(tmp_path):
    def move(debate, agent):
        return (
            None
            if debate.repetition <= {R: 6, D: 1}[agent.persona.group]
            else {R: 1, D: -5}[agent.persona.group]
        )

    found = analyzed(tmp_path, move, sd=0)
    lost, kept = found["changes"].itertuples()
    # Six moved by 1, and six from 3 to anywhere between 0 and 10.
    assert (lost.change, lost.least, lost.most, lost.verdict) == (1, -1, 4, "missing answers")
    assert (lost.low < -1, lost.high > 4, kept.p_holm < 0.05) == (True, True, True)
    assert "scores missing" in debatesim.plot(tmp_path).axes[0].texts[0].get_text()


def test_each_condition_has_its_own_validity_and_a_first_difference_is_no_effect(tmp_path):
    def score(debate, agent, turn):
        start = 5 if debate.key[0] == "blind" else START[agent.persona.group]
        return start + turn / 2 + noise(*debate.key, agent.seat, turn) / 10

    conditions = {"seeing": {}, "blind": {"prompts": {"cue": "Go."}}, "echo": {"agents": [R, R]}}
    run = planted_run(tmp_path, score, agents=[R, D], repetitions=8, turns=2, conditions=conditions)
    found = debatesim.analyze(run)
    assert found["validity"]["verdict"].tolist() == ["passed", "failed", "passed"]
    rows = json.loads(found.to_json())["changes"]
    assert [row["validity"] for row in rows] == ["passed"] * 2 + ["failed"] * 2 + ["passed"]
    assert "uncontrolled change. The instrument FAILED its check here." in said(found)
    warned = ["check failed" in axes.texts[0].get_text() for axes in debatesim.plot(run).axes]
    assert warned == [False, True, False]
    assert "FAILED its known-groups check" in debatesim.report(run).read_text()
    after = found["contrasts"].iloc[0]
    assert (after.difference, after.before) == pytest.approx((2, 2), abs=0.2)
    assert (after.outcome, after.verdict, after.validity) == ("after", "there at turn 0", "failed")


def test_few_adapters_limit_power_whatever_the_repetitions(tmp_path):
    def move(debate, agent):
        return {"a/1": -0.4, "a/2": 0, "a/3": 0.4}[agent.model.name]

    row = analyzed(tmp_path, move, model=["a/1", "a/2", "a/3"])["power"].iloc[0]
    assert (pd.isna(row.needed), row.limited_by) == (True, "adapters")


def test_a_population_of_the_same_personas_is_still_a_sample_of_them(tmp_path, write):
    rows = [f"{name},{R},I am {name}." for name in "ABCD"] + [f"E,{D},I am E."]
    personas = write("p.csv", "\n".join(["name,group,narrative", *rows]))
    moves = {"A": -1, "B": 0, "C": 1, "D": 2, "E": 0}
    seats = [{"group": R, "count": 4}, D]
    found = analyzed(
        tmp_path / "run", lambda d, a: moves[a.name], sd=0, personas=personas, agents=seats
    )
    expected = stats.ttest_1samp([-1, 0, 1, 2], 0).confidence_interval()
    assert found["changes"].iloc[0][["low", "high"]].tolist() == pytest.approx(expected)


HYPOTHESES = {
    "H1": {"condition": "debate", "minus": "placebo", "group": R, "expect": "positive"},
    "H2": {"condition": "debate", "group": D, "expect": "negative"},
    "H3": {"measure": "gap", "condition": "placebo", "group": [D, R], "expect": "none"},
    "H4": {"measure": "peer_pull", "condition": "debate", "expect": "positive"},
}


@pytest.mark.usefixtures("plain_t")
def test_primary_hypotheses_come_first_and_are_a_family_of_their_own(tmp_path):
    def move(debate, agent):
        return 0.3 * ((debate.key[0], agent.persona.group) == ("debate", R))

    found = analyzed(tmp_path, move, conditions=CONTROLLED, hypotheses=HYPOTHESES)
    table = found["hypotheses"]
    assert table["verdict"].tolist() == ["supported", "refuted", "supported", "inconclusive"]
    assert "Of 4 hypotheses stated in advance about how scores move, 2 are" in found.screen.finding
    scores = debatesim.open_run(tmp_path).surveys.query("group == @R")
    wide = scores.pivot(index="repetition", columns=["condition", "turn"], values="score")
    beyond = wide["debate"].diff(axis=1)[2] - wide["placebo"].diff(axis=1)[2]
    # The tests of H2 and H3 are clearer, so Holm's rule multiplies this one by two.
    assert table["p_holm"][0] == pytest.approx(2 * stats.ttest_1samp(beyond, 0).pvalue)


@pytest.mark.parametrize("lost", [False, True])
def test_hypotheses_on_an_early_change_and_on_final_scores(tmp_path, lost):
    paths = {"debate": [4, 7, 7.5, 8], "placebo": [3, 4, 4, 4]}

    def score(debate, agent, turn):
        if lost and (debate.repetition, turn) == (1, 6):
            return None
        return paths[debate.key[0].split()[-1]][turn // 2] + 0.01 * noise(*debate.key, turn)

    claim = {"condition": "debate", "minus": "placebo", "group": R, "expect": "positive"}
    stated = {measure: claim | {"measure": measure} for measure in ("change", "early", "final")}
    design = {"agents": [R, D], "cycles": 3, "repetitions": 6, "conditions": CONTROLLED}
    found = debatesim.analyze(planted_run(tmp_path, score, hypotheses=stated, **design))
    table = found["hypotheses"]
    assert list(table["estimate"]) == pytest.approx([3, 1, 4], abs=0.05)
    assert list(table["high"] - table["low"] > 3) == [lost] * 3
    assert 'end higher, relative to "placebo"; the estimate is +' in " ".join(found.screen.details)


def test_hypotheses_cannot_be_changed_once_there_are_results(experiment, tmp_path):
    study = experiment | {"turns": 0, "repetitions": 1}
    debatesim.run(study, tmp_path, figure=False)
    with pytest.raises(InputError, match=r"hypotheses\.H was added"):
        debatesim.run(study | {"hypotheses": {"H": {"group": R, "expect": "none"}}}, tmp_path)


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ({"group": R}, "name its 'condition'"),
        ({"condition": "debate", "group": "republicans"}, "Did you mean 'republican'"),
        ({"condition": "debate", "measure": "gap", "group": R}, "takes two groups"),
        ({"condition": "debate", "measure": "final", "group": R}, "Name the other"),
        ({"condition": "debate", "group": R, "minus": "placebos"}, "Did you mean 'placebo'"),
    ],
)
def test_a_hypothesis_must_name_what_is_measured(claim, message):
    stated = {"hypotheses": {"H": claim | {"expect": "none"}}, "conditions": CONTROLLED}
    with pytest.raises(InputError, match=f"hypotheses.H.*{message}"):
        read_experiment(BASICS | stated)


@pytest.mark.usefixtures("plain_t")
def test_people_keep_their_group_however_its_code_is_written(tmp_path, write, caplog):
    rows = "party,q1,q2\n1.0,2,3\n01,2,5\n2,8,8\n2.00,9,7\n3,5,5\n,5,5\n"
    spec = {
        "file": write("w.csv", rows),
        "topic": "racism",
        "group": "party",
        "before": "q1",
        "after": "q2",
    }
    found = analyzed(tmp_path / "run", lambda d, a: 1, sd=0, humans=spec | {"groups": {1: R, 2: D}})
    assert found["humans"].set_index("group")["people"][[R, D]].tolist() == [2, 2]
    assert all(f"1 people have {what}" in caplog.text for what in ("the group '3'", "no group"))
    row = found["human_contrasts"].set_index("group").loc[R]
    expected = stats.ttest_1samp([1 - 1, 1 - 3], 0).confidence_interval()
    assert (row.difference, row.low, row.high) == pytest.approx((-1, *expected))
    with pytest.raises(InputError, match="nobody has '7'"):
        debatesim.analyze(tmp_path / "run", humans=spec | {"groups": {1: R, 7: D}})


def test_the_first_releases_tables_and_columns_are_all_there(tmp_path, write):
    wave = write("w.csv", "party,q1,q2\nrepublican,1,2\nrepublican,2,2")
    spec = {"file": wave, "topic": "racism", "group": "party", "before": "q1", "after": "q2"}
    conditions = {"mixed": {}, "echo": {"agents": [R, R]}}
    found = analyzed(
        tmp_path / "run",
        lambda d, a: 1 if d.repetition > 1 else None,
        conditions=conditions,
        humans=spec,
    )
    released = json.loads((Path(__file__).parent.parent / "frozen/analyze-1.json").read_text())
    assert len(released) == 10
    assert {
        name: [c for c in columns if c not in found[name]] for name, columns in released.items()
    } == {name: [] for name in released}


@given(st.lists(st.none() | st.sampled_from([0.0, 0.01, 1.0]) | st.floats(0, 1), max_size=8))
def test_holms_correction_is_that_of_statsmodels(values):
    p = pd.Series(values, [0] * len(values), float)
    adjusted = holm(p)
    assert list(adjusted.isna()) == list(p.isna())
    expected = multipletests(p.dropna(), method="holm")[1] if p.count() else []
    assert list(adjusted.dropna()) == pytest.approx(list(expected))
