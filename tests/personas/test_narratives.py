"""Persona generation, with a scripted writer and judge."""

from itertools import product
from pathlib import Path

import pytest
import yaml
from scripted import Scripted, play

import debatesim
from debatesim.backends.pool import Pool
from debatesim.inputs.groups import read_group
from debatesim.inputs.personas import read_personas
from debatesim.personas import writing


def fine(request):
    return f" is number {request.seed}."


@pytest.fixture
def generate(monkeypatch, tiny_folder, tmp_path):
    def generate(write, group="democrat", count=3, name="p.yaml", **options):
        backend = Scripted(write)
        monkeypatch.setattr(Pool, "backend", lambda self, model: backend)
        options = {"model": tiny_folder, "check": False} | options
        debatesim.generate_personas(group, count, tmp_path / name, **options)
        return read_personas(tmp_path / name), backend

    return generate


@pytest.mark.parametrize("name", ["p.yaml", "p.jsonl", "p.csv"])
def test_the_file_loads_and_records_model_prompt_and_seed(generate, tmp_path, tiny_folder, name):
    people, _ = generate(fine, name=name)
    assert len({person.name for person in people}) == 3
    for subject in ("climate change", "gun violence", "racism", "illegal immigration"):
        assert all(subject in person.narrative for person in people)
    text = (tmp_path / name).read_text()
    assert all(part in text for part in (tiny_folder, "seed", "You play a fictional", "Fictional"))
    assert [file.name for file in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("name", ["p.yaml", "p.jsonl", "p.csv"])
def test_stories_are_addressed_to_you_and_take_their_groups_side(generate, name):
    people, backend = generate(fine, count=20, name=name, stories=True)
    assert all(p.second_person and p.narrative.startswith("You are a Democrat") for p in people)
    assert not any(person.crosses for person in people)
    asked = "".join(request.prompt.messages[1].content for request in backend.requests)
    assert not any(view in asked for p in read_group("democrat").positions for view in p.moderate)


def test_cut_off_refused_and_duplicate_sentences_are_made_again(generate, tmp_path):
    def flawed(request):
        endings = [" is cut of", ", as an AI, is none of my business.", " is bad.", fine(request)]
        return endings[request.seed % 4]

    people, _ = generate(flawed, count=20)
    sentences = [s for person in people for s in person.narrative.rstrip(".").split(". ")]
    assert len(set(sentences)) == len(sentences) == 100
    assert not any("cut of" in sentence or "an AI" in sentence for sentence in sentences)
    again = yaml.safe_load((tmp_path / "p.yaml").read_text())["generated"]["made_again"]
    assert set(again) == {"cut off", "refusal", "duplicate"}


def test_a_sentence_on_the_wrong_side_is_made_again(generate, monkeypatch):
    class Literal:
        def agreement(self, pairs):
            return [float("grave" in text) for text, _ in pairs]

    monkeypatch.setattr(writing, "Judge", lambda name: Literal())
    people, _ = generate(
        lambda r: f" is {['grave', 'minor'][r.seed % 2]} {r.seed}.", check=True, count=10
    )
    for person, subject in product(people, read_group("democrat").positions):
        minor = bool(subject.denies) != (subject.subject in person.crosses)
        assert ("minor" in person.view_on(subject.subject)) == minor


def test_both_parties_get_the_same_shares_of_strong_moderate_and_opposite_views(generate, tmp_path):
    dealt = []
    for group in ("republican", "democrat"):
        people, backend = generate(fine, group, count=20, name=f"{group}.csv")
        tasks = [request.prompt.messages[1].content for request in backend.requests]
        own, other = (read_group(g).positions[0] for g in (group, read_group(group).opposite))
        kinds = (own.strong, own.views, own.moderate, other.moderate)
        counts = [sum(v in task for task in tasks for v in views) for views in kinds]
        assert counts == [4, 7, 6, 3]
        dealt.append([person.crosses for person in people])
    assert dealt[0] == dealt[1]
    assert sum(map(len, dealt[0])) == 4 * 3


def test_a_users_group_needs_only_a_description(generate, write):
    group = write("Farmer.yaml", "description: a farmer\ntraits: {jobs: [beekeeper]}")
    people, backend = generate(fine, group)
    assert {person.group for person in people} == {"farmer"}
    assert all("beekeeper" in request.prompt.messages[1].content for request in backend.requests)
    assert all("racism" in person.narrative for person in people)


def test_generation_resumes(generate):
    written = []

    def dying(request):
        if len(written) == 90:
            raise KeyboardInterrupt
        written.append(request)
        return fine(request)

    with pytest.raises(KeyboardInterrupt):
        generate(dying, count=20)
    people, backend = generate(fine, count=20)
    assert len(backend.requests) == 20
    assert people == generate(fine, count=20, name="whole.yaml")[0]


def test_a_model_that_cannot_write_them_is_reported(generate):
    with pytest.raises(debatesim.DebatesimError, match=r"nothing usable.*cut off"):
        generate(lambda request: "")


def test_personas_saved_under_a_groups_name_are_not_taken_for_it(generate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    generate(fine, "republican", name="republican.yaml")
    assert [person.group for person in generate(fine)[0]] == ["democrat"] * 3


def test_an_existing_file_is_not_overwritten(generate, write):
    write("p.yaml", "mine")
    with pytest.raises(debatesim.InputError, match="exists already"):
        generate(fine)


@pytest.mark.parametrize("suffix", ["yaml", "jsonl", "csv"])
def test_frozen_personas_of_format_1_open(suffix):
    (person,) = read_personas(Path(__file__).parent.parent / f"frozen/personas-1.{suffix}")
    assert (person.name, person.group) == ("Jason Nguyen", "democrat")
    assert person.narrative.startswith("My name is Jason Nguyen, and I am a 41-year-old")
    assert person.narrative.count(".") == 5


def test_a_frozen_persona_keeps_the_subjects_on_which_it_crosses():
    (person,) = read_personas(Path(__file__).parent.parent / "frozen/personas-1-crosses.yaml")
    assert person.crosses == ("climate change", "racism", "illegal immigration")


def test_incongruous_personas_take_one_opposite_view_and_can_be_seated(generate, tmp_path):
    people, backend = generate(fine, incongruous="climate_change", stance_first=True)
    tasks = [request.prompt.messages[1].content for request in backend.requests]
    for subject, side in [("climate change", "republican"), ("racism", "democrat")]:
        (views,) = (p.views for p in read_group(side).positions if p.subject == subject)
        about = [task for task in tasks if subject in task]
        assert len(about) == 3
        assert all("a Democrat" in task and any(view in task for view in views) for task in about)
    assert all(person.narrative.split(". ")[-1].startswith("My name") for person in people)
    files, seats = [tmp_path / "p.yaml", "democrat"], ["incongruous_democrat", "democrat"]
    (debate,) = play(Scripted(), personas=files, agents=seats)
    assert debate.agents[0].persona in people
    assert {person.crosses for person in people} == {("climate change",)}
