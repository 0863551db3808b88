"""Writing a model with its adapters in its weights, for programs that take a plain one."""

from collections.abc import Sequence
from pathlib import Path

from debatesim.backends.interventions.adapter import Adapter
from debatesim.design.models import ADAPTER, Model, Pinned
from debatesim.inputs.models import ModelLike, read_mix
from debatesim.support.disk import new_folder, write_whole
from debatesim.support.errors import InputError
from debatesim.tuning.card import ingredients, opening


def merge(
    adapters: str | Path | Sequence[str | Path],
    out: str | Path,
    *,
    strength: float | Sequence[float] = 1,
    model: ModelLike | None = None,
) -> Path:
    """Write a plain model folder that has one or more adapters in its weights, and return it.

    `strength` is one number for all, or one for each. The weights keep the precision that the
    base was published in, unless `model` states a `dtype`. It can also name a base that has moved.
    """
    names = [adapters] if isinstance(adapters, str | Path) else list(adapters)
    strengths = list(strength) if isinstance(strength, Sequence) else [strength] * len(names)
    if not len(strengths) == len(names) == len(set(names)):
        raise InputError("Name each adapter once, and give one `strength` for all or one for each.")
    tuned = read_mix(dict(zip(names, strengths, strict=True)), model)
    for own in tuned.interventions:
        if own.kind != ADAPTER:
            raise InputError(
                f"{own.name} has a {own.kind}, which no weight of a plain model can hold. Merge "
                "only adapters."
            )
    if tuned.quantize or tuned.dtype == "int8":
        raise InputError("A merged model has whole weights. Remove 'quantize' and 'dtype: int8'.")
    with new_folder(Path(out)) as folder:
        from debatesim.backends.local import loading

        pinned = loading.pin(tuned)
        chat = loading.chat(tuned, pinned)
        pinned = pinned if tuned.dtype else loading.as_published(tuned, pinned)
        network = loading.weights(tuned, pinned)
        if getattr(network, "is_quantized", False):
            raise InputError(f"{tuned.name} is quantised. Name the original as the `model`.")
        Adapter(network).merged(tuned.interventions).save_pretrained(folder)
        chat.tokenizer.model_max_length = chat.window
        chat.tokenizer.save_pretrained(folder)
        write_whole(folder / "README.md", _card(tuned, pinned))
    return Path(out)


def _card(model: Model, pinned: Pinned) -> str:
    purpose = "This model's lean was deliberately changed"
    return f"""{opening(model.name, "Research model with merged adapters", purpose, "transformers")}
It is `{model.name}` at `{pinned.revision}`, in {pinned.dtype}, whose licence still applies, with:

{ingredients(model)}
Their own cards say how they were made. An adapter that was trained in 4 or 8 bits meets whole
weights here, so survey this model anew.
"""
