"""Runs of format 2 open whole, and resume with the requests that they began with."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from scripted import Scripted, assert_same, registered, text_of

import debatesim
from debatesim.support import seeds

FROZEN = Path(__file__).parent.parent / "frozen/format-2"
RUNS = pytest.mark.parametrize("name", ["study", "panel"])


def digesting():
    """Each reply and score is a digest of its request, as in the stored runs."""
    return Scripted(
        lambda r: f"Reply {seeds.derive(text_of(r), r.max_tokens, r.seed)}.",
        lambda r: [1 / (2 + seeds.derive(text_of(r), c) % 50) for c in r.continuations],
    )


@RUNS
@pytest.mark.parametrize("table", ["surveys", "turns"])
def test_the_tables_are_whole(name, table):
    found = getattr(debatesim.open_run(FROZEN / name), table)
    stored = pd.read_json(FROZEN / f"{name}-{table}.jsonl", lines=True, dtype=False)
    pd.testing.assert_frame_equal(
        found[stored.columns], stored.astype(found.dtypes[stored.columns])
    )


def test_hypotheses_labels_and_respondents_are_read():
    study, panel = (debatesim.analyze(FROZEN / name) for name in ("study", "panel"))
    assert list(study["hypotheses"]["estimate"]) == pytest.approx([0.9674915])
    assert list(study["fidelity"]["on_side"]) == [0.5, 0.5, 1, 1, 0.5, 0.5, 0, 0, 0, 0]  # planted
    assert panel["against_people"]["people"].max() == 15


def unfinished(name, folder):
    copy = shutil.copytree(FROZEN, folder / "copy")
    log = copy / name / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:7]))
    registered(digesting(), "digest")
    return copy / name


def test_it_resumes(tmp_path):
    panel = unfinished("panel", tmp_path)
    with pytest.raises(debatesim.InputError, match=r"(?s)redraw was added.*debatesim run "):
        debatesim.run(panel.with_suffix(".yaml"), panel)
    assert_same(debatesim.run(panel), debatesim.open_run(FROZEN / "panel"))


def test_a_run_with_a_warm_up_says_so_and_is_refused_with_the_way_to_fork_it(cli, tmp_path):
    assert "A fixed greeting came before" in debatesim.open_run(FROZEN / "study").methods()
    conditions = debatesim.open_run(FROZEN / "study").stored.design.conditions
    assert conditions["info=none"].control is None  # the placebo had no greeting
    study = unfinished("study", tmp_path)
    status, _, errors = cli("run", study)
    assert status == 2
    assert "fixed greeting" in " ".join(errors.split())
    assert f"--from {study} --at 0" in " ".join(errors.split())


def test_a_finished_run_keeps_its_disclosure_when_it_is_saved_again(tmp_path):
    copy = shutil.copytree(FROZEN / "study", tmp_path / "copy")
    registered(Scripted(lambda request: pytest.fail("it was finished")), "digest")
    again = debatesim.run(copy, figure=False)
    assert "A fixed greeting came before" in again.methods()
    assert_same(again, debatesim.open_run(FROZEN / "study"))
