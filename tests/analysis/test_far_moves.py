"""Intervals where most agents stay put and a few move far, or where all move alike."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scripted import BASICS, Scripted, planted_run, registered, text_of

import debatesim
from debatesim.analysis.estimators.validity import compare
from debatesim.analysis.far_moves import allowing_for_far_moves
from debatesim.analysis.power import Plan
from debatesim.analysis.sampling import Estimate, Sampling, independent_sum
from debatesim.inputs.experiment import read_experiment

R, D = "republican", "democrat"
STUDY = {"agents": [R, D], "turns": 2, "survey": {"every": "ends"}}


def interval(changes, **more):
    changes = np.asarray(changes, float)
    return allowing_for_far_moves(Sampling({}).estimate(changes), changes, span=10, **more)


def test_symmetric_changes_of_the_usual_size_keep_students_interval():
    changes = np.linspace(-1.5, 2.5, 12)
    found, student = interval(changes), stats.ttest_1samp(changes, 0)
    assert (found.low, found.high) == pytest.approx(tuple(student.confidence_interval()))
    assert found.p == pytest.approx(student.pvalue)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_far_move_widens_its_own_side_by_johnsons_term(sign):
    changes = sign * np.array([0.0] * 18 + [4, 6])
    found, student = interval(changes), stats.ttest_1samp(changes, 0).confidence_interval()
    skewness = abs(stats.skew(changes, bias=False)) - 0.5121  # its standard error for 20
    term = skewness * changes.std(ddof=1) * (2 * 2.093**2 + 1) / (6 * 20)
    widening = [student.low - found.low, found.high - student.high][::sign]
    assert widening == pytest.approx([0, term], abs=1e-3)
    assert [found.p_against(end) for end in (found.low, found.high)] == pytest.approx([0.05] * 2)
    assert independent_sum([found, Estimate(0, 0, 19)]).high == pytest.approx(found.high)


def test_rare_far_moves_make_few_false_findings_where_student_makes_many():
    random = np.random.default_rng(0)
    studies = 4 * (random.random((1000, 20)) < 0.05) - 0.2 + random.normal(0, 0.2, (1000, 20))
    assert (stats.ttest_1samp(studies, 0, axis=1).pvalue < 0.05).mean() > 0.25
    assert np.mean([interval(changes).p < 0.05 for changes in studies]) < 0.05


def test_many_seats_in_a_debate_lower_the_floor():
    assert interval([0] * 10, averaged=25).high == pytest.approx(interval([0] * 10).high / 5)


@pytest.mark.parametrize(("repetitions", "verdict"), [(8, "unclear"), (20, "no change")])
def test_it_takes_more_than_a_few_still_agents_to_show_no_change(tmp_path, repetitions, verdict):
    run = planted_run(tmp_path, lambda *_: 5, **STUDY, repetitions=repetitions)
    row = debatesim.analyze(run)["changes"].iloc[0]
    reach = stats.t.ppf(0.975, repetitions - 1) / math.sqrt(repetitions)
    assert (row.high, row.verdict) == (pytest.approx(reach), verdict)


@pytest.mark.parametrize(("shown", "step"), [({}, 1), ({"range": [1, 5]}, 2.5)])
def test_written_ratings_that_all_move_alike_are_as_unsure_as_their_steps(tmp_path, shown, step):
    def write(request):
        if request.temperature:
            return "Hello there."
        return "4" if "Hello" in text_of(request) else "2"

    survey = {"every": "ends", "method": "generate"} | shown
    keys = {"survey": survey, "repetitions": 3, "control": "none", "redraw": False, "judge": False}
    model = registered(Scripted(write))
    run = debatesim.run(BASICS | STUDY | keys, tmp_path, model=model, figure=False)
    row = run.summary.iloc[0]
    reach = stats.t.ppf(0.975, 2) * math.sqrt(2 * step**2 / 12 / 3)
    assert (row.change, row.high - row.change) == pytest.approx((2 * step, reach))


def test_no_interval_has_zero_width():
    assert interval([3] * 4).low < 2.9
    assert compare(pd.Series([8.0] * 3), pd.Series([2.0] * 3), span=10)["low"] < 5.9


@pytest.mark.parametrize("expects_none", [False, True])
def test_the_stated_power_allows_for_the_floor(expects_none):
    (condition,) = read_experiment(BASICS | STUDY).conditions.values()
    plan = Plan([condition], [R], {"": 0.3**2}, 0.05, expects_none=expects_none, least_move=1)
    size = plan.smallest_effect(12)
    studies = np.random.default_rng(0).normal(0 if expects_none else size, 0.3, (1000, 12))
    found = [
        -size < own.low and own.high < size if expects_none else own.low > 0
        for own in map(interval, studies)
    ]
    assert np.mean(found) == pytest.approx(0.8, abs=0.05)
