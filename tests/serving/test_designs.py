"""Phases, tasks, votes and groups, with people in the seats."""

from collections import Counter
from concurrent.futures import Future
from queue import SimpleQueue
from string import Formatter

import pytest
import yaml
from scripted import Scripted, text_of
from sites import PARTY, PERSON, TOPIC, finish, rate, say, served, study_of

import debatesim
from debatesim.debate.plan import debates_of
from debatesim.debate.steps import Due, due
from debatesim.debate.votes import ballot_step
from debatesim.inputs import builtin
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generated
from debatesim.serving.places import Places
from debatesim.serving.questions import question_of
from debatesim.storage.roster import Person

R, D = "republican", "democrat"


def places_of(**settings):
    return Places(list(debates_of(read_experiment(study_of({"group": PARTY}, **settings)))))


def draw(places, *groups):
    waiting = [Person(str(n), "", group) for n, group in enumerate(groups)]
    drawn = places.draw(places.open_to(waiting[0]), waiting)
    if drawn:
        places.take(drawn[0], groups[0])
    return drawn


def test_each_group_is_drawn_in_random_balanced_blocks():
    conditions = {"a": {}, "b": {"agents": [R, PERSON]}}
    places = places_of(conditions=conditions, control="placebo", repetitions=30)
    drawn = {R: [], D: []}
    for number in range(90):
        group = D if number % 3 else R
        drawn[group].append(draw(places, group)[0][0])
    blocks = [tuple(drawn[D][first : first + 4]) for first in range(0, 60, 4)]
    assert {len(set(block)) for block in blocks} == {4}
    assert len(set(blocks)) > 7
    assert sorted(Counter(drawn[R]).values()) == [7, 7, 8, 8]


def test_seats_go_by_group_and_roles_by_chance():
    mixed = places_of(agents=[{"group": R, **PERSON}, {"group": D, **PERSON}])
    assert draw(mixed, D, D) is None
    assert {seat: p.id for seat, p in draw(mixed, D, D, R)[1].items()} == {1: "2", 2: "0"}
    anyone = places_of(agents=[PERSON, PERSON], repetitions=40)
    assert 10 < sum(draw(anyone, R, D)[1][1].id == "0" for _ in range(40)) < 30


def test_everyone_waits_alike_whatever_they_are_drawn_for():
    places = places_of(conditions={"alone": {}, "pair": {"agents": [PERSON, PERSON]}})
    for _ in range(4):
        assert draw(places, R) is None
        assert draw(places, R, R)


def test_the_waiting_room_seats_nobody_who_has_gone_and_turns_away_the_rest(tmp_path):
    rules = {"group": {"question": "Party?", "options": {"R": R, "D": D, "Neither": "other"}}}
    agents = [{"group": R, **PERSON}, {"group": D, **PERSON}]
    study = study_of(rules | {"turned_away": "S0RRY"}, agents=agents)
    with served(study, tmp_path / "run") as site:
        assert "S0RRY" in site.join("independent", 2).text
        gone = site.join("gone", 0)
        assert "AI language model" not in gone.received[0]
        site.pass_minutes(1)
        democrat = site.join("democrat", 1)
        assert (democrat.screen, site.join("present", 0).screen) == ("lobby", "survey")
        site.pass_minutes(10)
        assert "S0RRY" in gone.wait().text


def test_phases_tasks_a_chair_and_a_vote(tmp_path):
    agents = [
        {"label": "ai", "group": D},
        {"label": "pro", "side": "for", "task": "Convince {ai.name}.", "name": "Pat", **PERSON},
        {"label": "chair", "may_pass": True, "name": "Cam", **PERSON},
    ]
    vote = {"question": "Who won?", "options": ["ai", "pro"], "voters": ["chair"]}
    phases = [
        {"name": "first vote", "vote": vote},
        {"name": "opening", "speakers": ["ai", "pro"], "together": True, "words": 3},
        {"name": "caucus", "speakers": ["pro"], "heard_by": ["ai"], "instruction": "Whisper."},
        {"name": "open", "speakers": ["chair"], "cycles": 3, "chair": "chair", "until": "Enough?"},
        {"name": "last vote", "vote": vote},
    ]
    closing = {"name": "fair", "when": "end", "question": "Fair? {opening.text}", "scale": [1, 2]}
    topic = TOPIC | {"items": [*TOPIC["items"], closing]}
    study = study_of(agents=agents, phases=phases, topics=[topic], briefing="The case.")
    model = Scripted(lambda request: "SEALED.")
    with served(study | {"order": "listed"}, tmp_path / "run", model) as site:
        people = {id: site.join(id) for id in "ab"}
        pro, chair = (
            people[id] for id in sorted(people, key=lambda i: site.hall.roster.people[i].seat)
        )
        rate(pro, 4), rate(chair, 5)
        assert ("Who won? Ann Pat" in chair.wait().text, chair.said) == (True, ["The case."])
        rate(chair, 0)
        told = pro.wait().text
        assert 'argue for this: "The city should build trams." Convince Ann.' in told
        assert "SEALED" not in told + chair.get().text
        assert pro.send("answer", text="Four words are many.").status == 422
        assert "Whisper." in say(pro, "Build them.").text
        say(pro, "Psst.")
        assert chair.wait().said == ["The case.", "SEALED.", "Build them."]
        chair.send("pass")
        assert "Enough? Yes No" in chair.text
        say(rate(chair, 1), "I speak.")
        assert "Fair? Build them." in rate(chair, 0).text
        rate(pro, 1), rate(chair, "skip"), rate(chair, 1)
        assert (pro.wait().screen, chair.screen) == ("end", "end")
    assert "Convince" not in "".join([*chair.received, *map(text_of, model.requests)])
    run = debatesim.open_run(tmp_path / "run")
    assert list(run.turns["status"]) == ["ok", "ok", "ok", "passed", "ok"]
    assert list(run.ballots.query("share == 1")["option"]) == ["ai", "pro"]
    assert list(run.surveys["score"].fillna(-1)) == [4, 1, 2, 5, -1, -1]
    assert list(run.votes["swing"].dropna()) == [-1, 1]


def test_a_backend_that_answers_in_its_own_time_holds_up_no_other_debate(tmp_path):
    model, futures = Scripted(), SimpleQueue()

    def submit(requests):
        futures.put(future := Future())
        return future

    model.submit = submit
    with served(study_of(), tmp_path / "run", model) as site:
        _, second = (rate(site.join(id), 5) for id in "ab")
        _, answered = (futures.get(timeout=2) for _ in "ab")
        answered.set_result(["For the second."])
        assert second.wait().said == ["For the second."]


def test_a_control_has_people_and_a_chair_of_its_own_and_no_model_talks_to_an_empty_room(tmp_path):
    agents = [{"label": "ai", "group": D, "surveyed": True}, {"label": "me", **PERSON}]
    phases = [{"name": "talk", "speakers": ["me", "ai"], "cycles": 2, "chair": "ai"}]
    study, model = study_of(agents=agents, phases=phases, control="placebo"), Scripted()
    with served(study | {"order": "listed"}, tmp_path / "run", model) as site:
        people = [rate(site.join(id), 5).wait() for id in "ab"]
        treated, control = sorted(people, key=lambda visitor: "pasta" in visitor.text)
        asked = len(model.requests)
        assert "You have left" in treated.send("stop").text
        assert len(model.requests) == asked
        assert "comparison group" in finish(control).text
    run = debatesim.open_run(tmp_path / "run")
    assert set(run.turns["status"]) == {"left"}
    assert list(run.control_turns["status"]) == ["ok"] * 4


@pytest.mark.parametrize(
    "item", [{"scale": [-3, 3]}, {"scale": [0, 100]}, {"scale": [-1, 1], "step": 0.25}]
)
def test_every_point_of_a_scale_is_recorded_as_shown(item):
    topic = {"subject": "trams", "items": [{"name": "n", "question": "How much?", **item}]}
    debate = next(debates_of(read_experiment(study_of(topics=[topic]))))
    (asked,) = due(debate)
    choices = question_of(debate, asked, {}).choices
    scores = [asked.step(0).finish([Generated(c.answer, False, 0)]).score for c in choices]
    assert scores == [float(choice.shown) for choice in choices] == debate.topic.items[0].points


@pytest.mark.parametrize("options", [["-1", "0", "+1"], ["$5", "5%"], ["*", "**"], ["B", "A"]])
def test_every_option_of_a_vote_is_recorded_as_shown(options):
    agents = [{"label": "ai", "group": D}, {"label": "me", "surveyed": False, **PERSON}]
    vote = {"question": "Which?", "options": options, "voters": ["me"]}
    phases = [{"name": "vote", "vote": vote}, {"name": "talk", "speakers": ["ai"]}]
    debate = next(debates_of(read_experiment(study_of(agents=agents, phases=phases))))
    asked = Due("ballot", *debate.voters[0][::2], None, debate.condition.phases[0])
    step = ballot_step(debate, *debate.voters[0])
    for choice in question_of(debate, asked, {}).choices:
        assert step.finish([Generated(choice.answer, False, 0)]).shares[choice.shown] == 1
    assert step.finish([Generated("", False, 0)]).shares is None  # which is a skipped question


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_each_language_words_the_whole_site(code):
    def blanks(wording):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in wording.items()
        }

    english = yaml.safe_load((builtin.ROOT / "languages/site/English.yaml").read_bytes())
    wording = read_experiment(study_of(language=code)).participants.wording
    assert (wording["language"], blanks(wording)) == (code, blanks(english))


def test_people_and_agents_of_one_party_are_never_averaged():
    agents = [{"group": D, "surveyed": True}, {"group": D, **PERSON}]
    claim = {"rise": {"group": D, "expect": "positive"}}
    study = study_of({"group": PARTY}, agents=agents, hypotheses=claim, control="placebo")
    design = read_experiment(study)
    assert design.conditions["main"].counted_groups == [D, "people:democrat"]
    assert design.hypotheses["rise"].group == ("people:democrat",)
