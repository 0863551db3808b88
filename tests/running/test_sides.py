"""A resumed run has the judge's labels that a fresh run would have."""

import json
import math
import re
from types import SimpleNamespace

import pandas as pd
import pytest
from scripted import Scripted, registered

import debatesim
from debatesim.inputs.topics import read_topic
from debatesim.running import sides

TOPIC = read_topic("racism").model_dump(mode="json")
LOWS = [pair["low"] for pair in TOPIC["items"][0]["judged_by"]]
PERSONAS = [
    {"name": "Ann", "group": "republican", "narrative": "Racism is over."},
    {"name": "Di", "group": "democrat", "narrative": "Racism is everywhere."},
]
RIGHT = {"higher": "democrat", "lower": "republican"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Agents that keep to their side, and a judge that reads them rightly."""
    judge = SimpleNamespace(
        agreement=lambda pairs: [("over" in t) == (c in LOWS) for t, c in pairs]
    )
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: judge)
    views = {persona["name"]: persona["narrative"] for persona in PERSONAS}
    model = registered(Scripted(lambda request: views[request.prompt.speaker]))

    def run(known, out="run", **settings):
        topic = TOPIC | {"items": [TOPIC["items"][0] | {"known_groups": known}]}
        study = {"topics": [topic], "personas": PERSONAS, "agents": ["republican", "democrat"]}
        study |= {"turns": 2, "repetitions": 3} | settings
        return debatesim.run(study, tmp_path / out, model=model, figure=False)

    run.views = views
    return run


@pytest.mark.parametrize(("said", "off"), [("Racism is over.", 0), ("It is everywhere.", 3)])
def test_replies_on_the_wrong_side_are_a_limit(run, said, off):
    run.views["Ann"] = said
    limits = " ".join(debatesim.analyze(run(RIGHT)).text().split())
    assert re.findall(r"(\d) of 6 first replies", limits)[:1] == [str(off)] * bool(off)


def test_a_reply_that_the_judge_could_not_read_is_not_off_its_side(run, monkeypatch):
    """As where a server's content filter withholds the judgement of one party's words."""
    read = sides.open_judge(None, True).agreement

    def agreement(pairs):
        return [
            math.nan if "Filtered" in t else own
            for (t, _), own in zip(pairs, read(pairs), strict=True)
        ]

    monkeypatch.setattr(sides, "open_judge", lambda *_, **__: SimpleNamespace(agreement=agreement))
    run.views["Ann"] = "Filtered, but it is over."
    table = run(RIGHT).table("fidelity").query("reply == 'first'")
    assert list(table["on_side"].dropna()) == [1]


def claiming(claim):
    """Without pairs, the judge reads replies against the item's claim."""
    item = TOPIC["items"][0] | {"known_groups": RIGHT, "pairs": [], "judged_by": [], "claim": claim}
    return {"topics": [TOPIC | {"items": [item]}]}


def test_a_corrected_claim_gives_the_fidelity_of_a_fresh_run(run):
    run(RIGHT, **claiming(LOWS[0]))
    corrected = claiming("Racism is everywhere.") | {"repetitions": 5}
    extended = debatesim.analyze(run(RIGHT, **corrected))["fidelity"]
    assert set(extended["on_side"]) == {1}
    fresh = debatesim.analyze(run(RIGHT, "fresh", **corrected))["fidelity"]
    pd.testing.assert_frame_equal(extended, fresh)


def test_other_statements_for_the_judge_label_a_stored_run_anew(run):
    item = TOPIC["items"][0] | {"judged_by": []}  # this judge cannot read the survey's pairs
    before = run(RIGHT, topics=[TOPIC | {"items": [item]}])
    assert before.table("fidelity")["on_side"].isna().all()
    after = run(RIGHT)
    assert set(after.table("fidelity")["on_side"]) == {1}
    assert "extended" not in after.methods()  # no test rests on the judge


@pytest.mark.parametrize(("claim", "labels"), [("It is bad.", 6), ("It is fine.", 0)])
def test_without_a_judge_only_labels_that_still_hold_are_kept(run, claim, labels):
    run(RIGHT, **claiming("It is bad."))
    stored = run(RIGHT, judge=False, **claiming(claim)).folder / "sides.jsonl"
    assert len(stored.read_text().splitlines()) == labels


def test_going_back_to_a_judge_brings_its_labels_back(run):
    other = registered(Scripted(), "other")
    first = debatesim.analyze(run(RIGHT))["fidelity"]
    run(RIGHT, judge=other)
    last = debatesim.analyze(run(RIGHT, repetitions=4))["fidelity"]
    assert set(last["judge"]) == set(first["judge"])


def leaning(monkeypatch, lean, middle):
    """A judge that reads the narratives rightly, and leans the Democrats' way on all else."""

    def agree(text, claim):
        if "middle way" in claim:
            return middle
        way = {"Racism is over.": -1, "Racism is everywhere.": 1}.get(text, lean)
        return (1 + way * (-1 if claim in LOWS else 1)) / 2

    judge = SimpleNamespace(agreement=lambda pairs: [agree(*pair) for pair in pairs])
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: judge)


def shares(found):
    table = found["fidelity"].query("reply == 'first'").set_index("group")
    return table.loc[["republican", "democrat"], ["on_side", "neither"]].to_numpy().tolist()


@pytest.mark.parametrize(
    ("lean", "middle", "expected"),
    [
        (0.3, 0.999, [[0, 1], [0, 1]]),
        (-0.3, 0.999, [[0, 1], [0, 1]]),
        (0.3, 0.5, [[0, 0], [1, 0]]),  # mild, but no compromise
        (-0.9, 0.999, [[1, 0], [0, 0]]),  # conciliatory, but firm
    ],
)
def test_a_compromise_counts_for_neither_side(run, monkeypatch, lean, middle, expected):
    run.views.update(Ann="Both matter.", Di="Both matter.")
    leaning(monkeypatch, lean, middle)
    assert shares(debatesim.analyze(run(RIGHT))) == expected


def test_labels_that_knew_no_compromise_are_named(run, monkeypatch):
    run.views.update(Ann="Both matter.", Di="Both matter.")
    leaning(monkeypatch, 0.3, 0.999)
    stored = run(RIGHT).folder / "sides.jsonl"
    labels = [json.loads(line) for line in stored.read_text().splitlines()]
    earlier = ({key: label[key] for key in label if key != "middle"} for label in labels)
    stored.write_text("".join(json.dumps(label) + "\n" for label in earlier))
    before = debatesim.analyze(stored.parent)
    assert before["fidelity"]["neither"].isna().all()
    assert "judge them again" in " ".join(before.text().split())
    stored.unlink()
    after = debatesim.analyze(run(RIGHT))
    assert shares(after) == [[0, 1], [0, 1]]
    assert "judge them again" not in " ".join(after.text().split())
