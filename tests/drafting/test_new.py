"""From one question to a study that runs."""

from pathlib import Path

import pytest
import yaml
from drafts import SIDES, drafter, is_low, pair_on
from scripted import Scripted, registered, text_of

import debatesim
from debatesim import DebatesimError, InputError
from debatesim.debate.plan import debates_of
from debatesim.design.topics import Pair
from debatesim.drafting.statements import Drafter
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.languages import read_language
from debatesim.inputs.topics import read_topic

QUESTION = "Should cities abolish zoning?"


@pytest.fixture
def new(tmp_path):
    def new(backend=None, question=QUESTION, **options):
        model = registered(backend or drafter())
        return debatesim.new(question, tmp_path / "made", model=model, **options)

    return new


def notes(study):
    return " ".join(study.with_name("read_first.txt").read_text().split())


def pairs(study):
    return read_topic(study.with_name("topic.yaml")).items[0].pairs


def test_the_tutorials_study_repeats_no_debate_of_its_pilot(new, cli, tmp_path):
    study = new(seed=1)
    pilot = debatesim.run(study, tmp_path / "pilot", figure=False)
    dry_run = ("run", study, "--dry-run", "--pilot", pilot.folder)
    study.write_text(study.read_text().replace("repetitions: 4", "repetitions: 6"))
    assert "would repeat the pilot's debates. State its 'hypotheses'" in cli(*dry_run)[1]
    study.write_text(study.read_text() + "hypotheses: {H1: {group: torn, expect: positive}}")
    status, out, _ = cli(*dry_run)
    assert (status, "would repeat" in out) == (0, False)
    assert cli("preregister", study, "--pilot", pilot.folder, "--out", tmp_path / "plan.md")[0] == 0
    main = debatesim.run(study, tmp_path / "main", figure=False)
    assert set(main.turns["text"]).isdisjoint(pilot.turns["text"])


def test_a_draft_runs_as_it_stands(new, tmp_path):
    study = new()
    assert "for 9.0, against 1.0, torn 5.0" in notes(study)
    assert "PROBLEM" not in notes(study)
    text = debatesim.dry_run(study)
    assert "You are in a debate about zoning." in text
    assert "Check before" not in text
    run = debatesim.run(study, tmp_path / "run", figure=False)
    first = run.surveys.query("turn == 0").groupby("group")["score"].mean()
    assert first.to_dict() == pytest.approx({"for": 9, "against": 1, "torn": 5})
    assert list(run.known_groups["verdict"]) == ["passed"]
    assert '"for" agents on zoning' in str(debatesim.analyze(run)).lower()


@pytest.mark.parametrize(("firmness", "lean"), [(0.9, 0.4), (0.9, 0.1), (0.98, 0.9)])
def test_the_notes_name_a_group_that_starts_badly(new, firmness, lean):
    said = notes(new(drafter(firmness, lean)))
    assert ('"torn" starts on one side' in said) == (lean != 0.4)
    assert ('"for" starts at an end' in said) == (firmness == 0.98)


def test_the_sides_mirror_each_other_in_every_debate(new):
    study, openings = new(), set()
    for debate in debates_of(read_experiment(study)):
        one, other, _ = (agent.persona.narrative.partition(", and")[2] for agent in debate.agents)
        assert one != other
        assert one.replace("helps", "harms") == other.replace("helps", "harms").replace(" not", "")
        assert not any(pair.high in one for pair in pairs(study)[:-1])
        openings.add(one.partition("On zoning, ")[2].partition(":")[0])
    assert len(openings) == 3  # strong, firm and mild


def test_a_reason_that_does_not_support_its_side_is_given_to_no_persona(new):
    study = new(drafter(senseless=("helps money", "harms what matters")))
    narratives = study.with_name("personas.yaml").read_text()
    assert "Ending it helps freedom" in " ".join(narratives.split())
    assert "money" not in narratives
    assert "matters" not in narratives
    assert read_experiment(study).conditions["main"].cycles == 2


def test_a_reversed_pair_is_turned_and_one_that_is_not_opposed_is_left_out(new):
    def pair(angle):
        first, second = pair_on(angle).splitlines()
        faulty = {
            "good and harm": f"{second}\n{first}",
            "fairness": f"{first}\n{first} a lot".replace(". a", " a"),
            "ordinary people": f"{first}\nSecond says: I like cake.",
        }
        return faulty.get(angle, pair_on(angle))

    study = new(drafter(pair=pair))
    assert [(is_low(p.high), is_low(p.low)) for p in pairs(study)] == [(False, True)] * 4
    assert [pair.low for pair in pairs(study)[:2]] == [
        "Ending it harms good and harm.",
        "Ending it harms lasting effects.",
    ]
    assert "failed this check, and were not used: 2." in notes(study)


@pytest.mark.parametrize(
    ("question", "yes"),
    [(QUESTION, "should abolish"), ("Should cities not abolish zoning?", "should not abolish")],
)
@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)])
def test_yes_is_what_the_question_says_whatever_the_model_calls_it(new, question, yes, order):
    sides = "\n".join(SIDES.splitlines()[line] for line in order)
    found = pairs(new(drafter(sides=sides), question))
    assert yes in found[-1].high
    assert {is_low(pair.high) for pair in found} == {"not" in yes}


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1)])
def test_a_yes_in_other_words_is_checked_against_the_question(new, order):
    sides = "\n".join(SIDES.splitlines()[line] for line in order)
    study = new(drafter(sides=sides), "Is it time to end zoning?")
    assert ("PROBLEM: nothing confirmed" in notes(study)) == is_low(pairs(study)[-1].high)


def test_a_comparison_is_not_keyed_by_its_words():
    sides = Pair(high="Nuclear power is better than coal.", low="Coal is better than nuclear.")
    undecided = Scripted(lambda _: " A")
    asked = Drafter("Is nuclear better than coal?", read_language(), undecided, 0)
    assert asked._keyed("energy", sides) is None


@pytest.mark.parametrize("turned", [False, True])
def test_a_comparison_in_the_questions_own_order_is_its_yes(turned):
    yes, no = "Tea is better than coffee.", "Coffee is better than tea."
    asked = Drafter("Is tea better than coffee?", read_language(), Scripted(lambda _: " A"), 0)
    sides = Pair(high=no, low=yes) if turned else Pair(high=yes, low=no)
    assert asked._keyed("drinks", sides) == Pair(high=yes, low=no)


def test_abbreviations_and_quotes_stay_whole(new):
    sides = SIDES.replace("zoning.", 'the "St. Louis rule" by Jan. 2030.')
    study = new(drafter(sides=sides.replace(": zoning", ": zoning in the U.S.")))
    assert pairs(study)[-1].high == 'Cities should abolish the "St. Louis rule" by Jan. 2030.'
    assert "Subject: zoning in the U.S. " in notes(study)


def test_the_working_folder_stays_the_same_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".DS_Store").touch()
    assert "Subject" in notes(debatesim.new(QUESTION, ".", model=registered(drafter())))


def test_a_side_at_an_end_of_the_scale_is_named(new):
    assert notes(new(drafter(0.99))).count("starts at an end") == 2


@pytest.mark.parametrize("firmness", [0.6, 0.1])
def test_sides_that_do_not_start_apart_are_named(new, firmness):
    assert "PROBLEM: in no draft did the sides start 3" in notes(new(drafter(firmness)))


@pytest.mark.parametrize(
    ("question", "answers", "message"),
    [
        (" ? ", {}, "is empty"),
        ("Shouldn't cities act?", {}, "either side"),
        ("x" * 301, {}, "Shorten it"),
        ("Is it fair? Is it wise?", {}, "more than one"),
        (QUESTION, {"kind": "fact"}, "asks for a fact"),
        (QUESTION, {"kind": "open"}, "yes or no"),
        (QUESTION, {"language": "Polish"}, "Give `language`"),
        (QUESTION, {"sides": "I cannot."}, "wrote no statements"),
        (QUESTION, {"pair": lambda _: "1: Cake.\n2: Tea."}, "wrote no statements"),
    ],
)
def test_what_cannot_be_drafted_leaves_no_files(new, tmp_path, question, answers, message):
    with pytest.raises(DebatesimError, match=message):
        new(drafter(**answers), question)
    assert not list(tmp_path.iterdir())


def test_a_folder_in_use_is_refused_before_the_model_is_asked(new):
    study, backend = new(), drafter()
    with pytest.raises(InputError, match="made is in use"):
        new(backend)
    assert not backend.requests
    assert QUESTION in study.read_text()


def test_the_questions_language_is_the_studys(new):
    study = new(drafter(language="German"))
    (condition,) = read_experiment(study).conditions.values()
    assert condition.language == "German"
    assert all(p.narrative.startswith("Ich heiße") for p in condition.personas["torn"])


def test_parties_take_the_sides_that_they_are_given(new):
    with pytest.raises(InputError, match="two names"):
        new(parties=["Green", "green"])
    study = new(parties=["Republican", "Democrat"])
    assert "Republican 9.0, Democrat 1.0" in notes(study)
    assert "My party: Republican." in debatesim.dry_run(study)


def test_a_question_stays_text(new):
    question = "Should {cities}: abolish #zoning\nseed: 7\x07?"
    assert "seed" not in yaml.safe_load(new(question=question).read_text())


def test_a_server_without_probabilities_drafts_a_study(new):
    class Writer:
        def generate(self, requests):
            return [self.answer(request) for request in requests]

        def answer(self, request):
            if "only the letter" not in text_of(request):
                return drafter().write(request)
            first, second = drafter().chances(request)
            return "A" if first >= second else "B"

    assert "for 10.0, against 0.0" in notes(new(Writer()))
