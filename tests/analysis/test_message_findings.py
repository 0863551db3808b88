"""What the screen says of messages whose effects are known."""

import numpy as np
import pandas as pd
import pytest
from scripted import Scripted, registered, text_of

import debatesim
from debatesim.support import seeds

STARTS = {"left": 6, "right": 4}
CAST = [
    {"name": f"{group}{n}", "group": group, "narrative": f"I know zoning. <{group} {n}>"}
    for group in STARTS
    for n in range(8)
]
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10]}
STUDY = {"topics": [{"subject": "zoning", "items": [ITEM]}], "personas": CAST, "judge": False}
STUDY |= {"agents": list(STARTS), "repetitions": 8, "role": {"belief": False}}
STUDY |= {"survey": {"method": "generate", "context": "record"}, "default_attitude": False}


def wobble(*place):
    return 0.1 * np.random.default_rng(seeds.derive(*place)).normal()


@pytest.fixture
def read(tmp_path):
    def read(effects, error=wobble):
        """Each message has an effect on each group. None is no answer."""

        def rate(request):
            text = text_of(request)
            group, number = text.partition("<")[2].partition(">")[0].split()
            for name, moves in effects.items():
                if f"Message {name}." in text:
                    move = moves[group == "right"]
                    if move is None:
                        return ""
                    return f"{STARTS[group] + move + error(name, group, int(number)):.3f}"
            return str(STARTS[group])

        study = STUDY | {"messages": {name: f"Message {name}." for name in effects}}
        run = debatesim.run(study, tmp_path, model=registered(Scripted(rate)), figure=False)
        found = debatesim.analyze(run)
        return found.screen, found["messages"].set_index(["message", "group"])

    return read


def test_a_message_that_backfires_beats_nothing(read):
    screen, table = read({"good": (1, 1), "idle": (0, 0), "bad": (-3, -3)})
    assert table["rank"]["bad", "all"] == 3
    assert screen.result.startswith('"good" raises scores on zoning most')
    assert 'It clearly beats the other messages. "bad" lowers scores' in screen.finding


def test_where_every_message_lowers_the_score_none_beats_the_others(read):
    screen, _ = read({"weak": (-1, -1), "strong": (-3, -3)})
    assert screen.result.startswith('"strong" lowers scores on zoning most')
    assert screen.finding.endswith("It clearly lowers them more than the other messages.")


def test_a_lead_that_chance_often_gives_is_not_clear(read):
    def error(name, group, number):
        return (name == "a") * (-1) ** number / 2

    # The lead is 1.6 standard errors, so "a" is first in over 90% of the draws.
    screen, table = read({"a": (1.21, 1.21), "b": (1, 1)}, error)
    assert table["first_share"]["a", "all"] > 0.9
    assert "It is not clear that it beats" in screen.finding


def test_a_message_that_divides_the_groups_is_said_to(read, tmp_path):
    screen, table = read({"wedge": (2, -2), "idle": (0, 0)})
    assert table["effect"]["wedge", "all"] == pytest.approx(0, abs=0.1)
    assert screen.result.startswith('"wedge" clearly moves the groups differently')
    assert "left agents +" in screen.details[0]
    assert "wedge, right: -" in debatesim.plot(tmp_path).axes[0].get_label()


@pytest.mark.parametrize("moves", [(2, None), (None, 2)])
def test_a_group_that_falls_silent_leaves_the_effect_open(read, tmp_path, moves):
    screen, table = read({"harsh": moves, "mild": (1.5, 1.5), "idle": (0, 0)})
    row = table.loc["harsh", "all"]
    assert pd.isna(row["effect"])
    assert row["most"] - row["least"] == pytest.approx(5)
    assert row["low"] < 1 < row["high"]
    assert (row["best_rank"], row["worst_rank"]) == (1, 3)
    assert "clearly beats" not in screen.finding
    assert "its effect on all agents is not known" in screen.finding
    assert "Some answers are missing. Intervals and ranks allow" in " ".join(screen.trust)
    assert "harsh, all: anything from" in debatesim.plot(tmp_path).axes[0].get_label()


def test_a_group_keeps_its_share_when_some_of_it_fall_silent(read):
    def error(name, group, number):
        return np.nan if group == "right" and number > 1 else 0

    _, table = read({"harsh": (2, 0)}, error)
    assert table["effect"]["harsh", "all"] == pytest.approx(1)
