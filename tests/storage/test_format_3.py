"""Runs of format 3 open whole, and resume with the requests that they began with."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from scripted import Scripted, registered, text_of

import debatesim
from debatesim.support import seeds

FROZEN = Path(__file__).parent.parent / "frozen/format-3"


def digesting():
    """Each reply and score is a digest of its request, as in the stored run."""
    return Scripted(
        lambda r: f"Reply {seeds.derive(text_of(r), r.max_tokens, r.seed)}.",
        lambda r: [1 / (2 + seeds.derive(text_of(r), c) % 9) for c in r.continuations],
    )


@pytest.mark.parametrize("table", ["surveys", "turns", "control_surveys", "control_turns"])
def test_the_tables_are_whole(table):
    found = getattr(debatesim.open_run(FROZEN / "study"), table)
    stored = pd.read_json(FROZEN / f"{table}.jsonl", lines=True, dtype=False)
    pd.testing.assert_frame_equal(
        found[stored.columns], stored.astype(found.dtypes[stored.columns])
    )


def test_it_resumes_from_its_folder(tmp_path):
    copy = shutil.copytree(FROZEN / "study", tmp_path / "copy")
    log = copy / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:7]))
    registered(digesting(), "digest")
    # On climate, its personas were reminded of a view that they never stated.
    with pytest.raises(debatesim.InputError, match=r"reminded of its whole narrative.*fork it"):
        debatesim.run(copy, figure=False)
    assert "reminded of its whole narrative" in debatesim.open_run(copy).methods()
    manifest = copy / "run.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"former": []}))
    runs = debatesim.run(copy, figure=False), debatesim.open_run(FROZEN / "study")
    for table in ("turns", "surveys", "control_turns"):
        pd.testing.assert_frame_equal(*(getattr(r, table).query("topic == 'racism'") for r in runs))
