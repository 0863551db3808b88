"""8-bit arithmetic against float32, and against itself in other batches and on other CPUs."""

import copy

import peft
import pytest
import tiny
import torch
import transformers

import debatesim
from debatesim.backends.local import (
    four_bit,
    integer,
    kernels,
    linear,
    loading,
    rounded_cache,
    threads,
)
from debatesim.backends.local.backend import Base, LocalBackend
from debatesim.backends.local.chat import Chat
from debatesim.backends.local.packed import PackedEngine
from debatesim.design.models import Model, Pinned
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt, Score


def layer_with_bias():
    torch.manual_seed(0)
    return torch.nn.ModuleDict({"lm_head": torch.nn.Linear(256, 96)})


@torch.inference_mode()
def test_one_huge_channel_does_not_drown_the_others(monkeypatch):
    model, rows = layer_with_bias(), torch.randn(50, 256)
    rows[:, 7] *= 100
    model.lm_head.weight[:, 7] /= 100
    expected = model.lm_head(rows)

    def error():
        found = integer.convert(copy.deepcopy(model)).lm_head(rows.clone())
        return (found - expected).std() / expected.std()

    turned = error()
    monkeypatch.setattr(integer, "_BLOCK", 1)
    assert turned < 0.1 < error() / 2


@pytest.mark.skipif(not linear.AVAILABLE, reason="needs an x86 CPU")
@pytest.mark.parametrize("kernel", [kernels.OneDnn, kernels.Fbgemm])
@torch.inference_mode()
def test_every_kernel_gives_the_same_numbers_where_sums_are_largest(kernel, monkeypatch):
    def product(kind):
        monkeypatch.setattr(kernels, "fastest", lambda: kind)
        model = layer_with_bias()
        # Once turned, these rows and this input are equal in every channel.
        model.lm_head.weight[:9] = rows[0]
        return integer.convert(model).lm_head(rows.clone())

    rows = torch.randn(9, 256)
    rows[0] = torch.arange(256) % 64 == 0
    assert torch.allclose(product(kernel), product(kernels.Plain), atol=1e-6)


@pytest.mark.parametrize("head", [64, 128])
def test_results_do_not_depend_on_the_batch_or_the_cache(head):
    """Rounding would blow a difference in the last bit up to one in the second digit."""

    def backend():
        model = tiny.model(hidden_size=128, head_dim=head, initializer_range=0.05)
        return LocalBackend(Base(integer.convert(model), Chat(tiny.tokenizer(), 2048), 10**7))

    prompts = [Prompt((Message("user", "It is a problem. " * n),)) for n in range(1, 30, 3)]
    scores = [Score(prompt, ("Yes", "No")) for prompt in prompts]
    writes = [Generate(prompt, 6, 1.0, 1) for prompt in prompts]
    together, singly = backend(), backend()
    assert type(together.base.engine) is PackedEngine
    assert together.score(scores) == [singly.score([one])[0] for one in scores[::-1]][::-1]
    assert together.generate(writes) == [singly.generate([one])[0] for one in writes]


def test_a_run_stores_it_and_adapters_work_on_it(experiment, brief, tmp_path):
    base = tiny.save(tmp_path / "base", hidden_size=64, initializer_range=0.05)
    lora = peft.LoraConfig(target_modules="all-linear", init_lora_weights=False, lora_alpha=32)
    network = transformers.AutoModelForCausalLM.from_pretrained(base)
    peft.get_peft_model(network, lora).save_pretrained(tmp_path / "adapter")

    def scores(name, **model):
        study = experiment | brief | {"turns": 0, "model": {"name": base} | model}
        study["survey"] = {"method": "statements"}  # a random model ignores the order of a pair
        return debatesim.run(study, tmp_path / name, figure=False).surveys["score"]

    tuned = {"adapter": str(tmp_path / "adapter")}
    exact, rounded = scores("a"), scores("b", dtype="int8")
    assert '"int8"' in (tmp_path / "b/run.json").read_text()
    both, adapted = scores("c", dtype="int8", **tuned), scores("d", **tuned)
    effect = (adapted - exact).abs().mean()
    assert 0 < (exact - rounded).abs().mean() < effect / 5
    assert 0 < (adapted - both).abs().mean() < effect / 5


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("load", [loading.inference_weights, loading.training_weights])
@torch.no_grad()
def test_weights_in_four_bits_keep_their_values_in_it(load, tied, tmp_path):
    shape = {"hidden_size": 128, "initializer_range": 0.05, "tie_word_embeddings": tied}
    base, tokens = tiny.save(tmp_path, **shape), torch.arange(5, 45)[None]

    def logits(**precision):
        model = read_model({"name": base} | precision)
        return load(model, loading.pin(model))(tokens).logits

    as_transformers_rounds = logits(quantize="4bit")
    effect = (as_transformers_rounds - logits()).std()
    assert 0 < (as_transformers_rounds - logits(quantize="4bit", dtype="int8")).std() < effect / 4


def test_every_use_of_a_model_is_kept_apart_and_rounded_once(tmp_path, monkeypatch):
    base, tokens = tiny.save(tmp_path / "base", hidden_size=128), torch.arange(5, 45)[None]
    monkeypatch.setattr(rounded_cache.constants, "HF_ASSETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(loading, "_source", lambda *_: {"pretrained_model_name_or_path": base})

    def numbers(name):
        found, pinned = [], Pinned(revision="a", dtype="int8")
        for quantize in None, "4bit":
            model = Model(name=name, quantize=quantize)
            with torch.no_grad():
                found.append(loading.inference_weights(model, pinned)(tokens).logits)
            network = loading.training_weights(model, pinned)
            network(tokens, labels=tokens).loss.backward()
            found.append(network.get_input_embeddings().weight.grad)
        return found

    expected = numbers(base)  # a folder's weights are not kept
    assert not any(map(torch.equal, expected[:2], expected[2:]))
    assert all(map(torch.equal, numbers("on/the-hub"), expected))
    monkeypatch.setattr(four_bit, "values_of", lambda _: pytest.fail("rounded again"))
    monkeypatch.setattr(integer, "_rounded_weights", lambda _: pytest.fail("rounded again"))
    assert all(map(torch.equal, numbers("on/the-hub"), expected))


@pytest.mark.parametrize(
    ("model", "fast", "begun", "expected"),
    [
        ({}, True, None, "int8"),
        ({}, False, None, "float32"),
        ({}, True, "float32", "float32"),
        ({}, False, "int8", "int8"),
        ({"quantize": "4bit"}, True, None, "float32"),
        ({"name": "another/model"}, True, None, "float32"),
    ],
)
def test_it_is_the_default_only_where_it_was_measured(model, fast, begun, expected, monkeypatch):
    monkeypatch.setattr(kernels, "fastest", lambda: kernels.OneDnn if fast else kernels.Plain)
    monkeypatch.setattr(loading, "device", lambda: torch.device("cpu"))
    monkeypatch.setattr(loading, "hf_hub_download", lambda *_, **__: "commit/config.json")
    earlier = begun and Pinned(revision="commit", dtype=begun)
    assert loading.pin(Model(**model), earlier).dtype == expected


def test_an_adapter_gets_the_gradients_of_float32():
    def gradients(prepare):
        network = prepare(tiny.model(hidden_size=128, initializer_range=0.05))
        torch.manual_seed(0)
        lora = peft.LoraConfig(target_modules=["q_proj", "up_proj"], init_lora_weights="gaussian")
        tuned, tokens = peft.get_peft_model(network, lora), torch.randint(5, 200, (3, 20))
        tuned(input_ids=tokens, labels=tokens).loss.backward()
        return [weight.grad for name, weight in tuned.named_parameters() if "lora_B" in name]

    exact = gradients(lambda network: network)
    rounded = gradients(lambda network: integer.convert(network, training=True))
    errors = [(a - b).norm() / a.norm() for a, b in zip(exact, rounded, strict=True)]
    assert 0 < min(errors) <= max(errors) < 0.1


@pytest.mark.parametrize("kernel", dict.fromkeys([kernels.fastest(), kernels.Plain]))
@torch.inference_mode()
def test_kept_weights_give_the_same_numbers_without_rounding_again(kernel, tmp_path, monkeypatch):
    monkeypatch.setattr(kernels, "fastest", lambda: kernel)
    rows, folder = torch.randn(5, 256), tmp_path / "cache/model"

    def product(**kept):
        return integer.convert(layer_with_bias(), **kept).lm_head(rows.clone())

    expected = product()
    assert torch.equal(product(kept_in=folder), expected)
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    for part in (whole[: len(whole) // 2], b""):
        file.write_bytes(part)
        assert torch.equal(product(kept_in=folder), expected)
        assert file.stat().st_size == len(whole)
    # A cache that cannot be written stops nothing.
    assert torch.equal(product(kept_in=file / "below a file"), expected)
    monkeypatch.setattr(integer, "_rounded_weights", lambda _: pytest.fail("rounded again"))
    assert torch.equal(product(kept_in=folder), expected)


@pytest.mark.parametrize(
    ("free", "most", "expected"),
    [(1.9, 2, 2), (1.3, 2, 1), (0.2, 1, 1), (6.8, 8, 7), (1, 8, 4), (16, 8, 8)],
)
def test_threads_give_way_to_other_programs(free, most, expected):
    assert threads.threads_for(free, most) == expected
