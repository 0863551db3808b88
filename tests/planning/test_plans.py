"""Power in advance, the dry run's doubts, and the preregistration."""

import re

import numpy as np
import pytest
from scipy.stats import ttest_1samp
from scripted import BASICS, agreeing, design_of, planted_run, registered

import debatesim
from debatesim import InputError
from debatesim.inputs.topics import read_topic
from debatesim.planning.sensitivity import sensitivity
from debatesim.reporting.run import pooled
from debatesim.support import seeds

R, D = "republican", "democrat"
STUDY = {"agents": [R, D], "turns": 1, "survey": {"every": "ends"}, "control": "placebo"}
H1 = {"hypotheses": {"H1": {"group": R, "expect": "positive"}}}


def noise(*place):
    return np.random.default_rng(seeds.derive(*place)).normal()


def test_the_smallest_effect_is_the_textbook_one():
    (row,) = sensitivity(design_of(**STUDY, **H1, repetitions=34), None).itertuples()
    # 34 pairs find half a standard deviation, with 80% power at 5%.
    assert (row.spread, row.smallest_effect) == pytest.approx((1.08, 0.54), abs=0.01)
    more = {"hypotheses": H1["hypotheses"] | {"H2": {"group": D, "expect": "none"}}}
    assert (
        sensitivity(design_of(**STUDY, **more, repetitions=34), None).smallest_effect > 0.58
    ).all()
    # The shipped parties have 40 personas each.
    few, many = (sensitivity(design_of(**STUDY, repetitions=n), None) for n in (40, 400))
    assert list(few["smallest_effect"]) == pytest.approx(list(many["smallest_effect"]))
    beliefs = design_of(**STUDY, role={"belief": True}, repetitions=34)
    assert set(sensitivity(beliefs, None)["spread_from"]) == {"not known"}


def test_power_is_for_the_change_beyond_the_control(tmp_path):
    def score(debate, agent, turn):
        # A persona's own drift is the same in the control, and so does not count.
        own = 2 * noise(agent.persona.name)
        return 5 + turn * (own + 1.5 * (-1) ** debate.repetition * (not debate.condition.placebo))

    pilot = planted_run(tmp_path, score, **STUDY, repetitions=20)
    spread = 1.5 * (20 / 19) ** 0.5
    assert list(debatesim.analyze(pilot)["power"]["sd"]) == pytest.approx([spread] * 2)
    (row,) = sensitivity(design_of(**STUDY, **H1, repetitions=34), pooled([pilot])).itertuples()
    assert row.spread_from == "the pilot"
    # By simulation: studies of 34 debates, each planned on a pilot of 20.
    draws = np.random.default_rng(0).normal(size=(20_000, 54))
    planned = row.smallest_effect / spread * draws[:, 34:].std(axis=1, ddof=1)
    found = ttest_1samp(draws[:, :34] + planned[:, None], 0, axis=1).pvalue < 0.05
    assert found.mean() == pytest.approx(0.8, abs=0.01)
    # No persona sat twice in the pilot, so it cannot say what a second seat adds.
    once, twice = (design_of(**STUDY, **H1, repetitions=n) for n in (40, 80))
    assert sensitivity(once, pooled([pilot]))["smallest_effect"].equals(
        sensitivity(twice, pooled([pilot]))["smallest_effect"]
    )
    other = design_of(**STUDY | {"control": "alone"}, **H1, repetitions=34)
    assert list(sensitivity(other, pooled([pilot]))["spread_from"]) == ["other studies"]


def test_scores_that_cannot_vary_at_the_floor_are_not_taken_for_precise(tmp_path):
    def score(debate, agent, turn):
        return (0.2 if agent.persona.group == R else 5) + 0.03 * turn * noise(
            *debate.key, agent.seat
        )

    pilot = planted_run(tmp_path, score, **STUDY, repetitions=8)
    power = debatesim.analyze(pilot)["power"].set_index("group")
    assert power["needed"].isna().to_dict() == {R: True, D: False}
    assert power.loc[R, "limited_by"] == "room on the scale"
    planned = sensitivity(design_of(**STUDY, repetitions=24), pooled([pilot]))
    assert list(planned["spread_from"]) == ["other studies", "the pilot"]


def test_a_design_without_hypotheses_is_warned_of_low_power_too():
    text = debatesim.dry_run(
        BASICS | STUDY | {"repetitions": 24}, model=registered(agreeing(lambda _: 0.5))
    )
    assert "In 2 cases, an effect that matters could be missed" in " ".join(text.split())


def test_the_dry_run_shows_what_a_surveys_prompts_share_once():
    model = registered(agreeing(lambda _: 0.5))
    text = debatesim.dry_run(BASICS | STUDY | {"topics": ["racism"]}, model=model)
    assert text.count("the coffee is still warm") == 1
    for pair in read_topic("racism").items[0].pairs:
        assert f"A. {pair.high}\nB. {pair.low}" in text
        assert f"A. {pair.low}\nB. {pair.high}" in text


def test_the_dry_run_names_what_would_make_results_useless():
    model = registered(agreeing(lambda _: 0.5))
    item = {"name": "view", "question": "Well?", "scale": [0, 10]}
    topic = {"subject": "Should cities abolish zoning?", "items": [item]}
    text = debatesim.dry_run(BASICS | {"topics": [topic], "control": "none"}, model=model)
    doubts = text.partition("=== Check before you run")[2]
    for part in (
        "No view on",
        "inside sentences",
        "bare rating",
        "known_groups",
        "a control",
        "One rep",
    ):
        assert part in doubts
    sound = debatesim.dry_run(BASICS | {"repetitions": 34}, model=model)
    assert "Check before" not in sound
    assert re.search(r"main, racism, severity, republican +34 +1\.08 +other studies +0\.53", sound)


def test_a_run_repeats_the_digest_of_its_preregistration(tmp_path, cli, write):
    model = registered(agreeing(lambda _: 0.6))
    study = BASICS | STUDY | H1 | {"model": model, "repetitions": 2, "colors": {R: "#000000"}}
    digest = debatesim.preregister(study, tmp_path / "plan.md")
    text = " ".join((tmp_path / "plan.md").read_text().split())
    assert all(part in text for part in (digest, "| H1 | change | positive | main", "80% power"))
    run = debatesim.run(study | {"colors": {}}, tmp_path / "run", figure=False)
    assert digest in debatesim.report(run).read_text()
    assert digest == run.stored.design.digest  # as it was read back
    extended = debatesim.run(study | {"repetitions": 3}, run.folder, figure=False).methods()
    assert digest in extended
    assert "extended after it had results" in extended
    margin = {"hypotheses": {"H1": H1["hypotheses"]["H1"] | {"margin": 1}}}
    changes = [{"seed": 1}, {"repetitions": 3}, {"prompts": {"cue": "Go."}}, margin]
    others = {debatesim.preregister(study | c, tmp_path / f"{n}.md") for n, c in enumerate(changes)}
    assert len(others | {digest}) == 5
    with pytest.raises(InputError, match="may be registered already"):
        debatesim.preregister(study, tmp_path / "plan.md")


FACTORS = {
    "aid": {"off": {"role": {"reminder": False}}, "on": {}},
    "heat": {"cool": {"temperature": 0.2}, "hot": {"temperature": 1}},
}


def crossed(folder, effects, **more):
    """Republicans move in a debate, by an amount for each cell."""

    def score(debate, agent, turn):
        moved = effects.get(tuple(debate.condition.levels.values()), 0) * (agent.persona.group == R)
        return 5 + turn * (moved + 0.2 * noise(*debate.key, agent.seat))

    return planted_run(folder, score, **STUDY, factors=FACTORS, repetitions=10, **more)


@pytest.mark.parametrize(
    ("cool", "hot", "verdict", "conclusion"),
    [
        (1, 2, "supported", "holds in all"),
        (0, 2, "supported", "holds in some"),
        (-1, 3, "supported", "reverses"),
        (0, 0, "refuted", "no clear effect"),
    ],
)
def test_a_factors_effect_under_each_specification(tmp_path, cool, hot, verdict, conclusion):
    effects = {("off", "cool"): 1, ("on", "cool"): 1 + cool, ("on", "hot"): hot}
    claim = {"factor": "aid", "group": R, "expect": "positive"}
    found = debatesim.analyze(crossed(tmp_path, effects, hypotheses={"H1": claim}))
    (row,) = found["hypotheses"].itertuples()
    assert (row.condition, row.minus, row.verdict) == ("aid=on", "aid=off", verdict)
    main = found["factors"].query("term == 'aid' and outcome == 'change' and group == @R")
    assert row.estimate == pytest.approx(main["difference"].item())
    assert row.estimate == pytest.approx((cool + hot) / 2, abs=0.2)
    table = found["robustness"]
    assert list(table["specification"]) == ["heat=cool", "heat=hot"]
    assert list(table["estimate"]) == pytest.approx([cool, hot], abs=0.25)
    assert set(table["conclusion"]) == {conclusion}
    assert ("depends on the specification" in found.text("limits")) == (conclusion == "reverses")


def test_without_a_hypothesis_the_effect_is_that_beyond_the_control(tmp_path):
    cells = [(aid, heat) for aid in FACTORS["aid"] for heat in FACTORS["heat"]]
    run = crossed(tmp_path, dict(zip(cells, (1, 2, 3, 4), strict=True)))
    table = debatesim.analyze(run)["robustness"].set_index("group")
    assert list(table["estimate"][R]) == pytest.approx([1, 2, 3, 4], abs=0.25)
    assert [*table["conclusion"].drop_duplicates().items()] == [
        (R, "holds in all"),
        (D, "no clear effect"),
    ]
    drawn = debatesim.plot(run, kind="robustness").axes[0].lines[0]
    assert list(drawn.get_xdata()) == list(table["estimate"][R])


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ({"factor": "aids"}, "Did you mean 'aid'"),
        ({"factor": "aid", "level": "on", "against": "on"}, "no level 'on'"),
        ({"factor": "aid", "condition": "aid=on, heat=hot"}, "Remove 'condition'"),
        ({"level": "on"}, "name its 'factor'"),
    ],
)
def test_a_wrong_factor_is_named(claim, message):
    with pytest.raises(InputError, match=message):
        design_of(factors=FACTORS, hypotheses={"H1": {"group": R, "expect": "none"} | claim})


def test_a_specification_without_a_figure_is_not_passed_over(tmp_path):
    factors = {"check": {"on": {}, "also": {"temperature": 1}, "off": {"control": "none"}}}
    run = planted_run(
        tmp_path,
        lambda d, agent, turn: 5 + turn * (2 * (not d.condition.placebo) + 0.1 * noise(*d.key)),
        **STUDY,
        factors=factors,
        repetitions=5,
    )
    table = debatesim.analyze(run)["robustness"].query("group == @R")
    assert list(table["estimate"].isna()) == [False, False, True]
    assert set(table["conclusion"]) == {"not known"}


def test_a_spread_from_another_setting_is_not_used(tmp_path):
    pilot = pooled(
        [planted_run(tmp_path, lambda d, a, t: noise(*d.key, t), **STUDY, repetitions=5)]
    )
    for change, source in [
        ({}, "the pilot"),
        ({"turns": 9}, "other studies"),
        ({"model": ["a/1", "a/2"]}, "not known"),
    ]:
        design = design_of(**STUDY | change, **H1, repetitions=34)
        assert list(sensitivity(design, pilot)["spread_from"]) == [source]


def test_a_control_that_is_swapped_afterwards_is_declared(tmp_path):
    study = BASICS | STUDY | {"model": registered(agreeing(lambda _: 0.6))}
    debatesim.run(study, tmp_path, figure=False)
    swapped = debatesim.run(study | {"control": "alone"}, tmp_path, figure=False)
    assert "a change of the control of 'main'" in swapped.methods()
