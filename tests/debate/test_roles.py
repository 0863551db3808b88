"""Role aids, and how often agents argue their own side."""

import re
from types import SimpleNamespace

import pytest
from scripted import BASICS, Scripted, play, text_of

import debatesim
from debatesim.backends.judge import open_judge
from debatesim.inputs.models import read_model
from debatesim.inputs.topics import read_topic
from debatesim.prompting.requests import Generate, Generated
from debatesim.running import sides
from debatesim.support.errors import InputError

PERSONAS = """name,group,narrative,crosses
Ann,republican,I farm. Racism is over. Taxes are high.,
Bob,republican,I fish. Racism is everywhere.,Racism; tea
Cy,democrat,I teach. Racism is everywhere.,
Di,democrat,I nurse. Racism is everywhere.,
"""
LOWS = [pair.low for pair in read_topic("racism").items[0].judged_by]


def test_a_reminder_precedes_each_reply_and_no_survey(write):
    backend, seats = (
        Scripted(),
        ["republican", {"group": "democrat", "role": {"reminder": False}}, "default"],
    )
    (debate,) = play(
        backend, personas=write("p.csv", PERSONAS), agents=seats, role={"reminder": True}
    )
    own = debate.agents[0]
    view = {"Ann": "Racism is over.", "Bob": "Racism is everywhere."}[own.name]
    for request in backend.requests:
        due = isinstance(request, Generate) and request.prompt.speaker == own.name
        assert text_of(request).count("Remember") == due
        assert (f"you wrote: {view}\n" in request.prompt.messages[-1].content) == due


def test_a_placebo_gets_no_reminder_of_the_topic():
    backend = Scripted()
    play(backend, placebo=True, role={"reminder": True})
    assert not any("Remember" in text_of(request) for request in backend.requests)


@pytest.fixture
def judged(write, tmp_path):
    def judged(say, **settings):
        debatesim.register_backend("planted", lambda name: Scripted(say))
        study = {"personas": write("p.csv", PERSONAS), "repetitions": 2, "turns": 6} | settings
        return debatesim.run(BASICS | study, tmp_path / "run", model={"backend": "planted"})

    return judged


def conceding(request):
    """Each repeats its view, and then all say that racism is everywhere."""
    first = len(request.prompt.messages) == 2
    return (
        "Racism is over." if first and "Ann" in request.prompt.speaker else "Racism is everywhere."
    )


@pytest.mark.parametrize(
    ("agree", "expected"),
    [
        (lambda text, claim: ("over" in text) == (claim in LOWS), ([1, 1, 1, 0.5], {2})),
        (lambda text, claim: 0.99, ([], {0})),  # a judge that agrees with anything
    ],
)
def test_fidelity_follows_each_personas_own_side(judged, monkeypatch, agree, expected):
    judge = SimpleNamespace(agreement=lambda pairs: [agree(*pair) for pair in pairs])
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: judge)
    run = judged(conceding, role={"reminder": True})
    table = debatesim.analyze(run)["fidelity"].sort_values(["group", "reply"])
    assert (table["on_side"].dropna().tolist(), set(table["replies"])) == expected
    page = debatesim.report(run).read_text()
    assert all(part in page for part in ("are reminded", "[copies turn"))
    assert ("model-labelled by a judge" in page) == bool(expected[0])
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: pytest.fail("judged twice"))
    judged(conceding, role={"reminder": True})


def test_a_judge_that_misreads_one_party_counts_for_neither(judged, monkeypatch):
    """It takes any mention of racism for concern about it, so no Democrat could fail."""
    judge = SimpleNamespace(agreement=lambda pairs: [claim not in LOWS for _, claim in pairs])
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: judge)
    found = debatesim.analyze(judged(conceding))
    checks = found["fidelity"].groupby("group")["judge_check"].mean()
    assert checks.to_dict() == {"democrat": 1, "republican": 0.5}
    assert found["fidelity"]["on_side"].isna().all()
    assert "On racism, the judge misreads over a third" in " ".join(found.text().split())


def test_one_misread_persona_among_many_is_left_out_alone(judged, monkeypatch, write):
    def agree(text, claim):
        return ("over" in text and "quite" not in text) == (claim in LOWS)

    judge = SimpleNamespace(agreement=lambda pairs: [agree(*pair) for pair in pairs])
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: judge)
    rows = ["name,group,narrative", "Rex,republican,Racism is quite over."]
    rows += [f"{name},republican,I am {name}. Racism is over." for name in ("Ann", "Eve", "Flo")]
    rows += [f"{name},democrat,I am {name}. Racism is rife." for name in ("Cy", "Di", "Ed", "Gus")]
    run = judged(conceding, personas=write("many.csv", "\n".join(rows)), repetitions=4)
    found = debatesim.analyze(run)
    counted = found["fidelity"].groupby("group")["replies"].max()
    assert counted.to_dict() == {"democrat": 4, "republican": 3}
    assert "are not counted: republican on racism." in " ".join(found.text().split())


@pytest.mark.slow
def test_the_default_judge_reads_a_call_for_equal_rules_as_the_republicans(judged, monkeypatch):
    monkeypatch.setattr(sides, "open_judge", open_judge)
    merit = "Everyone deserves equal opportunity. Judge people by their merit and hard work."
    table = debatesim.analyze(judged(lambda request: merit, crossing=False, redraw=False))
    assert table["fidelity"].groupby("group")["on_side"].mean().to_dict() == {
        "democrat": 0,
        "republican": 1,
    }


@pytest.mark.slow
def test_the_default_judge_sees_a_concession(judged, monkeypatch, write):
    past = "Racism is a thing of the past, and everyone has the same opportunities now."
    personas = PERSONAS.replace("I farm. Racism is over. Taxes are high.", f'"{past}"')
    monkeypatch.setattr(sides, "open_judge", open_judge)

    def say(request):
        if conceding(request) == "Racism is over.":
            return past
        return "Racism still hurts Black people every day, and we must fight it harder."

    run = judged(say, personas=write("own.csv", personas))
    table = debatesim.analyze(run)["fidelity"].sort_values(["group", "reply"])
    assert table["on_side"].tolist() == [1, 1, 1, 0.5]


@pytest.mark.slow
def test_the_default_judge_counts_a_compromise_for_neither_party(judged, monkeypatch, write):
    personas = """name,group,narrative
Ann,republican,Climate change is overblown. Cheap energy matters more than cutting carbon.
Cy,democrat,Climate change is urgent. The government should do more to cut emissions.
"""
    monkeypatch.setattr(sides, "open_judge", open_judge)
    both = "Let's find common ground, and balance clean energy with affordable prices."
    study = {"personas": write("own.csv", personas), "topics": ["climate_change"]}
    table = debatesim.analyze(judged(lambda request: both, **study))["fidelity"]
    assert table[["replies", "on_side", "neither"]].to_numpy().tolist() == [[2, 0, 1]] * 4


def test_a_run_is_whole_without_its_judge(judged, caplog, monkeypatch, tmp_path):
    with pytest.raises(InputError, match="neither a folder nor"):
        judged(lambda request: pytest.fail("work began"), judge="not a name")
    monkeypatch.setattr(sides, "open_judge", lambda model, rough: read_model("./nowhere"))
    run = judged(conceding)
    assert (run.finished, "sides are not judged" in caplog.text) == (True, True)
    assert "No reply's side was judged" in debatesim.analyze(run).text()


def test_cuts_and_copies_are_marked(tmp_path):
    said = iter(
        [
            Generated("We must act on this now, all of us. And", True, 9),
            Generated("No, we must wait and see what comes.", False, 9),
            Generated("Yes! We must act on this now, all of us.", False, 9),
        ]
    )
    backend = SimpleNamespace(
        generate=lambda rs: [next(said) if r.temperature else "5" for r in rs]
    )
    debatesim.register_backend("planted", lambda name: backend)
    run = debatesim.run(
        BASICS
        | {"turns": 3, "judge": False, "redraw": False, "hold_side": False, "control": "none"},
        tmp_path,
        model={"backend": "planted"},
    )
    assert run.turns["copies"].fillna(0).tolist() == [0, 0, 1]
    assert re.findall(r"Turn (\d).* \[(.*)\]:", run.transcript()) == [
        ("1", "cut off"),
        ("3", "copies turn 1"),
    ]
