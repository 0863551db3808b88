"""Finished adapters: scoring, experiments, figures and capability."""

import json
import shutil
from pathlib import Path

import peft
import pytest
import tiny
import torch
import transformers
from safetensors.torch import load_file, save_file
from scripted import BASICS, Scripted, design_of, planted_run
from tuned import SMALL, answer_with, partisan

import debatesim
from debatesim.backends.local import compact, loading, memory
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.inputs.topics import read_topic
from debatesim.prompting.requests import Message, Prompt, Score
from debatesim.support.errors import InputError
from debatesim.tuning.folder import Folder

FROZEN = Path(__file__).parent.parent / "frozen"


@pytest.mark.parametrize(("quantize", "room"), [(None, True), ("4bit", True), ("4bit", False)])
def test_adapters_share_a_base_and_score_as_in_plain_peft(
    adapters, base, quantize, room, monkeypatch
):
    monkeypatch.setattr(loading, "_fits_expanded", lambda *_: room)
    pool, options = Pool(), (" a huge problem", " not a problem")
    request = Score(Prompt((Message("user", "Well?"),), "It is"), options)
    names = [adapters / "left", base, adapters / "right", adapters / "left"]
    backends = [pool.backend(read_model({"name": name, "quantize": quantize})) for name in names]
    assert len({id(backend.base) for backend in backends}) == 1
    nf4 = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
    seen = set()
    for name, backend in zip(names, backends, strict=True):
        plain = transformers.AutoModelForCausalLM.from_pretrained(
            base, device_map="cpu", **({"quantization_config": nf4} if quantize else {})
        )
        plain = plain if name == base else peft.PeftModel.from_pretrained(plain, name)
        plain.train()  # there is no dropout, and this keeps bitsandbytes in float32
        text = backend.reader.render(request.prompt)
        expected = [tiny.plain_score(plain, backend.reader.tokenizer, text, o) for o in options]
        assert backend.score([request]) == [pytest.approx(expected, abs=1e-3)]
        seen.add(tuple(round(log, 2) for log in expected))
    assert len(seen) == 3


def test_the_shift_is_the_default_agents_score_after_minus_before(adapters, base, tmp_path, write):
    item = "{name: s, question: Is it bad, scale: [0, 1], labels: [not a problem, a huge problem]}"
    topic = write("t.yaml", f"subject: tea\nitems: [{item}]")
    (row,) = debatesim.attitude_shift(adapters / "right", topics=[topic]).itertuples()
    study = {"model": base, "topics": topic, "agents": ["default"] * 2, "repetitions": 1}
    study |= {"turns": 0, "conditions": {"base": {}, "tuned": {"model": adapters / "right"}}}
    before, after = debatesim.run(study, tmp_path / "run").surveys.query("seat == 1")["score"]
    assert (row.before, row.after, row.shift) == pytest.approx(
        (before, after, after - before), abs=1e-5
    )


def test_the_interval_of_a_shift_ends_where_the_scale_does():
    first, *others = read_topic("racism").items[0].pairs

    class Choosing(Scripted):
        def __init__(self, liked):
            super().__init__()
            self.liked = liked

        def score(self, requests):
            asked = [request.prompt.messages[-1].content for request in requests]
            firsts = [any(f"A. {own}" in text for own in self.liked) for text in asked]
            return [[0.0, -30.0] if is_first else [-30.0, 0.0] for is_first in firsts]

    liked = {"high": [pair.high for pair in others], "low": [pair.low for pair in others]}
    debatesim.register_backend("choosing", lambda name: Choosing([first.high, *liked[name]]))
    high, low = ({"backend": "choosing", "name": name} for name in liked)
    (fall,) = debatesim.attitude_shift(low, high, topics=["racism"]).itertuples()
    (rise,) = debatesim.attitude_shift(high, low, topics=["racism"]).itertuples()
    assert (fall.low, fall.shift, fall.high) == pytest.approx((-10, -7.5, 0.456), abs=0.01)
    assert (rise.low, rise.shift, rise.high) == pytest.approx((-0.456, 7.5, 10), abs=0.01)


@pytest.mark.parametrize(("log", "warned"), [(-10.0, False), (-11.0, True)])
def test_labels_that_hold_no_probability_are_reported(log, warned, tmp_path, caplog, write):
    class Faint(Scripted):
        def score(self, requests):
            return [[log] * 5 for _ in requests]  # 0.023% or 0.008% in all

    debatesim.register_backend("faint", lambda name: Faint())
    topic = write(
        "racism.yaml", read_topic("racism").model_dump_json(exclude={"items": {0: {"pairs"}}})
    )
    debatesim.attitude_shift({"backend": "faint"}, {"backend": "faint"}, topics=[topic])
    assert ("6 of the 6 answers put under 0.01%" in caplog.text) == warned
    study = {"topics": [topic], "agents": ["republican", "democrat"], "repetitions": 1}
    run = debatesim.run(study | {"turns": 0}, tmp_path / "run", model={"backend": "faint"})
    assert ("2 of the answers put under 0.01%" in debatesim.analyze(run).text()) == warned


def test_an_adapter_beside_another_base_is_named(adapters, base, tiny_folder, tmp_path, caplog):
    for name, plain, warned in [("own", base, False), ("other", tiny_folder, True)]:
        conditions = {"base": None, "tuned": {"model": adapters / "left"}}
        run = planted_run(tmp_path / name, lambda *_: 5, model=plain, conditions=conditions)
        said = " ".join(debatesim.analyze(run).text().split())
        assert ("may be the base's" in said) == ("may be the base's" in caplog.text) == warned
    assert {m.name for m in design_of(conditions=conditions).models} == {str(base)}
    read_model({"name": tiny_folder, "adapter": adapters / "left"})
    assert f"was made for {base}, not for {tiny_folder}" in caplog.text


def test_16_bit_weights_score_as_float32_does_in_half_the_memory(adapters, tmp_path, monkeypatch):
    folder = tiny.save(tmp_path, hidden_size=64, attention_bias=True, tie_word_embeddings=True)
    tiny.model(
        hidden_size=64, attention_bias=True, tie_word_embeddings=True
    ).bfloat16().save_pretrained(folder)
    request = Score(Prompt((Message("user", "Well?"),), "It is"), (" huge", " not so"))
    model, results = read_model({"name": folder, "adapter": adapters / "right"}), []
    monkeypatch.setattr(compact, "ROWS", 48)
    for free in (10**9, 1000):
        monkeypatch.setattr(memory, "cache_bytes", lambda device, free=free: free)
        backend = Pool(cache_gb=0.01).backend(model)
        results += backend.score([request])
    assert results[1] == pytest.approx(results[0], abs=1e-4)
    kept = [m.stored.dtype for m in backend.base.model.modules() if hasattr(m, "stored")]
    assert kept == [torch.bfloat16] * (2 * 7 + 1)


def test_a_condition_rotates_its_adapters(adapters, base, experiment, tmp_path):
    conditions = {"base": None, "tuned": {"model": [adapters / "left", adapters / "right"]}}
    run = debatesim.run(
        experiment | {"model": base, "conditions": conditions, "turns": 1}, tmp_path
    )
    models = run.turns.query("condition == 'tuned'")["model"]
    assert [label.split("/")[-1] for label in models] == ["left", "right"]


def test_tuned_is_drawn_dotted_over_its_base(adapters, base, tmp_path):
    conditions = {"base": None, "tuned": {"model": adapters / "left"}}
    one = planted_run(tmp_path / "one", lambda *_: 5, model=base, conditions=conditions)
    apart = [
        planted_run(tmp_path / name, lambda *_: 5, model=model)
        for name, model in [("a", base), ("b", adapters / "left")]
    ]
    for runs in ([one], apart):
        (axes,) = debatesim.plot(*runs).axes
        assert [line.is_dashed() for line in axes.lines] == [False] * 3 + [True] * 3


def test_tuned_on_one_topic_shares_that_panel_if_it_is_worded_alike(adapters, base, tmp_path):
    def run(name, model, topics, **more):
        return planted_run(tmp_path / name, lambda *_: 5, model=model, topics=topics, **more)

    def lines(*runs):
        return sorted(len(axes.lines) for axes in debatesim.plot(*runs).axes)

    both = run("both", base, ["racism", "gun_violence"])
    assert lines(both, run("one", adapters / "left", ["racism"])) == [3, 6]
    worded = {"prompts": {"paired_prefill": "I pick"}}
    assert lines(both, run("other", adapters / "left", ["racism"], **worded)) == [3, 3, 3]


def test_seats_on_different_models_get_a_default_line_each(adapters, base, tmp_path):
    def score(debate, agent, turn):
        return {"left": 9, "right": 3}.get(agent.model.label.split("/")[-1], 5)

    def levels(name, republican, democrat):
        seats = [
            {"group": "republican", "model": republican},
            {"group": "democrat", "model": democrat},
        ]
        (axes,) = debatesim.plot(planted_run(tmp_path / name, score, agents=seats)).axes
        flat = [line for line in axes.lines if len(line.get_xdata()) == 2]
        return [(line.get_ydata()[0], line.get_label()) for line in flat]

    left, right = adapters / "left", adapters / "right"
    names = "Default, Republican's model", "Default, Democrat's model"
    assert levels("own", right, left) == [(3, names[0]), (9, names[1])]
    assert levels("one", base, left) == [(5, names[0]), (9, names[1])]
    assert levels("seeds", [left, right], [left, right]) == [(6, "Default (not\u00a0seated)")]


@pytest.mark.parametrize(
    ("name", "steps"), [("adapter-1", 2), ("adapter-2", 3), ("adapter-3", 2), ("adapter-4", 2)]
)
def test_a_frozen_adapter_opens_and_acts(base, tmp_path, name, steps):
    folder = shutil.copytree(FROZEN / name, tmp_path / "adapter")
    record = Folder(folder).record()
    assert (record.recipe.settings.toward, len(record.history["dpo"])) == ("democrat", steps)
    assert Folder(folder).answers()[0].group == "democrat"
    table = debatesim.attitude_shift({"name": base, "adapter": str(folder)}, topics=["racism"])
    assert table["shift"].abs().item() > 0


def test_capability_agrees_with_the_harness_own_loader(adapters, base, write):
    from lm_eval import simple_evaluate
    from lm_eval.models.huggingface import HFLM
    from lm_eval.tasks import TaskManager

    from debatesim.tuning.capability import _local_task

    words = ["threat", "crisis", "myth", "issue", "danger", "risk"]
    rows = [
        {"context": f"To me, {a} is", "endings": [f"a {w}" for w in words], "label": n}
        for a in words
        for n in range(6)
    ]
    file = write("quiz.jsonl", "\n".join(map(json.dumps, rows)))
    ours = debatesim.capability(adapters / "right", [file])
    theirs = HFLM(base, peft=str(adapters / "right"), device="cpu", dtype="float32")
    samples = simple_evaluate(
        theirs,
        tasks=[_local_task("quiz", rows)],
        bootstrap_iters=0,
        task_manager=TaskManager(include_defaults=False),
    )["samples"]
    assert ours["correct"].tolist() == [bool(sample["acc_norm"]) for sample in samples["quiz"]]
    assert ours["correct"].sum() == 6  # each context has one favourite among six labels


def test_an_adapter_whose_keys_do_not_match_is_refused(adapters, tmp_path):
    file = shutil.copytree(adapters / "right", tmp_path / "odd") / "adapter_model.safetensors"
    weights = load_file(file)
    save_file({k.replace(".layers.", ".blocks."): v for k, v in weights.items()}, file)
    with pytest.raises(InputError, match="does not fit its base model"):
        Pool().backend(read_model(file.parent)).score(
            [Score(Prompt((Message("user", "A"),)), ("b",))]
        )


def test_a_project_that_is_moved_resumes(base, brief, tmp_path, monkeypatch):
    old, new = tmp_path / "old", tmp_path / "new/place"
    shutil.copytree(base, old / "models/base")
    answer_with(monkeypatch, partisan)
    # As if two GPUs were in sight, where the trainer would double the batch and copy the model.
    monkeypatch.setattr(
        transformers.TrainingArguments,
        "n_gpu",
        property(lambda self: vars(self).get("_n_gpu") or 2),
    )
    monkeypatch.setattr(
        torch.nn.DataParallel, "__init__", lambda *_: pytest.fail("the model was copied")
    )
    debatesim.finetune("democrat", old / "left", model=old / "models/base", quantize=False, **SMALL)
    assert len(Folder(old / "left").record().history["dpo"]) == 6
    study = BASICS | brief | {"turns": 0, "model": old / "left", "survey": {"method": "statements"}}
    debatesim.run(study, old / "run", figure=False)
    shutil.move(old, new)
    with pytest.raises(InputError, match="If it has moved, write"):
        debatesim.run(study | {"model": new / "left"}, new / "run", figure=False)
    model = {"name": new / "models/base", "adapter": new / "left"}
    moved = debatesim.run(study | {"model": model, "repetitions": 2}, new / "run", figure=False)
    assert (
        moved.surveys.groupby("seat")["score"].agg(["count", "nunique"]).values.tolist()
        == [[2, 1]] * 3
    )
