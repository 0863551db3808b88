"""Runs of format 4 open whole, and resume with the requests that they began with."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from scripted import Scripted, registered

import debatesim
from debatesim.support import seeds

FROZEN = Path(__file__).parent.parent / "frozen/format-4"
TABLES = ["surveys", "turns", "control_surveys", "control_turns"]


def digesting():
    """Each reply and score is a digest of its request, as in the stored run."""
    return Scripted(
        lambda r: f"Reply {seeds.derive(r.prompt.text, r.max_tokens, r.seed)}.",
        lambda r: [1 / (11 + seeds.derive(r.prompt.text, c) % 9) for c in r.continuations],
    )


@pytest.mark.parametrize("table", TABLES)
def test_the_tables_are_whole(table):
    found = getattr(debatesim.open_run(FROZEN / "study"), table)
    stored = pd.read_json(FROZEN / f"{table}.jsonl", lines=True, dtype=False)
    pd.testing.assert_frame_equal(
        found[stored.columns], stored.astype(found.dtypes[stored.columns])
    )


def test_it_resumes_from_its_folder_and_keeps_its_digest(tmp_path):
    copy = shutil.copytree(FROZEN / "study", tmp_path / "copy")
    log = copy / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:7]))
    registered(digesting(), "digest")
    again, stored = debatesim.run(copy, figure=False), debatesim.open_run(FROZEN / "study")
    for table in TABLES:
        pd.testing.assert_frame_equal(getattr(again, table), getattr(stored, table))
    assert "One hypothesis was stored before the debates ran" in again.methods()
