"""The page on the built-in designs against their stored runs."""

import runpy
from pathlib import Path

import pandas as pd

import debatesim
from debatesim.inputs.experiment import read_experiment

STUDY = Path(__file__).parent.parent.parent / "studies/formats"


def test_the_page_is_what_the_stored_readings_give():
    page = (STUDY / "README.md").read_text("utf-8")
    assert runpy.run_path(str(STUDY / "formats.py"))["table"]() in page


def test_the_readings_are_of_turns_that_the_shipped_designs_wrote():
    for name, readings in pd.read_csv(STUDY / "readings.csv").groupby("design"):
        run = debatesim.open_run(STUDY / f"stored/{name}.zip")
        turns = set(zip(run.turns["debate"], run.turns["turn"], strict=True))
        assert set(zip(readings["debate"], readings["turn"], strict=True)) <= turns
        for key, shipped in read_experiment(name).conditions.items():
            ran = run.stored.design.conditions[key]
            assert (ran.phases, ran.agents) == (shipped.phases, shipped.agents)
