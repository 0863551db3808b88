"""Writing a model with its adapters in its weights, for programs that take a plain one."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from debatesim.backends.interventions.adapter import Adapter
from debatesim.design.models import ADAPTER, Model, Pinned
from debatesim.inputs.models import ModelLike, read_mix, read_model
from debatesim.prompting.requests import Message, Prompt
from debatesim.support.disk import new_folder, write_whole
from debatesim.support.errors import InputError
from debatesim.tuning import checking
from debatesim.tuning.card import ingredients, opening

if TYPE_CHECKING:
    from debatesim.backends.local.chat import Chat

_CHECKED_TOKENS = 16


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
    The folder has the base's other files too, and is kept only if it answers as the adapters do.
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
        from debatesim.backends.local import loading, memory
        from debatesim.tuning.base_files import complete

        pinned = loading.pin(tuned)
        chat = loading.chat(tuned, pinned)
        pinned = pinned if tuned.dtype else loading.as_published(tuned, pinned)
        source = _save(tuned, pinned, chat, folder)
        memory.release()  # or it would stay beside the copy that is checked
        complete(folder, tuned, pinned)
        written = read_model(folder)
        copy = _answers(loading.weights(written, pinned), loading.chat(written, pinned))
        exact = pinned.dtype == "float32"
        advice = "Run the adapter without merging it." if exact else "Try `dtype` float32."
        checking.require_alike(source, copy, exact, advice)
        write_whole(folder / "README.md", _card(tuned, pinned))
    return Path(out)


def _save(model: Model, pinned: Pinned, chat: "Chat", folder: Path) -> Any:
    """Returns what the adapters answered before they were merged."""
    from debatesim.backends.local import loading, tokenizing

    network = loading.weights(model, pinned)
    if getattr(network, "is_quantized", False):
        raise InputError(f"{model.name} is quantised. Name the original as the `model`.")
    adapter = Adapter(network)
    adapter.switch_on(model.interventions)
    source = _answers(network, chat)
    merged = adapter.merged(model.interventions)
    if tokenizing.own_files(model):
        _end_at(chat.tokenizer.eos_token_id, merged)
    merged.save_pretrained(folder)
    chat.tokenizer.model_max_length = chat.window
    chat.tokenizer.save_pretrained(folder)
    return source


def _end_at(token: int | None, network: Any) -> None:
    """Servers stop at the tokens that the configs name, and an adapter may end with another."""
    stated = network.generation_config.eos_token_id
    ends = [stated] if isinstance(stated, int) else list(stated or ())
    if token is not None and token not in ends:
        network.generation_config.eos_token_id = [token, *ends]
        network.config.get_text_config().eos_token_id = token


def _answers(network: Any, chat: "Chat") -> Any:
    """The log-probability of every token, at each of the last places of a short chat."""
    import torch

    tokens = chat.encode(Prompt((Message("user", "What happened?"),), checking.OPENING))
    with torch.no_grad():
        logits = network(input_ids=torch.tensor([tokens], device=network.device)).logits
    return logits[0, -_CHECKED_TOKENS:].float().log_softmax(-1).cpu().numpy()


def _card(model: Model, pinned: Pinned) -> str:
    purpose = "This model's lean was deliberately changed"
    return f"""{opening(model.name, "Research model with merged adapters", purpose, "transformers")}
It is `{model.name}` at `{pinned.revision}`, in {pinned.dtype}, whose licence still applies, with:

{ingredients(model)}
Their own cards say how they were made. An adapter that was trained in 4 or 8 bits meets whole
weights here, so survey this model anew.
"""
