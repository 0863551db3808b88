"""Finding an adapter's layers in a network that names them otherwise.

Which wrappers stand in a layer's name depends on the class that loaded the model, and on the
release of transformers.
"""

import re
from collections.abc import Iterable
from typing import Any

PREFIX = "base_model.model."  # PEFT's, before each stored name
_WRAPPERS = {"model", "language_model", "text_model", "vision_model"}
_INSIDE_A_LAYER = re.compile(
    r"\.(lora_|base_layer|token_adapter|original_module|modules_to_save|weight$|bias$).*"
)
_OTHER_SENSES = re.compile(r"vision|visual|audio|multi_modal_projector")


def layer_of(stored: str) -> str:
    return _INSIDE_A_LAYER.sub("", stored.removeprefix(PREFIX))


def reads_text(name: str) -> bool:
    """No text passes through a tower for images or sound, so its weights may be left out."""
    return not _OTHER_SENSES.search(name)


def renamed(stored: Iterable[str], network: Any) -> dict[str, str]:
    """The network's name for each layer that it has under other wrappers."""
    present = dict(network.named_modules())
    candidates: dict[str, list[str]] = {}
    for name in present:
        candidates.setdefault(_unwrapped(name), []).append(name)
    names = {}
    for layer in map(layer_of, stored):
        found = candidates.get(_unwrapped(layer), [])
        if layer not in present and len(found) == 1:
            names[layer] = found[0]
    return names


def retarget(config: Any, stored: Iterable[str], names: dict[str, str]) -> None:
    """Make a LoraConfig that picks layers by their whole names pick the renamed ones."""
    targets = config.target_modules or ()
    if isinstance(targets, str) or any("." in target for target in targets):
        layers = [layer_of(name) for name in stored if ".lora_" in name]
        config.target_modules = {names.get(layer, layer) for layer in layers}
    for pattern in (config.rank_pattern, config.alpha_pattern):
        for key, value in list(pattern.items()):
            for old, new in names.items():
                if re.fullmatch(rf"(.*\.)?({key})", old):  # as PEFT reads such a key
                    pattern.setdefault(new, value)


def _unwrapped(name: str) -> str:
    return ".".join(part for part in name.split(".") if part not in _WRAPPERS)
