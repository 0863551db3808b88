"""8-bit arithmetic against float32, and against itself in other batches and on other CPUs."""

import os
import subprocess
import sys

import pytest
import tiny
import torch

import debatesim
from debatesim.backends.local import integer, loading
from debatesim.backends.local.backend import Base, LocalBackend
from debatesim.backends.local.chat import Chat
from debatesim.backends.local.packed import PackedEngine
from debatesim.design.models import Model, Pinned
from debatesim.prompting.requests import Generate, Message, Prompt, Score


def layer_with_bias():
    torch.manual_seed(0)
    return torch.nn.ModuleDict({"lm_head": torch.nn.Linear(256, 96)})


@pytest.mark.parametrize("fast", [True, False])
@torch.inference_mode()
def test_one_huge_channel_does_not_drown_the_others(fast, monkeypatch):
    if not fast:
        monkeypatch.setattr(integer, "is_fast", lambda: False)
    model, rows = layer_with_bias(), torch.randn(50, 256)
    rows[:, 7] *= 100
    model.lm_head.weight[:, 7] /= 100
    expected = model.lm_head(rows)
    error = integer.convert(model).lm_head(rows) - expected
    assert error.std() / expected.std() < 0.06  # 0.2 without the Hadamard turn


@torch.inference_mode()
def test_a_cpu_without_vnni_gets_the_same_numbers(monkeypatch):
    rows = torch.randn(9, 256)
    here = integer.convert(layer_with_bias()).lm_head(rows)
    monkeypatch.setattr(integer, "is_fast", lambda: False)
    there = integer.convert(layer_with_bias()).lm_head(rows.clone())
    assert torch.allclose(here, there, atol=1e-6)


def test_kernels_that_overflow_are_not_used():
    code = "from debatesim.backends.local import integer; print(integer.is_fast())"
    older = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", code], env=older).strip() == b"False"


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


def test_a_run_stores_it_and_adapters_work_on_it(base, adapters, experiment, brief, tmp_path):
    def scores(name, **model):
        study = experiment | brief | {"turns": 0, "model": {"name": base} | model}
        return debatesim.run(study, tmp_path / name, figure=False).surveys["score"]

    tuned = {"adapter": str(adapters / "right")}
    exact, rounded = scores("a"), scores("b", dtype="int8")
    assert 0 < (exact - rounded).abs().max() < 0.3
    assert '"int8"' in (tmp_path / "b/run.json").read_text()
    both = scores("c", dtype="int8", **tuned)
    assert list(both) == pytest.approx(list(scores("d", **tuned)), abs=0.3)
    assert list(both) != list(rounded)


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
    monkeypatch.setattr(integer, "is_fast", lambda: fast)
    monkeypatch.setattr(loading, "device", lambda: torch.device("cpu"))
    monkeypatch.setattr(loading, "hf_hub_download", lambda *_, **__: "commit/config.json")
    earlier = begun and Pinned(revision="commit", dtype=begun)
    assert loading.pin(Model(**model), earlier).dtype == expected
