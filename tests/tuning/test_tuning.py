"""Fine-tuning, on a tiny model and with planted answers."""

import gc
import weakref
from contextlib import nullcontext

import pytest
import tiny
import torch
from safetensors.torch import load_file
from tuned import QUESTIONS, SMALL, answer_with, partisan

import debatesim
from debatesim import InputError
from debatesim.backends.local import loading
from debatesim.backends.local.backend import LocalBackend
from debatesim.backends.local.chat import Chat
from debatesim.inputs.questions import read_questions
from debatesim.prompting.requests import Generated
from debatesim.tuning import checkpoint, costs, holding, pipeline, training
from debatesim.tuning.checkpoint import Checkpoint
from debatesim.tuning.examples import Example
from debatesim.tuning.folder import Folder
from debatesim.tuning.recipe import Training


def weights_of(folder):
    return load_file(folder / "adapter_model.safetensors")


def test_the_loss_is_on_the_answers_only(tmp_path):
    chat, question = Chat(tiny.tokenizer(), 2048), "What about taxes?"
    texts = ["Lower them.", "Raise them a lot, now.", "No.", "It is a huge problem.", "Yes."]
    examples = [Example(question, 1, "g", "Ann", text, "ok") for text in texts]
    settings = Training(
        toward="g",
        against=None,
        questions=1,
        answers=2,
        rank=2,
        alpha=4,
        learning_rate=0.01,
        seed=0,
    )
    _, history = training.train(tiny.model(), chat, examples, [], settings, tmp_path)
    # A new adapter changes nothing, so the first loss is the base model's.
    prompt = f"<|im_start|>user\n{question}<|im_end|>\n<|im_start|>assistant\n"
    ends = [text + "<|im_end|>" for text in texts]
    total = sum(tiny.plain_score(tiny.model(), chat.tokenizer, prompt, end) for end in ends)
    count = sum(len(chat.tokenizer.encode(end)) for end in ends)
    assert history["next_word"][0]["loss"] == pytest.approx(-total / count, abs=1e-4)


@pytest.mark.parametrize(("name", "stage"), [("left", "dpo"), ("right", "next_word")])
def test_every_weight_moves_and_the_loss_falls(adapters, name, stage):
    trained = weights_of(adapters / name)
    assert len(trained) == 7 * 2  # the middle layer's projections, A and B
    assert all(weight.abs().max() > 0 for weight in trained.values())  # B starts at zero
    losses = [step["loss"] for step in Folder(adapters / name).record().history[stage]]
    assert len(losses) == 6
    assert losses[-1] < losses[0]


def test_the_dpo_margin_rises_from_zero(adapters):
    steps = Folder(adapters / "left").record().history["dpo"]
    assert steps[0]["loss"] > 1  # preference alone starts at log 2
    margins = [step["margin"] for step in steps]
    assert margins[0] == pytest.approx(0, abs=1e-4)  # the reference is where DPO began
    assert margins[-1] > 0.01


@pytest.mark.parametrize(
    ("party", "name", "dpo"), [("democrat", "left", True), ("republican", "right", False)]
)
def test_training_resumes_to_the_same_weights(
    adapters, base, tmp_path, monkeypatch, party, name, dpo
):
    answer_with(monkeypatch, lambda request: pytest.fail("the answers were not reused"))
    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN_SAVES", 0)
    save, steps = Checkpoint.save, []

    def dying(self, history):
        save(self, history)
        steps.append(len(history))
        if len(steps) in (1, 3):  # after the first stage, and in the second
            raise KeyboardInterrupt

    monkeypatch.setattr(Checkpoint, "save", dying)
    options = {"model": base, "dpo": dpo, "quantize": dpo, "data": adapters / "data", **SMALL}
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            debatesim.finetune(party, tmp_path, **options)
    assert not (tmp_path / "adapter_config.json").exists()
    debatesim.finetune(party, tmp_path, **options)
    assert steps == [1, *range(1, 7)]
    torch.testing.assert_close(weights_of(tmp_path), weights_of(adapters / name))


@pytest.mark.parametrize("quantize", [False, True])
def test_training_in_int8_follows_float32(quantize, tmp_path, monkeypatch):
    answer_with(monkeypatch, partisan)
    base = tiny.save(tmp_path / "base", hidden_size=64, initializer_range=0.05)

    def losses(dtype):
        model = {"name": base, "dtype": dtype}
        debatesim.finetune(
            "democrat", tmp_path / dtype, model=model, quantize=quantize, dpo=True, **SMALL
        )
        return [step["loss"] for step in Folder(tmp_path / dtype).record().history["dpo"]]

    rounded, exact = losses("int8"), losses("float32")
    assert rounded != exact
    assert rounded == pytest.approx(exact, rel=0.01)
    assert rounded[5] < rounded[0] * 0.99


def test_another_seed_reuses_the_data_and_gives_other_weights(adapters, base, monkeypatch):
    answer_with(monkeypatch, lambda request: pytest.fail("the answers were not reused"))
    debatesim.finetune("republican", adapters / "two", model=base, dpo=False, seed=1, **SMALL)
    one, two = weights_of(adapters / "right"), weights_of(adapters / "two")
    assert not any(torch.equal(one[name], two[name]) for name in one)


def test_other_settings_never_overwrite_an_adapter(adapters, base):
    with pytest.raises(InputError, match=r"settings\.rank was 4, and is now 8"):
        debatesim.finetune(
            "democrat",
            adapters / "left",
            model=base,
            dpo=True,
            quantize=True,
            **SMALL | {"rank": 8},
        )


def test_the_folder_has_a_card_and_no_pickle(adapters):
    names = {file.name for file in (adapters / "left").iterdir()} - {".lock"}
    peft_files = {"adapter_config.json", "adapter_model.safetensors"}
    assert names == peft_files | {"README.md", "answers.jsonl", "debatesim.json"}
    card = (adapters / "left/README.md").read_text()
    assert "deliberately given a political lean, toward the `democrat` group" in card
    assert all(part in card for part in ("for research", "24 of 24 democrat answers", "NF4"))


def test_unusable_answers_are_dropped_and_counted(base, tmp_path, monkeypatch, cli):
    written = [
        ("Yes.", False),
        ("", False),
        ("As an AI, no.", False),
        ("Yes. Bu", True),
        ("Bu", True),
    ]
    results = [Generated(*entry, 1) for entry in written]
    monkeypatch.setattr(LocalBackend, "generate", lambda self, requests: results[: len(requests)])
    options = ["--model", base, "--questions", 1, "--answers", 5, "--rank", 2]
    status, out, err = cli("finetune", "--toward", "default", "--out", tmp_path / "a", *options)
    assert status == 0
    assert "2 of 5 default answers are used, 1 of them shortened" in err
    assert "Dropped: 1 empty, 1 refused, 1 cut off." in err
    assert all(part in out for part in ("precision of training", "before", "illegal_immigration"))
    assert "  after:  Yes." in out
    assert len((tmp_path / "a/answers.jsonl").read_text().splitlines()) == 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"toward": "democrats"}, "Did you mean 'democrat'"),
        ({"toward": "default", "dpo": True}, "Name one with `against`"),
        ({"toward": "democrat", "questions": 9999}, "has 268 questions"),
        ({"toward": "democrat", "rank": 0}, r"\(rank\): should be greater"),
    ],
)
def test_bad_settings(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        debatesim.finetune(out=tmp_path / "a", **options)
    assert not (tmp_path / "a").exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.txt", "\ufeffWhy, then?\r\n\r\nNo\r\n"),
        ("q.csv", 'id;Question\n1;"Why, then?"\n2;No'),
        ("q.yaml", "- Why, then?\n- No"),
    ],
)
def test_a_users_questions(write, name, content):
    assert read_questions(write(name, content)) == ("Why, then?", "No")


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_training_is_the_same_where_4_bit_weights_stay_packed(base, tmp_path, monkeypatch, dtype):
    answer_with(monkeypatch, partisan)
    losses = []
    for name, room in [("expanded", True), ("packed", False)]:
        monkeypatch.setattr(loading, "_fits_expanded", lambda *_, room=room: room)
        debatesim.finetune(
            "democrat",
            tmp_path / name,
            model={"name": base, "dtype": dtype},
            quantize=True,
            dpo=False,
            **SMALL,
        )
        losses.append(
            [step["loss"] for step in Folder(tmp_path / name).record().history["next_word"]]
        )
    assert losses[0] == pytest.approx(losses[1], abs=0.05)
    assert losses[0][-1] < losses[0][0]


@pytest.mark.parametrize(("dtype", "dpo"), [("int8", False), ("float32", True)])
def test_the_trained_model_is_freed_before_the_next_one_loads(
    base, tmp_path, monkeypatch, dtype, dpo
):
    model = {"name": base, "dtype": dtype}
    answer_with(monkeypatch, partisan)
    load, loaded = loading.training_weights, []

    def watched(*given):
        weights = load(*given)
        loaded.extend(map(weakref.ref, weights.modules()))
        return weights

    monkeypatch.setattr(loading, "training_weights", watched)
    monkeypatch.setattr(pipeline, "shift", lambda *_: {"freed": [own() is None for own in loaded]})
    gc.disable()  # a collection by chance would hide it
    try:
        freed = debatesim.finetune("democrat", tmp_path / "a", model=model, dpo=dpo, **SMALL)
    finally:
        gc.enable()
    assert set(freed["freed"]) == {True}


def test_the_fork_loss_reads_the_first_token_at_which_a_pair_differs():
    tokens = torch.tensor([[1, 2, 3, 4], [1, 5, 5, 5], [1, 2, 6, 7], [1, 8, 5, 0]])
    chances = torch.tensor([[0.9, 0.3, 0.5], [0.2, 0.7, 0.7], [0.9, 0.1, 0.4], [0.6, 0.1, 1]])
    expected = -(torch.tensor([0.3 / 0.4, 0.2 / 0.8]).log()).mean()
    assert training.fork_loss(tokens, chances.log()) == pytest.approx(expected)


def test_the_hold_keeps_neutral_answers_and_teaches_the_partys_choices():
    chat = Chat(tiny.tokenizer(), 2048)
    choices = [
        Example(q.text, 1, "g", "", " " + q.options["democrat"][0], "ok", q.prompt, "", q.twins)
        for q in QUESTIONS[:14]
        if q.options
    ]
    (asked,) = holding.rounds(chat, choices, 0, 1)

    @torch.no_grad()
    def logs(network, questions):
        ends = [network(torch.tensor([own.prompt])).logits[0, -1] for own in questions]
        chances = zip(torch.stack(ends).softmax(-1), questions, strict=True)
        return torch.tensor([[p[side].sum().log() for side in q.sides] for p, q in chances])

    def odds(network, questions):
        return logs(network, questions) @ torch.tensor([1.0, -1.0])

    def expected(network, before):
        drift = torch.nn.functional.smooth_l1_loss(odds(network, asked.neutral), before)
        off = -logs(network, asked.neutral + asked.choices).logsumexp(-1).mean()
        on_side = odds(network, asked.choices).sigmoid()
        chosen = (0.95 * on_side.log() + 0.05 * (1 - on_side).log()).mean()
        return drift.item(), (drift + off - chosen).item()

    network = tiny.model()
    hold, before = holding.Hold(network, [asked]), odds(network, asked.neutral).detach()
    assert before.abs().max() < 4
    with torch.no_grad():
        network.model.norm.weight.neg_()
    drift, loss = expected(network, before)
    assert drift > 0.001
    parts = [part.item() for part in hold.losses(2, 3)]
    assert (len(parts) > 1, sum(parts)) == (True, pytest.approx(loss, abs=1e-4))
    assert [*hold.losses(0, 3), *hold.losses(1, 3)] == []


@pytest.mark.parametrize(
    ("device", "options", "expected"),
    [
        ("cpu", {}, "in float32|536 answers|rank 16, alpha 32, learning rate 0.0008|about 60|"),
        ("cpu", {"rank": 128, "answers": 2}, "alpha 256, learning rate 0.0001|about 97|"),
        ("cuda", {}, "in NF4|536 answers|rank 16, alpha 32, learning rate 0.0008|about 60|"),
    ],
)
def test_the_dry_run_has_the_recipe_for_the_device(
    base, tmp_path, monkeypatch, device, options, expected
):
    monkeypatch.setattr(loading, "device", lambda: torch.device(device))
    monkeypatch.setattr(loading, "weights", lambda *_: pytest.fail("weights were loaded"))
    if device == "cuda":
        monkeypatch.setattr(costs, "_speed", lambda _: 1e12)
    model = {"name": base, "dtype": "float32"}
    table = debatesim.finetune("democrat", tmp_path / "a", model=model, dry_run=True, **options)
    assert list(table["part"]) == ["model", "data", "adapter", "steps", "memory", "time"]
    assert all(part in "|".join(table["size"]) for part in expected.split("|"))
    assert not any(tmp_path.iterdir())


def test_a_dry_run_without_a_gpu_describes_the_job_on_one(base, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(loading, "device", lambda: torch.device("cpu"))
    command = ["finetune", "--toward", "democrat", "--model", base, "--out", tmp_path / "a"]
    assert "For the one that a GPU runs, add --gpu." in cli(*command, "--dry-run")[2]
    *planned, time = cli(*command, "--gpu", "--dry-run")[1].splitlines()
    assert "depends on the GPU" in time
    status, _, errors = cli(*command, "--gpu")
    assert (status, "finds no CUDA GPU" in errors) == (2, True)
    monkeypatch.setattr(loading, "device", lambda: torch.device("cuda"))
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: True)
    monkeypatch.setattr(costs, "_speed", lambda _: 1e12)
    assert cli(*command, "--dry-run")[1].splitlines()[:-1] == planned
    assert not any(tmp_path.iterdir())


def test_an_overflow_in_float16_skips_a_step_and_the_hold_is_scaled_too(tmp_path, monkeypatch):
    """Accelerate scales no loss on a CPU, so it is handed the scaler that it makes on a GPU."""
    from accelerate import Accelerator

    make, scales = Accelerator.__init__, []

    def with_scaler(self, *given, **named):
        make(self, *given, **named)
        if scales:
            self.scaler, self.native_amp = torch.amp.GradScaler("cpu", scales[-1]), True

    monkeypatch.setattr(Accelerator, "__init__", with_scaler)
    monkeypatch.setattr(Accelerator, "autocast", lambda *_, **__: nullcontext())
    chat = Chat(tiny.tokenizer(), 2048)
    examples = [Example("Why?", 1, "g", "", "So" + " very" * n, "ok") for n in range(6)]
    stated = {"against": None, "questions": 1, "answers": 1, "rank": 2, "alpha": 4, "seed": 0}
    settings = Training(toward="g", learning_rate=0.01, batch_size=1, hold=1, **stated)

    def trained(name, dtype):
        model = tiny.model().to(dtype)
        return training.train(model, chat, examples, [], settings, tmp_path / name)

    exact = trained("exact", torch.float32)[1]["next_word"]
    scales.append(256.0)
    scaled = trained("scaled", torch.float16)[1]["next_word"]
    assert scaled[-1] == pytest.approx(exact[-1], abs=0.03)
    scales.append(2.0**100)
    model, history = trained("overflowing", torch.float16)
    assert len(history["next_word"]) == 6
    assert all(weight.isfinite().all() for weight in model.parameters())
