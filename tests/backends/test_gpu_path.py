"""What the engine does on a GPU, run and counted on a pretend one."""

import math
from collections import Counter

import numpy as np
import peft
import pretend
import pytest
import tiny
import torch
from scipy.stats import chisquare
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from debatesim.backends.base import MOST_DEBATES
from debatesim.backends.interventions import direction
from debatesim.backends.local import cache, memory
from debatesim.backends.local.backend import Base, LocalBackend
from debatesim.backends.local.chat import Chat
from debatesim.backends.local.jobs import Draft, read_at_once
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt, Score
from debatesim.support.errors import DebatesimError


def prompt(n, prefill=""):
    return Prompt((Message("user", f"I am {n}. " + "It is a problem. " * (n % 16)),), prefill)


def on_gpu(kind="llama", cache_bytes=10**7, least_tokens=0, **changes):
    network = tiny.model(kind, **changes).to(pretend.DEVICE)
    return LocalBackend(Base(network, Chat(tiny.tokenizer(), 2048), cache_bytes, 1, least_tokens))


def work(backend):
    """Prompts that share more or less of their beginnings, in rounds that build on each other."""
    results = []
    for people in [(1, 15, 6, 1, 17), (6, 33, 1, 12)]:
        asked = [Generate(prompt(n, "It" * (k % 2)), 3 + k, 0) for k, n in enumerate(people)]
        written = [wrote.text for wrote in backend.generate(asked)]
        options = (" 1", " 10", " a big problem")
        scores = [
            Score(prompt(n, request.prompt.prefill + text), options, whole_words=n % 2 == 1)
            for n, request, text in zip(people, asked, written, strict=True)
        ]
        results += written + [score for row in backend.score(scores) for score in row]
    return results


@pytest.fixture
def kernel_calls(monkeypatch):
    """The lengths of the runs that each call of the attention kernel reads."""
    calls, kernel = [], pretend.efficient_attention

    def counted(*given, **named):
        calls.append(named["seqlen_k"].numpy().copy())
        return kernel(*given, **named)

    monkeypatch.setattr(pretend, "efficient_attention", counted)
    return calls


def test_the_pretend_device_refuses_what_cuda_would():
    with pretend.gpu():
        there = torch.ones(3, device="cuda")
        assert (there[1:] * torch.tensor(2.0)).device == pretend.DEVICE
        assert (there.cpu() + torch.ones(3)).numpy().sum() == 6
        with pytest.raises(RuntimeError, match="same device"):
            there.index_select(0, torch.tensor([0]))
        with pytest.raises(TypeError, match="numpy"):
            there.numpy()


@pytest.mark.parametrize(
    ("kind", "changes", "reads_in_place"),
    [
        ("llama", {}, True),
        ("llama", {"cache_bytes": 256 * 400}, True),  # which evicts, and so scatters the slots
        ("mistral", {"sliding_window": 16}, False),
        ("gemma2", {"head_dim": 8, "attn_logit_softcapping": 1.0}, False),
    ],
)
def test_it_gives_the_cpus_scores_and_greedy_texts(
    kind, changes, reads_in_place, kernel_calls, monkeypatch
):
    monkeypatch.setattr(cache, "_FIRST_SIZE", 8)
    expected = work(tiny.backend(kind, **changes))
    with pretend.gpu():
        assert work(on_gpu(kind, **changes)) == pytest.approx(expected, abs=1e-3)
    assert (len(kernel_calls) > 1) == reads_in_place  # the first call only tries the kernel


def test_a_step_reads_each_prefix_once_and_copies_none(kernel_calls, monkeypatch):
    with pretend.gpu():
        backend = on_gpu()
        backend.base.end_tokens.clear()
        requests = [Generate(prompt(n), 2, 1, seed) for seed, n in enumerate((5, 5, 51, 7, 3))]
        gather, gathered = cache.Cache.gather, []
        monkeypatch.setattr(
            cache.Cache, "gather", lambda *a: gathered.append(len(kernel_calls)) or gather(*a)
        )
        backend.generate(requests)
    prompts = [backend.reader.encode(request.prompt) for request in requests]
    distinct = {tokens[: n + 1] for tokens in prompts for n in range(len(tokens))}
    assert [lengths.sum() for lengths in kernel_calls[1:]] == [len(distinct) + len(requests)] * 2
    assert set(gathered) == {0}


@pytest.mark.parametrize("fault", ["missing", "totals in bits"])
def test_a_kernel_that_fails_its_trial_is_not_used(fault, monkeypatch, caplog):
    kernel = pretend.efficient_attention

    def faulty(*given, **named):
        if fault == "missing":
            raise RuntimeError("cutlassF: no kernel found to launch!")
        outputs, totals, *rest = kernel(*given, **named)
        return outputs, totals / math.log(2), *rest

    monkeypatch.setattr(pretend, "efficient_attention", faulty)
    requests = [Generate(prompt(n), 6, 0) for n in (1, 15)]
    expected = tiny.backend().generate(requests)
    with pretend.gpu():
        assert on_gpu().generate(requests) == expected
    assert caplog.text.count("must copy the cache") == 1


@pytest.mark.parametrize("kind", ["plain", "waits for the device", "a window that fills"])
def test_recorded_steps_write_what_the_cpu_writes(kind):
    def written(backend):
        """Replies of several lengths, and then scores that read what those left in the cache."""
        backend.base.end_tokens.clear()
        asked = [Generate(prompt(n), length, 0) for n, length in ((1, 30), (1, 9), (3, 2), (2, 14))]
        texts = [wrote.text for wrote in backend.generate(asked)]
        after = [
            Score(prompt(n, text), (" 1",)) for n, text in zip((1, 1, 3, 2), texts, strict=True)
        ]
        return texts + [score for (score,) in backend.score(after)]

    size = len(tiny.backend().reader.encode(prompt(3))) + 5
    shape = ("mistral", {"sliding_window": size}) if "window" in kind else ("llama", {})
    expected, passes = written(tiny.backend(shape[0], **shape[1])), []

    def watch(_, given):
        passes.append(given[0].sum().item() if "waits" in kind else None)

    with pretend.gpu():
        backend = on_gpu(shape[0], **shape[1])
        backend.base.model.get_input_embeddings().register_forward_pre_hook(watch)
        assert written(backend) == pytest.approx(expected, abs=1e-3)
    # The prompts, a first step, its trial, its recording, and the scores.
    assert len(passes) == 5 if kind == "plain" else len(passes) > 30


def test_the_cache_takes_what_the_job_needs():
    with pretend.gpu(free=80e9):
        backend = on_gpu(cache_bytes=None, least_tokens=1000)
        assert backend.capacity == 1000 * MOST_DEBATES
        backend.score([Score(prompt(3), (" 1",))])
    assert {len(held) for held in backend.base.engine.store.layers.values()} == {4097}


def test_a_large_job_may_take_most_of_a_large_card():
    with pretend.gpu(free=65e9):
        assert memory.default_cache(pretend.DEVICE, 0) == 53e9
    with pretend.gpu(free=5e9):
        assert memory.default_cache(pretend.DEVICE, 0) == 3e9


def test_a_direction_and_an_adapter_act_as_on_the_cpu(tiny_folder, tmp_path):
    direction.write(tmp_path / "direction", tiny_folder, {0: np.linspace(-2, 2, 32)})
    lora = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    peft.get_peft_model(tiny.model(), lora).save_pretrained(tmp_path / "adapter")
    request = Score(prompt(2, "It is"), (" huge", " not so"))

    def scores():
        pool, found = Pool(cache_gb=0.01), []
        for change in ({}, *({"adapter": tmp_path / name} for name in ("direction", "adapter"))):
            model = read_model({"name": tiny_folder, "dtype": "float32"} | change)
            found += pool.backend(model).score([request])[0]
        return found

    expected = scores()
    with pretend.gpu():
        assert scores() == pytest.approx(expected, abs=1e-3)
    assert len({round(score, 2) for score in expected}) == 6


def test_its_draws_follow_the_distribution_and_a_bad_row_is_named():
    chances = torch.tensor([0, 0.5, 0.3, 0, 0.2])
    drafts = [Draft(Generate(prompt(0), 9, 0.5, seed), (), (), str) for seed in range(2000)]
    read_at_once(drafts, chances.log().repeat(len(drafts), 1) / 2)
    counts = Counter(draft.tokens[0] for draft in drafts)
    assert chisquare([counts[1], counts[2], counts[4]], [1000, 600, 400]).pvalue > 0.01
    with pytest.raises(DebatesimError, match="not a number"):
        read_at_once(drafts[:1], torch.full((1, 5), torch.nan))


class Calls(TorchDispatchMode):
    count = scalars = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        self.count += 1
        self.scalars += function in (
            torch.ops.aten.item.default,
            torch.ops.aten._local_scalar_dense.default,
        )
        return function(*args, **(kwargs or {}))


class Lists(TorchFunctionMode):
    count = 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        self.count += function is torch.Tensor.tolist
        return function(*args, **(kwargs or {}))


def test_a_step_costs_the_same_calls_and_one_wait_whatever_its_batch():
    def cost(backend, sequences):
        backend.base.end_tokens.clear()
        requests = [Generate(prompt(n), 5, 1, n) for n in range(sequences)]
        backend.generate(requests)  # after this, the prompts are cached
        with Lists() as lists, Calls() as calls:
            backend.generate(requests)
        return calls.count, calls.scalars + lists.count

    with pretend.gpu():
        (calls, waits), many = cost(on_gpu(), 2), cost(on_gpu(), 32)
    assert (calls, waits) == many
    assert waits == 5  # one for each token of a reply
    # Both counters see work that is done row by row, as on a CPU.
    few, more = cost(tiny.backend(), 2), cost(tiny.backend(), 4)
    assert more[0] > few[0] > 0
    assert more[1] > few[1] > waits
