"""The first screen, the table of moves, and what a reader is spared."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from scripted import planted_run

import debatesim
from debatesim.reporting import summary
from debatesim.reporting.caveats.caveat import Caveat
from debatesim.reporting.results.table import Headline, ResultTable

FROZEN = Path(__file__).parent.parent / "frozen"
STUDIES = Path(__file__).parents[2] / "studies"
R, D = "republican", "democrat"
PLACEBO = {"debate": {}, "placebo": {"placebo": True}}


def shifting(by, wobble=0.01):
    """Republicans shift at turn 2 of a debate, and nobody does in a placebo."""

    def score(debate, agent, turn):
        start = {R: 3, D: 7}.get(agent.persona.group, 5) + debate.repetition / 10
        if agent.persona.group == D or turn < 2:
            return start
        swing = wobble * (-1) ** debate.repetition
        return start + (swing / 2 if debate.condition.placebo else by + swing)

    return score


def run_of(folder, score, **keys):
    return planted_run(folder, score, **{"agents": [R, D], "repetitions": 6, "turns": 2} | keys)


def test_a_clear_move_is_the_finding_and_has_one_sign_everywhere(tmp_path):
    found = debatesim.analyze(run_of(tmp_path, shifting(-2), conditions=PLACEBO))
    assert found.screen.result == "Scores clearly moved beyond the control in 1 of 2 comparisons."
    assert "republican agents' scores on racism fell by 2.00 points" in found.screen.finding
    assert 'run from 0 to 10. High means "Racism is a serious' in found.screen.scale
    contrast = found["contrasts"].query("outcome == 'change'").iloc[0]
    assert (contrast.condition, contrast.difference) == ("debate", pytest.approx(-2))
    assert {"contrasts", "references", "missing"}.isdisjoint(s.name for s in found.listed)


def test_a_small_study_claims_nothing_and_says_why(tmp_path):
    found = debatesim.analyze(run_of(tmp_path, shifting(1, 1.6), conditions=PLACEBO))
    row = found["changes"].iloc[0]
    assert (row.verdict, row.beyond_control_low > 0) == ("unclear", True)
    assert "did not clearly move any group more than small talk did" in found.screen.result
    assert found.screen.details[0].endswith("unclear after the correction for many tests.")
    assert found.screen.trust[0].startswith("Main limit: The study is too small")


def test_a_hypothesis_is_its_claim_and_gives_the_only_verdict(tmp_path):
    stated = {"H1": {"condition": "debate", "group": R, "expect": "positive"}}
    found = debatesim.analyze(run_of(tmp_path, shifting(-2), conditions=PLACEBO, hypotheses=stated))
    assert found.screen.finding.startswith(
        'Refuted: the claim H1 that in "debate", republican agents\' scores on racism rise, '
        'relative to "placebo"; the estimate is -2.00'
    )
    assert 'see hypothesis "H1"' in found.text("changes")
    assert "moved" not in found.text("changes")
    stored = json.loads((tmp_path / "run.json").read_text())["design"]["hypotheses"]
    assert stored["H1"]["margin"] == 0.5


def test_a_supported_move_comes_before_a_supported_lack_of_one(tmp_path):
    stated = {
        "still": {"condition": "debate", "group": D, "expect": "none", "margin": 1.5},
        "moves": {"condition": "debate", "group": R, "expect": "negative"},
    }
    run = run_of(tmp_path, shifting(-2, 0.5), conditions=PLACEBO, hypotheses=stated)
    first, second = debatesim.analyze(run).screen.details
    assert re.match("Supported: .* republican agents' scores on racism fall", first)
    assert re.match("Supported: .* do not change", second)


@pytest.mark.parametrize(
    ("expected", "wobble", "result"),
    [
        (
            {R: "negative", D: "none"},
            0.5,
            "republican agents' scores fall on racism and gun violence; democrat agents' scores do "
            "not change on racism and gun violence",
        ),
        ({R: "none"}, 0.5, "republican agents' scores fall on racism and gun violence"),
        (
            {R: "positive"},
            0.5,
            "the data rule out that republican agents' scores rise on racism and gun violence",
        ),
        (
            {R: "negative"},
            2.9,
            "the data do not settle whether republican agents' scores fall on racism and gun "
            "violence",
        ),
    ],
)
def test_several_hypotheses_open_on_what_was_found(tmp_path, plain_t, expected, wobble, result):
    topics, stated = ["racism", "gun_violence"], {}
    for (group, expect), topic in product(expected.items(), topics):
        stated[f"{group} {topic}"] = {"group": group, "topic": topic, "expect": expect}
    keys = {"topics": topics, "control": "placebo", "hypotheses": stated}
    screen = debatesim.analyze(run_of(tmp_path, shifting(-2, wobble), **keys)).screen
    assert screen.result == f"Relative to the control, {result}."
    assert f"Of {len(stated)} hypotheses stated in advance" in screen.finding


def test_an_older_runs_hypothesis_keeps_the_margin_of_its_time(monkeypatch):
    monkeypatch.setattr("debatesim.inputs.hypotheses._MARGINS", {"points": 9, "pull": 9})
    run = debatesim.open_run(FROZEN / "format-2/study")
    assert {claim.margin for claim in run.stored.design.hypotheses.values()} == {0.5}


def test_the_screen_fits_whatever_the_names_and_the_rest_is_on_request(tmp_path, cli):
    names = {f"{'very long ' * 30}\x1b[2J{n}": {"placebo": n == 0} for n in range(4)}
    run_of(tmp_path, shifting(-1e-12, 0), conditions=names, repetitions=2)
    lines = cli("analyze", tmp_path)[1].splitlines()
    assert (len(lines) <= 30, max(map(len, lines)) <= 100) == (True, True)
    assert "How far to trust it:" in lines
    everything = cli("analyze", tmp_path, "--all")[1] + cli("analyze", tmp_path, "--json")[1]
    assert "== The gap between groups" in everything
    assert not re.search(r"-0\.0+\b|\x1b", everything)
    assert "Did you mean 'gaps'" in cli("analyze", tmp_path, "--table", "gap")[2]


def test_a_new_table_can_supply_the_finding_and_the_main_limit(tmp_path, monkeypatch):
    class Talk(ResultTable):
        name, title, columns, rests_on_scores = "talk", "Talk", "turn", False

        def table(self, study, asked):
            return study.turns[["turn"]]

        def headline(self, table, study, asked):
            return Headline(99, "They talked. A lot.", ["One figure."])

        def caveats(self, table, study, asked):
            return [Caveat(99, "Talk is cheap.")]

    monkeypatch.setattr(summary, "RESULT_TABLES", (*summary.RESULT_TABLES, Talk()))
    screen = debatesim.analyze(run_of(tmp_path, shifting(2))).screen
    assert (screen.result, screen.figures()) == ("They talked.", ["One figure."])
    assert screen.trust[0] == "Main limit: Talk is cheap."


@pytest.mark.parametrize(
    ("every", "since", "heard", "said"),
    [("turn", 1, "Turn 2.", ""), ("ends", 0, "Turn 2.\nTurn 4.", "Turn 1.\nTurn 3.")],
)
def test_the_largest_move_comes_first_with_what_was_heard(tmp_path, every, since, heard, said):
    keys = {"turns": 4, "order": [1, 2], "survey": {"every": every}, "control": "placebo"}
    table = debatesim.analyze(run_of(tmp_path, shifting(-2, 0.5), **keys))["moves"]
    top = table.iloc[0]
    assert (top.debate, top.group, top.move) == ("main/racism/1", R, -2.5)
    assert (top.since, top.heard, top.said) == (since, heard, said)
    assert (top.control_moves, top.control_share) == (6, 0)
    assert table["move"].abs().is_monotonic_decreasing
    assert set(table["condition"]) == {"main"}
    assert (table.query("group == @D")["control_share"] == 1).all()


def test_an_agent_who_is_alone_hears_nobody(tmp_path):
    table = debatesim.analyze(run_of(tmp_path, shifting(1), alone=True))["moves"]
    assert (set(table["heard"]), table["said"].any()) == ({""}, True)


@pytest.mark.parametrize(("context", "is_a_limit"), [("chat", True), ("record", False)])
def test_naming_the_topic_limits_a_move_where_surveys_read_the_opening(
    tmp_path, context, is_a_limit
):
    keys = {"form": "script", "survey": {"context": context}, "control": "placebo"}
    screen = debatesim.analyze(run_of(tmp_path, shifting(2), **keys, repetitions=20)).screen
    assert ("opening names the topic" in screen.trust[0]) == is_a_limit
    assert ("steadies the control" in " ".join(screen.trust)) != is_a_limit


@pytest.mark.parametrize(("by", "way"), [(2, "narrowed"), (-2, "widened")])
def test_the_gap_is_said_to_narrow_or_widen(tmp_path, by, way):
    stated = {"hypotheses": {"h": {"group": R, "expect": "positive"}}, "control": "placebo"}
    stated["hypotheses"]["d"] = {"group": D, "expect": "none"}
    screen = debatesim.analyze(run_of(tmp_path, shifting(by), **stated)).screen
    assert f"The gap between groups clearly {way}" in screen.finding


def test_a_small_factorial_study_opens_on_its_size_its_seats_and_its_main_effects():
    screen = debatesim.analyze(STUDIES / "formats/stored/persuasion.zip").screen
    assert screen.result.startswith("It is unclear whether strategy or profile changed")
    assert screen.trust[0].startswith("Main limit: The study is too small")
    assert all("main effect" in text for text in screen.details)
    assert "strategy (facts and story)" in screen.design
    assert "seated as persuader and target" in screen.design
    assert "sum up answers on opposed statements" in screen.scale


def test_personas_that_did_not_hold_and_a_changed_control_are_the_first_limits():
    screen = debatesim.analyze(Path(__file__).with_name("tuned-chats.zip")).screen
    assert "43 of 88 first replies" in screen.trust[0]
    assert '"democrat tuned", 11 of 11 by republican agents on climate change' in screen.trust[0]
    assert "A control was changed" in screen.trust[1]
    assert "there at turn 0; the change is unclear after the correction" in screen.details[0]
