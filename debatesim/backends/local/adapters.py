"""Putting a LoRA adapter on a loaded model."""

import json
import re
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from debatesim.support.errors import InputError

# The other ways to initialise, such as PiSSA and OLoRA, take a part out of the base's weights.
_LEAVE_THE_BASE = (True, False, "gaussian", "eva", "orthogonal")


def _stored_names(adapter: Path) -> set[str]:
    try:
        with safe_open(adapter / "adapter_model.safetensors", "pt") as file:
            return set(file.keys())
    except SafetensorError as error:
        raise InputError(f"The weights in {adapter} are damaged. Save it again.") from error


def changes_base(adapter: Path) -> bool:
    """Whether loading the adapter reads or replaces weights of its base, which it cannot share."""
    settings = json.loads((adapter / "adapter_config.json").read_bytes())
    names = _stored_names(adapter)
    return (
        any("expert" in name or not re.search(r"\.lora_[AB]\.\w+$", name) for name in names)
        or settings.get("init_lora_weights", True) not in _LEAVE_THE_BASE
        or bool(settings.get("layer_replication") or settings.get("target_parameters"))
    )


def attach(model: Any, adapter: Path, name: str = "default") -> Any:
    """Add the adapter to a model, in place. Returns PEFT's wrapper, which takes further ones."""
    from peft import PeftModel, get_peft_model_state_dict

    try:
        if isinstance(model, PeftModel):
            model.load_adapter(adapter, adapter_name=name)
        else:
            model = PeftModel.from_pretrained(model, adapter, adapter_name=name)
    except (RuntimeError, TypeError, ValueError) as error:
        raise InputError(
            f"The adapter {adapter} does not fit its base model: {str(error)[:300]}"
        ) from error
    # PEFT leaves a layer without its weights at zero, which is the base model.
    expected = get_peft_model_state_dict(model, adapter_name=name, save_embedding_layers=False)
    if odd := sorted(key for key in _stored_names(adapter) ^ expected.keys() if "lora_" in key):
        raise InputError(
            f"The adapter {adapter} does not fit its base model: only one of them has "
            f"{odd[0]}. Name the model that it was trained on."
        )
    return model.eval()
