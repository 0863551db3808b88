"""Statistics, figures, transcripts and exports, from runs with planted scores."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from scipy import stats
from scripted import planted_run

import debatesim
from debatesim.reporting.overview import overview

START = {"republican": 2, "democrat": 8, "default": 6}


def drifting(debate, agent, turn):
    return START[agent.persona.group] + 0.1 * turn * debate.repetition + 0.01 * agent.seat


def opened(folder, score=drifting, **settings):
    return debatesim.open_run(
        planted_run(folder, score, **{"repetitions": 4, "turns": 3} | settings)
    )


@pytest.mark.usefixtures("plain_t")
def test_intervals_match_scipy_with_the_debate_as_the_unit(tmp_path):
    run = opened(tmp_path, agents=["republican", "republican"])
    last = run.trajectories.iloc[-1]
    by_debate = [2.015 + 0.3 * repetition for repetition in (1, 2, 3, 4)]
    assert (last.debates, last["mean"]) == (4, pytest.approx(2.765))
    assert (last.low, last.high) == pytest.approx(
        stats.ttest_1samp(by_debate, 0).confidence_interval()
    )
    row = run.summary.iloc[0]
    assert (row.before, row.after, row.change) == pytest.approx((2.015, 2.765, 0.75))
    changes = stats.ttest_1samp([0.3, 0.6, 0.9, 1.2], 0)
    assert (row.low, row.high) == pytest.approx(changes.confidence_interval())


def test_a_persona_in_two_debates_does_not_count_twice(tmp_path):
    def own_view(debate, agent, turn):
        return len(agent.persona.narrative) / 100

    run = opened(tmp_path, own_view, agents=["democrat"] * 2, repetitions=40, turns=0)
    # The second 20 debates seat the same pairs again.
    pairs = run.surveys.groupby("repetition")["score"].mean()[:20]
    row = run.trajectories.iloc[0]
    assert (row.low, row.high) == pytest.approx(stats.ttest_1samp(pairs, 0).confidence_interval())


@pytest.mark.usefixtures("plain_t")
def test_several_models_in_a_condition_are_the_unit(tmp_path):
    def score(debate, agent, turn):
        return 2 + bool(turn) * {1: 0.3, 2: 0.6, 3: 1.2, 4: 0.9}[debate.repetition]

    row = opened(tmp_path, score, model=["a/one", "a/two"]).summary.iloc[0]
    by_model = stats.ttest_1samp([(0.3 + 0.9) / 2, (0.6 + 1.2) / 2], 0)
    assert (row.low, row.high) == pytest.approx(by_model.confidence_interval())


def test_a_missing_answer_does_not_pass_for_change(tmp_path):
    def steady(debate, agent, turn):
        return None if (debate.repetition, turn) == (4, 3) else 2.0 * debate.repetition

    row = opened(tmp_path, steady).summary.iloc[0]
    assert (row.debates, row.before, row.after, row.change, row.missing) == (3, 4, 4, 0, 1 / 16)


def test_a_debate_under_way_does_not_pass_for_change(tmp_path):
    planted_run(tmp_path, lambda debate, agent, turn: debate.repetition, repetitions=3, turns=3)
    lines = (tmp_path / "events.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "events.jsonl").write_text("".join(lines[:-6]))
    run = debatesim.open_run(tmp_path)
    assert set(run.trajectories["mean"]) == {1.5}
    assert "Unfinished run: 2 of 3" in " ".join(debatesim.plot(run).get_supxlabel().split())


def test_known_groups_match_welch_and_count_a_persona_once(tmp_path):
    run = opened(
        tmp_path,
        lambda debate, agent, turn: START[agent.persona.group] * (1 + debate.repetition / 20),
        conditions={"a": {}, "b": {}},
    )
    check, _ = run.known_groups.itertuples()
    factors = 1 + np.arange(1, 5) / 20
    welch = stats.ttest_ind(8 * factors, 2 * factors, equal_var=False)
    assert (check.personas, check.verdict) == (4, "passed")
    assert (check.low, check.high) == pytest.approx(welch.confidence_interval())


@pytest.mark.parametrize("gap", [0.2, -3])
def test_a_tiny_or_reversed_gap_fails_in_the_summary_and_on_the_figure(tmp_path, gap):
    run = opened(
        tmp_path, lambda debate, agent, turn: 5 + gap * (agent.persona.group == "democrat")
    )
    assert "FAILED" in overview(run.tables)
    assert "check failed" in debatesim.plot(run).axes[0].texts[0].get_text()


def test_the_summary_says_when_nothing_was_checked(tmp_path):
    said = overview(opened(tmp_path, agents=["democrat", "default"]).tables)
    assert "known-groups check was not possible" in said


def test_the_figure_has_a_panel_a_topic_and_a_banded_line_a_group(tmp_path):
    figure = debatesim.plot(opened(tmp_path, topics=["racism", "gun_violence"]))
    assert [axes.get_title() for axes in figure.axes] == ["Racism", "Gun violence"]
    default, democrat, republican = figure.axes[0].lines
    assert list(republican.get_ydata()) == pytest.approx([2.01, 2.26, 2.51, 2.76])
    assert len(figure.axes[0].collections) == 3
    assert [text.get_text() for text in figure.axes[0].texts] == [
        "Republican",
        "Default",
        "Democrat",
    ]
    lines = (democrat, republican, default)
    greys = [np.dot(to_rgb(line.get_color()), [0.299, 0.587, 0.114]) for line in lines]
    assert min(np.diff(greys)) > 0.15
    assert len({line.get_marker() for line in lines}) == 3


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")]
)
def test_figure_formats(tmp_path, cli, suffix, start):
    run = opened(tmp_path / "run", conditions={r"costs $\bad{ or $5": {}, "other": {}})
    assert cli("plot", run.folder, "--out", tmp_path / f"f.{suffix}")[0] == 0
    assert (tmp_path / f"f.{suffix}").read_bytes().startswith(start)


def with_reply(folder, text):
    log = planted_run(folder, drifting, turns=2) / "events.jsonl"
    log.write_text(log.read_text().replace('"Turn 1."', json.dumps(text)))
    return folder


def test_show_prints_replies_and_scores_and_no_escape_codes(tmp_path, cli):
    status, out, _ = cli("show", with_reply(tmp_path, "[red]Hi\x1b[2J"))
    assert status == 0
    assert "    [red]Hi\\x1b[2J\n" in out
    assert " 2.2 | " in out
    assert "Did you mean 'racism'" in cli("show", tmp_path, "--topic", "racsim")[2]


def test_exports_round_trip(tmp_path, cli):
    folder = with_reply(tmp_path / "run", 'Caf\u00e9, "yes"\nand no')
    expected = debatesim.open_run(folder).turns
    readers = {
        "csv": pd.read_csv,
        "jsonl": lambda file: pd.read_json(file, lines=True),
        "parquet": pd.read_parquet,
    }
    for suffix, read in readers.items():
        assert cli("export", folder, "--table", "turns", "--out", tmp_path / f"t.{suffix}")[0] == 0
        pd.testing.assert_frame_equal(
            read(tmp_path / f"t.{suffix}").astype(expected.dtypes[["copies", "label"]]), expected
        )
    surveys = pd.read_csv(io.StringIO(cli("export", folder, "--table", "surveys")[1]))
    contract = "condition topic repetition seat group persona turn item score status"
    assert list(surveys.columns[:10]) == contract.split()


def test_a_formula_stays_text_in_csv_and_exact_in_jsonl(tmp_path, cli):
    folder = with_reply(tmp_path, "=1+1")
    assert ",'=1+1," in cli("export", folder, "--table", "turns")[1]
    assert '"=1+1"' in cli("export", folder, "--table", "turns", "--format", "jsonl")[1]
