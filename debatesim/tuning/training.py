"""Next-word prediction on single texts, and DPO on pairs, with trl's trainers."""

import logging
import math
import re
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

from debatesim.backends.interventions.direction import layers_of
from debatesim.backends.local import memory
from debatesim.backends.local.chat import Chat
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.progress import progress
from debatesim.tuning import outlook
from debatesim.tuning.checkpoint import Checkpoint, History
from debatesim.tuning.examples import Example
from debatesim.tuning.holding import Hold, rounds
from debatesim.tuning.recipe import Training
from debatesim.tuning.rows import Row, in_order, next_word_rows, preference_row
from debatesim.tuning.shared_prefixes import can_share, shared_starts

log = logging.getLogger(__name__)

_WARM_UP = 0.1  # of the steps
# Preference alone drains probability from ordinary wordings, the survey's labels among them.
_NEXT_WORD_IN_DPO = 0.2
_FORK_IN_DPO = 0.25
_MIDDLE = 0.22, 0.55  # of a model's depth
# Its name before transformers 5.27 is the second.
RECOMPUTING = next(
    name
    for name in ("activation_checkpointing", "gradient_checkpointing")
    if name in SFTConfig.__dataclass_fields__
)


class _OurRows:
    """Rows come tokenised as the backend tokenises, so nothing is cut, dropped or reported home."""

    def _prepare_dataset(self, dataset: Dataset, *_: Any, **__: Any) -> Dataset:
        return dataset

    def _send_telemetry(self) -> None:
        pass


class _Sft(_OurRows, SFTTrainer):
    pass


class _Dpo(_OurRows, DPOTrainer):
    def compute_loss(self, model: Any, inputs: dict[str, torch.Tensor], **more: Any) -> Any:
        read = []  # by the adapter, and then by its reference
        with model.register_forward_hook(lambda _, __, out: read.append(out.log_probs)):
            loss = super().compute_loss(model, inputs, **more)
        return loss + _FORK_IN_DPO * fork_loss(inputs["input_ids"], read[0])


def fork_loss(tokens: torch.Tensor, logs: torch.Tensor) -> torch.Tensor:
    """For preferring the chosen answer's token at the first place where a pair's answers differ.

    That word often takes the side. DPO alone is content with the words after it, and leaves an
    adapter that says "Yes" and then argues the opposite. The rows are the chosen, then the
    rejected, and `logs` has the log-probability of each token but the first.
    """
    chosen, rejected = tokens[:, 1:].chunk(2)
    forks = (chosen != rejected).int().argmax(1, keepdim=True)
    better, worse = (own.gather(1, forks) for own in logs.chunk(2))
    return -torch.nn.functional.logsigmoid(better - worse).mean()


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


def train(
    weights: Any,
    chat: Chat,
    examples: Sequence[Example],
    pairs: Sequence[tuple[Example, Example]],
    settings: Training,
    checkpoints: Path,
) -> tuple[Any, dict[str, History]]:
    """The model with its trained adapter, and each stage's loss at every step."""
    polled = [example for example in examples if example.is_polled]
    taken = {*polled, *(chosen for chosen, _ in pairs)}
    rows = [(own, row) for own in examples if own not in taken for row in next_word_rows(chat, own)]
    preferences = [(a, preference_row(chat, a, b)) for a, b in pairs if not a.is_polled]
    if not rows and not preferences:
        raise InputError(
            "Every text is a single token, so there is nothing to learn. Add longer ones."
        )
    transformers.set_seed(settings.seed)
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        target_modules="all-linear",
        exclude_modules=outer_layers(weights) if settings.layers == "middle" else None,
    )
    stages = {"next_word": rows, "dpo": preferences}
    steps = settings.steps(max(len(rows), len(preferences)))
    try:
        sharing = shared_starts(weights) if _shares(weights) else nullcontext(lambda rows: rows)
        with sharing as by_row:
            hold = None
            if settings.hold:
                hold = Hold(weights, rounds(chat, polled, settings.seed, steps))
            model = get_peft_model(weights, lora)
            history = {}
            if settings.outlook:
                history["outlook"] = _outlook(model, chat, examples, by_row, settings, checkpoints)
            for name, own in stages.items():
                if own:
                    history[name] = _stage(name, model, chat, own, settings, checkpoints, hold)
    except (MemoryError, RuntimeError) as error:
        if memory.ran_out(error):
            raise DebatesimError("Training ran out of memory. Try a lower `rank`.") from error
        raise
    return model, history


def _middle(layers: Sequence[Any]) -> range:
    """A view is held in the middle layers, and put into words after."""
    first, last = (round(share * len(layers)) for share in _MIDDLE)
    return range(first, max(last, first + 1))


def outer_layers(network: Any) -> str:
    """A pattern for their parts."""
    layers = layers_of(network)
    prefix = next(name for name, part in network.named_modules() if part is layers)
    outer = [n for n in range(len(layers)) if n not in _middle(layers)]
    return rf"{re.escape(prefix)}\.({'|'.join(map(str, outer))})\..*"


def _shares(network: Any) -> bool:
    return network.device.type == "cpu" and can_share(network)


def _rate_share(step: int, steps: int) -> float:
    rising, falling = math.ceil(steps * _WARM_UP), steps * (1 - _WARM_UP)
    return min((step + 1) / rising, (steps - step) / falling, 1)


def _trained(model: Any, rate: float) -> tuple[dict[str, Any], torch.optim.Optimizer]:
    weights = {key: weight for key, weight in model.named_parameters() if weight.requires_grad}
    return weights, torch.optim.AdamW(weights.values(), lr=rate, weight_decay=0)


def _outlook(
    model: Any,
    chat: Chat,
    examples: Sequence[Example],
    by_row: outlook.ByRow,
    settings: Training,
    checkpoints: Path,
) -> History:
    size, firsts = outlook.QUESTIONS_A_STEP, [own for own in examples if own.number == 1]
    asked = [
        (own, outlook.readings(chat, own.prompt, settings.toward)) for own in firsts or examples
    ]
    questions = in_order(asked, settings.model_copy(update={"batch_size": size}), "outlook")
    steps, layers = math.ceil(len(questions) / size), layers_of(model.get_base_model())
    weights, optimizer = _trained(model, settings.learning_rate)
    checkpoint = Checkpoint(checkpoints / "outlook.safetensors", weights, optimizer)
    history = checkpoint.restore()
    scaler = torch.amp.GradScaler(model.device.type, 2**10, enabled=model.dtype == torch.float16)
    with progress("Steps on its outlook", steps, len(history)) as advance:
        for step in range(len(history), steps):
            own = questions[step * size : (step + 1) * size]
            loss = outlook.loss(model, layers[_middle(layers)[-1]], by_row, own)
            _require_number(loss.item())
            scaler.scale(loss).backward()
            optimizer.param_groups[0]["lr"] = settings.learning_rate * _rate_share(step, steps)
            scaler.step(optimizer)
            scaler.update()
            optimizer.zero_grad()
            history.append({"loss": loss.item()})
            checkpoint.save_if_due(history, steps)
            advance(1)
    return history


def _require_number(loss: float) -> None:
    if not math.isfinite(loss):
        raise DebatesimError("The loss is not a number. Try a lower `learning_rate`.")


def _stage(
    name: str,
    model: Any,
    chat: Chat,
    rows: list[tuple[Example, Row]],
    settings: Training,
    checkpoints: Path,
    hold: Hold | None,
) -> History:
    dpo, size, steps = name == "dpo", settings.batch_size, settings.steps(len(rows))
    rate = settings.learning_rate * (settings.dpo_rate_share if dpo else 1)
    # Shuffled here and read in order, so that resuming is dropping the rows already seen.
    data = Dataset.from_list(in_order(rows, settings, name))
    weights, optimizer = _trained(model, rate)
    on_gpu = model.device.type == "cuda"
    # On a 3B model a whole batch at once takes several GB more, which a CPU's memory may lack.
    # Not so a question's ratings, which share all but a few tokens.
    whole = on_gpu or (settings.passes and _shares(model.get_base_model()))
    at_once = size if whole else math.gcd(size, 2 if dpo and settings.layers == "all" else 4)
    half = model.dtype == torch.bfloat16 and model.device.type != "mps"
    # Small gradients round to nothing in float16, so the loss is scaled up as far as it can be.
    scaled = model.dtype == torch.float16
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
        "fp16": scaled,
        RECOMPUTING: on_gpu,
        "dataloader_pin_memory": on_gpu,
        "save_strategy": "no",
        "logging_steps": 1,
        "logging_nan_inf_filter": False,
        "disable_tqdm": True,
        "report_to": "none",
        "seed": settings.seed,
    }
    losses = {"loss_type": ["sigmoid", "sft"], "loss_weights": [1, _NEXT_WORD_IN_DPO]}
    config = DPOConfig(**shared, **losses, beta=settings.dpo_beta) if dpo else SFTConfig(**shared)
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
    done = len(history)
    if done == steps:
        return history
    with progress("DPO steps" if dpo else "Training steps", steps, done) as advance:
        held: dict[str, float] = {}
        scaler = trainer.accelerator.scaler

        def begin() -> None:
            held.clear()
            # Their gradients wait for those of the step's texts.
            for distance in hold.losses(len(history), steps) if hold else ():
                loss = settings.hold * distance
                (scaler.scale(loss) if scaler else loss).backward()
                held["distance"] = held.get("distance", 0) + distance.item()

        def record(logs: dict[str, float]) -> None:
            # A scaler answers an overflow by itself: it skips the step, and scales less.
            _require_number(logs["loss"] + (0 if scaler else logs["grad_norm"]))
            margin = {"margin": logs["rewards/margins"]} if dpo else {}
            history.append({"loss": logs["loss"]} | margin | held)
            checkpoint.save_if_due(history, steps)
            advance(1)

        trainer.train_dataset = data.select(range(done * size, len(data)))
        trainer.optimizer = optimizer
        trainer.lr_scheduler = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: _rate_share(done + step, steps)
        )
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.add_callback(_EachStep(begin, record))
        with disable_input_dtype_casting(model, active=half), _answers_only():
            trainer.train()
    return history
