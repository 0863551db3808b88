"""The first stage of tuning, against the plain model's own states."""

from contextlib import nullcontext

import peft
import pytest
import tiny
import torch
from tuned import QUESTIONS

from debatesim.backends.local.chat import Chat
from debatesim.prompting.requests import Message, Prompt
from debatesim.tuning import outlook, training
from debatesim.tuning.examples import Example
from debatesim.tuning.recipe import Training
from debatesim.tuning.shared_prefixes import shared_starts

CHAT = Chat(tiny.tokenizer(), 2048)
ASKED = [Prompt((Message("user", text),)) for text in ("What about taxes?", "Is it a problem?")]


def ends(network, tokens, count):
    """The states after the first layer."""
    return network(torch.tensor([tokens]), output_hidden_states=True).hidden_states[1][0, -count:]


@pytest.mark.parametrize("shares", [False, True])
def test_a_new_adapter_misses_by_the_difference_between_the_parties(shares):
    network, questions = tiny.model(), [outlook.readings(CHAT, p, "republican") for p in ASKED]
    heading, missed = len(CHAT.tokenizer.encode("<|im_start|>user\n")), []
    for own in questions:
        plain, right, left = (ends(network, text, len(own.plain) - heading + 1) for text in own)
        missed += ((right - left).square().sum(1) / plain.square().sum(1)).tolist()
    with shared_starts(network) if shares else nullcontext(lambda rows: rows) as by_row:
        model = peft.get_peft_model(network, peft.LoraConfig(r=2, target_modules=["v_proj"]))
        loss = outlook.loss(model, network.model.layers[0], by_row, questions)
    assert loss.item() == pytest.approx(sum(missed) / len(missed), rel=1e-3)


def test_only_the_teacher_is_told_a_party_in_every_form():
    for question in QUESTIONS[:60]:
        prompt = question.prompt or ASKED[0]
        left, right = (outlook.readings(CHAT, prompt, p) for p in ("democrat", "republican"))
        assert (left.plain, left.own, left.other) == (right.plain, right.other, right.own)
        assert left.plain == CHAT.encode(prompt)
        assert "liberal Democrat" in CHAT.tokenizer.decode(left.own)
        assert left.own[-12:] == left.plain[-12:]


def test_the_two_parties_adapters_move_the_states_opposite_ways(tmp_path):
    stated = {"against": None, "questions": None, "answers": 1, "rank": 8, "alpha": 16, "seed": 0}
    example = Example(ASKED[0].text, 1, "g", "", "So.", "ok")
    plain, right, left = outlook.readings(CHAT, ASKED[0], "republican")
    base, along = tiny.model(), {}
    way = (ends(base, right, 5) - ends(base, left, 5)).flatten()
    for party in ("republican", "democrat"):
        settings = Training(toward=party, learning_rate=0.003, layers="middle", **stated)
        lora = peft.LoraConfig(r=8, lora_alpha=16, target_modules="all-linear")
        model = peft.get_peft_model(tiny.model(), lora)
        training._outlook(
            model, CHAT, [example] * 120, lambda rows: rows, settings, tmp_path / party
        )
        moved = (ends(model, plain, 5) - ends(base, plain, 5)).flatten()
        along[party] = torch.cosine_similarity(moved, way, 0).item()
    assert along["republican"] > 0.25
    assert along["democrat"] < -0.25
