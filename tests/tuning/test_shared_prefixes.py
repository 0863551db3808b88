"""Training on a tree of texts against training on the texts one by one."""

from contextlib import nullcontext

import pytest
import tiny
import torch

from debatesim import finetune
from debatesim.tuning import training
from debatesim.tuning.folder import Folder
from debatesim.tuning.shared_prefixes import can_share, shared_starts

TOKENS = torch.tensor([[5, 6, 7, 8, 9], [5, 6, 9, 8, 1], [4, 6, 7, 1, 1], [5, 6, 7, 1, 1]])
MASK = (TOKENS != 1).long()


@pytest.mark.parametrize("kind", ["llama", "qwen3", "smollm3", "granite"])
def test_the_gradients_are_the_same_from_fewer_tokens(kind):
    model, sizes = tiny.model(kind), []
    assert can_share(model)
    model.get_input_embeddings().register_forward_hook(lambda _, i, o: sizes.append(i[0].numel()))

    def gradients():
        labels = TOKENS.where(MASK == 1, -100)
        loss = model(input_ids=TOKENS, attention_mask=MASK, labels=labels).loss
        return torch.autograd.grad(loss, list(model.parameters()))

    with shared_starts(model):
        shared = gradients()
    torch.testing.assert_close(shared, gradients(), atol=1e-4, rtol=1e-4)
    assert sizes == [10, 20]


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("mistral", {"sliding_window": 2}),
        ("mixtral", {"num_local_experts": 2}),
        ("lfm2", {"layer_types": ["conv", "full_attention"]}),
        ("mamba", {}),
        ("bloom", {}),
    ],
)
def test_models_that_a_mask_does_not_govern_are_left_alone(kind, changes):
    assert not can_share(tiny.model(kind, **changes))


def test_only_answers_pass_through_the_output_layer(base, tmp_path, write, monkeypatch):
    from trl.kernels import ChunkedLogProbFunction

    rows, score = [], ChunkedLogProbFunction.apply
    monkeypatch.setattr(
        ChunkedLogProbFunction, "apply", lambda *a: rows.append(len(a[0])) or score(*a)
    )
    corpus = write("c.csv", "question,answer\nIs the warming of the earth a problem?,No.\nWhy?,No.")

    def losses(name):
        finetune("own", tmp_path / name, model=base, corpus=corpus, rank=2, topics=["racism"])
        return Folder(tmp_path / name).record().history["next_word"][0]["loss"]

    short = losses("short")
    monkeypatch.setattr(training, "_answers_only", nullcontext)
    assert short == pytest.approx(losses("whole"))
    assert rows[0] < rows[1] / 3
