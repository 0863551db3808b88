#!/usr/bin/env python
"""Times DPO beside plain peft with trl, on the same tokens, layers and batches. See README.md."""

import argparse
import tempfile
import time
from pathlib import Path
from typing import Any

import pandas as pd
import transformers
from datasets import Dataset
from peft import LoraConfig
from trl import DPOConfig, DPOTrainer

from debatesim.backends.local import loading, memory
from debatesim.backends.local.chat import Chat
from debatesim.design.models import DEFAULT_MODEL
from debatesim.inputs.models import read_model
from debatesim.tuning import training
from debatesim.tuning.examples import Example
from debatesim.tuning.recipe import Training, usual_rate
from debatesim.tuning.rows import preference_row

ANSWERS = Path(__file__).resolve().parent.parent / "studies/tuning/stored/answers.csv"
# The default recipe without its first stage and its hold, which trl does not have.
SETTINGS = Training(
    toward="republican",
    against="democrat",
    questions=None,
    answers=1,
    rank=16,
    alpha=32,
    learning_rate=usual_rate(32),
    seed=0,
    batch_size=4,
    layers="middle",
)

Pairs = list[tuple[Example, Example]]


def stored_pairs(count: int) -> Pairs:
    """Both parties' open answers to the same questions."""
    table = pd.read_csv(ANSWERS).query("status == 'ok' and answer.str.count(' ') > 5")
    both = table.pivot_table("answer", "question", "group", aggfunc="first").dropna()
    pairs = []
    for question, row in both.sample(count, random_state=0).iterrows():
        chosen, rejected = (
            Example(str(question), 1, group, "", row[group], "ok") for group in SETTINGS.groups
        )
        pairs.append((chosen, rejected))
    return pairs


def ours(weights: Any, chat: Chat, pairs: Pairs, folder: Path) -> None:
    training.train(weights, chat, [chosen for chosen, _ in pairs], pairs, SETTINGS, folder)


def plain(weights: Any, chat: Chat, pairs: Pairs, folder: Path) -> None:
    """As a user would write it, but without trl's default of computing activations twice."""
    rows = []
    for pair in pairs:
        tokens = preference_row(chat, *pair)
        texts = map(chat.tokenizer.decode, tokens.values())
        rows.append(dict(zip(("prompt", "chosen", "rejected"), texts, strict=True)))
    recomputing: Any = {training.RECOMPUTING: False}
    config = DPOConfig(
        str(folder),
        num_train_epochs=1,
        per_device_train_batch_size=SETTINGS.batch_size,
        use_cpu=weights.device.type == "cpu",
        bf16=weights.dtype.itemsize == 2,
        save_strategy="no",
        report_to="none",
        **recomputing,
    )
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=SETTINGS.rank,
        lora_alpha=SETTINGS.alpha,
        target_modules="all-linear",
        exclude_modules=training.outer_layers(weights),
    )
    data = Dataset.from_list(rows)
    DPOTrainer(
        weights, args=config, train_dataset=data, processing_class=chat.tokenizer, peft_config=lora
    ).train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=16)
    parser.add_argument("--dtype", default="bfloat16", help="of the plain trainer")
    options = parser.parse_args()
    model, pairs = read_model(DEFAULT_MODEL), stored_pairs(options.pairs)
    pinned = loading.pin(model)
    chat, tokens = loading.chat(model, pinned), 0
    for pair in pairs:
        prompt, chosen, rejected = map(len, preference_row(chat, *pair).values())
        tokens += 2 * prompt + chosen + rejected
    speeds = []
    for train in ours, plain:
        if train is ours:
            weights = loading.training_weights(model, pinned)
        else:
            auto = transformers.AutoModelForCausalLM
            weights = auto.from_pretrained(model.name, dtype=options.dtype).to(loading.device())
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            train(weights, chat, pairs, Path(folder))
            speeds.append(tokens / (time.perf_counter() - start))
        del weights
        memory.release()
    print(f"{tokens} tokens. Tokens a second: {speeds[0]:.1f}, and in plain trl {speeds[1]:.1f}")
    print(f"ratio {speeds[0] / speeds[1]:.2f}")


if __name__ == "__main__":
    main()
