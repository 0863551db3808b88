"""The tokenizer that a model reads with: its base's, or the one that its adapter was trained on."""

import json
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import transformers
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError

from debatesim.backends.interventions import KINDS
from debatesim.backends.interventions.kind import VOCABULARIES
from debatesim.design.models import Intervention, Model
from debatesim.support.errors import InputError

_PROCESSORS_TEMPLATE = "chat_template.json"  # of multimodal models, which no tokenizer reads


def own_files(model: Model) -> list[Path]:
    """The tokenizer files that its interventions bring. At strength 0 the model is its base."""
    acting = model.acting.interventions
    return [file for own in acting for file in KINDS[own.kind].tokenizer_in(own.folder)]


def tokenizer_of(model: Model, source: dict[str, Any], config: Any) -> Any:
    """`source` is what transformers needs to find the base."""
    base = transformers.AutoTokenizer.from_pretrained(**source)
    if not base.chat_template:
        folder = model.folder
        if folder is None:
            with suppress(EntryNotFoundError):
                file = hf_hub_download(
                    model.name, _PROCESSORS_TEMPLATE, revision=source["revision"]
                )
                folder = Path(file).parent
        if folder:
            base.chat_template = _settings(folder / _PROCESSORS_TEMPLATE).get("chat_template")
    if not own_files(model):
        return base
    trained = [own for own in model.acting.interventions if KINDS[own.kind].tokenizer_files]
    tokenizers = [_trained_on(own, base, config) for own in trained]
    _require_alike(trained, tokenizers)
    return tokenizers[0]


def _trained_on(intervention: Intervention, base: Any, config: Any) -> Any:
    folder, kind = intervention.folder, KINDS[intervention.kind]
    settings = _settings(folder / "tokenizer_config.json")
    if any((folder / name).is_file() for name in VOCABULARIES):
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            folder, config=config, trust_remote_code=False
        )
    else:
        tokenizer = deepcopy(base)
        tokenizer.chat_template = settings.get("chat_template")
        if (file := folder / "chat_template.jinja").is_file():
            tokenizer.chat_template = file.read_text("utf-8")
        if end := settings.get("eos_token"):
            tokenizer.add_special_tokens(
                {"eos_token": end["content"] if isinstance(end, dict) else end}
            )
    tokenizer.chat_template = (
        tokenizer.chat_template
        or _settings(folder / _PROCESSORS_TEMPLATE).get("chat_template")
        or base.chat_template
    )
    rows = kind.vocabulary_size(folder) or config.get_text_config().vocab_size
    known = base.get_vocab()
    for token, number in tokenizer.get_added_vocab().items():
        # No model reads a token that only pads.
        pads = token == tokenizer.pad_token != tokenizer.eos_token
        if number >= rows and token not in known and not pads:
            raise InputError(
                f"The tokenizer in {folder} adds the token {token}, and the adapter has no "
                "embedding for it. Save it again with PEFT's save_embedding_layers=True."
            )
    return tokenizer


def _require_alike(interventions: Sequence[Intervention], tokenizers: Sequence[Any]) -> None:
    def reading(tokenizer: Any) -> tuple[object, ...]:
        return tokenizer.chat_template, tokenizer.eos_token, tokenizer.get_vocab()

    for own, tokenizer in zip(interventions[1:], tokenizers[1:], strict=True):
        if reading(tokenizer) != reading(tokenizers[0]):
            raise InputError(
                f"{interventions[0].name} and {own.name} were trained with different chat "
                "templates or tokens, so no prompt suits both. Use one at a time."
            )


def _settings(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes())) if file.is_file() else {}
    except (TypeError, ValueError) as error:
        raise InputError(f"{file} is damaged. Restore it from a copy.") from error
