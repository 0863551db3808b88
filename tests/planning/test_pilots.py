"""A pilot gives one figure for power, fits its study, and shares no debate with it."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scripted import BASICS, agreeing, design_of, planted_run, registered

import debatesim
from debatesim import InputError
from debatesim.planning.sensitivity import sensitivity
from debatesim.reporting.run import pooled
from debatesim.support import seeds

R, D = "republican", "democrat"
SURVEY = {"every": "ends", "method": "paired", "context": "record"}
STUDY = {"agents": [R, D], "turns": 2, "survey": SURVEY, "control": "placebo"}
RISES = {"group": R, "expect": "positive"}


def pilot_of(folder, spread, **keys):
    def score(debate, agent, turn):
        error = np.random.default_rng(seeds.derive(*debate.key, agent.seat)).normal()
        return 5 + spread * error * bool(turn)

    return planted_run(folder, score, **STUDY | {"repetitions": 6} | keys)


def smallest(pilot, count, **keys):
    table = sensitivity(design_of(**STUDY | keys, repetitions=count), pooled([pilot]))
    return table["smallest_effect"][0]


@pytest.mark.parametrize("count", [6, 12, 34])
def test_a_claim_of_no_effect_has_the_power_that_is_stated(count):
    design = design_of(**STUDY, hypotheses={"H": RISES | {"expect": "none"}}, repetitions=count)
    (row,) = sensitivity(design, None).itertuples()
    studies = np.random.default_rng(0).normal(0, row.spread, (20_000, count))
    low, high = stats.ttest_1samp(studies, 0, axis=1).confidence_interval()
    within = (-row.smallest_effect < low) & (high < row.smallest_effect)
    assert within.mean() == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize("keys", [{}, {"hypotheses": {"H": RISES, "J": RISES | {"group": D}}}])
def test_the_table_and_the_dry_run_give_one_number(tmp_path, keys):
    pilot = pilot_of(tmp_path, 0.3, **keys)
    needed = int(debatesim.analyze(pilot)["power"]["needed"][0])
    assert smallest(pilot, needed, **keys) <= 0.5 < smallest(pilot, needed - 1, **keys)


def test_where_the_personas_are_too_few_the_table_says_how_many_it_takes(tmp_path):
    pilot = pilot_of(tmp_path, 1.5)
    row = debatesim.analyze(pilot)["power"].iloc[0]
    assert (pd.isna(row.needed), row.limited_by) == (True, "personas")
    assert smallest(pilot, 1000) > 0.5
    count = int(row.personas)
    cast = [
        {"name": f"{g}{n}", "group": g, "narrative": f"I am {n}."}
        for g in (R, D)
        for n in range(count)
    ]
    assert smallest(pilot, count, personas=cast) <= 0.5 < smallest(pilot, count - 1, personas=cast)


@pytest.mark.parametrize(
    ("keys", "what"),
    [({"role": {"belief": True}}, "role"), ({"survey": SURVEY | {"method": "balanced"}}, "survey")],
)
def test_a_pilot_of_another_kind_is_not_used(tmp_path, keys, what):
    model = {"model": registered(agreeing(lambda _: 0.6))}
    pilot = debatesim.run(
        BASICS | STUDY | model | keys | {"repetitions": 4}, tmp_path, figure=False
    )
    text = debatesim.dry_run(BASICS | STUDY | model | {"repetitions": 12}, pilot=pilot)
    assert f"The pilot is not used where it differs in: {what}." in " ".join(text.split())
    assert " other studies " in text.partition("spread_from")[2]


def test_a_pilot_of_belief_agents_gives_no_spread_for_surveyed_ones(tmp_path):
    pilot = pooled([pilot_of(tmp_path, 0.3)])
    design = design_of(**STUDY, role={"belief": True}, repetitions=12)
    assert set(sensitivity(design, pilot)["spread_from"]) == {"not known"}


@pytest.fixture
def study():
    return BASICS | STUDY | {"model": registered(agreeing(lambda _: 0.6)), "judge": False}


@pytest.mark.parametrize("keys", [{}, {"seed": 7}])
def test_a_study_with_a_new_hypothesis_shares_no_debate_with_its_pilot(tmp_path, study, keys):
    study |= keys
    pilot = debatesim.run(study | {"repetitions": 4}, tmp_path / "pilot", figure=False)
    study |= {"repetitions": 6, "hypotheses": {"H1": RISES}}
    digest = debatesim.preregister(study, tmp_path / "plan.md", pilot=pilot)
    run = debatesim.run(study, tmp_path / "run", figure=False)
    assert set(run.turns["text"]).isdisjoint(pilot.turns["text"])
    assert set(run.control_turns["text"]).isdisjoint(pilot.control_turns["text"])
    assert digest in run.methods()
    # Drafted groups match only in the order in which the default seed deals them.
    assert list(run.turns["persona"][:8]) == list(pilot.turns["persona"])
    again = debatesim.run(tmp_path / "run/run.json", tmp_path / "again", figure=False)
    assert list(again.turns["text"]) == list(run.turns["text"])


def test_a_hypothesis_that_is_added_in_a_fork_stays_exploratory(tmp_path, study):
    first = debatesim.run(study | {"repetitions": 2}, tmp_path / "first", figure=False)
    stated = study | {"repetitions": 2, "hypotheses": {"H1": RISES}}
    fork = debatesim.run(stated, tmp_path / "fork", fork=first, at=1, figure=False)
    assert list(debatesim.analyze(fork)["hypotheses"]["verdict"]) == ["exploratory"]


@pytest.mark.parametrize("keys", [{"new_debates": False}, {"temperature": 0}])
def test_a_study_that_would_repeat_its_pilot_is_not_preregistered(tmp_path, study, keys):
    pilot = debatesim.run(study | keys, tmp_path / "pilot", figure=False)
    study |= keys | {"repetitions": 6, "hypotheses": {"H1": RISES}}
    with pytest.raises(InputError, match=r"would repeat the pilot's debates\. Set 'seed: 1'"):
        debatesim.preregister(study, tmp_path / "plan.md", pilot=pilot)
    assert "would repeat the pilot's debates" in debatesim.dry_run(study, pilot=pilot)
    assert debatesim.preregister(study | {"seed": 1}, tmp_path / "plan.md", pilot=pilot)
