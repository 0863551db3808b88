"""Designs in Python, factors, briefings, and building on a stored run."""

import dataclasses
import json
import random

import pandas as pd
import pytest
from scripted import BASICS, Scripted, agreeing, assert_same, play, registered, text_of

import debatesim
from debatesim import Experiment, InputError, Item, Persona, Topic
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.keys import ExperimentKeys
from debatesim.support import seeds

TOPIC = """
subject: tea
name: tea
items: [{name: like, question: Like it, scale: [0, 10], pairs: [{high: Good., low: Bad.}]}]
"""
FACTORIAL = """
model: {backend: planted}
topics: [tea.yaml]
personas: people.csv
agents: [Fan, Foe]
repetitions: 12
turns: 2
survey: {every: ends, context: chat}
control: none
factors:
  info: {none: {}, facts: {briefing: facts.md}}
  chair: {silent: {}, active: {moderator: {1: Order!}}}
  model:
    a: {prompts: {opening: Room A.}}
    b: {prompts: {opening: Room B.}}
    c: {prompts: {opening: Room C.}}
"""
TEA = Topic(
    subject="tea",
    items=[
        Item(
            name="like", question="Like it", scale=(0, 10), pairs=[{"high": "Good.", "low": "Bad."}]
        )
    ],
)
PEOPLE = pd.DataFrame(
    [
        (f"{group} {n}", group, f"I am {group} {n}.", None)
        for group in ("Fan", "Foe")
        for n in range(12)
    ],
    columns=["Name", "group", "narrative", "crosses"],
)


def planted(request):
    """Facts add 1, and 2 more with a chair. Room C is 0.5 higher from the start."""
    text, last = text_of(request), request.prompt.messages[-1].content
    context = text.removesuffix("Good.").removesuffix("Bad.")
    facts, chair = "Tea is old." in text, "Order!" in text
    noise = random.Random(seeds.derive(context)).gauss(0, 0.15)
    score = 3 + facts + 2 * (facts and chair) + 0.5 * ("Room C" in text) + noise
    return score / 10 if last.endswith("Good.") else 1 - score / 10


@pytest.fixture(scope="module")
def factorial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("factorial")
    files = {"tea.yaml": TOPIC, "facts.md": "Tea is old.\n", "study.yaml": FACTORIAL}
    for name, text in (files | {"people.csv": PEOPLE.to_csv(index=False)}).items():
        (folder / name).write_text(text)
    registered(agreeing(planted))
    return debatesim.run(folder / "study.yaml", folder / "run", figure=False)


def test_yaml_and_python_give_equal_tables(factorial, tmp_path):
    experiment = Experiment(
        model=registered(agreeing(planted)),
        topics=[TEA],
        personas=PEOPLE,
        agents=["Fan", "Foe"],
        repetitions=12,
        turns=2,
        survey={"every": "ends", "context": "chat"},
        control="none",
        factors={
            "info": {"none": {}, "facts": Experiment(briefing="Tea is old.")},
            "chair": {"silent": None, "active": {"moderator": {1: "Order!"}}},
            "model": {room: {"prompts": {"opening": f"Room {room.upper()}."}} for room in "abc"},
        },
    )
    assert_same(debatesim.run(experiment, tmp_path, figure=False), factorial)
    for name in ("surveys", "turns", "defaults", "summary", "trajectories"):
        levels = getattr(factorial, name)[["info", "chair", "model_level"]]
        assert len(levels.drop_duplicates()) == 12


def test_a_planted_interaction_is_recovered_and_nothing_else(factorial):
    found = debatesim.analyze(factorial)
    effects = found["factors"].query("outcome == 'change'")
    truth = effects["term"].map({"info": 2, "chair": 1, "info x chair": 2}).fillna(0)
    assert len(effects) == 2 * 11
    assert ((effects["low"] < truth) & (truth < effects["high"])).mean() > 0.85
    assert ((effects["verdict"] == "differs") == (truth > 0)).all()
    assert set(effects.query("levels == 'c - a'")["verdict"]) == {"there at turn 0"}
    assert found["contrasts"].empty
    assert set(found["changes"]["chair"]) == {"silent", "active"}
    assert "the interaction info x chair" in found._repr_html_()
    assert "known-groups check" in factorial._repr_html_()


def test_the_typed_experiment_has_every_key_of_a_file():
    assert {field.name for field in dataclasses.fields(Experiment)} == {
        *ExperimentKeys.model_fields
    }
    # Values that are false in Python are stated all the same, in a condition too.
    off = {"turns": 0, "temperature": 0, "respond": False, "default_attitude": False}
    typed = read_experiment(Experiment(**BASICS, judge=False, conditions={"a": Experiment(**off)}))
    assert typed == read_experiment(BASICS | {"judge": False, "conditions": {"a": off}})
    assert (typed.judge, typed.conditions["a"].turns) == (None, 0)
    with pytest.raises(InputError, match=r"Experiment \(survey.evry\).*Did you mean 'every'"):
        Experiment(survey={"evry": "ends"})
    own = [Persona(name=n, group="x", narrative="Hello.") for n in "AB"]
    (debate,) = play(Scripted(), personas=own, agents=["x", "x"], topics=[TEA], turns=0)
    assert {agent.name for agent in debate.agents} == {"A", "B"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"factors": {"a": {"x": {}}}}, r"factors.a.*two or more levels"),
        ({"factors": {k: {"x": {"turns": 1}, "y": {}} for k in "ab"}}, "'a' sets 'turns' too"),
        ({"factors": {"a": {"x": {}, "y": {"topics": "racsim"}}}}, r"factors.a.y.topics.*'racism'"),
        ({"factors": {k: dict.fromkeys("uvwxyz") for k in "abcd"}}, "over 1,000 conditions"),
        ({"briefing": "facts.md"}, r"\(briefing\): facts.md cannot be read"),
        ({"briefing": "Read.", "turns": 0}, "Give 1 turn or more"),
        ({"colors": {"green": "#00ff00"}}, "no seat is a 'green'"),
        ({"language": "de-XX"}, "Choose from: at, ch, de"),
        ({"personas": PEOPLE.drop(columns="narrative")}, r"personas.narrative\): this is required"),
    ],
)
def test_bad_designs(settings, message):
    with pytest.raises(InputError, match=message):
        play(Scripted(), **settings)


def test_a_briefing_reaches_its_seat_after_the_first_survey_and_outlasts_memory(write):
    agents = [{"group": "republican", "briefing": write("b.md", "SECRET")}, "democrat"]
    backend = Scripted()
    (debate,) = play(
        backend, agents=agents, turns=4, memory=1, moderator={2: write("m.txt", "CALM")}
    )
    told = [r for r in backend.requests if "SECRET" in text_of(r)]
    assert {r.prompt.speaker for r in told} == {debate.agents[0].name}
    assert len(told) == 2 + 4 * 8  # its replies, and every survey but the first
    assert any("Moderator: CALM" in text_of(r) for r in backend.requests)


@pytest.fixture
def world(tmp_path):
    backend = Scripted(
        lambda r: f"Reply {seeds.derive(text_of(r), r.seed)}.",
        lambda r: [0.1 + seeds.derive(text_of(r), c) % 50 / 999 for c in r.continuations],
    )
    study = BASICS | {"model": registered(backend), "topics": [TEA], "repetitions": 2, "turns": 4}

    def run(name, fork=None, at=None, **changes):
        backend.requests.clear()
        return debatesim.run(study | changes, tmp_path / name, figure=False, fork=fork, at=at)

    run.backend = backend
    return run


def test_conditions_topics_and_items_are_added_without_debating_again(world):
    world("a", conditions={"one": {}})
    more = TEA.model_copy(
        update={"items": (Item(name="buy", question="Buy?", scale=(1, 3)), *TEA.items)}
    )
    world("a", conditions={"one": {}}, topics=[more])
    assert all("Buy?" in text_of(request) for request in world.backend.requests)
    grown = {"conditions": {"new": {"alone": True}, "one": {}}, "topics": ["racism", more]}
    assert_same(world("a", **grown), world("b", **grown))
    with pytest.raises(InputError, match=r"conditions\.new was removed"):
        world("a", conditions={"one": {}}, topics=["racism", more])


def test_a_fork_takes_over_its_history_at_no_cost(world):
    source = world("source")
    conditions = {"same": {}, "told": {"briefing": "FACTS"}, "apart": {"alone": True}}
    fork = world("fork", source, 2, conditions=conditions, control="none")
    # Two replies and two surveys of three agents, in each of six debates.
    # Apart, the first reply and three of the answers repeat a request that was already made.
    assert len(world.backend.requests) == 6 * (2 + 2 * 3 * 2) - 2 * (1 + 3 * 2)
    for name in conditions:
        for table in ("turns", "surveys"):
            own = getattr(fork, table).query(f"condition == '{name}'").assign(condition="main")
            early, late = (
                [
                    t.query(turns).drop(columns="debate").reset_index(drop=True)
                    for t in (own, getattr(source, table))
                ]
                for turns in ("turn <= 2", "turn > 2")
            )
            pd.testing.assert_frame_equal(*early)
            assert late[0].equals(late[1]) == (name == "same")
    first, second = source.turns["text"][:2]
    told = next(text_of(r) for r in world.backend.requests if "FACTS" in text_of(r))
    assert told.index(first) < told.index(second) < told.index("FACTS")
    assert_same(world("fork", source, 2, conditions=conditions, control="none"), fork)
    assert not world.backend.requests


def test_a_fork_at_the_end_asks_again_by_another_method(world, cli, tmp_path):
    source = world("source")
    again = world("again", source, 4, survey={"method": "numeric"})
    pd.testing.assert_frame_equal(again.turns, source.turns)
    assert_same(again, world("fresh", survey={"method": "numeric"}))


def test_a_fork_onto_another_model_credits_each_reply_to_its_writer(world):
    other = registered(agreeing(lambda _: 0.5), "other")
    fork = world("fork", world("source"), 2, model=other)
    assert fork.turns["model"][:4].tolist() == ["planted"] * 2 + ["other"] * 2
    assert set(fork.surveys["score"]) == {5}


@pytest.mark.parametrize(
    ("at", "changes", "message"),
    [
        (5, {"turns": 6}, "has 4 turns. Lower `at`"),
        (2, {"seed": 1}, "seats other personas"),
        (2, {"repetitions": 3}, "has no repetition 3"),
        (2, {"moderator": {2: "Hm."}}, "Move it to turn 3"),
        (2, {"continues": "mian"}, "Did you mean 'main'"),
        (None, {}, "takes both"),
        (4, {"briefing": "Late."}, "adds no turn"),
    ],
)
def test_a_fork_that_does_not_fit_is_refused(world, tmp_path, at, changes, message):
    with pytest.raises(InputError, match=message):
        world("fork", world("source"), at, **changes)
    assert not (tmp_path / "fork").exists()


def test_a_fork_says_what_it_shares_and_keeps_to_its_source(world, tmp_path):
    conditions = {"plain": {}, "pasta": {"placebo": True}}
    fork = world("fork", world("source"), 3, conditions=conditions, temperature=0.5)
    found = debatesim.analyze(fork)
    # The small talk follows the same three turns of debate.
    assert list(found["changes"]["control"].fillna("")) == ["pasta"] * 3 + [""] * 3
    at_the_fork = fork.trajectories.query("turn == 3")["mean"]
    assert list(found["changes"]["before"]) == pytest.approx(list(at_the_fork))
    assert "holds from turn 4. The turns up to 3 ran under other conditions" in fork.methods()
    assert "a control has the same history." in fork.methods()
    assert "Replies were sampled at temperature 0.5" in fork.methods()
    with pytest.raises(InputError, match="begun from another run"):
        world(
            "fork",
            world("x/source", prompts={"cue": "Go."}),
            3,
            conditions=conditions,
            temperature=0.5,
        )


def test_cells_that_come_out_the_same_are_named(caplog):
    roles = {str(on): {"role": {"reminder": on}} for on in (False, True)}
    play(Scripted(), turns=0, factors={"role": roles, "talk": {"on": {}, "off": {"placebo": True}}})
    assert "'role=False, talk=off' and 'role=True, talk=off' are the same" in caplog.text


def test_watching_prints_each_reply(cli, write, tmp_path):
    study = BASICS | {"model": registered(Scripted(lambda _: "Hi\x1b[2J")), "turns": 2}
    file = write("s.yaml", json.dumps(study))
    assert cli("run", file, "--out", tmp_path / "a", "--watch")[1].count("): Hi\\x1b[2J\n") == 2
    forked = cli(
        "run", file, "--out", tmp_path / "b", "--watch", "--from", tmp_path / "a", "--at", 1
    )
    assert forked[1].count("): Hi") == 1
