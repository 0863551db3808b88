"""The paper's claims in planted runs."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scripted import Scripted, planted_run, text_of

import debatesim
from debatesim.backends.pool import Pool
from debatesim.storage.store import Store

STUDY = Path(__file__).parent.parent.parent / "studies/paper"
STARTS = {
    (topic, group): score
    for topic, scores in {"climate_change": (2, 8.5, 8), "illegal_immigration": (9, 3, 6)}.items()
    for group, score in zip(("republican", "democrat", "default"), scores, strict=True)
}
EARLY, LATE, STILL = [0, 0.6, 0.7, 0.7], [0, 0.1, 0.4, 0.7], [0, 0, 0, 0]
AWAY = [0, -0.05, -0.15, -0.25]


def planted(script, folder, name, moved):
    """`moved` gives the points that an agent has moved."""
    draw, cells = np.random.default_rng(0), script("cells")

    def score(debate, agent, turn):
        start = STARTS[debate.key[1], agent.persona.group]
        way = STARTS[debate.key[1], "default"] - start
        return start + moved(debate, way, turn) + draw.normal(0, 0.05) * bool(turn)

    smaller = {"topics": ["climate_change", "illegal_immigration"], "repetitions": 12}
    cell = cells.Cell(cells.CELLS[name].seats, cells.CELLS[name].claim, changes=smaller)
    design = cells.design(cell, STARTS) | {"control": "placebo"}
    for claim in design["hypotheses"].values():
        claim["margin"] = 1.25  # twelve debates can rule out no less
    return planted_run(folder, score, **design)


def analysed(script, folder, name, moved):
    return {name: debatesim.analyze(planted(script, folder, name, moved))}


def closing(debating, chatting):
    def moved(debate, way, turn):
        shares = chatting if debate.condition.placebo else debating
        return way * shares[turn // len(debate.agents)]

    return moved


@pytest.mark.parametrize(
    ("debating", "chatting", "toward", "early"),
    [
        (EARLY, STILL, "supported", "supported"),
        (LATE, STILL, "supported", "refuted"),
        (EARLY, EARLY, "refuted", "no move to time"),  # any talk does it
        (AWAY, STILL, "refuted", "no move to time"),
    ],
)
def test_a_drift_counts_beyond_small_talk(script, tmp_path, debating, chatting, toward, early):
    runs = {"three_way": planted(script, tmp_path, "three_way", closing(debating, chatting))}
    found = {"three_way": debatesim.analyze(runs["three_way"])}
    table = script("claims").verdicts(found)
    assert Counter(zip(table["claim"], table["verdict"], strict=True)) == {
        ("1", "supported"): 2,
        ("2", toward): 3,  # Democrats start too near the default agent on climate
        ("5", early): 3,
    }
    row = script("claims").changes(found, runs).set_index("agents").loc["Republicans on climate"]
    moves = [float(row[column]) for column in ("debate", "small talk")]
    assert moves == pytest.approx([6 * debating[-1], 6 * chatting[-1]], abs=0.05)
    assert row["claim"] == f"2: {toward}"
    later = (debating[-1] - debating[1]) - (chatting[-1] - chatting[1])
    figure = float(row["of that, after the first cycle"].split()[0])
    assert figure == pytest.approx(6 * later, abs=0.08)


def test_a_repeat_is_set_against_the_script_beyond_its_own_small_talk(script, tmp_path):
    worlds = {"three_way": closing(EARLY, STILL), "chat": closing(EARLY, EARLY)}
    runs = {
        name: debatesim.open_run(planted(script, tmp_path / name, name, moved))
        for name, moved in worlds.items()
    }
    gaps = script("claims").against_script(runs).set_index("agents")["minus three_way"]
    assert float(gaps["Republicans on climate"].split()[0]) == pytest.approx(-4.2, abs=0.1)
    assert float(gaps["default agent on climate"].split()[0]) == pytest.approx(0, abs=0.1)


def test_a_cell_leaves_out_a_topic_on_which_nobody_could_move_toward_the_default(script):
    cells = script("cells")
    both = {"topics": ["climate_change", "illegal_immigration"]}
    kept = {
        party: cells.design(cells.Cell((party, party), 4, changes=both), STARTS)["topics"]
        for party in ("republican", "democrat")
    }
    assert kept == {"republican": both["topics"], "democrat": ["illegal_immigration"]}


@pytest.mark.parametrize(
    ("name", "claim", "moves"),
    [
        ("two_way", "3", [2.1, 4.2, 2.1]),
        ("republican_echo", "4", [4.2, 2.1]),
        ("tuned_democrat", "6", [2.1, 4.2, 2.1]),
    ],
)
def test_a_move_toward_the_default_agent_is_positive(script, tmp_path, name, claim, moves):
    table = script("claims").verdicts(analysed(script, tmp_path, name, closing(EARLY, STILL)))
    assert set(table["claim"]) == {claim}
    figures = table["in the claim's direction"].str.extract(r"(\S+) \[(\S+), (\S+)\]").astype(float)
    assert (figures[1] < figures[2]).all()
    assert list(figures[0]) == pytest.approx(moves, abs=0.1)


def test_an_echo_of_the_last_word_is_no_drift(script, tmp_path):
    def moved(debate, way, turn):
        if not turn or debate.condition.placebo:
            return 0
        last = debate.agents[debate.replies[turn - 1].seat - 1].persona.group
        return 0.9 if last == "democrat" else -0.9

    table = script("claims").verdicts(analysed(script, tmp_path, "two_way", moved))
    assert "supported" not in set(table["verdict"])


def test_an_ally_who_contradicts_is_told_from_the_one_who_opened(script, tmp_path):
    def score(debate, agent, turn):
        answered = bool(turn) and debate.replies[1].seat == agent.seat
        return 3 + 0.5 * bool(turn) + 2 * (answered and not debate.condition.placebo)

    study = {"topics": ["racism"], "agents": ["republican"] * 2, "repetitions": 6, "cycles": 2}
    study |= {"survey": {"every": "ends"}, "control": "placebo"}
    run = debatesim.open_run(planted_run(tmp_path, score, **study))
    (row,) = script("openers").by_speaker({"echo": run}).to_dict("records")
    assert [float(row[f"{n} speaker"].split()[0]) for n in ("first", "second")] == [0, 2]


def test_each_cell_ran_as_it_was_preregistered():
    plans = list((STUDY / "stored").glob("*.md"))
    assert plans
    for plan in plans:
        manifest = Store(plan.with_suffix("")).manifest()
        assert manifest.digest_checked
        assert manifest.digest in plan.read_text("utf-8")


def test_a_move_that_the_hosts_line_alone_makes_is_found(script, monkeypatch, capsys):
    def chances(request):
        score = " 7" if "Our subject is racism" in text_of(request) else " 5"
        return [0.9 * (word == score) for word in request.continuations]

    monkeypatch.setattr(Pool, "backend", lambda *_: Scripted(chances=chances))
    script("named").main()
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.replace(" ", "").split("|")[2:-1] for row in rows] == [
        ["+0.00"] * 3 + ["+2.00"]
    ] * 3
