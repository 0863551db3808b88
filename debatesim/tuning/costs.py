"""What a fine-tuning would take, without loading weights."""

import math
import time
from collections.abc import Sequence

import torch
import transformers

from debatesim.backends.local import integer, loading
from debatesim.design.models import Model, Pinned
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.tuning import holding, outlook
from debatesim.tuning.examples import Example, preference_pairs, split
from debatesim.tuning.recipe import Recipe
from debatesim.tuning.result import Costs
from debatesim.tuning.syllabus import Question

# Rough figures for the default model on a CPU. Work is counted in tokens that are read once.
_HEADER = 60  # tokens that a chat template puts before the texts of a step
_KEPT = 0.95  # of the answers, after the check of their side
_HELD = 2.2  # a round of the hold, with its choices and the base's answers, over its neutral part
_OUTLOOK = 25  # a question is read four times, in half of the layers, and has no answer
_TEXT = 50  # tokens of a question and its answer
_WRITING = 150  # the work of writing and judging one answer, second tries included
_TRAINING = 2.2  # the work of a token that is trained on
_PEAK = 0.6  # the share of a bare product's speed that a whole model reaches
_WORKING_GB = 7


def costs(
    recipe: Recipe,
    base: Model,
    pinned: Pinned,
    asked: Sequence[Question],
    own: list[Example] | None,
    elsewhere: bool,
) -> Costs:
    """`own` are the examples of a corpus or a panel. `elsewhere`, it runs on a GPU out of reach."""
    settings, chat = recipe.settings, loading.chat(base, pinned)
    groups = len({persona.group for persona in recipe.personas})
    each = len(recipe.questions) * settings.answers
    if own:
        chosen, rejected = split(own, settings)
        texts, pairs = len(chosen), len(preference_pairs(chosen, rejected))
        length = sum(len(chat.tokenizer.encode(e.prompt.text + e.answer)) for e in chosen) / texts
        data = f"{texts:,} texts" + (f", and {pairs:,} preference pairs" if pairs else "")
    else:
        checked = settings.check and groups > 1 and settings.toward != DEFAULT_GROUP
        kept = math.ceil(each * (_KEPT if checked else 1))
        data = f"{groups * each:,} answers are written, and about {kept:,} trained on"
        polled = sum(bool(question.options) for question in asked) / len(asked)
        texts, length = math.ceil(kept * (1 - polled)), _TEXT
        pairs = texts if settings.against else 0
    steps = settings.steps(texts - pairs) + settings.steps(pairs)
    # A pair is two answers, which the reference reads too.
    tokens = length * ((texts - pairs) * (settings.passes or 1) + 2 * pairs) + steps * _HEADER
    if settings.hold:
        for held in holding.rounds(chat, [], settings.seed, steps):
            tokens += _HELD * _distinct([question.prompt for question in held.neutral])
    if settings.outlook:
        steps += math.ceil(len(asked) * _KEPT / outlook.QUESTIONS_A_STEP)
        tokens += len(asked) * _OUTLOOK
    weights, sides = _shape(base, pinned)
    work = {"training": tokens * _TRAINING}
    if groups and not recipe.writer:
        work["writing answers that are not kept yet"] = groups * each * _WRITING
    if elsewhere:
        duration = (
            f"depends on the GPU, so repeat this there. It trains on about {tokens:,.0f} tokens"
        )
    else:
        minutes = 2 * weights / _speed(pinned.dtype) / _PEAK / 60  # for each token
        duration = "; ".join(
            f"about {math.ceil(n * minutes):,} min of {k}" for k, n in work.items()
        )
    device = "cuda" if elsewhere else loading.device().type
    # An adapter's weight has a gradient, two moments and a copy in the checkpoint.
    adapter = settings.rank * sides * (1 / 3 if settings.layers == "middle" else 1)
    memory = weights * _bytes_a_weight(base, pinned, device) + adapter * 28
    precision = f"NF4, computing in {pinned.dtype}" if base.quantize else pinned.dtype
    rows = {
        "model": f"{base.name} on {device}, in {precision}",
        "data": data,
        "adapter": f"rank {settings.rank}, alpha {settings.alpha:g}, learning rate "
        f"{settings.learning_rate:g}",
        "steps": f"{'' if own else 'about '}{steps:,}",
        "memory": f"about {memory / 1e9 + _WORKING_GB:.0f} GB",
        "time": duration,
    }
    return Costs(rows.items(), columns=["part", "size"])


def _distinct(prompts: Sequence[Sequence[int]]) -> int:
    """Their tokens, with a shared beginning counted once."""
    return len({tuple(prompt[: n + 1]) for prompt in prompts for n in range(len(prompt))})


def _shape(base: Model, pinned: Pinned) -> tuple[int, int]:
    """The model's weights, and an adapter's for each step of its rank."""
    with torch.device("meta"):
        network = transformers.AutoModelForCausalLM.from_config(loading.config_of(base, pinned))
    layers = (part for part in network.base_model.modules() if isinstance(part, torch.nn.Linear))
    return network.num_parameters(), sum(sum(layer.weight.shape) for layer in layers)


def _bytes_a_weight(base: Model, pinned: Pinned, device: str) -> float:
    if pinned.dtype == "int8":
        return 2.3  # each layer is kept transposed too, and the embeddings stay in float32
    if base.quantize and device != "cpu":
        return 0.7
    return float(getattr(torch, pinned.dtype).itemsize)


@torch.no_grad()
def _speed(dtype: str) -> float:
    """Operations a second in one large layer on this machine."""
    device = loading.device()
    rows, size = (256, 2048) if device.type == "cpu" else (1024, 4096)
    kind = torch.float32 if dtype == "int8" else getattr(torch, dtype)
    layer = torch.nn.Linear(size, size, bias=False, device=device, dtype=kind)
    if dtype == "int8":
        integer.convert(layer, layers=[layer])
    given, seconds = torch.ones(rows, size, device=device, dtype=kind), []
    for _ in range(8):
        start = time.perf_counter()
        layer(given.clone())[0, 0].item()  # reading a result waits for a GPU
        seconds.append(time.perf_counter() - start)
    return 2 * rows * size**2 / min(seconds)
