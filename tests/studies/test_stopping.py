"""The scripts on running until decided, skew, covariates and budgets, at a small size."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from debatesim.storage.stored_run import StoredRun

STUDY = Path(__file__).parents[2] / "studies/planted"


def test_stopping_keeps_its_error_where_plain_intervals_do_not(script):
    stopping = script("stopping")
    world = next(iter(stopping.WORLDS))
    row = stopping.row(world, studies=200)
    assert float(row["no effect, but supported"].split("%")[0]) < 5
    assert float(row["with plain intervals at each look"].rstrip("%")) > 5
    assert float(row["repetitions at 0, 0.5 and 1"].split()[-1]) < int(row["fixed size"]) / 2
    assert stopping.whole_run_agrees(world, effect=1, seed=0)


def test_the_study_of_skew_counts_students_false_findings_and_the_products(script):
    row = script("skew").row("one in ten moves 5 points", 10, studies=200)
    student, ours = map(float, row["false findings"].split(" → "))
    assert student == pytest.approx(100 * 0.9**10, abs=10)  # those that meet no such agent
    assert ours < 10


def test_the_page_has_the_replay_of_the_stored_study():
    report = runpy.run_path(str(STUDY.parent / "paper/replayed.py"))["report"]
    lines = report(StoredRun(STUDY.parent / "paper/stored/three_way")).splitlines()
    rows = [line.replace(" ", "").split("|")[3:6] for line in lines if line.startswith("| ")][1:]
    together = sum(verdict != "inconclusive" for verdict, _, _ in rows)
    alone = [int(needed) for _, _, needed in rows if needed != "-"]
    page = (STUDY / "stopping.md").read_text("utf-8")
    assert f"all {len(rows)} claims together: only {together} are decided" in page
    assert f"each of the {len(alone)} claims" in page
    assert f"after {np.mean(alone):.0f} repetitions on average" in page


def test_a_sampled_covariate_narrows_an_interval_that_then_misses(script):
    adjusting, random = script("adjusting"), np.random.default_rng(0)
    covariate, none = random.normal(size=(40, 1)), np.zeros((40, 1))
    changes = covariate[:, 0] + random.normal(0, 0.3, 40)
    assert adjusting.coverage(changes, none, none[:, 0], 300) == pytest.approx(0.95, abs=0.04)
    assert adjusting.coverage(changes, covariate, none[:, 0], 300) < 0.6


def test_a_budget_that_is_not_reached_changes_nothing(script):
    billed, finished, left_open = script("budgets").outcome(1, budget=10**6)
    assert (finished, left_open) == ([1] * 4, 0)
    assert 0 < billed < 10**6
