"""Finding a model, pinning what it is, and loading it."""

import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import errors as hub
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError

from debatesim.backends.interventions import KINDS
from debatesim.backends.local import (
    compact,
    fit,
    four_bit,
    integer,
    kernels,
    memory,
    rounded_cache,
    threads,
    tokenizing,
)
from debatesim.backends.local.chat import Chat
from debatesim.design.models import DEFAULT_MODEL, MODEL_FILES, Intervention, Model, Pinned
from debatesim.support.disk import digest
from debatesim.support.errors import DebatesimError, InputError, require, suggest
from debatesim.support.progress import announce

log = logging.getLogger(__name__)

_NO_STATED_WINDOW = 1_000_000
_NO_BAR = {"disable": True}
_DTYPES = ("float32", "bfloat16", "float16", "int8")


def device() -> torch.device:
    """The kind that the variable DEBATESIM_DEVICE names, or else the fastest that is here."""
    here = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    kinds = [kind for kind in here if here[kind]] + ["cpu"]
    kind = os.environ.get("DEBATESIM_DEVICE", "").strip().lower() or kinds[0]
    if kind not in kinds:
        raise InputError(
            f"DEBATESIM_DEVICE is '{kind}', and PyTorch has no such device here. "
            f"{suggest(kind, kinds)} Among several GPUs, choose with CUDA_VISIBLE_DEVICES."
        )
    return torch.device(kind, torch.cuda.current_device() if kind == "cuda" else None)


@cache
def _warn_of_idle_gpu() -> None:
    """On Windows, the PyTorch that pip installs by default has no CUDA."""
    chosen = os.environ.get("DEBATESIM_DEVICE")
    if shutil.which("nvidia-smi") and not (chosen or torch.backends.cuda.is_built()):
        log.warning(
            "This machine has NVIDIA's driver, but this PyTorch was built without CUDA, so the "
            "model runs on the CPU. Install a CUDA build: https://pytorch.org/get-started/locally"
        )


def _suitable_dtype(model: Model, earlier: Pinned | None) -> str:
    # Precision moves scores, so work that began on another machine keeps its own.
    if earlier and earlier.dtype in _DTYPES:
        return earlier.dtype
    kind = device().type
    if kind == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False):
        return "bfloat16"
    if kind != "cpu":
        return "float16"
    # Lower precision moves scores. Only for this model is it known to move them little.
    measured = model.name == DEFAULT_MODEL and not (model.folder or model.quantize)
    return "int8" if measured and kernels.fastest() is not kernels.Plain else "float32"


@contextmanager
def explained(name: str, smaller: str = "Try a smaller model.") -> Iterator[None]:
    """Turn the ways in which loading fails into messages. `smaller` says how to save memory."""
    # Its own bars only. Those of the hub's downloads stay.
    transformers.logging.set_tqdm_hook(lambda bar, given, named: bar(*given, **named | _NO_BAR))
    try:
        yield
    except hub.GatedRepoError as error:
        raise InputError(
            f"The model {name} is gated. Accept its terms at https://huggingface.co/{name}, "
            "then log in with: hf auth login"
        ) from error
    except (hub.RepositoryNotFoundError, hub.HFValidationError) as error:
        raise InputError(
            f"The model {name} is neither a folder nor on the Hugging Face Hub. Check the "
            "spelling; for a private model, log in with: hf auth login"
        ) from error
    except hub.LocalEntryNotFoundError as error:
        raise DebatesimError(
            f"The model {name} is not on this machine, and the Hugging Face Hub did not supply "
            "it. Check the name and the network, or name a local folder."
        ) from error
    except ImportError as error:
        raise InputError(
            f"The model {name} needs a package that is not installed, as quantised checkpoints "
            f"do. Install it, or name the original model with 'quantize: 4bit'. {error}"
        ) from error
    except (OSError, ValueError, SafetensorError, hub.HfHubHTTPError) as error:
        raise InputError(f"The model {name} cannot be loaded: {error}") from error
    except (MemoryError, RuntimeError) as error:
        if not memory.ran_out(error):
            raise
        raise DebatesimError(f"The model {name} does not fit in memory. {smaller}") from error


def pin(model: Model, earlier: Pinned | None = None) -> Pinned:
    """Say exactly what the model is."""
    if model.quantize:
        require("quantize", "4-bit loading", "bitsandbytes")
    with explained(model.name):
        if folder := model.folder:
            revision = digest([f for f in folder.iterdir() if f.suffix in MODEL_FILES])
        else:
            revision = _hub_revision(model, earlier)
    changes = [i.described(digest(KINDS[i.kind].files_in(i.folder))) for i in model.interventions]
    return Pinned(
        revision=revision,
        adapter_revision=" + ".join(changes) or None,
        dtype=model.dtype or _suitable_dtype(model, earlier),
    )


def _hub_revision(model: Model, earlier: Pinned | None) -> str:
    """The one that is stated, or was pinned, or that its interventions were made on."""

    def commit(revision: str | None) -> str:
        return Path(hf_hub_download(model.name, "config.json", revision=revision)).parent.name

    made_on = {}
    for own in model.interventions:
        kind = KINDS[own.kind]
        if (recorded := kind.revision_of(own.folder)) and kind.base_of(own.folder) == model.name:
            made_on[own.name] = recorded
    if wanted := model.revision or (earlier.revision if earlier else None):
        used = commit(wanted)
        for name, recorded in made_on.items():
            if recorded != wanted and not used.startswith(recorded):
                log.warning(
                    "%s was made on revision %s of %s, and is used on %s.",
                    *(name, recorded, model.name, used),
                )
        return used
    try:
        commits = {commit(recorded) for recorded in made_on.values()}
    except (hub.RevisionNotFoundError, hub.LocalEntryNotFoundError) as error:
        raise InputError(
            f"{' and '.join(made_on)} must run on revision {' and '.join(made_on.values())} of "
            f"{model.name}, which is neither on this machine nor supplied by the Hugging Face "
            "Hub. Check the network, or state another 'revision' for the model."
        ) from error
    if len(commits) > 1:
        raise InputError(
            f"{' and '.join(made_on)} were made on different revisions of {model.name}: "
            f"{', '.join(made_on.values())}. State the model's 'revision', or use one at a time."
        )
    return commits.pop() if commits else commit(None)


def _source(model: Model, pinned: Pinned) -> dict[str, Any]:
    return {
        "pretrained_model_name_or_path": model.source,
        "revision": "main" if model.folder else pinned.revision,
        "trust_remote_code": False,
    }


def config_of(model: Model, pinned: Pinned) -> Any:
    with explained(model.name):
        return transformers.AutoConfig.from_pretrained(**_source(model, pinned))


def chat(model: Model, pinned: Pinned) -> Chat:
    config = config_of(model, pinned)
    if type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
        raise InputError(
            f"{model.name} is a '{config.model_type}' model, which transformers cannot load as a "
            "text-only language model. Name the language model inside it, or put it on a server."
        )
    if model.quantize and getattr(config, "quantization_config", None):
        raise InputError(f"{model.name} is quantised already. Remove 'quantize'.")
    with explained(model.name):
        tokenizer = tokenizing.tokenizer_of(model, _source(model, pinned), config)
    tokenizer.model_max_length = 10**9  # lengths are checked against the window, not here
    window = getattr(config.get_text_config(), "max_position_embeddings", None)
    reader = Chat(tokenizer, window or _NO_STATED_WINDOW)
    reader.prove()
    return reader


def _fits_expanded(loaded: Any, dtype: torch.dtype) -> bool:
    return bool(loaded.num_parameters() * dtype.itemsize < memory.cache_bytes(loaded.device))


def as_published(model: Model, pinned: Pinned) -> Pinned:
    """The pin with the narrowest precision that holds the model's weights exactly."""
    config = config_of(model, pinned)
    quantised = getattr(config, "quantization_config", None)
    if quantised and pinned.dtype == "int8":
        raise InputError(f"{model.name} is quantised already. Remove 'dtype: int8'.")
    published = str(config.dtype).removeprefix("torch.")
    halved = published in ("bfloat16", "float16") and not quantised
    return pinned.model_copy(update={"dtype": published if halved else "float32"})


def fit_of(model: Model, pinned: Pinned) -> fit.Fit:
    config = config_of(model, pinned)
    with explained(model.name):
        return fit.assess(model, config, device(), pinned.dtype)


def _before_download(model: Model, pinned: Pinned) -> None:
    """Say what is about to be loaded, and refuse what cannot fit."""
    if device().type == "cpu":
        _warn_of_idle_gpu()
    found = fit_of(model, pinned)
    if found.is_impossible:
        raise DebatesimError(found.text)
    if found.is_tight:
        log.warning("%s", found.text)
    announce(f"Loading {model.name} on {device()}, in {pinned.dtype}")
    if not model.dtype and pinned.dtype != (usual := _suitable_dtype(model, None)):
        announce(f"The work keeps the precision that it began in. New work here uses {usual}.")


def inference_weights(model: Model, pinned: Pinned, built_in: Sequence[Intervention] = ()) -> Any:
    """As `weights`, but in int8 if pinned so, and in 16 bits where float32 would crowd memory.

    The interventions `built_in` are applied while the weights are still in their usual form.
    """
    _before_download(model, pinned)
    if pinned.dtype == "int8":
        return _in_int8(model, pinned, built_in)
    if built_in or model.quantize:
        loaded = weights(model, pinned)
        _build_in(loaded, built_in)
        if not built_in:
            four_bit.pack_experts(loaded)
        return loaded
    if device().type == "cpu" and pinned.dtype == "float32":
        narrow, config = as_published(model, pinned), config_of(model, pinned)
        with explained(model.name), torch.device("meta"):
            size = transformers.AutoModelForCausalLM.from_config(config).num_parameters() * 4
        if narrow != pinned and size > memory.cache_bytes(device()):
            return compact.widen(weights(model, narrow))
    return weights(model, pinned)


def training_weights(model: Model, pinned: Pinned) -> Any:
    _before_download(model, pinned)
    if pinned.dtype == "int8":
        return _in_int8(model, pinned, training=True)
    return weights(model, pinned)


def _build_in(loaded: Any, interventions: Sequence[Intervention]) -> None:
    for intervention in interventions:
        KINDS[intervention.kind](loaded).build_in(intervention)


def _in_int8(
    model: Model, pinned: Pinned, built_in: Sequence[Intervention] = (), training: bool = False
) -> Any:
    loaded = weights(model.model_copy(update={"quantize": None}), as_published(model, pinned))
    # What is built in belongs on top of the 4-bit values, so those cannot wait.
    deferred = () if built_in else compact.large_layers(loaded)
    in_four_bits = four_bit.round_whole(loaded, deferred) if model.quantize else ()
    _build_in(loaded, built_in)
    if not training:
        # Sums of whole numbers do not depend on how threads share them, as those of floats may.
        threads.give_way(loaded)
    # Only a hub's revision is sure to be wanted again. A folder of its name is read instead.
    from_hub = not (model.folder or Path(model.name).is_dir())
    kept = from_hub and not built_in and loaded.device.type == "cpu"
    folder = rounded_cache.folder_for(model, pinned.revision) if kept else None
    return integer.convert(loaded, training, folder, in_four_bits=in_four_bits)


def _way_to_fit(model: Model, config: Any) -> str:
    if model.quantize or getattr(config, "quantization_config", None):
        return "Try a smaller model, or put it on a server."
    if four_bit.is_mixture(config):
        return (
            "Its experts are read at full size before they can be rounded, so name a checkpoint "
            "that is quantised already, or put it on a server."
        )
    return "Try 'quantize: 4bit' or a smaller model."


def weights(model: Model, pinned: Pinned) -> Any:
    """The base model, without its interventions."""
    dtype = getattr(torch, pinned.dtype)
    options: dict[str, Any] = {}
    # Adapters import it too. It would ask for trust_remote_code, for a kernel that is not used.
    logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
    if model.quantize:
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
        )
    config = config_of(model, pinned)
    if getattr(config.get_text_config(), "attn_logit_softcapping", None):
        options["attn_implementation"] = "eager"  # older transformers would drop the cap silently
    with explained(model.name, _way_to_fit(model, config)):
        loaded, report = transformers.AutoModelForCausalLM.from_pretrained(
            **_source(model, pinned),
            **options,
            dtype=dtype,
            device_map={"": device()},
            use_safetensors=True,  # the other format is a pickle
            output_loading_info=True,
        )
    if hasattr(loaded, "peft_config"):  # transformers attaches an adapter that it finds there
        raise InputError(
            f"{model.name} holds both a model and an adapter. Download it, and move the files "
            "adapter_* into a folder of their own."
        )
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"The model {model.name} has no weights for {missing[0]}, which would be left random. "
            "Name a complete causal language model."
        )
    if model.quantize and loaded.device.type == "cpu" and _fits_expanded(loaded, dtype):
        # A CPU expands every 4-bit weight at each pass, which costs more than the arithmetic.
        # Expanding them once gives the same 4-bit values.
        # transformers would warn of the change of dtype, which is meant.
        logging.getLogger("transformers.integrations.bitsandbytes").setLevel(logging.ERROR)
        loaded = loaded.dequantize(dtype)
    if model.quantize:
        four_bit.round_experts(loaded)
    # On some CPUs bitsandbytes repacks 4-bit weights at their first use. Attaching an adapter
    # afterwards, or training, then gives wrong numbers without an error.
    for layer in loaded.modules():
        if hasattr(layer, "support_avx512bf16_for_cpu"):
            layer.support_avx512bf16_for_cpu = False
    return loaded.eval()


def pipeline(task: str, name: str) -> Any:
    """A small helper model, such as a judge."""
    options = {"dtype": torch.float32, "model_kwargs": {"use_safetensors": True}}
    with explained(name):
        return transformers.pipeline(
            task, name, device=device(), trust_remote_code=False, **options
        )
