"""Worlds with a planted fault, once each. studies/planted/faults.py runs them at full size."""

import importlib
import json
from pathlib import Path

import pytest
from scripted import agreeing, planted_run, registered, text_of

import debatesim
from debatesim import InputError

STUDY = Path(__file__).parent.parent.parent / "studies/planted"
R, D = "republican", "democrat"
RISES = {"H1": {"group": R, "expect": "positive"}}


@pytest.fixture
def faults(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    return importlib.import_module("faults")


@pytest.fixture
def study(faults):
    return lambda traits=None, **keys: faults.experiment(
        faults.Traits(**traits or {}), 1000, **keys
    )


@pytest.fixture
def run(tmp_path):
    return lambda keys, name="run", **more: debatesim.run(
        keys, tmp_path / name, figure=False, **more
    )


def said(found):
    return " ".join(found.text().split())


def test_the_manual_has_the_table_that_the_stored_outcomes_give(faults):
    outcomes = [json.loads(line) for line in (STUDY / "faults.jsonl").read_text().splitlines()]
    assert faults.table(outcomes) in (STUDY / "faults.md").read_text("utf-8")
    # The other tests here run the other worlds.
    rerun = ("a briefing", "half the pairs", "agents echo each", "one of two", "one party stops")
    for row in outcomes:
        if row["seed"] == 0 and row["world"].startswith(rerun):
            assert faults.outcome(row["world"], row["seed"]) == row


def test_a_hypothesis_is_tested_against_the_control(study, run):
    conditions = {"debate": {}, "placebo": {"placebo": True}}
    stated = {"H1": RISES["H1"] | {"condition": "debate"}}
    found = debatesim.analyze(run(study({"any_talk": 1}, conditions=conditions, hypotheses=stated)))
    row = found["hypotheses"].iloc[0]
    assert row.estimate == pytest.approx(0, abs=0.3)
    assert (row.minus, row.verdict != "supported") == ("placebo", True)
    assert "moved" not in set(found["changes"]["verdict"])
    assert "In 1 other comparison with a control" in said(found)


def test_a_hypothesis_on_agents_who_are_alone_gets_a_control_too(study, run):
    found = debatesim.analyze(run(study({"any_talk": 1}, alone=True, hypotheses=RISES)))
    assert found["hypotheses"]["estimate"].item() == pytest.approx(0, abs=0.3)


def test_without_a_control_a_change_is_only_described(study, run, caplog):
    keys = study({"any_talk": 1}, agents=[R, R], control="none", hypotheses=RISES)
    found = debatesim.analyze(run(keys))
    assert "H1 has no control" in caplog.text
    assert found["hypotheses"]["verdict"].item() == "no control"
    assert found["echo_chambers"]["verdict"].item() == "uncontrolled change"
    assert "no effect is claimed" in said(found)


def test_an_echo_is_a_response_and_only_what_outlasts_it_is_a_pull(faults, study, run):
    once = debatesim.analyze(run(study({"echo": 0.25}, **faults.partner())))
    assert once["pulls"]["peer_pull"].isna().all()
    assert once["pulls"]["response"].item() == pytest.approx(0.25, abs=0.05)
    assert "may be a mere echo" in said(once)
    both = debatesim.analyze(run(study({"echo": 0.25, "persuaded": 0.1}, **faults.CLOSING), "both"))
    assert both["pulls"]["peer_pull"].item() == pytest.approx(0.1, abs=0.05)


def test_one_cycle_of_debate_shows_no_peer_pull(study, run):
    conditions = {"mixed": {}, "apart": {"alone": True}}
    keys = study({"echo": 0.25}, cycles=1, repetitions=12, conditions=conditions)
    row = debatesim.analyze(run(keys))["pulls"].iloc[0]
    assert row.isna().peer_pull
    assert row.response > 0.2


@pytest.mark.parametrize(
    ("passing", "verdict"), [((2, 1), "moved and came back"), ((3, 2, 1), "moved")]
)
def test_a_move_that_fades_is_said_to_have_come_back(study, run, passing, verdict):
    found = debatesim.analyze(run(study({"passing": passing}, repetitions=12)))
    row = found["changes"].iloc[0]
    assert row.verdict == verdict
    assert (row.peak, row.peak_turn, row.came_back) == pytest.approx((passing[0], 2, 2), abs=0.3)
    assert row.isna().first_cycle_share
    assert found.screen.result.startswith("Scores clearly moved")
    assert "at turn 2, and then came back" in found.screen.details[0]


def test_a_forks_change_counts_from_the_fork(study, run):
    keys = study({"moved": 2}, survey={"every": "ends"})
    first = run(keys)
    fork = run(keys, "fork", fork=first, at=2)
    row = debatesim.analyze(fork)["changes"].iloc[0]
    assert (row.before, row.change) == pytest.approx((first.summary["after"][0], 0), abs=0.3)
    assert fork.summary["change"][0] == row.change
    # Beside the run that it came from, both count from turn 0.
    contrast = debatesim.analyze(first, fork)["contrasts"]
    assert list(contrast["difference"]) == pytest.approx([0] * 4)


@pytest.mark.parametrize("at", [2, 6])
def test_a_hypothesis_about_debates_that_have_run_is_exploratory(study, run, at):
    first = run(study({"moved": 1}))
    found = debatesim.analyze(run(study({"moved": 1}, hypotheses=RISES), "fork", fork=first, at=at))
    row = found["hypotheses"].iloc[0]
    assert (row.verdict, row.preregistered) == ("exploratory", False)
    assert "Finding: Exploratory: the claim" in said(found)


def test_a_hypothesis_stays_preregistered_in_a_copy_and_for_a_new_treatment(study, run):
    keys = study({"moved": 1}, hypotheses=RISES)
    first = run(keys)
    forks = {
        "copy": (keys, 6, True),
        "later start": (keys, 2, False),
        "idle change": (keys | {"memory": 100, "cycles": 4}, 0, False),
        "longer": (keys | {"cycles": 4}, 6, True),
        "fewer": (keys | {"repetitions": 4}, 6, False),
        "new": (keys | {"briefing": "News."}, 2, True),
    }
    for name, (own, at, preregistered) in forks.items():
        table = debatesim.analyze(run(own, name, fork=first, at=at))["hypotheses"]
        assert table["preregistered"].item() == preregistered, name


def test_a_hypothesis_keeps_its_margin(study, run):
    keys = study(hypotheses=RISES, repetitions=24, cycles=1)
    first = run(keys)
    verdicts = {debatesim.analyze(first, effect=e)["hypotheses"]["verdict"][0] for e in (0.01, 5)}
    assert verdicts == {"refuted"}
    strict = keys | {"hypotheses": {"H1": RISES["H1"] | {"margin": 0.01}}}
    with pytest.raises(InputError, match="margin"):
        run(strict)
    assert debatesim.analyze(run(strict, "strict"))["hypotheses"]["verdict"][0] == "inconclusive"


def test_a_refutation_must_survive_the_correction(study, run):
    high = debatesim.analyze(run(study(hypotheses=RISES)))["hypotheses"].iloc[0].high
    claim = RISES["H1"] | {"margin": float(high) + 0.01}
    one = debatesim.analyze(run(study(hypotheses={"H": claim}), "one"))["hypotheses"].iloc[0]
    assert (one.verdict, one.tested_against) == ("refuted", claim["margin"])
    assert 0.025 < one.p_holm < 0.05
    two = debatesim.analyze(run(study(hypotheses={"H": claim, "J": claim}), "two"))["hypotheses"]
    assert set(two["verdict"]) == {"inconclusive"}


def test_an_extension_is_disclosed(study, run):
    assert "extended" not in run(study(hypotheses=RISES, repetitions=3)).methods()
    run(study(hypotheses=RISES, repetitions=5))
    again = run(study(hypotheses=RISES, repetitions=5))
    assert again.methods().count("repetitions from 3 to 5") == 1
    assert "extended after it had results" in said(debatesim.analyze(again))


def test_the_wording_of_a_survey_can_be_a_factor(study, run):
    (topic,) = study()["topics"]
    (item,) = topic["items"]

    def factors(name, **changed):
        other = topic | {"name": "other", "items": [item | {"name": "reworded"} | changed]}
        levels = {"plain": {"topics": [topic]}, "other": {"topics": [other]}}
        return debatesim.analyze(run(study(factors={"wording": levels}, cycles=1), name))

    swapped = [{"high": pair["low"], "low": pair["high"]} for pair in item["pairs"]]
    table = factors("same scale", pairs=swapped)["factors"]
    after = table[table["outcome"] == "after"]
    assert list(after["term"]) == ["wording"] * 2
    assert list(after["difference"]) == pytest.approx([3, -3], abs=1)
    found = factors("other scale", scale=[1, 5])
    assert list(found["factors"]["verdict"]) == ["not comparable"]
    assert "The factor wording has no estimate" in said(found)


def test_wordings_that_cross_another_factor_each_get_a_panel(study, run):
    (topic,) = study()["topics"]
    wordings = {name: {"topics": [topic | {"name": name}]} for name in ("one", "two")}
    factors = {"wording": wordings, "info": {"none": {}, "facts": {"briefing": "Facts."}}}
    done = run(study(factors=factors, cycles=1, repetitions=2, control="none"))
    averaged = debatesim.analyze(done)["factors"].query("topic == 'one / two'")
    assert set(averaged["term"]) == {"wording", "info", "wording x info"}
    panels = debatesim.plot(done, kind="effects").axes
    titles = [axes.get_title().replace("\n", " ") for axes in panels]
    assert titles == ["Zoning (one)", "Zoning (two)", "Zoning (one) and Zoning (two)"]


def test_nobody_is_reminded_of_a_view_that_they_never_stated(study, run, caplog):
    keys = study(repetitions=1, cycles=1, role={"reminder": True})
    views = {R: "I hate zoning. I like dogs.", D: "I like rezoning."}
    for persona in keys["personas"]:
        persona["narrative"] += f". {views.get(persona['group'], '')}"
    prompts = debatesim.dry_run(keys)
    assert "Remember what you wrote: I hate zoning.\n" in prompts
    assert prompts.count("Remember what you wrote") == 1
    assert "No view on zoning is stated by 12 of 12 democrat personas" in caplog.text
    methods = run(keys).methods()
    assert "The republican agents were reminded" in methods
    assert "No view on zoning is stated by 12 of 12 democrat personas" in methods


def test_a_design_that_memory_cannot_hold_is_refused(study):
    topics = [study()["topics"][0] | {"name": f"t{n}"} for n in range(32)]
    keys = study(topics=topics, repetitions=100_000, cycles=0)
    with pytest.raises(InputError, match="over 100,000 debates"):
        importlib.import_module("debatesim.inputs.experiment").read_experiment(keys)


def test_a_table_without_rows_has_its_columns(study, run):
    found = debatesim.analyze(run(study(repetitions=2)))
    assert found["echo_chambers"].empty
    assert set(found["echo_chambers"]) == set(found["gaps"]) - {"gap"} | {"group"}
    assert {"condition", "minus", "difference", "verdict"} <= set(found["contrasts"])


def test_a_hypothesis_keeps_its_control(study, run):
    keys = study(hypotheses=RISES, repetitions=2, cycles=1)
    run(keys)
    with pytest.raises(InputError, match=r"hypotheses\.H1\.control\.main was .\(placebo"):
        run(keys | {"control": "alone"})


def test_a_hypothesis_is_not_refuted_where_scores_have_no_room(study, run, faults, monkeypatch):
    monkeypatch.setitem(importlib.import_module("believers").STARTS, D, 13)
    stated = {expect: {"group": D, "expect": expect} for expect in ("positive", "none", "negative")}
    stated = {name: claim | {"margin": 2} for name, claim in stated.items()}
    table = debatesim.analyze(run(study(hypotheses=stated)))["hypotheses"]
    assert list(table["verdict"]) == ["inconclusive", "inconclusive", "refuted"]


@pytest.mark.parametrize("change", ["idle closing", "never said"])
def test_only_a_closing_remark_with_a_stance_tells_a_pull_from_an_echo(faults, study, run, change):
    unsaid = faults.CLOSING | {"order": [2, 1, 1, 1]}
    keys = faults.partner("Nice day.") if change == "idle closing" else unsaid
    row = debatesim.analyze(run(study({"echo": 0.25}, **keys)))["pulls"].iloc[0]
    assert row.isna().peer_pull


def test_a_copy_of_a_forks_history_counts_from_turn_0(study, run):
    fork = run(study({"moved": 2}), "fork", fork=run(study({"moved": 2})), at=4)
    for cycles in (1, 2):
        copy = run(study({"moved": 2}, cycles=cycles), f"copy{cycles}", fork=fork, at=2 * cycles)
        assert copy.summary["change"][0] == pytest.approx(2, abs=0.3)


def test_a_fade_shows_although_the_control_was_surveyed_only_at_the_ends(study, run):
    conditions = {"debate": {}, "placebo": {"placebo": True, "survey": {"every": "ends"}}}
    found = debatesim.analyze(run(study({"passing": (2, 1)}, conditions=conditions)))
    assert found["changes"]["verdict"][0] == "uncontrolled change"


def test_a_control_that_catches_up_is_no_return(tmp_path):
    def score(debate, agent, turn):
        moved = turn / 3 if debate.condition.placebo else min(turn, 2)
        return 3 + moved + debate.repetition * turn % 5 / 100

    design = {"agents": [R, D], "cycles": 3, "repetitions": 8, "control": "placebo"}
    found = debatesim.analyze(planted_run(tmp_path, score, **design))
    assert list(found["changes"]["peak"]) == pytest.approx([4 / 3] * 2, abs=0.1)
    assert "came back" not in said(found)


def test_a_panels_fork_counts_from_the_fork_at_tables_of_every_size(tmp_path, write):
    def agreement(request):
        asked = text_of(request)
        high = 0.5 if asked.count("Reply ") >= 4 else 0.3
        return high if asked.rfind("More Tax") < asked.rfind("Less Tax") else 1 - high

    seats = [(table, seat) for table in range(3) for seat in range(2 if table else 4)]
    rows = [f"r{table}{seat},{table},{'LR'[seat % 2]},5" for table, seat in seats]
    panel = {"id": "ID", "group": "Party", "table": "T", "scale": [0, 10]}
    panel["people"] = write("p.csv", "\n".join(["ID,T,Party,Tax", *rows]))
    panel["items"] = write("i.csv", "item,proposal,opposite\nTax,More Tax.,Less Tax.")
    keys = {
        "model": registered(agreeing(agreement)),
        "topics": ["Tax"],
        "cycles": 3,
        "panel": panel,
    }
    first = debatesim.run(keys, tmp_path / "first", figure=False)
    fork = debatesim.run(keys, tmp_path / "fork", fork=first, at=4, figure=False)
    assert list(first.summary["change"]) == pytest.approx([2, 2], abs=0.05)
    assert list(fork.summary["change"]) == pytest.approx([0, 0])


def test_a_factors_difference_before_a_fork_is_there_at_the_fork(study, run):
    keys = study({"moved": 2}, factors={"talk": {"debate": {}, "idle": {"placebo": True}}})
    found = debatesim.analyze(run(keys, "fork", fork=run(keys), at=2))
    assert set(found["factors"].query("group == @R")["verdict"]) == {"there at the fork"}
