"""What the engine does on a GPU, run and counted on a CPU."""

from collections import Counter

import pytest
import tiny
import torch
from scipy.stats import chisquare
from torch.utils._python_dispatch import TorchDispatchMode

from debatesim.backends.local import packed
from debatesim.backends.local.jobs import Draft, read_at_once
from debatesim.prompting.requests import Generate, Message, Prompt, Score
from debatesim.support.errors import DebatesimError


def prompt(n, prefill=""):
    return Prompt((Message("user", f"I am {n}. " + "It is a problem. " * (n % 16)),), prefill)


@pytest.fixture
def as_gpu(monkeypatch):
    def backend(*kind, **changes):
        with monkeypatch.context() as patch:
            patch.setattr(packed, "is_cpu", lambda device: False)
            made = tiny.backend(*kind, **changes)
        assert made.base.engine.store.coarse
        return made

    return backend


@pytest.mark.parametrize(("kind", "changes"), [("llama", {}), ("mistral", {"sliding_window": 16})])
def test_it_gives_the_cpus_scores_and_greedy_texts(as_gpu, kind, changes):
    gpu, cpu = as_gpu(kind, **changes), tiny.backend(kind, **changes)
    options = (" 1", " 10", " a big problem")
    scores = [Score(prompt(n, "It is"), options, whole_words=n % 2 == 1) for n in (0, 7, 15, 14)]
    for got, expected in zip(gpu.score(scores), cpu.score(scores), strict=True):
        assert got == pytest.approx(expected, abs=1e-3)
    texts = [Generate(prompt(n), 8, 0) for n in (1, 15, 6)]
    assert gpu.generate(texts) == cpu.generate(texts)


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


def test_a_step_costs_the_same_calls_and_one_wait_whatever_its_batch(as_gpu, monkeypatch):
    def cost(backend, sequences):
        lists = []
        backend.base.end_tokens.clear()
        requests = [Generate(prompt(n), 5, 1, n) for n in range(sequences)]
        backend.generate(requests)  # after this, the prompts are cached
        with monkeypatch.context() as patch, Calls() as calls:
            tolist = torch.Tensor.tolist
            patch.setattr(torch.Tensor, "tolist", lambda self: lists.append(1) or tolist(self))
            backend.generate(requests)
        return calls.count, calls.scalars + len(lists)

    (calls, waits), many = cost(as_gpu(), 2), cost(as_gpu(), 32)
    assert (calls, waits) == many
    assert waits == 5  # one for each token of a reply
    # Both counters see work that is done row by row, as on a CPU.
    few, more = cost(tiny.backend(), 2), cost(tiny.backend(), 4)
    assert more[0] > few[0] > 0
    assert more[1] > few[1] > waits
