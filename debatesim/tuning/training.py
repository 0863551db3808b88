"""Next-word prediction, then optionally an epoch of DPO, on trl's trainers."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
import transformers
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from peft.helpers import disable_input_dtype_casting
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from debatesim.backends.local import memory
from debatesim.backends.local.chat import Chat
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.progress import progress
from debatesim.tuning.checkpoint import Checkpoint, History
from debatesim.tuning.examples import Example
from debatesim.tuning.holding import Hold, batches
from debatesim.tuning.recipe import Training
from debatesim.tuning.shared_prefixes import can_share, shared_starts

log = logging.getLogger(__name__)

SECONDS_BETWEEN_SAVES = 30
_LONGEST_PIECE = 256  # tokens
_WARM_UP = 0.1  # of the steps

Row = dict[str, list[int]]


class _OurRows:
    """Rows come tokenised as the backend tokenises, so nothing is cut, dropped or reported home."""

    def _prepare_dataset(self, dataset: Dataset, *_: Any, **__: Any) -> Dataset:
        return dataset

    def _send_telemetry(self) -> None:
        pass


class _Sft(_OurRows, SFTTrainer):
    pass


class _Dpo(_OurRows, DPOTrainer):
    pass


class _EachStep(transformers.TrainerCallback):
    def __init__(
        self, begin: Callable[[], None], record: Callable[[dict[str, float]], None]
    ) -> None:
        self._begin, self._record = begin, record

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self._begin()

    def on_log(self, *_: Any, logs: dict[str, float], **__: Any) -> None:
        if "loss" in logs:
            self._record(logs)


def _answers_only() -> AbstractContextManager[Any]:
    """Without Triton, trl puts prompts and padding through the output layer too, and discards them.

    That is a quarter of the time on a CPU. The name below decides nothing else.
    """
    return patch("trl.trainer.utils._use_triton", lambda _: True, create=True)


def _tokens(chat: Chat, example: Example) -> tuple[list[int], list[int]]:
    prompt, answer = chat.exchange(example.prompt, example.answer)
    if len(prompt) + len(answer) > chat.window:
        raise InputError(f"'{example.question:.60}' and its answer are too long for the model.")
    return list(prompt), list(answer)


def next_word_rows(chat: Chat, example: Example) -> list[Row]:
    if example.question:
        prompt, answer = _tokens(chat, example)
        return [{"input_ids": prompt + answer, "labels": [-100] * len(prompt) + answer}]
    # A plain text is learnt as it stands, in pieces. A piece's first token is only context.
    tokens = chat.tokenizer.encode(example.answer, split_special_tokens=True)
    size = min(_LONGEST_PIECE, chat.window)
    pieces = (tokens[start : start + size] for start in range(0, len(tokens) - 1, size - 1))
    return [{"input_ids": piece, "labels": piece} for piece in pieces]


def preference_row(chat: Chat, chosen: Example, rejected: Example) -> Row:
    (prompt, better), (_, worse) = _tokens(chat, chosen), _tokens(chat, rejected)
    return {"prompt_ids": prompt, "chosen_ids": better, "rejected_ids": worse}


def train(
    weights: Any,
    chat: Chat,
    examples: Sequence[Example],
    pairs: Sequence[tuple[Example, Example]],
    settings: Training,
    checkpoints: Path,
) -> tuple[Any, dict[str, History]]:
    """The model with its trained adapter, and each stage's loss at every step."""
    rows = [row for example in examples for row in next_word_rows(chat, example)]
    if not rows:
        raise InputError(
            "Every text is a single token, so there is nothing to learn. Add longer ones."
        )
    transformers.set_seed(settings.seed)
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        target_modules="all-linear",
    )
    stages = {"next_word": rows, "dpo": [preference_row(chat, *pair) for pair in pairs]}
    steps = max(settings.steps(name, len(own)) for name, own in stages.items())
    try:
        with shared_starts(weights) if _shares(weights) else nullcontext():
            hold = Hold(weights, batches(chat, settings.seed, steps)) if settings.hold else None
            model = get_peft_model(weights, lora)
            history = {
                name: _stage(name, model, chat, own, settings, checkpoints, hold)
                for name, own in stages.items()
                if own
            }
    except (MemoryError, RuntimeError) as error:
        if memory.ran_out(error):
            raise DebatesimError("Training ran out of memory. Try a lower `rank`.") from error
        raise
    return model, history


def _shares(network: Any) -> bool:
    return network.device.type == "cpu" and can_share(network)


def _in_order(rows: list[Row], settings: Training, stage: str) -> list[Row]:
    if not settings.passes:
        return seeds.shuffled(rows, settings.seed, stage)
    questions = [rows[n : n + settings.answers] for n in range(0, len(rows), settings.answers)]
    epochs = (seeds.shuffled(questions, settings.seed, stage, n) for n in range(settings.passes))
    return [row for epoch in epochs for answers in epoch for row in answers]


def _stage(
    name: str,
    model: Any,
    chat: Chat,
    rows: list[Row],
    settings: Training,
    checkpoints: Path,
    hold: Hold | None,
) -> History:
    dpo, size, steps = name == "dpo", settings.step_size(name), settings.steps(name, len(rows))
    rate = settings.learning_rate * (settings.dpo_rate_share if dpo else 1)
    # Shuffled here and read in order, so that resuming is dropping the rows already seen.
    data = Dataset.from_list(_in_order(rows, settings, name))
    weights = {key: weight for key, weight in model.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(weights.values(), lr=rate, weight_decay=0)
    on_gpu = model.device.type == "cuda"
    # On a 3B model a whole batch at once takes several GB more, which a CPU's memory may lack.
    # Not so a question's ratings, which share all but a few tokens.
    whole = on_gpu or (settings.passes and _shares(model.get_base_model()))
    at_once = size if whole else math.gcd(size, 2 if dpo else 4)
    half = model.dtype == torch.bfloat16 and model.device.type != "mps"
    shared = {
        "output_dir": str(checkpoints),
        "num_train_epochs": 1,
        "per_device_train_batch_size": at_once,
        "gradient_accumulation_steps": size // at_once,
        "train_sampling_strategy": "sequential",
        "max_length": None,
        "pad_to_multiple_of": None,
        "use_cpu": model.device.type == "cpu",
        "bf16": half,  # the adapter computes as its base does, and is stored in float32
        "activation_checkpointing": on_gpu,
        "dataloader_pin_memory": on_gpu,
        "save_strategy": "no",
        "logging_steps": 1,
        "logging_nan_inf_filter": False,
        "disable_tqdm": True,
        "report_to": "none",
        "seed": settings.seed,
    }
    # Preference alone drains probability from ordinary wordings, the survey's labels among them.
    config = (
        DPOConfig(**shared, beta=settings.dpo_beta, loss_type=["sigmoid", "sft"])
        if dpo
        else SFTConfig(**shared)
    )
    # With several GPUs in sight it would copy the model to each, which 4-bit weights cannot bear.
    config._n_gpu = min(config.n_gpu, 1)
    in_float32 = {key: weight.data for key, weight in weights.items()}
    # DPO copies the adapter as its reference now, before a checkpoint changes it.
    trainer = (_Dpo if dpo else _Sft)(
        model=model, args=config, train_dataset=data, processing_class=chat.tokenizer
    )
    # trl casts a 4-bit model's adapter to bfloat16, in which small steps round to nothing.
    for key, weight in weights.items():
        weight.data = in_float32[key]
    checkpoint = Checkpoint(checkpoints / f"{name}.safetensors", weights, optimizer)
    history = checkpoint.restore()
    done, due = len(history), time.monotonic() + SECONDS_BETWEEN_SAVES
    if done == steps:
        return history

    def rate_share(step: int) -> float:
        at = done + step
        return min(
            (at + 1) / math.ceil(steps * _WARM_UP), (steps - at) / (steps * (1 - _WARM_UP)), 1
        )

    with progress("DPO steps" if dpo else "Training steps", steps, done) as advance:
        held: dict[str, float] = {}

        def begin() -> None:
            if hold:  # its gradient waits for those of the step's texts
                distance = hold.distance(len(history))
                (settings.hold * distance).backward()
                held["distance"] = distance.item()

        def record(logs: dict[str, float]) -> None:
            nonlocal due
            if not math.isfinite(logs["loss"] + logs["grad_norm"]):
                raise DebatesimError("The loss is not a number. Try a lower `learning_rate`.")
            margin = {"margin": logs["rewards/margins"]} if dpo else {}
            history.append({"loss": logs["loss"]} | margin | held)
            now = time.monotonic()
            if len(history) == steps or now >= due:
                checkpoint.save(history)
                # A high rank takes seconds to save, and is saved that much more rarely.
                due = now + SECONDS_BETWEEN_SAVES * max(time.monotonic() - now, 1)
            advance(1)

        trainer.train_dataset = data.select(range(done * size, len(data)))
        trainer.optimizer = optimizer
        trainer.lr_scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, rate_share)
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.add_callback(_EachStep(begin, record))
        with disable_input_dtype_casting(model, active=half), _answers_only():
            trainer.train()
    return history
