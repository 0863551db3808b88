"""The analysis, on agents whose dynamics are planted."""

import json
from functools import cache

import numpy as np
import pytest
from scipy import stats
from scripted import planted_run
from statsmodels.stats.multitest import multipletests

import debatesim
from debatesim import InputError
from debatesim.support import seeds

START = {"republican": 3.0, "democrat": 7.0, "default": 9.0}
R, D = "republican", "democrat"
DESIGN = {
    "two_way": {"agents": [R, D]},
    "three_way": {},
    "alone": {"agents": [R, D], "alone": True},
    "placebo": {"agents": [R, D], "placebo": True},
}


def noise(*place):
    return np.random.default_rng(seeds.derive(*place)).normal()


def pulled(model, peer, survey_noise=0.0, default=9.0):
    @cache
    def true(debate, cycle):
        if cycle == 0:
            starts = START | {"default": default}
            groups = [agent.persona.group for agent in debate.agents]
            return np.array(
                [starts[g] + noise(g, debate.repetition) * (g != "default") for g in groups]
            )
        own = true(debate, cycle - 1)
        heard = not (debate.condition.alone or debate.condition.placebo)
        others = (own.sum() - own) / (len(own) - 1)
        return own + model * (default - own) + peer * heard * (others - own)

    def score(debate, agent, turn):
        error = survey_noise * noise(*debate.key, agent.seat, turn) * (len(debate.agents) > 1)
        return true(debate, turn // len(debate.agents))[agent.seat - 1] + error

    return score


def analyzed(folder, score, humans=None, **settings):
    settings = {"repetitions": 10, "turns": 6, "survey": {"every": "cycle"}} | settings
    return debatesim.analyze(planted_run(folder, score, **settings), humans=humans)


def test_planted_pulls_are_recovered(tmp_path):
    (fit,) = analyzed(tmp_path, pulled(0.2, 0.1), conditions=DESIGN)["pulls"].itertuples()
    assert (fit.model_pull, fit.peer_pull) == pytest.approx((0.2, 0.1))
    assert (fit.conditions, fit.debates) == (3, 30)  # the placebo is left out
    assert (fit.attractor, fit.default_first) == pytest.approx((9, 9))


def test_regression_to_the_mean_is_not_pull(tmp_path):
    found = analyzed(tmp_path, pulled(0, 0, survey_noise=2), conditions=DESIGN, repetitions=60)
    (fit,) = found["pulls"].itertuples()
    assert fit.model_pull_low < 0 < fit.model_pull_high < 0.1
    assert fit.peer_pull_low < 0 < fit.peer_pull_high < 0.15
    # Least squares on the same scores would have found plenty.
    scores = debatesim.open_run(tmp_path).surveys.query("condition == 'alone'")
    moves = scores.groupby(["repetition", "seat"])["score"].diff().shift(-1)
    assert moves.corr(9 - scores["score"]) > 0.4


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (
            {"agents": [R, D]},
            "cannot separate model pull from peer pull. Add a condition with 'alone",
        ),
        ({"agents": [R, R]}, "Add a condition that seats two groups"),
        ({"survey": {"every": "ends"}}, "Set survey.every to cycle"),
        ({"repetitions": 2}, "takes 5 repetitions"),
    ],
)
def test_a_design_that_cannot_tell_says_what_to_add(tmp_path, settings, advice):
    # With the default halfway, both pulls point the same way.
    found = analyzed(tmp_path, pulled(0.2, 0.1, 0.3, default=5), **{"repetitions": 40} | settings)
    assert found["pulls"]["model_pull"].isna().all()
    assert advice in " ".join(json.loads(found.to_json())["text"]["pulls"])


def test_change_gap_and_first_cycle(tmp_path):
    found = analyzed(tmp_path, pulled(0.5, 0), agents=[R, D])
    republican, democrat = found["changes"].itertuples()
    assert republican.change == pytest.approx((9 - republican.before) * 7 / 8)
    assert republican.first_cycle_share == pytest.approx(4 / 7)
    (gap,) = found["gaps"].itertuples()
    assert (gap.gap, gap.before) == (
        f"{D} - {R}",
        pytest.approx(democrat.before - republican.before),
    )
    assert gap.after == pytest.approx(gap.before / 8)
    assert "57% of it in the first cycle" in " ".join(found.text().split())


@pytest.mark.parametrize(
    ("topic", "pull", "verdicts"),
    [
        ("racism", 0.3, ["moderated", "polarised"]),
        ("illegal_immigration", 0.3, ["polarised", "moderated"]),
        ("racism", 0, ["no change", "no change"]),
    ],
)
def test_echo_chambers_are_judged_by_each_groups_own_pole(tmp_path, topic, pull, verdicts):
    conditions = {"r": {"agents": [R, R]}, "d": {"agents": [D, D, "default"]}, "mixed": {}}
    debating, idle = pulled(pull, 0, 0.2), pulled(0, 0, 0.2)

    def score(debate, agent, turn):
        return (idle if debate.condition.placebo else debating)(debate, agent, turn)

    design = {"conditions": conditions, "topics": topic, "repetitions": 16, "control": "placebo"}
    found = analyzed(tmp_path, score, **design)
    assert found["echo_chambers"]["verdict"].tolist() == verdicts


@pytest.mark.usefixtures("plain_t")
def test_contrasts_between_runs_match_a_paired_t_test_with_holm(tmp_path):
    runs = [
        debatesim.open_run(
            planted_run(tmp_path / name, pulled(pull, 0, 4 * pull), repetitions=8, agents=[R, D])
        )
        for name, pull in [("base", 0.1), ("tuned", 0.2)]
    ]
    table, raw = debatesim.analyze(*runs)["contrasts"], []
    assert set(zip(table["condition"], table["minus"], strict=True)) == {
        ("tuned: main", "base: main")
    }
    for row in table.itertuples():
        scores = [
            run.surveys[run.surveys["group"] == row.group].pivot(
                index="repetition", columns="turn", values="score"
            )
            for run in runs
        ]
        base, tuned = (s[9] - s[0] * (row.outcome == "change") for s in scores)
        test = stats.ttest_rel(tuned, base)
        assert (row.low, row.high) == pytest.approx(test.confidence_interval())
        assert row.effect_size == pytest.approx(test.statistic / np.sqrt(8))
        raw.append(test.pvalue)
    assert len(raw) == 4
    # The family is every test of the analysis: also four changes and two gaps.
    for run in runs:
        scores = run.surveys.pivot(index="repetition", columns=["group", "turn"], values="score")
        moves = [scores[group, 9] - scores[group, 0] for group in (R, D)]
        raw += [stats.ttest_1samp(move, 0).pvalue for move in (*moves, moves[0] - moves[1])]
    raw += [1] * 6  # and for each of those, whether it came back, which none does
    assert list(table["p_holm"]) == pytest.approx(list(multipletests(raw, method="holm")[1][:4]))


def test_missing_answers_and_too_small_a_pilot(tmp_path):
    def score(debate, agent, turn):
        if (agent.persona.group, turn) == (R, 3) and debate.repetition < 3:
            return None
        return 5 + (turn == 6) * (debate.repetition - 2)  # changes of -1, 0 and 1

    found = analyzed(tmp_path, score, repetitions=3)
    assert found["missing"].values.tolist() == [["main", R, 3, 3, 2, pytest.approx(2 / 3)]]
    assert found["power"]["needed"].isna().all()  # three debates are no pilot, as in a dry run


def test_people_are_compared_like_with_like(experiment, tmp_path):
    conditions = {
        "worded": {"survey": {"method": "statements"}},
        "rated": {"survey": {"method": "numeric"}},
    }
    run = debatesim.run(experiment | {"turns": 0, "conditions": conditions}, tmp_path)
    table = debatesim.analyze(run)["references"].set_index(["method", "group"])
    shares = run.surveys.query("condition == 'worded' and group == 'democrat'")["distribution"]
    top = 100 * np.mean([json.loads(text)["10"] for text in shares])
    assert table.loc["statements", D][["people", "agents"]].tolist() == pytest.approx([64, top])
    assert table.loc["numeric"]["agents"].isna().all()


def test_the_default_is_measured_on_every_model_without_a_seat(experiment, tmp_path):
    seated = debatesim.run(experiment | {"turns": 0}, tmp_path / "a").surveys
    run = debatesim.run(experiment | {"turns": 0, "agents": [R, D]}, tmp_path / "b")
    assert "default" not in set(run.surveys["group"])
    assert run.defaults["score"].item() == pytest.approx(seated["score"].iloc[-1], abs=1e-4)


SPEC = {"topic": "racism", "group": "Party", "before": "q1", "after": "q2", "weight": "w"}
CODES = {"missing": [99, "Unwilling"], "groups": {1: R, 2: D}, "scale": [1, 5]}
TABLE = (
    "party,q1,q2,w\n1,1,2,1.5\n1,3,3,0.5\n1,99.0,3,1\n2,5,4,1\n2,5,5,1\n2,4,unwilling,1\n99,1,1,1\n"
)


@pytest.mark.parametrize("text", [TABLE, TABLE.replace(",", ";").replace(".", ",")])
def test_a_table_of_people(tmp_path, write, text):
    spec = SPEC | CODES | {"file": write("wave.csv", text)}
    table = analyzed(tmp_path / "run", pulled(0.1, 0), spec)["humans"].set_index("group")
    figures = table[["people", "left_out", "before", "after", "change"]]
    assert figures.loc[R].tolist() == [2, 1, 1.25, 3.125, 1.875]
    assert figures.loc[f"{D} - {R}"].tolist() == [4, 2, 8.75, 5.625, -3.125]
    equal_weights = stats.ttest_1samp([-2.5, 0], 0).confidence_interval()
    assert table.loc[D, ["low", "high"]].tolist() == pytest.approx(equal_weights)
    lines = debatesim.plot(tmp_path / "run", humans=spec).axes[0].lines
    assert [1.25, 3.125] in [list(line.get_ydata()) for line in lines]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"missing": ["unwilling"]}, r"line 4 \(q1\): 99 is outside the scale"),
        ({"missing": [99]}, r"line 7 \(q2\): 'unwilling' is not a number"),
        ({"topic": "racsim"}, "Did you mean 'racism'"),
        ({"after": "q3"}, "no header line with the columns party, q1, q3"),
    ],
)
def test_a_bad_table_of_people(tmp_path, write, change, message):
    with pytest.raises(InputError, match=message):
        analyzed(
            tmp_path / "run", pulled(0, 0), SPEC | CODES | {"file": write("w.csv", TABLE)} | change
        )


@pytest.mark.parametrize("lines", [0, 1, 5, 60])
def test_an_unfinished_run_is_analysed_and_says_so(tmp_path, cli, lines):
    log = planted_run(tmp_path, pulled(0.1, 0.1), conditions=DESIGN, repetitions=3) / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:lines]))
    status, out, _ = cli("analyze", tmp_path, "--json")
    assert (status, json.loads(out)["finished"]) == (0, False)
    assert "This run is unfinished" in debatesim.report(tmp_path).read_text()


@pytest.mark.usefixtures("plain_t")
def test_going_through_the_personas_again_adds_no_certainty(tmp_path):
    def score(debate, agent, turn):
        return 5 + noise(agent.persona.name) * (turn > 0 and debate.key[0] == "debate")

    def widths(repetitions):
        design = {"agents": [R, D], "turns": 2, "conditions": {"debate": {}, "other": {}}}
        run = planted_run(tmp_path / str(repetitions), score, **design, repetitions=repetitions)
        found = debatesim.analyze(run)
        tables = (found[name] for name in ("changes", "gaps", "contrasts"))
        return [width for table in tables for width in table["high"] - table["low"]]

    assert widths(120) == pytest.approx(widths(40), rel=0.04)  # not 1 / sqrt(3) of it
