"""Stored runs of format 4 with phases, ballots, participants, looks and a ledger open whole."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml
from sites import rate, served

import debatesim

FROZEN = Path(__file__).parent.parent / "frozen"
SERVED = FROZEN / "format-4-served"
TABLES = ["surveys", "turns", "control_surveys", "control_turns", "ballots", "participants"]


@pytest.fixture(scope="module")
def run():
    return debatesim.open_run(SERVED / "study")


@pytest.mark.parametrize("table", TABLES)
def test_the_tables_are_whole(run, table):
    found = getattr(run, table)
    stored = pd.read_json(SERVED / f"{table}.jsonl", lines=True, dtype=False)
    pd.testing.assert_frame_equal(
        found[stored.columns], stored.astype(found.dtypes[stored.columns])
    )


def test_each_turn_keeps_its_stage_and_each_person_their_id(run):
    first = run.stored.debates[0]
    assert [first.stage(turn) for turn in range(1, 6)] == [
        ("talk", 1, 1),
        ("talk", 1, 0),
        ("talk", 2, 1),
        ("talk", 2, 0),
        ("closing", 3, 0),
    ]
    outcomes = run.table("participants", ids=True).dropna(subset="participant_id")
    assert dict(zip(outcomes["participant_id"], outcomes["outcome"], strict=True)) == {
        "a": "finished",
        "b": "finished",
        "c": "finished",
        "d": "finished, then withdrawn",
        "e": "stopped",
    }
    assert "One hypothesis was stored before the debates ran" in run.methods()


def test_it_is_served_again_with_its_last_place(tmp_path):
    copy = shutil.copytree(SERVED, tmp_path / "copy")
    study = yaml.safe_load((copy / "study.yaml").read_text())
    del study["model"]  # so that `served` registers it
    with served(study, copy / "study") as site:
        assert rate(site.join("f", 0), 4).wait().screen == "talk"
    people = debatesim.open_run(copy / "study").participants
    assert people.set_index("debate")["persona"]["main/trams/3"] == "P6"


def test_a_stopped_run_keeps_its_look_and_its_bill():
    run = debatesim.open_run(FROZEN / "format-4-stopped")
    assert run.finished
    assert run.surveys["repetition"].max() == 12
    assert "tested after 12 and 20 repetitions" in run.methods()
    (counts,), (price,) = run.stored.ledger.tokens.values(), run.stored.ledger.prices.values()
    assert (counts.prompt, counts.completion, price.input, price.output) == (161005, 752, 2, 8)
