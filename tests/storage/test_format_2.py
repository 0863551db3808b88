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


@RUNS
def test_it_resumes(name, tmp_path):
    copy = shutil.copytree(FROZEN, tmp_path / "copy")
    log = copy / name / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:7]))
    registered(digesting(), "digest")
    with pytest.raises(debatesim.InputError, match=r"(?s)redraw was added.*debatesim run "):
        debatesim.run(copy / f"{name}.yaml", copy / name)
    assert_same(debatesim.run(copy / name), debatesim.open_run(FROZEN / name))


def test_its_folder_alone_has_its_replies_judged_again(tmp_path):
    copy = shutil.copytree(FROZEN / "study", tmp_path / "copy")
    model = Scripted(lambda request: pytest.fail("it was finished"))
    registered(model, "digest")
    assert "To judge them again" in " ".join(debatesim.analyze(copy).text().split())
    again = debatesim.run(copy)
    assert "To judge them again" not in " ".join(debatesim.analyze(again).text().split())
    assert_same(again, debatesim.open_run(FROZEN / "study"))
