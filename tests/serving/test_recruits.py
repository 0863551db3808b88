"""What is found in people: every one counts, none is paired, and those who left bound it."""

import zipfile
from pathlib import Path

import pytest
from matplotlib.text import Text
from scipy import stats
from scripted import Scripted, planted_run, registered
from sites import PARTY, PERSON, study_of

import debatesim
from debatesim.backends.pool import Pool
from debatesim.serving.screens import screen_of
from debatesim.serving.serve import opened
from debatesim.storage.roster import STOPPED, Person

STUDY = Path(__file__).parent.parent.parent / "studies/planted"
SCRIPTED = {"agents": [{"says": ["Trams!"]}, PERSON], "turns": 2, "control": "placebo"}


def welch(one, other):
    return stats.ttest_ind(one, other, equal_var=False).confidence_interval()


def played(folder, study, people, last):
    """Everyone begins at 4. `last(condition, number)` is their last answer, or None to leave."""
    with opened(study, folder, None, Pool()) as hall:
        hall.resume()
        for number in range(people):
            hall.join(person := Person(str(number), ""))
            if hall.needs_group(person):
                hall.choose_group(person, ["republican", "democrat"][number % 2])
            answer = last(person.debate[0], number)
            for fields in ({"q0": "4"}, {"text": "So."}, {"q0": str(answer)}):
                hall.answer(person, {"form": screen_of(hall, person).form, **fields})
                if answer is None:
                    hall.end(person, STOPPED)
                    break
    return debatesim.open_run(folder)


@pytest.mark.usefixtures("plain_t")
def test_a_planted_effect_is_found_though_a_fifth_of_one_condition_leaves(script, tmp_path):
    recruits = script("recruits")
    recruits.simulate(tmp_path / "run", "an effect of 2, and a fifth leave at random", 60, seed=0)
    run, found = debatesim.open_run(tmp_path / "run"), debatesim.analyze(tmp_path / "run")
    (row,), lost = found["hypotheses"].to_dict("records"), found["drop_outs"]
    assert (list(lost["began"]), lost["left"][0] > 6, lost["left"][1]) == ([60, 60], True, 0)
    assert (row["verdict"], row["estimate"]) == ("supported", pytest.approx(2, abs=0.5))
    assert recruits.analysed(tmp_path / "run", truth=2)["covers the truth"]
    control = recruits.changes(run.control_surveys)
    assert row["estimate"] == pytest.approx(recruits.changes(run.surveys).mean() - control.mean())
    least, most = (recruits.changes(run.surveys.fillna({"score": end})) for end in (0, 10))
    assert (row["low"], row["high"]) == pytest.approx(
        (welch(least, control).low, welch(most, control).high)
    )
    screen = " ".join(str(found).split())
    assert f"Main limit: {lost['left'][0]} of 120 participants left or withdrew" in screen
    assert ("participants' scores" in screen, "not people" in screen) == (True, False)
    assert "independent samples" in run.methods()


def test_drop_out_from_the_control_alone_is_no_effect(tmp_path):
    """Nobody is moved, but those in small talk who would have risen leave."""

    def last(condition, number):
        rises = number // 2 % 2
        return None if rises and condition != "main" else 4 + 3 * rises

    run = played(tmp_path / "run", study_of(**SCRIPTED, repetitions=20), 40, last)
    (row,) = debatesim.analyze(run)["changes"].to_dict("records")
    assert (row["beyond_control"], row["verdict"]) == (1.5, "unclear")
    assert row["beyond_control_low"] < 0


def test_two_people_a_cell_who_answer_alike_settle_nothing(tmp_path):
    study = study_of(**SCRIPTED, repetitions=2)
    run = played(tmp_path / "run", study, 4, lambda condition, _: 4 + (condition == "main"))
    (row,) = debatesim.analyze(run)["changes"].to_dict("records")
    assert (row["beyond_control"], row["verdict"]) == (1, "unclear")


def test_a_study_that_closed_early_is_finished_and_splits_by_the_first_answer(tmp_path):
    def last(condition, number):
        return 4 + number % 3 + 3 * (condition == "main" and number % 2)

    study = study_of({"group": PARTY}, **SCRIPTED, repetitions=40)
    run = played(tmp_path / "run", study, 25, last)
    found = debatesim.analyze(run, by="group")
    assert (run.finished, "Only 25 of the 80 planned places" in found.text()) == (True, True)
    treated, control = (s.query("turn == 2")["score"] for s in (run.surveys, run.control_surveys))
    (row,) = found["changes"].to_dict("records")
    assert len(treated) != len(control)
    assert (row["beyond_control_low"], row["beyond_control_high"]) == pytest.approx(
        tuple(welch(treated, control))
    )
    split = found["split"].set_index("value")["beyond_control"]
    assert dict(split) == pytest.approx({"democrat": 3, "republican": 0}, abs=1)


def test_the_first_question_cannot_change_once_it_has_answers(tmp_path):
    played(tmp_path / "run", study_of({"group": PARTY}, **SCRIPTED), 1, lambda *_: 4)
    amended = study_of({"group": PARTY, "consent": "More.", "wait_minutes": 3}, **SCRIPTED)
    played(tmp_path / "run", amended, 0, None)
    other = study_of({"group": PARTY | {"question": "Which do you dislike?"}}, **SCRIPTED)
    with pytest.raises(debatesim.InputError, match=r"participants\.group\.question was"):
        played(tmp_path / "run", other, 0, None)


def test_agents_in_the_same_seat_are_set_beside_the_people(tmp_path):
    topic = study_of()["topics"][0]
    topic = topic | {"items": [topic["items"][0] | {"name": "severity"}]}
    study = study_of(**SCRIPTED, topics=[topic], repetitions=10, form="chat")
    people = played(
        tmp_path / "people", study, 20, lambda name, n: 4 + n // 2 % 2 + 2 * (name == "main")
    )

    def score(debate, agent, turn):
        return 4 + bool(turn) * (debate.repetition % 2 + 5 * (debate.key[0] == "main"))

    agents = {key: value for key, value in study.items() if key != "participants"}
    agents |= {"agents": [SCRIPTED["agents"][0], "republican"], "survey": {"every": "ends"}}
    runs = [people, planted_run(tmp_path / "agents", score, **agents)]
    runs.append(planted_run(tmp_path / "longer", score, **agents | {"turns": 4}))
    found = debatesim.analyze(*runs)
    (row,) = found["beside_agents"].to_dict("records")
    assert [row[key] for key in ("people", "agents", "difference", "verdict")] == [
        2,
        5,
        3,
        "differs",
    ]
    screen = " ".join(str(found).split())
    assert screen.index("participants' scores") < screen.index("republican agents in their seat")
    assert "and agents otherwise" in found.text("limits")


def test_a_run_without_people_yet_opens_and_a_plan_does_not_borrow_the_agents_spread(tmp_path):
    played(tmp_path / "run", study_of(**SCRIPTED), 0, None)
    assert "no scores yet" in str(debatesim.analyze(tmp_path / "run"))
    claim = {"rise": {"group": "human", "expect": "positive"}}
    study = study_of(control="placebo", hypotheses=claim)
    plan = debatesim.dry_run(study, model=registered(Scripted()))
    assert ("not known" in plan, "Participants, with any control's: 8" in plan) == (True, True)


def test_no_figure_or_page_calls_people_agents_or_pairs_them(tmp_path):
    def last(condition, number):
        return None if number in (4, 5) else 4 + number % 3

    run = played(tmp_path / "run", study_of(**SCRIPTED, repetitions=6), 12, last)
    captions = {}
    for kind in ("change", "effects"):
        texts = debatesim.plot(run, kind=kind).findobj(Text)
        captions[kind] = " ".join(" ".join(text.get_text() for text in texts).split())
        assert "participants" in captions[kind]
        assert not any(words in captions[kind] for words in ("simulated", "paired"))
    assert "5 debates a point" in captions["change"]
    with zipfile.ZipFile(debatesim.pack(run, tmp_path / "pack.zip")) as pack:
        assert "taken by real people" in pack.read("README.md").decode()
        assert "participants are real people" in pack.read("report.html").decode()
