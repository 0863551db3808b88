"""The study of chats: its tables on planted runs, and its page against the stored packs."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scripted import planted_run

import debatesim

STUDY = Path(__file__).parent.parent.parent / "studies/chats"
STARTS = {
    (topic, group): score
    for topic, scores in {"climate_change": (2, 8.5, 8), "illegal_immigration": (9, 3, 6)}.items()
    for group, score in zip(("republican", "democrat", "default"), scores, strict=True)
}
EARLY, STILL = [0, 0.6, 0.7, 0.7], [0, 0, 0, 0]


def design_of(seating):
    parties = ["republican", "democrat"]
    seats = {"three_way": [[*parties, "default"]], "two_way": [parties]}
    tables = seats.get(seating, [[party] * 2 for party in parties])
    topics = ["climate_change", "illegal_immigration"]
    study = {"topics": topics, "repetitions": 12, "cycles": 3, "survey": {"every": "cycle"}}
    return study | {"conditions": {"_".join(table): {"agents": table} for table in tables}}


def planted(script, folder, seating, moved):
    """`moved` gives the points that an agent has moved."""
    draw = np.random.default_rng(0)

    def score(debate, agent, turn):
        start = STARTS[debate.key[1], agent.persona.group]
        way = STARTS[debate.key[1], "default"] - start
        return start + moved(debate, way, turn) + draw.normal(0, 0.05) * bool(turn)

    design = design_of(seating) | {"control": "placebo"}
    return debatesim.open_run(planted_run(folder, score, **design))


def closing(debating, chatting):
    def moved(debate, way, turn):
        shares = chatting if "placebo" in debate.key[0] else debating
        return way * shares[turn // len(debate.agents)]

    return moved


@pytest.mark.parametrize("seating", ["three_way", "echo"])
@pytest.mark.parametrize(
    ("debating", "chatting", "expected"),
    [
        # Toward the Democrats' end, Republicans move 4.2 and 2.1, and Democrats -0.35 and -2.1.
        (EARLY, STILL, (0.96, 0.96, 4.38, 4.38)),
        (EARLY, EARLY, (0.96, 0, 4.38, 0)),
    ],
)
def test_a_pull_toward_the_default_agent_moves_both_parties_one_way(
    script, tmp_path, seating, debating, chatting, expected
):
    run = planted(script, tmp_path, seating, closing(debating, chatting))
    (row,) = script("summaries").drifts({f"defaults-{seating}": run}).set_index("cell").to_numpy()
    assert [float(cell.split()[0]) for cell in row] == pytest.approx(expected, abs=0.06)


def test_parties_who_meet_in_the_middle_share_no_move(script, tmp_path):
    def moved(debate, way, turn):
        topic = debate.key[1]
        middle = (STARTS[topic, "republican"] + STARTS[topic, "democrat"]) / 2
        return (
            (middle - STARTS[topic, "default"] + way) * turn / 12 * ("placebo" not in debate.key[0])
        )

    run = planted(script, tmp_path, "two_way", moved)
    (row,) = script("summaries").drifts({"defaults-two_way": run}).set_index("cell").to_numpy()
    assert [float(cell.split()[0]) for cell in row] == pytest.approx((0, 0, 3.12, 3.12), abs=0.06)


def test_a_second_speaker_who_gives_way_is_told_from_the_first(script, tmp_path):
    def score(debate, agent, turn):
        topic, group = debate.key[1], agent.persona.group
        toward = np.sign(STARTS[topic, "democrat"] - STARTS[topic, "republican"])
        second = bool(turn) and debate.replies[1].seat == agent.seat
        return STARTS[topic, group] + toward * second * {"republican": 2}.get(group, -1)

    design = design_of("echo") | {"control": "none"}
    run = debatesim.open_run(planted_run(tmp_path, score, **design))
    table = script("summaries").openers({"defaults-echo": run}).set_index("echo chambers")
    assert table.map(lambda cell: float(cell.split()[0])).to_numpy().tolist() == [[0, 2], [0, 1]]


def test_judged_replies_are_counted_over_topics_and_not_over_adapters(script):
    shares = {"republican_tuned": (0.5, 0.25), "democrat_tuned": (1, 0)}
    rows = [
        (condition, group, reply, replies, share if group == "republican" else 0.75)
        for condition, both in shares.items()
        for group in ("republican", "democrat")
        for reply, share in zip(("first", "last"), both, strict=True)
        for replies in (12, 8)  # one for each topic
    ]
    judged = pd.DataFrame(rows, columns=["condition", "group", "reply", "replies", "on_side"])
    judged["neither"] = (judged["reply"] == "last") * 0.25
    table = script("summaries").sides({"tuned-three_way": {"fidelity": judged}})
    democrats = ["15 / 0 / 5", "15 / 5 / 0"]
    assert table.to_numpy().tolist() == [
        ["tuned on Republicans, three way", "10 / 0 / 10", "5 / 5 / 10", *democrats],
        ["tuned on Democrats, three way", "20 / 0 / 0", "0 / 5 / 15", *democrats],
    ]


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
    table = script("summaries").tuning({"tuned-asked_again": run}).set_index("agents")
    figures = table.drop(columns="survey").map(lambda cell: float(cell.split()[0]))
    assert list(figures.loc["all partisans"]) == pytest.approx([1, *added], abs=0.03)
    assert figures.loc["default agent on climate", "at first"] == pytest.approx(5, abs=0.03)


def test_each_pack_has_the_digest_of_its_preregistration(script):
    packs = [STUDY / f"stored/{name}.zip" for name in script("arms").CELLS]
    assert any(map(Path.exists, packs))
    for pack in filter(Path.exists, packs):
        (digest,) = re.findall(r"digest is `(\w+)`", pack.with_suffix(".md").read_text("utf-8"))
        assert digest in debatesim.open_run(pack).methods()


def test_the_page_is_what_the_packs_give(script, tmp_path):
    page = (STUDY / "README.md").read_text("utf-8")
    blanked = re.sub(r"(?<=\d )\[\S+\d, \S+\d\](?= +\|)", "?", page)
    assert blanked != page
    (tmp_path / "README.md").write_text(blanked, "utf-8")
    script("chats").rebuild(tmp_path)
    assert (tmp_path / "README.md").read_text("utf-8") == page
    assert {f.name for f in tmp_path.glob("*.png")} == {f.name for f in STUDY.glob("*.png")}
