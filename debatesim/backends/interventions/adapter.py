"""A LoRA adapter in PEFT's format."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from debatesim.backends.interventions.kind import Kind
from debatesim.design.models import Intervention
from debatesim.support.errors import InputError, require

_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
# The other ways to initialise, such as PiSSA and OLoRA, take a part out of the base's weights.
_LEAVE_THE_BASE = (True, False, "gaussian", "eva", "orthogonal")


class Adapter(Kind):
    files = (_CONFIG, _WEIGHTS)

    def __init__(self, network: Any) -> None:
        super().__init__(network)
        self._peft: Any = None
        self._names: dict[Path, str] = {}  # PEFT's for each adapter that is loaded

    @staticmethod
    def base_of(folder: Path) -> str:
        require("finetune", "An adapter", "peft")
        try:
            config = json.loads((folder / _CONFIG).read_bytes())
            if config["peft_type"] != "LORA" or config.get("use_dora"):
                raise InputError(f"{folder} is not a plain LoRA adapter. Merge it into its base.")
            return str(config["base_model_name_or_path"])
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{folder / _CONFIG} is damaged. Save the adapter again.") from error

    @contextmanager
    def applied(self, interventions: Sequence[Intervention]) -> Iterator[None]:
        names = self._scaled(interventions)
        self._peft.base_model.enable_adapter_layers()
        self._peft.base_model.set_adapter(names, inference_mode=True)
        try:
            yield
        finally:
            self._peft.base_model.disable_adapter_layers()

    def save_sum(self, interventions: Sequence[Intervention], base: str, folder: Path) -> None:
        from peft import get_peft_model_state_dict
        from safetensors.torch import save_file

        # Side by side, their ranks add up and nothing is lost.
        names = self._scaled(interventions)
        self._peft.add_weighted_adapter(names, [1] * len(names), "sum", combination_type="cat")
        config = self._peft.peft_config["sum"]
        config.base_model_name_or_path = base
        config.save_pretrained(folder)
        weights = get_peft_model_state_dict(
            self._peft, adapter_name="sum", save_embedding_layers=False
        )
        save_file(weights, folder / _WEIGHTS)
        self._peft.delete_adapter("sum")

    def merged(self, interventions: Sequence[Intervention]) -> Any:
        """The network as a plain one, with their sum in its weights."""
        names = self._scaled(interventions)
        return self._peft.merge_and_unload(safe_merge=True, adapter_names=names)

    def _scaled(self, interventions: Sequence[Intervention]) -> list[str]:
        """Load them, set their strengths, and return PEFT's names for them."""
        from peft.tuners.lora import LoraLayer

        for own in interventions:
            if own.folder not in self._names:
                self.build_in(own)
        for layer in self.network.modules():
            for own in interventions if isinstance(layer, LoraLayer) else ():
                layer.set_scale(self._names[own.folder], own.strength)
        return [self._names[own.folder] for own in interventions]

    @staticmethod
    def needs_own_weights(folder: Path) -> bool:
        config = json.loads((folder / _CONFIG).read_bytes())
        names = _stored_names(folder)
        return (
            any("expert" in name or not re.search(r"\.lora_[AB]\.\w+$", name) for name in names)
            or config.get("init_lora_weights", True) not in _LEAVE_THE_BASE
            or bool(config.get("layer_replication") or config.get("target_parameters"))
        )

    def build_in(self, intervention: Intervention) -> None:
        from peft import PeftModel, get_peft_model_state_dict

        folder, name = intervention.folder, f"adapter{len(self._names)}"
        misfit = f"The adapter {folder} does not fit its base model"
        try:
            if self._peft is None:
                self._peft = PeftModel.from_pretrained(self.network, folder, adapter_name=name)
            else:
                self._peft.load_adapter(folder, adapter_name=name)
        except (RuntimeError, TypeError, ValueError) as error:
            raise InputError(f"{misfit}: {str(error)[:300]}") from error
        # PEFT leaves a layer without its weights at zero, which is the base model.
        found = get_peft_model_state_dict(
            self._peft, adapter_name=name, save_embedding_layers=False
        )
        if odd := sorted(key for key in _stored_names(folder) ^ found.keys() if "lora_" in key):
            raise InputError(
                f"{misfit}: only one of them has {odd[0]}. Name the model that it was trained on."
            )
        self._peft.eval()
        self._names[folder] = name


def _stored_names(folder: Path) -> set[str]:
    try:
        with safe_open(folder / _WEIGHTS, "pt") as file:
            return set(file.keys())
    except SafetensorError as error:
        raise InputError(f"The weights in {folder} are damaged. Save it again.") from error
