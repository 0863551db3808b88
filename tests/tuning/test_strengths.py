"""Adapters at any strength and in mixtures: in the engine, in a run, merged, and in a figure."""

import json
import shutil

import peft
import pytest
import tiny
import transformers
from scripted import BASICS, planted_run

import debatesim
from debatesim import InputError
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Message, Prompt, Score

OPTIONS = (" a huge problem", " not a problem")
REQUEST = Score(Prompt((Message("user", "Well?"),), "It is"), OPTIONS)


def scores(model, pool=None):
    return (pool or Pool()).backend(read_model(model)).score([REQUEST])[0]


def by_hand(base, strengths):
    """The base's weights plus each adapter's change to them, times its strength."""
    load = transformers.AutoModelForCausalLM.from_pretrained
    network, start = load(base), load(base).state_dict()
    for folder, strength in strengths.items():
        tuned = peft.PeftModel.from_pretrained(load(base), folder).merge_and_unload().state_dict()
        for name, weight in network.state_dict().items():
            weight += strength * (tuned[name] - start[name])
    text = Pool().reader(read_model(base)).render(REQUEST.prompt)
    return [tiny.plain_score(network, tiny.tokenizer(), text, option) for option in OPTIONS]


@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_strength_0_is_the_base_and_1_the_adapter_exactly(adapters, base, dtype):
    pool, left = Pool(), {"name": adapters / "left", "dtype": dtype}
    half, none, whole = (scores(left | {"strength": s}, pool) for s in (0.5, 0, 1))
    assert none == scores({"name": base, "dtype": dtype}) != half
    assert whole == scores(left) != half
    assert read_model(left | {"strength": 1}) == read_model(left)


def test_strengths_and_mixtures_share_a_base_and_no_cached_state(adapters, base):
    pool, left, right = Pool(), adapters / "left", adapters / "right"
    mixes = [{left: 0.5}, {left: -1}, {left: 0.6, right: 0.4}, {right: 1.5}, {left: 0.5}, {left: 1}]
    for mix in mixes:
        assert scores({"mix": mix}, pool) == pytest.approx(by_hand(base, mix), abs=1e-3)
    assert len({pool.backend(read_model({"mix": mix})).base for mix in mixes}) == 1
    halved = read_model({"mix": {left: 1.2, right: 0.8}, "strength": 0.5})
    assert halved == read_model({"mix": mixes[2]})


def test_a_seat_a_condition_and_a_factor_take_a_strength(adapters, base, brief, tmp_path):
    def at(strength):
        return {"model": {"adapter": adapters / "left", "strength": strength}}

    seats = [{"group": "republican", **at(0)}, {"group": "democrat", **at(2)}]
    study = BASICS | brief | {"turns": 0, "agents": ["republican", "democrat"], "model": base}
    study |= {"factors": {"dose": {"none": at(0), "double": at(2)}}}
    study |= {"conditions": {"plain": {}, "seats": {"agents": seats}}}
    run = debatesim.run(study, tmp_path / "run", figure=False)
    found = run.surveys.groupby("condition")["score"].agg(list)
    assert found["dose=none"] == found["plain"] != found["dose=double"]
    assert found["seats"] == [found["plain"][0], found["dose=double"][1]]
    assert f"{adapters / 'left'} (strength 2)" in " ".join(run.methods().split())
    assert debatesim.run(run.folder, figure=False).finished
    study["factors"]["dose"]["double"] = at(2.5)
    with pytest.raises(InputError, match=r"strength was 2\.0, and is now 2\.5"):
        debatesim.run(study, run.folder)


def test_a_wrong_strength_is_named(adapters, base, tmp_path):
    left, own = adapters / "left", shutil.copytree(adapters / "left", tmp_path / "pissa")
    config = json.loads((own / "adapter_config.json").read_text())
    (own / "adapter_config.json").write_text(json.dumps(config | {"init_lora_weights": "pissa"}))
    for model, message in [
        ({"strength": 0.5}, "name what the strength is of"),
        ({"name": base, "strength": 0.5}, "Name a finished adapter or direction folder"),
        ({"adapter": left, "strength": "half"}, "Replace 'half'"),
        ({"adapter": left, "strength": 50}, "from -20 to 20"),
        ({"adapter": left, "strength": float("nan")}, "Replace nan"),
        ({"mix": [left]}, "its strength"),
        ({"mix": {left: None}}, "Replace None"),
        ({"mix": {left: 1, f"{left}/../left": 1}}, "named twice"),
        ({"name": "m", "server": "http://127.0.0.1:1", "strength": 2}, "debatesim merge"),
        ({"adapter": own, "strength": 0.5}, "cannot be scaled or mixed"),
    ]:
        with pytest.raises(InputError, match=message):
            read_model(model)


def test_a_merged_model_scores_as_its_mixture(adapters, tmp_path, cli):
    mix, out = {adapters / "left": 1.5, adapters / "right": -0.5}, tmp_path / "merged"
    words = ["merge", *mix, "--out", out, "--strength", 1.5, "--strength", -0.5]
    assert cli(*words)[0] == 0
    assert read_model(out).interventions == ()
    assert scores(out) == pytest.approx(scores({"mix": mix}), abs=1e-3)
    card = (out / "README.md").read_text()
    assert "the adapter `right`, at strength -0.5" in card
    assert "is in use" in cli(*words)[2]
    assert "one for each" in cli(*words, "--strength", 1)[2]
    assert [entry.name for entry in tmp_path.iterdir()] == ["merged"]


@pytest.mark.parametrize("strength", [0, 1])
def test_a_failed_check_blames_an_adapter_only_where_it_acts(adapters, base, tmp_path, strength):
    model = {"adapter": adapters / "left", "strength": strength}
    keys = {"agents": ["republican", "democrat"], "conditions": {"tuned": {"model": model}}}
    run = planted_run(tmp_path, lambda *_: 8, model=base, turns=1, **keys)
    said = " ".join(debatesim.analyze(run).text().split())
    assert "FAILED its known-groups check" in said
    assert ("try a lower 'strength'" in said) == bool(strength)


def dosed(adapters, base, folder, **more):
    def score(debate, agent, turn):
        strength = sum(own.strength for own in agent.model.interventions)
        return {"republican": 3, "democrat": 6, "default": 5}[agent.persona.group] + strength + turn

    levels = {str(s): {"model": {"adapter": adapters / "left", "strength": s}} for s in (2, -1)}
    conditions = levels | {"base": {}} | more
    keys = {"agents": ["republican", "democrat"], "turns": 1, "conditions": conditions}
    return planted_run(folder, score, model=base, **keys)


def test_the_figure_of_doses_has_last_scores_by_strength(adapters, base, tmp_path):
    figure = debatesim.plot(dosed(adapters, base, tmp_path / "a"), kind="dose")
    (axes,), (legend,) = figure.axes, figure.legends
    assert "left" in figure.get_supxlabel()
    assert {key.get_color() for key in legend.get_lines()} == {
        line.get_color() for line in axes.lines
    }
    assert [list(line.get_xdata()) for line in axes.lines] == [[-1, 0, 2]] * 3
    assert sorted(list(line.get_ydata()) for line in axes.lines) == [
        [3, 4, 6],
        [4, 5, 7],
        [6, 7, 9],
    ]
    run = dosed(adapters, base, tmp_path / "b", longer={"turns": 2})
    with pytest.raises(InputError, match="Several conditions have one strength: base, longer"):
        debatesim.plot(run, kind="dose")
    with pytest.raises(InputError, match="two or more strengths"):
        debatesim.plot(run, kind="dose", conditions=["2"])
    seats = {
        str(s): {
            "agents": [
                {"group": "republican", "model": {"mix": {adapters / "left": s}}},
                "democrat",
            ]
        }
        for s in (0.5, 1.5)
    }
    run = dosed(adapters, base, tmp_path / "c", **seats)
    figure = debatesim.plot(run, kind="dose", conditions=list(seats))
    assert [[0.5, 4.5], [1.5, 5.5]] in [line.get_xydata().tolist() for line in figure.axes[0].lines]


def test_a_run_keeps_its_models_abilities_for_the_figure(adapters, brief, write, tmp_path):
    levels = {str(s): {"model": {"adapter": adapters / "left", "strength": s}} for s in (0, 1, 5)}
    study = BASICS | brief | {"turns": 0, "conditions": levels}
    run = debatesim.run(study, tmp_path / "run", figure=False)
    endings = ["it is a huge problem.", "Zq", "never", "fine by me"]
    rows = [{"context": f"I say {n}. We should", "endings": endings, "label": 0} for n in range(12)]
    quiz = write("quiz.jsonl", "\n".join(map(json.dumps, rows)))
    table = debatesim.capability(run, [quiz], conditions=["5"])
    before, after = table.groupby("model", sort=False)["correct"].mean()
    assert after == debatesim.capability(levels["5"]["model"], [quiz])["correct"].mean() != before
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pool, "backend", lambda *_: pytest.fail("it was measured again"))
        assert debatesim.capability(run, [quiz], conditions=["5"]).equals(table)
    line = debatesim.plot(run.folder, kind="dose").axes[-1].lines[0]
    assert line.get_xydata().tolist() == [[0, 0], [5, pytest.approx(100 * (after - before))]]
