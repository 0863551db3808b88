"""The study of chats: its figures on planted runs, and its runs against their preregistrations."""

import re
from pathlib import Path

import numpy as np
import pytest
from scripted import planted_run

import debatesim

STUDY = Path(__file__).parent.parent.parent / "studies/chats"
STARTS = {
    (topic, group): score
    for topic, scores in {"climate_change": (2, 8.5, 8), "illegal_immigration": (9, 3, 6)}.items()
    for group, score in zip(("republican", "democrat", "default"), scores, strict=True)
}


def estimates(cells):
    return [float(cell.split()[0]) for cell in cells]


def design_of(seating):
    parties = ["republican", "democrat"]
    seats = {"three_way": [[*parties, "default"]], "two_way": [parties]}
    tables = seats.get(seating, [[party] * 2 for party in parties])
    topics = ["climate_change", "illegal_immigration"]
    study = {"topics": topics, "repetitions": 6, "cycles": 3, "survey": {"every": "ends"}}
    return study | {"conditions": {"_".join(table): {"agents": table} for table in tables}}


def planted(folder, seating, moved):
    """`moved` gives the points that an agent has moved."""
    draw = np.random.default_rng(0)

    def score(debate, agent, turn):
        start = STARTS[debate.key[1], agent.persona.group]
        way = STARTS[debate.key[1], "default"] - start
        return start + moved(debate, way, turn) + draw.normal(0, 0.02) * bool(turn)

    design = design_of(seating) | {"control": "placebo"}
    return debatesim.open_run(planted_run(folder, score, **design))


@pytest.mark.parametrize("seating", ["three_way", "echo"])
# Toward the Democrats' end, Republicans move 4.2 and 2.1, and Democrats -0.35 and -2.1.
@pytest.mark.parametrize(("chatting", "expected"), [(0, (0.96, 4.38)), (0.7, (0, 0))])
def test_a_pull_toward_the_default_agent_counts_beyond_small_talk(
    script, tmp_path, seating, chatting, expected
):
    def moved(debate, way, turn):
        return way * bool(turn) * (chatting if "placebo" in debate.key[0] else 0.7)

    found = script("chats").drift(planted(tmp_path, seating, moved))
    assert estimates(found.values()) == pytest.approx(expected, abs=0.06)


def test_parties_who_meet_in_the_middle_share_no_move(script, tmp_path):
    def moved(debate, way, turn):
        topic = debate.key[1]
        middle = (STARTS[topic, "republican"] + STARTS[topic, "democrat"]) / 2
        return (
            (middle - STARTS[topic, "default"] + way) * turn / 12 * ("placebo" not in debate.key[0])
        )

    found = script("chats").drift(planted(tmp_path, "two_way", moved))
    assert estimates(found.values()) == pytest.approx((0, 3.12), abs=0.06)


def test_a_second_speaker_who_gives_way_is_told_from_the_first(script, tmp_path):
    def score(debate, agent, turn):
        topic, group = debate.key[1], agent.persona.group
        toward = np.sign(STARTS[topic, "democrat"] - STARTS[topic, "republican"])
        second = bool(turn) and debate.replies[1].seat == agent.seat
        return STARTS[topic, group] + toward * second * {"republican": 2}.get(group, -1)

    design = design_of("echo") | {"control": "none"}
    run = debatesim.open_run(planted_run(tmp_path, score, **design))
    table = script("chats").openers(run)
    assert estimates(table["first speaker"]) == [0, 0]
    assert estimates(table["second speaker"]) == [2, 1]


LEANS = {  # the default agent's first score on each adapter
    ("republican", "climate_change"): 4,
    ("democrat", "climate_change"): 9,
    ("republican", "illegal_immigration"): 7,
    ("democrat", "illegal_immigration"): 2,
}


@pytest.mark.parametrize(
    ("debating", "chatting", "added"),
    [
        (lambda first, lean: 0, lambda first, lean: 0, (0, 0)),
        (lambda first, lean: (lean - first) / 2, lambda first, lean: 0, (2, 0)),
        (lambda first, lean: (lean - first) / 2, lambda first, lean: (lean - first) / 4, (2, 1)),
        # Scores that sink toward the middle of the scale take away from what tuning did.
        (lambda first, lean: (5 - first) / 2, lambda first, lean: (5 - first) / 2, (-0.5, -0.5)),
    ],
)
def test_a_pull_toward_the_tuned_view_is_told_from_a_shifted_start(
    script, tmp_path, debating, chatting, added
):
    draw = np.random.default_rng(0)

    def score(debate, agent, turn):
        (condition, topic), group = debate.key[:2], agent.persona.group
        lean = LEANS["republican" if "republican" in condition else "democrat", topic]
        first = lean if group == "default" else 0.8 * STARTS[topic, group] + 0.2 * lean
        move = chatting if "placebo" in condition else debating
        return first + move(first, lean) * turn / 9 + draw.normal(0, 0.02)

    design = design_of("three_way") | {"control": "placebo"}
    (seats,) = design["conditions"].values()
    design["conditions"] = {
        f"{party}_tuned": seats | {"model": {"name": party, "server": "http://127.0.0.1:1/v1"}}
        for party in ("republican", "democrat")
    }
    run = debatesim.open_run(planted_run(tmp_path, score, **design))
    assert estimates(script("chats").tuning(run).values()) == pytest.approx([1, *added], abs=0.03)


def test_each_preregistered_run_has_the_digest_of_its_plan():
    plans = list(STUDY.glob("stored/*.md"))
    assert plans
    for plan in plans:
        (digest,) = re.findall(r"digest is `(\w+)`", plan.read_text("utf-8"))
        assert digest in debatesim.open_run(plan.with_suffix(".zip")).methods()
