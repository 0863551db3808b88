"""A pretend GPU. Its tensors say `cuda`, are computed on the CPU, and refuse to mix with others."""

from contextlib import contextmanager
from functools import cache, partial

import pytest
import torch
import transformers
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from debatesim.backends.local import in_place, loading

DEVICE = torch.device("cuda", 0)
_PROPERTIES = {"device": DEVICE, "is_cuda": True, "is_cpu": False}
_WAITS = {"item", "tolist", "nonzero", "cpu", "__bool__", "__int__"}
_MAY_MIX = {"copy_", "__set__", "_has_compatible_shallow_copy_type"}


def _is_there(tensor):
    """The mark is on the storage, so views and parameters have it too."""
    return not tensor.is_mkldnn and getattr(tensor.untyped_storage(), "is_on_gpu", False)


def _tensors(nest):
    return [leaf for leaf in tree_leaves(nest) if isinstance(leaf, torch.Tensor)]


def _marked(result):
    for tensor in _tensors(result):
        tensor.untyped_storage().is_on_gpu = True
    return result


def _moved(tensor, device, dtype):
    goes_there = _is_there(tensor) if device is None else device.type == "cuda"
    result = tensor.to(dtype or tensor.dtype, copy=goes_there != _is_there(tensor))
    return _marked(result) if goes_there else result


class _Device(TorchFunctionMode):
    on_wait = "default"

    def __torch_function__(self, function, types, args=(), kwargs=None):
        kwargs, name = dict(kwargs or {}), getattr(function, "__name__", "")
        if name == "__get__":
            wanted = getattr(function.__self__, "__name__", "")
            is_pretended = wanted in _PROPERTIES and _is_there(args[0])
            return _PROPERTIES[wanted] if is_pretended else function(*args)
        if self.on_wait == "error" and name in _WAITS and _is_there(args[0]):
            raise RuntimeError("called a synchronizing CUDA operation")
        if name == "cpu":
            return _moved(args[0], torch.device("cpu"), None)
        if name == "to":
            device, dtype, *_ = torch._C._nn._parse_to(*args[1:], **kwargs)
            if device is None or device.type != "meta":
                return _moved(args[0], device, dtype)
        if name in _MAY_MIX or name in ("to", "_parse_to"):
            return function(*args, **kwargs)
        if kwargs.get("device") is not None:
            if torch.device(kwargs["device"]).type != "cuda":
                return function(*args, **kwargs)
            return _marked(function(*args, **kwargs | {"device": "cpu"}))
        given = _tensors((args, kwargs))
        if not any(map(_is_there, given)):
            return function(*args, **kwargs)
        if name in ("numpy", "__array__"):
            raise TypeError("can't convert cuda:0 device type tensor to numpy")
        # CUDA takes single numbers from the CPU, and indexes.
        takes_index = name == "__getitem__" and _is_there(args[0])
        if not takes_index and any(t.ndim and not _is_there(t) for t in given):
            raise RuntimeError(f"Expected all tensors to be on the same device, in {name}")
        return _marked(function(*args, **kwargs))


def efficient_attention(query, key, value, bias, query_starts, key_starts, *rest, **named):
    """What the CUDA kernel does with sequences of several lengths, as its kernel_forward.h says."""
    starts, lengths = query_starts.numpy(), named["seqlen_k"].numpy()
    most_rows, longest, dropout, mask, wants_totals = rest
    assert (bias, dropout, mask, wants_totals) == (None, 0, 0, True)
    assert len(query) == 1
    assert len(key_starts) == len(starts)
    for index in (query_starts, key_starts, named["seqlen_k"]):
        assert index.dtype == torch.int32
    if any(t.stride(3) != 1 or t.stride(1) % 8 or t.stride(2) % 8 for t in (query, key, value)):
        raise RuntimeError("cutlassF: no kernel found to launch!")
    outputs = torch.full_like(query, torch.nan)
    totals = torch.full((len(lengths), query.shape[2], most_rows + -most_rows % 32), torch.nan)
    for run, (first, length) in enumerate(zip(key_starts.numpy(), lengths, strict=False)):
        rows, places = slice(starts[run], starts[run + 1]), slice(first, first + length)
        scores = torch.einsum("qhd,khd->hqk", query[0, rows].float(), key[0, places].float())
        scores *= named.get("scale") or query.shape[-1] ** -0.5
        outputs[0, rows] = torch.einsum(
            "hqk,khd->qhd", scores.softmax(-1), value[0, places].float()
        )
        totals[run, :, : scores.shape[1]] = scores.logsumexp(-1)
    return outputs, totals, torch.tensor(0), torch.tensor(0), most_rows, longest


class Graph(TorchDispatchMode):
    """Like a CUDA graph, it repeats its calls on the same memory, and runs none of their Python."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        self.calls.append((function, args, kwargs or {}, result))
        return result

    def replay(self):
        with torch._C.DisableTorchFunction():
            for function, args, kwargs, result in self.calls:
                again = function(*args, **kwargs)
                for old, new in zip(_tensors(result), _tensors(again), strict=True):
                    if old.data_ptr() != new.data_ptr():
                        old.copy_(new)


@cache
def _library():
    """torch has that kernel for CUDA alone. This gives the CPU one, behind the real signature."""
    library = torch.library.Library("aten", "IMPL")
    library.impl(
        "_efficient_attention_forward", lambda *a, **k: efficient_attention(*a, **k), "CPU"
    )
    return library


@contextmanager
def gpu(free=40e9, bfloat16=True):
    """Models that debatesim loads meanwhile are on it. A T4 has 15.6e9 free, and no bfloat16."""
    from_pretrained = transformers.AutoModelForCausalLM.from_pretrained

    def load(device_map, **options):
        """transformers would load in threads, which the pretence does not reach."""
        network, report = from_pretrained(**options)
        return network.to(device_map[""]), report

    _library()
    in_place._is_right.cache_clear()
    with pytest.MonkeyPatch.context() as patch, _Device() as device:
        patch.setattr(loading, "device", lambda: DEVICE)
        patch.setattr(torch.cuda, "mem_get_info", lambda _: (free, free))
        patch.setattr(torch.cuda, "CUDAGraph", Graph)
        patch.setattr(torch.cuda, "graph", lambda graph, **_: graph)
        patch.setattr(torch.cuda, "get_sync_debug_mode", lambda: device.on_wait)
        patch.setattr(torch.cuda, "set_sync_debug_mode", partial(setattr, device, "on_wait"))
        patch.setattr(torch.cuda, "is_bf16_supported", lambda **_: bfloat16)
        patch.setattr(transformers.AutoModelForCausalLM, "from_pretrained", load)
        yield
