"""A difference between conditions counts beyond their controls, and the controls' is told apart."""

import numpy as np
import pytest
from panels import panel_of, people
from scripted import agreeing, planted_run, registered, text_of

import debatesim
from debatesim.analysis.estimators import hypotheses
from debatesim.reporting.run import pooled
from debatesim.support import seeds

R, D = "republican", "democrat"
STUDY = {"agents": [R, D], "turns": 2, "repetitions": 10, "survey": {"every": "ends"}}
MODELS = {"steady": {"model": "a/steady"}, "drifting": {"model": "a/drifting"}}
TALKS = {"debate": {}, "idle": {"placebo": True}}
CLAIM = {"factor": "llm", "group": R, "expect": "positive"}


def noise(*place):
    return 0.1 * np.random.default_rng(seeds.derive(*place)).normal()


def drifting(effect=0.0):
    """One model adds 1.75 points in any talk, and `effect` more in a debate."""

    def score(debate, agent, turn):
        moved = 1.75 + (0 if debate.condition.placebo else effect)
        moved *= agent.model.name == "a/drifting"
        return 4 + (moved + noise(*debate.key, agent.seat) if turn else 0)

    return score


def said(found):
    return " ".join(found.text().split())


@pytest.mark.parametrize(("effect", "verdict"), [(0, "controls differ"), (1, "differs")])
@pytest.mark.parametrize("table", ["factors", "contrasts"])
def test_a_drift_in_any_talk_is_booked_to_the_controls(tmp_path, table, effect, verdict):
    design = {"factors": {"llm": MODELS}} if table == "factors" else {"conditions": MODELS}
    run = planted_run(tmp_path, drifting(effect), **STUDY, **design, control="placebo")
    found = debatesim.analyze(run)
    rows = found[table].query("outcome == 'change'")
    assert list(rows["difference"]) == pytest.approx([effect] * 2, abs=0.2)
    assert list(rows["in_controls"]) == pytest.approx([1.75] * 2, abs=0.2)
    assert set(found[table]["verdict"]) == {verdict}
    if not effect:
        assert "clearly depends" not in found.screen.finding
        assert "the controls differ by" in found.screen.finding
    lines = debatesim.plot(run, kind="effects").axes[0].lines[:2]
    assert [line.get_xdata()[0] for line in lines] == pytest.approx([effect] * 2, abs=0.2)


def test_a_hypothesis_on_a_factor_and_its_robustness_count_beyond_the_controls(tmp_path):
    factors = {"llm": MODELS, "heat": {"cool": {"temperature": 0.2}, "hot": {}}}
    design = {"factors": factors, "hypotheses": {"H1": CLAIM}, "control": "placebo"}
    found = debatesim.analyze(planted_run(tmp_path, drifting(), **STUDY, **design))
    assert list(found["hypotheses"]["verdict"]) == ["refuted"]
    assert list(found["robustness"]["estimate"]) == pytest.approx([0, 0], abs=0.2)
    assert set(found["robustness"]["conclusion"]) == {"no clear effect"}


def test_hypotheses_have_their_verdicts_without_the_other_tables(tmp_path):
    claims = {"up": CLAIM, "down": CLAIM | {"expect": "negative"}}
    design = {"factors": {"llm": MODELS}, "hypotheses": claims, "control": "placebo"}
    run = planted_run(tmp_path, drifting(1), **STUDY, **design)
    table = hypotheses.tested(pooled([run]))
    assert list(table["verdict"]) == ["supported", "refuted"]
    figures = ["hypothesis", "estimate", "low", "high", "p_holm", "verdict"]
    assert table[figures].equals(debatesim.analyze(run)["hypotheses"][figures])


def test_hypotheses_are_inconclusive_before_any_debate(tmp_path):
    claims = {"rise": {"group": R}, "pull": {"measure": "model_pull"}}
    claims = {name: claim | {"expect": "positive"} for name, claim in claims.items()}
    keys = {"hypotheses": claims, "control": "placebo", "survey": {"every": "cycle"}}
    run = planted_run(tmp_path, drifting(), **STUDY | keys)
    (run / "events.jsonl").write_text("")
    assert list(hypotheses.tested(pooled([run]))["verdict"]) == ["inconclusive"] * 2


def test_cells_that_are_controls_are_subtracted_once(tmp_path):
    run = planted_run(tmp_path, drifting(1), **STUDY, factors={"llm": MODELS, "talk": TALKS})
    table = debatesim.analyze(run)["factors"].query("outcome == 'change' and group == @R")
    assert table.set_index("term")["difference"].to_dict() == pytest.approx(
        {"llm": 0.5, "talk": -0.5, "llm x talk": -1}, abs=0.2
    )


def test_two_placebos_that_differ_are_controls_that_differ(tmp_path):
    conditions = {name: keys | {"placebo": True} for name, keys in MODELS.items()}
    found = debatesim.analyze(planted_run(tmp_path, drifting(), **STUDY, conditions=conditions))
    assert set(found["contrasts"]["verdict"]) == {"controls differ"}


def test_a_shared_control_cancels_with_its_missing_answers(tmp_path):
    def score(debate, agent, turn):
        if turn and debate.key[0] == "base":
            return None
        return 4 + turn * (debate.key[0] == "b") / 2 + turn * noise(*debate.key)

    conditions = {"a": {}, "b": {"temperature": 1}, "base": {"temperature": 0}}
    run = planted_run(tmp_path, score, **STUDY, conditions=conditions, control="base")
    rows = debatesim.analyze(run)["contrasts"].query("condition == 'b' and minus == 'a'")
    assert set(rows["verdict"]) == {"differs"}


def test_without_controls_a_difference_is_said_to_be_of_plain_changes(tmp_path):
    run = planted_run(tmp_path, drifting(), **STUDY, factors={"llm": MODELS}, control="none")
    found = debatesim.analyze(run)
    assert set(found["factors"]["compares"]) == {"plain changes"}
    assert "beyond the control" not in found.screen.finding


def test_a_reversal_among_many_cells_must_survive_the_correction(tmp_path):
    def score(debate, agent, turn):
        lean = {"c0": 1.2, "c1": -1.2}.get(debate.condition.levels.get("cell"), 0)
        return 5 + (lean + 1.5 * (-1) ** debate.repetition) * bool(turn and debate.condition.levels)

    cells = {f"c{n}": {"temperature": 0.5 + n / 10} for n in range(4)}
    run = planted_run(tmp_path, score, **STUDY, factors={"cell": cells}, control="placebo")
    table = debatesim.analyze(run)["robustness"]
    assert table["low"].max() > 0 > table["high"].min()
    assert set(table["conclusion"]) == {"no clear effect"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"briefing": "Facts."}, "a briefing"), ({"moderator": {1: "Facts."}}, "the moderator")],
)
def test_only_small_talk_is_booked_as_small_talk(tmp_path, keys, cause):
    def score(debate, agent, turn):
        return 4 + (2 + noise(*debate.key, agent.seat) if turn else 0)

    found = debatesim.analyze(planted_run(tmp_path, score, **STUDY, **keys, conditions=TALKS))
    assert "Small talk alone" not in said(found)
    assert "more than small talk did" not in said(found)
    assert f"small talk and {cause} together moved scores by up to 2." in said(found)


def test_a_factor_that_gives_a_briefing_keeps_the_briefings_effect(tmp_path):
    def score(debate, agent, turn):
        return 4 + (1 + 2 * bool(agent.readings) + noise(*debate.key, agent.seat) if turn else 0)

    factors = {"info": {"none": {}, "facts": {"briefing": "Facts."}}}
    claim = {"factor": "info", "level": "facts", "against": "none", "expect": "positive"}
    keys = {"factors": factors, "hypotheses": {"H": claim | {"group": "republican"}}}
    found = debatesim.analyze(planted_run(tmp_path, score, **STUDY | keys | {"control": "placebo"}))
    (row,) = found["hypotheses"].itertuples()
    assert (row.estimate, row.verdict) == (pytest.approx(2, abs=0.3), "supported")


def test_a_change_by_a_covariate_has_its_control_too(tmp_path):
    def chance(request):
        text = text_of(request)
        high = 0.7 if "Reply " in text else 0.5
        return high if "A. More" in text else 1 - high

    table = people(tables=4).assign(Half=lambda rows: rows.index % 2)
    study = {"panel": panel_of(tmp_path, table, keep=["Half"]), "topics": ["Rail"], "judge": False}
    study["survey"] = {"method": "paired", "context": "record", "every": "ends"}
    run = debatesim.run(study, tmp_path / "run", model=registered(agreeing(chance)), figure=False)
    split = debatesim.analyze(run, by="Half")["split"]
    assert list(split["change"]) == pytest.approx([2, 2], abs=0.05)
    assert list(split["beyond_control"]) == pytest.approx([0, 0], abs=0.05)
