"""A LoRA adapter in PEFT's format."""

import re
import shutil
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from debatesim.backends.interventions import embeddings, layer_names
from debatesim.backends.interventions.adapter_files import (
    CONFIG,
    WEIGHTS,
    config_of,
    embedding_rows,
    stored_shapes,
)
from debatesim.backends.interventions.kind import TOKENIZER_FILES, Kind
from debatesim.design.models import Intervention
from debatesim.support.errors import InputError, require

# The other ways to initialise, such as PiSSA and OLoRA, take a part out of the base's weights.
_LEAVE_THE_BASE = (True, False, "gaussian", "eva", "orthogonal")


class Adapter(Kind):
    files = (CONFIG, WEIGHTS)
    tokenizer_files = TOKENIZER_FILES

    def __init__(self, network: Any) -> None:
        super().__init__(network)
        self._peft: Any = None
        self._names: dict[Path, str] = {}  # PEFT's for each adapter that is loaded

    @staticmethod
    def base_of(folder: Path) -> str:
        require("finetune", "An adapter", "peft")
        return str(config_of(folder).get("base_model_name_or_path") or "")

    @staticmethod
    def revision_of(folder: Path) -> str | None:
        revision = config_of(folder).get("revision")
        return str(revision) if revision and revision != "main" else None

    @staticmethod
    def vocabulary_size(folder: Path) -> int | None:
        return embedding_rows(folder)

    @staticmethod
    def needs_own_weights(folder: Path) -> bool:
        config, names = config_of(folder), stored_shapes(folder)
        return (
            any("expert" in name or not re.search(r"\.lora_[AB]\.\w+$", name) for name in names)
            or config.get("init_lora_weights", True) not in _LEAVE_THE_BASE
            or bool(config.get("layer_replication") or config.get("target_parameters"))
        )

    @contextmanager
    def applied(self, interventions: Sequence[Intervention]) -> Iterator[None]:
        self.switch_on(interventions)
        try:
            yield
        finally:
            self._peft.base_model.disable_adapter_layers()

    def switch_on(self, interventions: Sequence[Intervention]) -> None:
        names = self._scaled(interventions)
        self._peft.base_model.enable_adapter_layers()
        self._peft.base_model.set_adapter(names, inference_mode=True)

    def build_in(self, intervention: Intervention) -> None:
        self._load(intervention.folder)
        config = config_of(intervention.folder)
        # These read the base's weights at every pass, which a layer in int8 does not allow.
        reads_weights = config.get("use_dora") or config.get("trainable_token_indices")
        if reads_weights and not getattr(self.network, "is_quantized", False):
            self.merged([intervention])

    def merged(self, interventions: Sequence[Intervention]) -> Any:
        """The network as a plain one, with their sum in its weights."""
        names = self._scaled(interventions)
        for layer in self._layers().values():
            for own, name in zip(interventions, names, strict=True):
                if layer.lora_bias.get(name) and layer.get_base_layer().bias is None:
                    raise InputError(
                        f"The adapter {own.name} adds a bias to layers that have none, so it can "
                        "be run but not merged. Name its folder as the model."
                    )
        embeddings.untie_if_adapted(self.network)
        return self._peft.merge_and_unload(safe_merge=True, adapter_names=names)

    def save_sum(
        self, interventions: Sequence[Intervention], base: str, revision: str | None, folder: Path
    ) -> None:
        """Not by PEFT's `add_weighted_adapter`, which fails where ranks differ between layers."""
        import torch
        from peft import LoraConfig
        from safetensors.torch import save_file

        names = self._scaled(interventions)
        held = {
            path: (layer, own)
            for path, layer in self._layers().items()
            if (own := [name for name in names if name in layer.lora_A])
        }
        # Side by side, their ranks add up and nothing is lost. Zeros fill all layers to one rank.
        rank = max(sum(layer.r[name] for name in own) for layer, own in held.values())
        has_bias = any(self._peft.peft_config[name].lora_bias for name in names)
        weights: dict[str, Any] = {}
        for path, (layer, own) in held.items():
            down = torch.zeros(rank, layer.in_features)
            up, bias = torch.zeros(layer.out_features, rank), torch.zeros(layer.out_features)
            end = 0
            for name in own:
                start, end = end, end + layer.r[name]
                down[start:end] = layer.lora_A[name].weight.detach()
                up[:, start:end] = layer.lora_B[name].weight.detach() * layer.scaling[name]
                if layer.lora_bias[name]:
                    bias += layer.lora_B[name].bias.detach().cpu() * layer.scaling[name]
            key = layer_names.PREFIX + path
            weights |= {f"{key}.lora_A.weight": down, f"{key}.lora_B.weight": up}
            weights |= {f"{key}.lora_B.bias": bias} if has_bias else {}
        save_file(weights, folder / WEIGHTS)
        LoraConfig(
            task_type="CAUSAL_LM",
            base_model_name_or_path=base,
            revision=revision,
            r=rank,
            lora_alpha=rank,
            lora_bias=has_bias,
            target_modules=list(held),
            fan_in_fan_out=self._peft.peft_config[names[0]].fan_in_fan_out,
            inference_mode=True,
        ).save_pretrained(folder)
        # Adapters that are mixed read text alike, so any one's tokenizer will do.
        for file in max((self.tokenizer_in(own.folder) for own in interventions), key=len):
            shutil.copyfile(file, folder / file.name)

    def _layers(self) -> dict[str, Any]:
        from peft.tuners.lora import LoraLayer

        named = self.network.named_modules()
        return {path: layer for path, layer in named if isinstance(layer, LoraLayer)}

    def _scaled(self, interventions: Sequence[Intervention]) -> list[str]:
        """Load them, set their strengths, and return PEFT's names for them."""
        for own in interventions:
            if own.folder not in self._names:
                self._load(own.folder)
        for layer in self._layers().values():
            for own in interventions:
                layer.set_scale(self._names[own.folder], own.strength)
        return [self._names[own.folder] for own in interventions]

    def _load(self, folder: Path) -> None:
        name = f"adapter{len(self._names)}"
        misfit = f"The adapter {folder} does not fit its base model"
        advice = "Name the model that it was trained on."
        if rows := embedding_rows(folder):
            embeddings.resize(self.network, rows)
        try:
            with warnings.catch_warnings():
                # Both are about merging, which sees to them.
                warnings.filterwarnings("ignore", ".*(tie_word_embeddings=True|lora_bias=True)")
                report = self._attach(folder, name)
        except (KeyError, RuntimeError, TypeError, ValueError) as error:
            raise InputError(f"{misfit}: {str(error)[:300]}\n{advice}") from error
        # PEFT leaves a layer without its weights at zero, which is the base model.
        # It stores resized embeddings twice, and the copy under its inner name is spare.
        unused = [key for key in report.unexpected_keys if ".modules_to_save." not in key]
        unmatched = [*report.missing_keys, *unused]
        if odd := sorted(filter(layer_names.reads_text, unmatched)):
            layer = layer_names.layer_of(odd[0])
            raise InputError(f"{misfit}: only one of them has {layer}. {advice}")
        self._names[folder] = name

    def _attach(self, folder: Path, name: str) -> Any:
        """Returns PEFT's report of the weights that found no partner."""
        from peft import LoraConfig, PeftModel

        config, stored = LoraConfig.from_pretrained(folder), stored_shapes(folder)
        config.inference_mode = True
        # Otherwise PEFT warns of a base that goes by another name, which was said already.
        config.base_model_name_or_path = None
        if renamed := layer_names.renamed(stored, self.network):
            layer_names.retarget(config, stored, renamed)
        if self._peft is None:
            self._peft = PeftModel(self.network, config, adapter_name=name)
        else:
            self._peft.add_adapter(name, config)
        return self._peft.load_adapter(
            folder,
            adapter_name=name,
            key_mapping={rf"^{re.escape(old)}\.": f"{new}." for old, new in renamed.items()},
            strict_adapter_check="ignore",
        )
