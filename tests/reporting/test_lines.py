"""The figures of scores and of their change."""

import io
import itertools
import logging
import random
from pathlib import Path

import numpy as np
import pytest
from matplotlib.text import Text
from PIL import Image
from scipy import stats
from scripted import planted_run

import debatesim
from debatesim import InputError, Persona

TUNED = {"name": "tiny", "adapter": Path(__file__).parents[1] / "frozen/adapter-2"}
COLUMN = (3.3, 2.8)


def noise(*place):
    return random.Random(str(place)).gauss(0, 0.1)


def score(debate, agent, turn):
    """Personas lie far apart. Any talk adds 0.1 a cycle, and a debate 0.2 more for Republicans."""
    start = 5 + 20 * noise(agent.persona.name) - 0.2 * bool(agent.model.interventions)
    is_moved = agent.persona.group == "republican" and not debate.condition.placebo
    change = turn / 2 * (0.1 + 0.2 * is_moved) + bool(turn) * noise(debate.key, agent.seat, turn)
    return min(max(start, 1), 8) + change


def planted(folder, scores=score, **settings):
    usual = {"agents": ["republican", "democrat"], "turns": 6, "repetitions": 6, "model": "tiny"}
    usual |= {"survey": {"every": "cycle"}, "control": "placebo"}
    return debatesim.open_run(planted_run(folder, scores, **usual | settings))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return planted(tmp_path_factory.mktemp("run"))


def named(axes):
    return {line.get_label(): line for line in axes.lines if line.get_label()[0] != "_"}


def last_bar(axes):
    return axes.collections[-1].get_segments()[0][:, 1]


def test_the_change_has_each_cycle_its_control_and_the_interval_of_the_verdict(run, plain_t):
    (axes,) = debatesim.plot(run, kind="change").axes
    by_turn = [
        table.query("group == 'republican'").pivot(
            index="repetition", columns="turn", values="score"
        )
        for table in (run.surveys, run.control_surveys)
    ]
    debates, controls = (table.sub(table[0], axis=0) for table in by_turn)
    lines = [list(line.get_ydata()) for line in axes.lines]
    assert pytest.approx(list(debates.mean())) in lines
    assert pytest.approx(list(controls.mean())) in lines
    assert list(axes.get_xticks()) == [0, 2, 4, 6]
    paired = stats.ttest_rel(debates[6], controls[6]).confidence_interval()
    row = run.summary.query("group == 'republican'").iloc[0]
    assert last_bar(axes) == pytest.approx(paired)
    assert last_bar(axes) == pytest.approx([row.beyond_control_low, row.beyond_control_high])
    assert named(axes)["Republican"].get_ydata()[0] == pytest.approx(row.beyond_control)
    # The interval of the mean score hides what this one shows.
    levels = run.trajectories.query("group == 'republican'")
    assert (levels["low"].iloc[-1] < levels["mean"].iloc[0], paired.low > 0) == (True, True)


def test_a_missing_score_widens_the_drawn_interval_as_it_does_the_verdicts(tmp_path):
    def with_a_gap(debate, agent, turn):
        return (
            None if (debate.key, turn) == (("main", "racism", 1), 6) else score(debate, agent, turn)
        )

    gapped = planted(tmp_path, with_a_gap, agents=["republican"] * 2)
    row = gapped.summary.iloc[0]
    drawn = last_bar(debatesim.plot(gapped, kind="change").axes[0])
    assert drawn == pytest.approx([row.beyond_control_low, row.beyond_control_high])
    assert np.ptp(drawn) > 10 / 6


def test_a_change_needs_a_talk_and_is_not_magnified(tmp_path, plain_t):
    with pytest.raises(InputError, match="one after it"):
        debatesim.plot(planted(tmp_path / "none", turns=0, repetitions=1), kind="change")
    still = planted(tmp_path / "still", lambda d, a, turn: 5 + turn / 1000, control="none")
    (axes,) = debatesim.plot(still, kind="change").axes
    assert axes.get_ylim() == pytest.approx((-0.5, 0.5), abs=0.05)
    assert "control" not in " ".join(text.get_text() for text in axes.figure.findobj(Text))


def test_the_axis_and_the_resolution_can_be_set(run, cli, tmp_path, caplog):
    out = tmp_path / "figure.png"
    assert (
        cli("plot", run.folder, "--size", 2, 2, "--dpi", 60, "--axis", -1, 11, "--out", out)[0] == 0
    )
    assert Image.open(io.BytesIO(out.read_bytes())).size == (120, 120)
    assert debatesim.plot(run, kind="effects", axis=(-2, 2)).axes[0].get_xlim() == (-2, 2)
    with caplog.at_level(logging.WARNING):
        assert debatesim.plot(run, axis=(5, 6)).axes[0].get_ylim() == (5, 6)
    assert caplog.text.count("cuts off") == 1
    assert "lower end first" in cli("plot", run.folder, "--axis", 6, 5)[2]
    with pytest.raises(InputError, match="too large a picture"):
        debatesim.plot(run, size=(50, 50), dpi=1200, out=out)


def test_base_and_tuned_share_a_column_wide_panel_whose_names_stand_clear(tmp_path):
    both = planted(tmp_path, factors={"tuning": {"none": {}, "some": {"model": TUNED}}})
    figure = debatesim.plot(both, size=COLUMN, caption="")
    (axes,) = figure.axes
    lines = named(axes)
    for name in ("Republican", "Democrat"):
        base, tuned = lines[name], lines[f"{name}, fine-tuned"]
        assert (base.is_dashed(), tuned.is_dashed()) == (False, True)
        assert np.mean(base.get_ydata() - tuned.get_ydata()) == pytest.approx(0.2, abs=0.1)
    figure.draw_without_rendering()
    names = {" ".join(text.get_text().split()): text for text in axes.texts if text.arrowprops}
    assert len(names) == len(lines) == 6
    boxes = [Text.get_window_extent(text) for text in names.values()]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))
    assert all(axes.bbox.x1 < box.x0 < box.x1 <= figure.bbox.x1 for box in boxes)
    ends = sorted(lines.values(), key=lambda line: line.get_ydata()[-1])
    from_below = sorted(names, key=lambda name: Text.get_window_extent(names[name]).y0)
    assert from_below == [" ".join(line.get_label().split()) for line in ends]
    (legend,) = figure.legends
    assert [text.get_text() for text in legend.get_texts()] == ["Control (small talk)"]
    assert legend.get_window_extent().height < 0.06 * figure.bbox.height


def test_a_tuned_model_without_its_base_is_solid(tmp_path):
    (axes,) = debatesim.plot(planted(tmp_path, model=TUNED, repetitions=2)).axes
    assert not named(axes)["Republican"].is_dashed()
    assert "fine-tuned tiny" in " ".join(axes.figure.get_supxlabel().split())


def test_names_that_do_not_fit_go_to_a_legend_that_matches_the_lines(tmp_path):
    groups = [f"Party {n}" for n in range(9)]
    own = [Persona(name="A", group=group, narrative="Hello.") for group in groups]
    settings = {"agents": groups, "personas": own, "turns": 0, "repetitions": 1}
    figure = debatesim.plot(planted(tmp_path, **settings), size=(3.3, 1.4))
    keys, lines = figure.legends[0].get_lines(), named(figure.axes[0])
    assert not figure.axes[0].texts
    assert {key.get_label(): key.get_marker() for key in keys} == {
        name: line.get_marker() for name, line in lines.items()
    }


def test_runs_title_their_panels_and_a_short_last_row_opens_no_gap(tmp_path):
    topics = ["climate_change", "gun_violence", "illegal_immigration", "racism"]
    runs = [planted(tmp_path / n, topics=own) for n, own in [("all", topics), ("two", topics[:2])]]
    figure = debatesim.plot(*runs, kind="change")
    figure.draw_without_rendering()
    titles = [axes.get_title().splitlines()[-1] for axes in figure.axes]
    assert titles == ["All"] * 4 + ["Two"] * 2
    steps = np.diff([axes.get_position().x0 for axes in figure.axes[:4]])
    assert steps.max() < 1.1 * steps.min()


def test_two_surveys_are_before_and_after_and_not_a_course(tmp_path):
    (axes,) = debatesim.plot(planted(tmp_path, survey={"every": "ends"}, repetitions=2)).axes
    assert [label.get_text() for label in axes.get_xticklabels()] == ["Before", "After"]


def test_the_effects_of_every_topic_lie_on_one_axis_and_within_it(tmp_path):
    def by_topic(debate, agent, turn):
        is_moved = turn and not debate.condition.placebo
        return 5 + is_moved * {"racism": 0.2, "gun_violence": -3}[debate.topic.name]

    settings = {"topics": ["racism", "gun_violence"], "turns": 2, "repetitions": 2}
    (axes,) = debatesim.plot(planted(tmp_path, by_topic, **settings), kind="effects").axes
    assert [label.get_text() for label in axes.get_yticklabels()] == ["Racism", "Gun violence"]
    assert list(axes.lines[0].get_xdata()) == pytest.approx([0.2, -3])
    assert axes.get_xlim()[0] < -3
