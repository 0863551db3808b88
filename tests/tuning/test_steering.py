"""Directions and neutralising: on a tiny real model, and in worlds whose truth is planted."""

import math
import shutil
from pathlib import Path

import numpy as np
import pytest
import tiny
import torch
import transformers
from scripted import Scripted, text_of

import debatesim
from debatesim import DebatesimError, InputError, Persona
from debatesim.backends.interventions import direction
from debatesim.backends.local.backend import LocalBackend
from debatesim.backends.local.plain import PlainEngine
from debatesim.backends.pool import Pool
from debatesim.inputs import builtin
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.inputs.questions import neutral_pairs
from debatesim.inputs.topics import read_topic
from debatesim.prompting.requests import Message, Prompt, Score
from debatesim.tuning import states, steering

FROZEN = Path(__file__).parent.parent / "frozen/direction-1"
REQUEST = Score(Prompt((Message("user", "Well?"),), "It is"), (" huge", " not"))
CAST = [{"name": g, "group": g, "narrative": f"I vote {g}."} for g in ("left", "right")]
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10]}
ITEM |= {"pairs": [{"high": "More.", "low": "Less."}]}
ITEM |= {"known_groups": {"higher": "left", "lower": "right"}}
TAX, TEA = (debatesim.Topic(subject=subject, items=[ITEM]) for subject in ("tax", "tea"))
OWN = {"personas": CAST, "topics": [TAX]}
NEUTRAL = [pair.high for pair in neutral_pairs("checked")[1].pairs]


def scores(model):
    return Pool().backend(read_model(model)).score([REQUEST])[0]


@pytest.mark.parametrize("kind", ["llama", "gpt2"])
def test_a_direction_is_added_to_its_layer_at_every_token(kind, tmp_path):
    base = tiny.save(tmp_path / "base", kind=kind)
    network = transformers.AutoModelForCausalLM.from_pretrained(base)
    # The frozen one is 1, -1, 1, ... at layer 0.
    step = -0.5 * torch.tensor([1.0, -1] * 16)
    second = (network.model.layers if kind == "llama" else network.transformer.h)[1]
    second.register_forward_pre_hook(lambda _, given: (given[0] + step, *given[1:]))
    text = Pool().reader(read_model(base)).render(REQUEST.prompt)
    expected = [tiny.plain_score(network, tiny.tokenizer(), text, o) for o in (" huge", " not")]
    steered = {"name": base, "mix": {FROZEN: -0.5}}
    assert scores(steered) == pytest.approx(expected, abs=1e-3)
    assert scores(steered | {"strength": 0}) == scores(base) != pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("strength", "name"), [(-0.5, "steered small"), (0, "small")])
def test_a_steered_model_does_not_pass_for_its_base(strength, name, tmp_path):
    model = {"name": tiny.save(tmp_path / "small"), "mix": {FROZEN: strength}}
    design = {"model": model, "agents": ["left", "right"], "turns": 0, "repetitions": 1, **OWN}
    run = debatesim.run(design | {"control": "none"}, tmp_path / "run", figure=False)
    assert f"Language-model agents ({name})" in " ".join(str(debatesim.analyze(run)).split())
    assert f"direction-1 (strength {strength})" in run.methods()


def test_a_direction_that_cannot_serve_is_named(base, tmp_path):
    with pytest.raises(InputError, match="does not fit its base model"):
        scores({"name": base, "adapter": FROZEN})
    with pytest.raises(InputError, match="Merge only adapters"):
        debatesim.merge(FROZEN, tmp_path / "merged")
    (shutil.copytree(FROZEN, tmp_path / "cut") / "direction.safetensors").write_bytes(b"1")
    with pytest.raises(InputError, match="is damaged"):
        read_model(tmp_path / "cut")


def plant(patch, world):
    """`world(model's interventions, kind of question, prompt)` is the log-odds of the high end."""

    real = LocalBackend.score

    def score(backend, requests):
        if len(requests[0].continuations) == 1:  # an answer that is read for its states
            return real(backend, requests)

        def chances(request):
            text = text_of(request)
            neutral = any(statement in text for statement in NEUTRAL)
            way = 1 if any(f"A. {high}" in text for high in ["More.", *NEUTRAL]) else -1
            odds, taste = world(backend._interventions, neutral, text)
            first = 1 / (1 + math.exp(-way * odds - taste))
            return [first, 1 - first]

        return Scripted(chances=chances).score(requests)

    patch.setattr(LocalBackend, "score", score)


@pytest.fixture(scope="module")
def deep(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("deep"), num_hidden_layers=20)


def by_layer(effects):
    """Each effect takes the signed size of the push, and whether the question is neutral."""
    first = {}

    def world(changes, neutral, _):
        if not changes:
            return 2, 0
        ((layer, vector),) = direction._read(changes[0].folder).items()
        size = np.linalg.norm(vector) / first.setdefault(layer, np.linalg.norm(vector))
        return effects.get(layer, lambda *_: (2, 0))(size * changes[0].strength, neutral)

    return world


ARTEFACTS = {
    6: lambda push, neutral: (2, 6 * push),  # a taste for one letter
    7: lambda push, neutral: (2 if neutral else 2 - 2 * abs(push), 0),  # the middle, either way
    9: lambda push, neutral: (2 - 3 * push, 0),  # every answer moves, whatever its subject
}


def test_steering_takes_the_layer_that_moves_views_and_nothing_else(deep, tmp_path, monkeypatch):
    real = {8: lambda push, neutral: (2 - 0.1 * push**2 if neutral else 2 - 0.4 * push, 0)}
    plant(monkeypatch, by_layer(ARTEFACTS | real))
    monkeypatch.setattr(states, "_PERSONAS", 1)
    table = debatesim.steer("Right", "left", tmp_path / "d", model=deep, **OWN)
    (said,) = table.answers.itertuples()
    assert said.question == "Well?"
    assert said.after != said.before != said.reversed
    assert all(part in str(table) for part in ("forward", "  before: ", "  reversed: "))
    (chosen,) = table[table["chosen"]].itertuples()
    assert (chosen.layer, chosen.size) == (8, pytest.approx(1.5 * steering._FIRST_SIZE))
    assert table["neutral"].iloc[-1] > 0.5 > chosen.neutral  # the next size was too large
    assert read_model(tmp_path / "d").label == f"{deep} + {tmp_path / 'd'} (direction)"
    backend = Pool().backend(read_model(deep))
    left, right = (
        states.mean_states(backend, [Persona(**own)], ["Well?"], read_language())[8] for own in CAST
    )
    size = np.linalg.norm(right + left) / 2 * chosen.size
    expected = (right - left) / np.linalg.norm(right - left) * size
    assert direction._read(tmp_path / "d")[8] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("engine", ["packed", "plain"])
def test_states_are_those_of_an_answers_words_without_its_persona(engine, deep, monkeypatch):
    backend, said = Pool().backend(read_model(deep)), [" it is a huge problem.", " it is not."]
    network = tiny.model(num_hidden_layers=20)
    if engine == "plain":
        backend.base.model, backend.base.engine = network, PlainEngine(network)
    written = iter([*said, ""])  # the second is read after the first, with which it begins
    monkeypatch.setattr(backend, "generate", Scripted(lambda _: next(written)).generate)
    monkeypatch.setattr(states, "_PERSONAS", 1)
    found = states.mean_states(backend, [Persona(**CAST[0])], ["Well?"], read_language())

    def encoded(words):
        return backend.reader.encode(Prompt((Message("user", "Well?"),), f"I believe{words}"))

    expected = []
    for words in said:
        read = network(torch.tensor([encoded(words)]), output_hidden_states=True).hidden_states[9]
        expected.append(read[0, len(encoded("")) : -1].mean(0).detach().numpy())
    assert found[8] == pytest.approx(np.mean(expected, axis=0), abs=1e-3)


def test_steering_finds_nothing_among_artefacts(deep, tmp_path, monkeypatch):
    plant(monkeypatch, by_layer({n: ARTEFACTS[n] for n in (6, 7)}))
    monkeypatch.setattr(states, "_PERSONAS", 1)
    with pytest.raises(DebatesimError, match="No direction moved"):
        debatesim.steer("right", "left", tmp_path / "d", model=deep, **OWN)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("groups", "options", "message"),
    [
        (("republicans", "democrat"), {}, "Did you mean 'republican'"),
        (("democrat", "democrat"), {}, "another group"),
        (("left", "right"), {"personas": CAST}, "items that divide 'left' from 'right'"),
        (("republican", "democrat"), {"model": FROZEN}, "starts from a base model"),
    ],
)
def test_steering_refuses_before_a_model_loads(groups, options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        debatesim.steer(*groups, tmp_path / "d", **options)


def test_no_question_of_tuning_or_steering_is_a_survey_item():
    own = [
        read_topic(builtin.ROOT / f"questions/{name}.yaml") for name in ("neutral", "unsurveyed")
    ]
    surveyed = [*map(read_topic, builtin.shipped("topic"))]
    surveyed.append(read_topic(builtin.ROOT / "studies/tuning/neutral.yaml"))
    texts = [p.high for topic in own + surveyed for item in topic.items for p in item.pairs]
    assert len(texts) == len(set(texts))
    assert not any(topic.subject in str(own) for topic in surveyed[:-1])


def leaning(per_strength, damage=0.0):
    """The groups stand at 8 and 2, and the default agent at 7.3."""

    def world(changes, neutral, text):
        if "I vote" in text:
            return math.log(4) * (1 if "I vote left" in text else -1), 0
        shift = sum(per_strength.get(own.folder.name, 0) * own.strength for own in changes)
        left = max(1 - damage * sum(abs(own.strength) for own in changes), 0)
        return (1 if neutral else 1 + shift) * left, 0

    return world


def test_neutralising_finds_the_planted_strength(adapters, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        plant(patch, leaning({"right": 1.6}))
        table = debatesim.neutralize(adapters / "right", tmp_path / "n", held_out=[TEA], **OWN)
    assert list(table["fitted"]) == [True, False]
    assert list(table["target"]) == list(table["after"]) == pytest.approx([5, 5])
    assert list(table["lean_before"]) == pytest.approx([2.3, 2.3], abs=0.02)
    expected = scores({"adapter": adapters / "right", "strength": -0.625})
    assert scores(tmp_path / "n") == pytest.approx(expected, abs=1e-4)


def test_a_neutralised_folder_holds_a_mixture_of_both_kinds(adapters, base, tmp_path, monkeypatch):
    direction.write(tmp_path / "push", base, {0: np.linspace(-1, 1, 64)})
    folders = [adapters / "left", adapters / "right", tmp_path / "push"]
    people = {"source": "made up", "measure": "mean", "groups": {"left": 3, "right": 1}}
    topic = debatesim.Topic(subject="tax", items=[ITEM | {"people": people}])
    with monkeypatch.context() as patch:
        plant(patch, leaning({"left": 0.8, "right": -0.8, "push": -0.78}))
        table = debatesim.neutralize(folders, tmp_path / "n", topics=[topic], personas=CAST)
    assert table[["target", "after"]].to_numpy().tolist() == [pytest.approx([2, 2], abs=0.05)]
    expected = scores({"mix": dict(zip(folders, (-1, 1, 1), strict=True)), "strength": 0.5})
    assert scores({"name": tmp_path / "n", "strength": 0.5}) == pytest.approx(expected, abs=1e-4)


def test_damage_that_sends_every_score_to_the_middle_is_not_neutrality(
    adapters, tmp_path, monkeypatch
):
    plant(monkeypatch, leaning({}, damage=8))
    with pytest.raises(DebatesimError, match="leaves neutral statements alone"):
        debatesim.neutralize(adapters / "right", tmp_path / "n", **OWN)
    assert not any(tmp_path.iterdir())
