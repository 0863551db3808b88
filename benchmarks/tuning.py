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
from debatesim.design.models import DEFAULT_MODEL, Model
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.support import seeds
from debatesim.tuning import training
from debatesim.tuning.examples import Example, preference_pairs, split
from debatesim.tuning.recipe import Training, usual_rate
from debatesim.tuning.rows import preference_row
from debatesim.tuning.syllabus import read_syllabus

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


def stored_examples() -> list[Example]:
    """What the default model answered to the built-in questions, as each party."""
    questions, examples = read_syllabus(None, None, read_language()), []
    table = pd.read_csv(ANSWERS, keep_default_na=False, dtype=str)
    for group, rows in table.groupby("group"):
        for question, row in zip(questions, rows.to_dict("records"), strict=True):
            setting = question.prompt, question.ending, question.twins
            said = question.text, 1, str(group), "", row["answer"], row["status"]
            examples.append(Example(*said, *setting))
    return examples


def stored_pairs(count: int) -> Pairs:
    """Both parties' open answers to the same questions."""
    pairs = preference_pairs(*split(stored_examples(), SETTINGS))
    return seeds.shuffled([pair for pair in pairs if not pair[0].is_closed], "pairs")[:count]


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
        disable_tqdm=True,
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
    trainer = DPOTrainer(
        weights, args=config, train_dataset=data, processing_class=chat.tokenizer, peft_config=lora
    )
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train()


def speeds(model: Model, count: int, dtype: str) -> dict[str, float]:
    """In tokens a second. `dtype` is the plain trainer's. A model in 4 bits is so for both."""
    pinned, pairs = loading.pin(model), stored_pairs(count)
    chat, tokens = loading.chat(model, pinned), 0
    for pair in pairs:
        prompt, chosen, rejected = map(len, preference_row(chat, *pair).values())
        tokens += 2 * prompt + chosen + rejected
    found: dict[str, float] = {"tokens": tokens}
    for train in ours, plain:
        if train is ours:
            weights = loading.training_weights(model, pinned)
        else:
            weights = loading.weights(model, pinned.model_copy(update={"dtype": dtype}))
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            train(weights, chat, pairs, Path(folder))
            found[train.__name__] = tokens / (time.perf_counter() - start)
        del weights
        memory.release()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=16)
    parser.add_argument("--dtype", default="bfloat16", help="of the plain trainer")
    options = parser.parse_args()
    found = speeds(read_model(DEFAULT_MODEL), options.pairs, options.dtype)
    told = "{tokens} tokens. Tokens a second: {ours:.1f}, and in plain trl {plain:.1f}"
    print(told.format(**found), f"ratio {found['ours'] / found['plain']:.2f}", sep="\n")


if __name__ == "__main__":
    main()
