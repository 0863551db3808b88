"""A pair that gets one answer twice must not hide a move."""

import importlib
from pathlib import Path

import pytest

import debatesim

R = "republican"


@pytest.fixture
def changes(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent.parent / "studies/planted")
    believers = importlib.import_module("believers")

    def changes(name, keys=None, **traits):
        traits = believers.Traits(graded=True, undecided=True, **traits)
        study = believers.experiment(traits, 1000, cycles=2, **keys or {})
        found = debatesim.analyze(debatesim.run(study, tmp_path / name, figure=False))
        return found, found["changes"]

    return changes


@pytest.mark.parametrize("taste", [2.5, -2.5])
def test_an_undecided_agent_with_a_taste_for_a_letter_has_moved(changes, taste):
    more = {"repetitions": 10, "survey": {"every": "ends"}}
    (_, truth), (_, table) = changes("plain", more), changes("taste", more, taste=taste)
    assert list(table["beyond_control"]) == pytest.approx(list(truth["beyond_control"]), abs=0.3)
    assert truth["beyond_control"].abs().min() > 1.5
    assert list(table["verdict"]) == ["moved"] * 2


def test_where_the_answers_cannot_tell_the_interval_holds_both_readings(changes):
    claims = {m: {"group": R, "expect": "none", "measure": m} for m in ("change", "early")}
    _, truth = changes("plain")
    found, table = changes("unsure", {"hypotheses": claims}, taste_if_undecided=2.5)
    for row, moved in zip(table.itertuples(), truth["beyond_control"], strict=True):
        assert row.beyond_control_low < min(moved, 0) <= max(moved, 0) < row.beyond_control_high
        assert row.verdict in ("unclear", "missing answers")
    assert list(found["hypotheses"]["verdict"]) == ["inconclusive"] * 2
    assert "show no view" in found.screen.trust[0]
    assert "missing" not in found.screen.trust[0]


def test_the_methods_and_the_table_count_the_scores_that_lack_a_pair(changes, tmp_path):
    ends = {"survey": {"every": "ends"}}
    plain, _ = changes("plain", ends)
    found, _ = changes("unsure", ends, taste_if_undecided=2.5)
    whole, lacking = (debatesim.open_run(tmp_path / name) for name in ("plain", "unsure"))
    later = (lacking.surveys["turn"] > 0).sum()
    assert f"From {later} scores, a pair" in " ".join(lacking.methods().split())
    assert f"In {later} scores, a pair" in found.text("missing")
    assert "a pair of" not in " ".join((whole.methods() + plain.text("missing")).split())
