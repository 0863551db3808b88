"""What the folder of a PEFT adapter says, read without loading anything."""

import json
import re
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from debatesim.support.errors import InputError

CONFIG, WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
_EMBEDDINGS = re.compile(
    r"\.(embed_tokens|embed_in|embed_out|wte|word_embeddings|lm_head)"
    r"(\.token_adapter)?(\.base_layer)?\.weight$"
)


def config_of(folder: Path) -> dict[str, Any]:
    try:
        config: dict[str, Any] = json.loads((folder / CONFIG).read_bytes())
        method = config["peft_type"]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / CONFIG} is damaged. Save the adapter again.") from error
    # These act through PEFT's own forward pass, which the engine does not use.
    if config.get("num_virtual_tokens") or config.get("alora_invocation_tokens"):
        raise InputError(
            f"{folder} acts on the prompt's tokens, and not through the model's weights alone. "
            "Put it on a server, or train a plain LoRA adapter."
        )
    if method != "LORA":
        raise InputError(
            f"{folder} is an adapter of the type {method}, and only LoRA and DoRA are read. Load "
            "it with PEFT, call merge_and_unload() and save_pretrained(), save the tokenizer "
            "beside it, and name that folder as the model."
        )
    return config


def stored_shapes(folder: Path) -> dict[str, list[int]]:
    try:
        with safe_open(folder / WEIGHTS, "numpy") as file:
            names = file.keys()
            return {name: file.get_slice(name).get_shape() for name in names}
    except SafetensorError as error:
        raise InputError(f"The weights in {folder} are damaged. Save it again.") from error


def embedding_rows(folder: Path) -> int | None:
    """The size of its vocabulary, if it stores whole embeddings."""
    for name, shape in stored_shapes(folder).items():
        if _EMBEDDINGS.search(name):
            return shape[0]
    return None
