"""What a merged folder takes over from its base, so that other programs read both alike."""

import json
import logging
import shutil
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from huggingface_hub import errors as hub
from huggingface_hub import hf_hub_download, snapshot_download

from debatesim.backends.interventions.kind import TOKENIZER_FILES
from debatesim.backends.local.tokenizing import own_files
from debatesim.design.models import Model, Pinned
from debatesim.support.disk import write_whole

log = logging.getLogger(__name__)

# Weights in any format would be the base's, and a program might prefer them to the merged ones.
_WEIGHTS = "safetensors bin pt pth ckpt pkl h5 msgpack ot npz gguf onnx onnx_data tflite nemo"
_LEFT_OUT = [f"*.{suffix}" for suffix in _WEIGHTS.split()]
_LEFT_OUT += ["*.index.json", "README.md", ".*", "*/*"]


def complete(folder: Path, model: Model, pinned: Pinned) -> None:
    """Add the base's other files to a saved model, and the keys that its config had."""
    home, own = _base_folder(model, pinned), own_files(model)
    # Beside an adapter's tokenizer, the base's settings and template would contradict it.
    replaced = set(TOKENIZER_FILES) - {"tokenizer.model"} if own else set()
    others = [file for file in home.iterdir() if file.is_file() and file.name not in replaced]
    for file in [*own, *others]:
        left_out = any(fnmatch(file.name, pattern) for pattern in _LEFT_OUT)
        if not left_out and not (folder / file.name).exists():
            shutil.copyfile(file, folder / file.name)
    published, written = (json.loads((f / "config.json").read_bytes()) for f in (home, folder))
    if published.get("model_type") != written["model_type"]:  # only its text part was loaded
        published = published.get("text_config", {})
    write_whole(folder / "config.json", json.dumps(_config(published, written), indent=2) + "\n")


def _base_folder(model: Model, pinned: Pinned) -> Path:
    if model.folder:
        return model.folder
    try:
        snapshot_download(model.name, revision=pinned.revision, ignore_patterns=_LEFT_OUT)
    except (OSError, hub.HfHubHTTPError):
        log.warning(
            "The Hugging Face Hub did not supply all files of %s, so the merged folder has only "
            "those that are on this machine.",
            model.name,
        )
    return Path(hf_hub_download(model.name, "config.json", revision=pinned.revision)).parent


def _config(published: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """With the keys of transformers 4 too. Where they lack, mlx-lm takes defaults in silence."""
    config = published | written
    if "text_config" in written:
        config["text_config"] = _config(published.get("text_config") or {}, written["text_config"])
    if "dtype" in written:
        config["torch_dtype"] = written["dtype"]
    rope = dict(written.get("rope_parameters") or {})
    if written.get("model_type") == "gemma3_text":  # it has one for each kind of layer
        config.setdefault("rope_local_base_freq", rope["sliding_attention"]["rope_theta"])
        rope = dict(rope["full_attention"])
    if "rope_theta" in rope:
        config.setdefault("rope_theta", rope.pop("rope_theta"))
        if "partial_rotary_factor" in rope:
            config.setdefault("partial_rotary_factor", rope["partial_rotary_factor"])
        if rope.get("rope_type", "default") != "default":
            config.setdefault("rope_scaling", rope)
    return config
