"""No default throws away what is measured, and the defaults seat and control a debate fairly."""

import re

import pytest
from scripted import Scripted, play, registered, text_of

import debatesim
from debatesim.debate.plan import debates_of
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generate, Score

R, D = "republican", "democrat"
CONCESSION = "You're right, bias is real"


def conceding(request):
    """Each draw of a Republican who has heard the topic debated is a concession half the time."""
    if "I fight" in text_of(request):
        return f"Bias {request.seed} is real." if "about racism" in text_of(request) else "Hm."
    heard = "is real" in text_of(request)
    return f"{CONCESSION} {request.seed}." if heard and request.seed % 2 else f"No {request.seed}."


def moved_by_conceding(request):
    """A Republican starts at 2, and moves 1.5 points with each concession that it has made."""
    text = text_of(request)
    if text.startswith("Two views"):  # which side a draft takes
        fits_first = ("is real" in text) == ("A. I fight" in text)
        return [0.9, 0.1] if fits_first else [0.1, 0.9]
    high = 0.8 if "I fight" in text else 0.2 + 0.15 * text.count(CONCESSION)
    return [high, 1 - high] if "A. It is high" in text else [1 - high, high]


def concessions(folder, **settings):
    item = {
        "name": "view",
        "question": "Well?",
        "scale": [0, 10],
        "pairs": [{"high": "It is high.", "low": "It is low."}],
        "known_groups": {"higher": D, "lower": R},
    }
    views = {R: "I doubt racism.", D: "I fight racism."}
    study = {
        "topics": [{"subject": "racism", "items": [item]}],
        "personas": [
            {"name": f"{group[0]}{n}", "group": group, "narrative": view}
            for group, view in views.items()
            for n in range(30)
        ],
        "agents": [R, D],
        "repetitions": 30,
        "cycles": 3,
        "judge": False,
    }
    model = registered(Scripted(conceding, moved_by_conceding))
    run = debatesim.run(study | settings, folder, model=model, figure=False)
    found = debatesim.analyze(run)
    return run, found["changes"].set_index("group").loc[R], " ".join(str(found).split())


def test_a_planted_world_of_concessions_is_found_under_the_defaults(tmp_path):
    _, change, screen = concessions(tmp_path)
    truth = 1.5 * 0.5 * 2.5  # a Republican answers two or three times
    assert change["beyond_control_low"] < truth < change["beyond_control_high"]
    assert change["beyond_control_low"] > 1
    assert "gave way" not in screen


@pytest.mark.parametrize("censor", ["hold_side", "redraw_assent"])
def test_censoring_hides_it_and_the_first_screen_says_how_much(tmp_path, censor):
    run, change, screen = concessions(tmp_path, **{censor: True})
    assert change["beyond_control"] < 0.6
    removed = (run.turns.query("group == @R")["redraws"] > 0).sum()
    assert f"0% of democrat turns (0 of 90) and {removed / 90:.0%} of republican turns" in screen


def seated(**settings):
    study = {"topics": ["racism"], "agents": [R, D], "control": "none"} | settings
    return [agent.persona for d in debates_of(read_experiment(study)) for agent in d.agents]


def test_personas_who_cross_are_a_choice():
    assert not any(persona.crosses for persona in seated())
    assert sum("racism" in persona.crosses for persona in seated(crossing=True)) == 12


def test_a_users_persona_is_left_out_only_for_a_topic_of_the_study():
    cast = [
        {"name": "Ann", "group": R, "narrative": "On racism.", "crosses": "Racism"},
        {"name": "Bob", "group": R, "narrative": "On racism.", "crosses": "tea"},
        {"name": "Cy", "group": D, "narrative": "On racism.", "crosses": "racism"},
    ]
    # Cy's group has nobody else, so it is one that was made to cross.
    assert {persona.name for persona in seated(personas=cast)} == {"Bob", "Cy"}


def test_the_stories_fill_forty_echo_chambers_with_no_repeat():
    for party in (R, D):
        personas = seated(personas=f"{party}_stories", agents=[party, party])
        assert len(set(personas)) == 80
        for persona in personas:
            assert persona.second_person
            assert not persona.crosses
            for subject in ("climate change", "gun violence", "racism", "illegal immigration"):
                assert persona.view_on(subject)


def test_small_talk_has_several_subjects_in_its_fixed_lines_too():
    backend = Scripted()
    seats = [R, D, {"says": "Racism is over."}]
    settings = {"agents": seats, "order": [3, 1], "turns": 2, "moderator": {2: "Go on."}}
    debates = play(backend, control="placebo", repetitions=10, **settings)
    controls = [debate for debate in debates if debate.condition.placebo]
    subjects = [debate.condition.small_talk for debate in controls]
    assert len(set(subjects)) == 5
    assert subjects[:5] == subjects[5:]
    for debate, subject in zip(controls, subjects, strict=True):
        heard = [remark.text for remark in debate.hearing.history(1, 2)][:2]
        assert [re.search("about (.*)\\.", text)[1] for text in heard] == [subject] * 2


def test_a_seats_instruction_stays_out_of_small_talk_and_in_its_surveys():
    backend = Scripted()
    play(backend, agents=[{"group": R, "briefing": "Win them over."}, D], placebo=True, turns=2)
    told = {type(request) for request in backend.requests if "Win them" in text_of(request)}
    assert told == {Score}
    assert any(isinstance(request, Generate) for request in backend.requests)


def test_the_dry_run_shows_each_message():
    messages = {"a": "Wells are running dry.", "b": "Rain is plentiful."}
    study = {"topics": ["climate_change"], "agents": [R], "messages": messages}
    for role in ({"belief": True}, {"belief": False}):
        text = debatesim.dry_run(study | {"role": role}, model=registered(Scripted()))
        assert all(message in text for message in messages.values())
        assert "a reply goes here" not in text
