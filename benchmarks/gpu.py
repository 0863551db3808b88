#!/usr/bin/env python
"""Checks and times every CUDA path, on random weights and with no network. See README.md."""

import argparse
import json
import os
import shutil
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from unittest import mock

import baselines
import numpy as np
import random_models
import torch
import transformers
import tuning
from engine import meter, now
from workload import MISTRAL_7B, REPLY_TOKENS, debate_contexts

import debatesim
from debatesim.backends.interventions import direction
from debatesim.backends.local import in_place, loading, memory, packed
from debatesim.backends.local.jobs import Draft
from debatesim.backends.pool import Pool
from debatesim.inputs import builtin
from debatesim.inputs.files import read_yaml
from debatesim.inputs.models import read_model
from debatesim.inputs.topics import read_topic
from debatesim.prompting.requests import Generate, Message, Prompt, Score
from debatesim.storage.store import Store
from debatesim.tuning import pipeline

SMALL: dict[str, Any] = {
    "hidden_size": 512,
    "intermediate_size": 1024,
    "num_hidden_layers": 4,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "vocab_size": 4096,
    "sliding_window": None,
    "initializer_range": 0.05,  # large enough for the context to matter
}
TINY = SMALL | {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2}
TINY |= {"vocab_size": 2048, "initializer_range": 0.15}
# How far a log-probability may lie from float32's on the CPU.
TOLERANCES = {"float32": 0.01, "float16": 0.05, "bfloat16": 0.3}
QUESTION, CHOSEN, REJECTED = "What should we do?", "We should do more.", "It is not a problem."
PEOPLE = [
    {"name": "Ann", "group": "republican", "narrative": "Climate change is not a problem."},
    {"name": "Bob", "group": "democrat", "narrative": "We should do more on climate change."},
]
PAPERS_REPETITIONS = 40


class Bench:
    """Each method in `CHECKS` returns its figures, or raises if something is wrong."""

    def __init__(self, folder: Path, tiny: bool, repetitions: int) -> None:
        self._folder, self._tiny, self._repetitions = folder, tiny, repetitions
        self._shape = TINY if tiny else SMALL
        self._small = random_models.save(folder / "small", torch.float32, **self._shape)
        self._on_cuda = loading.device().type == "cuda"
        self._halves = ["float16"] if self._on_cuda else []
        if self._on_cuda and torch.cuda.is_bf16_supported(including_emulation=False):
            self._halves.insert(0, "bfloat16")
        topic = read_topic("climate_change").model_dump(mode="json")
        del topic["items"][0]["pairs"][1:]
        self._topic = debatesim.Topic.model_validate(topic)

    def scores(self) -> dict[str, Any]:
        """In each precision against the CPU's. Greedy texts are compared in float32."""
        prompts = [_prompt("It is a problem. " * count + QUESTION) for count in (1, 2, 40, 41)]
        scoring = [Score(prompt, (" A", " 10", f" {CHOSEN}"), True) for prompt in prompts]
        writing = [Generate(prompt, 12, 0) for prompt in prompts]
        with _on_the_cpu():
            reference = self._backend("float32")
            expected, texts = reference.score(scoring), reference.generate(writing)
        errors = {}
        for dtype in ["float32", *self._halves]:
            backend = self._backend(dtype)
            errors[dtype] = _distance(backend.score(scoring), expected)
            _require(errors[dtype] < TOLERANCES[dtype], f"scores differ: {errors}")
            written = backend.generate(writing)
            _require(dtype != "float32" or written == texts, "greedy texts differ")
            held = backend.base.engine.store.layers.values()
            _require(all(map(in_place.can_read, held)) == self._on_cuda, f"{dtype} is copied")
        return {"largest_error": errors}

    def resume(self) -> dict[str, Any]:
        """A run that loses the second half of its log, and one that began in another precision."""
        study = {"topics": [self._topic], "personas": PEOPLE, "agents": ["republican", "democrat"]}
        study |= {"turns": 2, "reply_tokens": 6, "repetitions": 2, "control": "none"}
        study |= {"survey": {"every": "ends"}, "judge": False, "redraw": False}

        def run(out: str, **stated: str) -> Any:
            model = {"name": self._small} | stated
            return debatesim.run(study, self._folder / out, model=model, figure=False)

        whole = run("whole", dtype="float32")
        log = shutil.copytree(whole.folder, self._folder / "cut") / "events.jsonl"
        lines = log.read_bytes().splitlines(keepends=True)
        log.write_bytes(b"".join(lines[: len(lines) // 2]))
        resumed = run("cut", dtype="float32")
        _require(resumed.turns.equals(whole.turns), "the resumed run has other replies")
        with _on_the_cpu():
            run("moved")
        study["repetitions"] = 3
        moved = run("moved")
        (pin,) = moved.stored.manifest.pins.values()
        _require(moved.finished and pin.dtype == "float32", "it did not go on as it began")
        return {"replies": len(resumed.turns)}

    def tuning(self) -> dict[str, Any]:
        """QLoRA with DPO in each precision, which must learn a preference. Then it is merged."""
        pair = {"prompt": QUESTION, "chosen": CHOSEN, "rejected": REJECTED}
        rows = [pair | {"prompt": f"{number}. {QUESTION}"} for number in range(16)]
        corpus = self._folder / "pairs.jsonl"
        corpus.write_text("\n".join(map(json.dumps, rows)), "utf-8")
        asked = [Score(_prompt(QUESTION), (CHOSEN, REJECTED))]
        gains = {}
        for dtype in self._halves or ["float32"]:
            adapter, merged = self._folder / f"adapter-{dtype}", self._folder / f"merged-{dtype}"
            debatesim.finetune(
                "democrat",
                adapter,
                model={"name": self._small, "dtype": dtype},
                corpus=corpus,
                dpo=True,
                quantize=True,
                rank=8,
                learning_rate=0.003,
                topics=[self._topic],
            )
            (before,) = self._backend(dtype, quantize="4bit").score(asked)
            (after,) = self._backend(dtype, quantize="4bit", adapter=adapter).score(asked)
            gains[dtype] = (after[0] - after[1]) - (before[0] - before[1])
            _require(gains[dtype] > 1, f"the preference was not learnt: {gains}")
            debatesim.merge(adapter, merged)
            apart = self._backend("float32", adapter=adapter).score(asked)
            error = _distance(self._backend("float32", name=merged).score(asked), apart)
            _require(error < TOLERANCES["float32"], f"merging moved scores by {error}")
        return {"log_odds_gained": gains}

    def recipe(self) -> dict[str, Any]:
        """Each party's default recipe, on the default model's answers. They must end up apart."""
        pairs = tuning.stored_pairs(8)
        asked = [Score(ours.prompt, (ours.answer, theirs.answer)) for ours, theirs in pairs]
        gaps = {}
        for dtype in self._halves or ["float32"]:
            odds = []
            for party in tuning.SETTINGS.groups:
                adapter = self._by_default(party, self._small, dtype)
                scores = self._backend(dtype, quantize="4bit", adapter=adapter).score(asked)
                odds.append(np.mean([ours - theirs for ours, theirs in scores]))
            gaps[dtype] = odds[0] - odds[1]
            _require(gaps[dtype] > 0.5, f"the parties were not learnt: {gaps}")
        return {"log_odds_apart": gaps}

    def training(self) -> dict[str, Any]:
        """The default recipe on the large shape, without the writing. Then DPO beside plain trl."""
        dtype = (self._halves or ["float32"])[0]
        start = now()
        self._by_default("republican", self._large(), dtype)
        found = {"seconds_with_loading_and_surveys": now() - start}
        memory.release()
        model = read_model({"name": self._large(), "dtype": dtype, "quantize": "4bit"})
        return found | {"tokens_a_second": tuning.speeds(model, 4 if self._tiny else 128, dtype)}

    def steering(self) -> dict[str, Any]:
        """A random model has no views, so the search may find none. A given direction must act."""
        settings: dict[str, Any] = {"personas": PEOPLE, "topics": [self._topic]}
        try:
            out = self._folder / "found"
            debatesim.steer("democrat", "republican", out, model=self._small, **settings)
        except debatesim.DebatesimError as error:
            if "No direction moved" not in str(error):
                raise
        given = self._folder / "direction"
        vector = np.random.default_rng(0).normal(size=self._shape["hidden_size"])
        direction.write(given, self._small, {0: vector})
        asked = [Score(_prompt(QUESTION), (" A", " B"))]
        with _on_the_cpu():
            plain = self._backend("float32").score(asked)
            expected = self._backend("float32", adapter=given).score(asked)
        steered = self._backend("float32", adapter=given).score(asked)
        moved, error_left = _distance(steered, plain), _distance(steered, expected)
        _require(error_left < TOLERANCES["float32"] < moved, f"it moved {moved}, {error_left} off")
        return {"moved": moved, "error": error_left}

    def decoding(self) -> dict[str, Any]:
        """A step for many debates on the large shape, copied, read in place, and replayed."""
        backend = self._backend(None, name=self._large(), cache_gb=None)
        contexts = debate_contexts(2 if self._tiny else 128)
        contexts = contexts[: backend.capacity // (max(map(len, contexts)) + REPLY_TOKENS)]
        steps = 2 if self._tiny else REPLY_TOKENS

        def write(tokens: int) -> float:
            drafts = []
            for seed, context in enumerate(contexts):
                drafts.append(Draft(Generate(Prompt(()), tokens, 1, seed), context, (), str))
            start = now()
            backend.base.engine.generate(drafts, root="")
            return now() - start

        def ms_a_step() -> float:
            write(2)  # the first call of a kernel is slow
            return write(steps) / steps * 1000

        found = {"debates": len(contexts), "seconds_to_read": write(1)}
        with mock.patch.object(in_place, "can_read", return_value=False):
            found["ms_a_step_copying"] = ms_a_step()
        with _unrecorded():
            found["ms_a_step_in_place"] = ms_a_step()
        found["ms_a_step_recorded"] = ms_a_step()
        del contexts[1:]
        with _unrecorded():
            found["ms_a_step_alone_in_place"] = ms_a_step()
        return found | {"ms_a_step_alone_recorded": ms_a_step()}

    def paper(self) -> dict[str, Any]:
        """The built-in experiment with its controls, and some of its debates in transformers."""
        study = read_yaml(builtin.locate("experiment", "paper")).data
        study |= {"repetitions": self._repetitions, "judge": False}
        if self._tiny:
            study |= {"topics": study["topics"][:1], "turns": 1, "reply_tokens": 3}
            study["conditions"] = {"two_way": study["conditions"]["two_way"]}
        model = read_model(self._large())
        pinned = loading.pin(model)  # reads every file once, which a hub's model does not need
        start = now()
        run = debatesim.run(study, self._folder / "paper", model=model.name, figure=False)
        seconds = now() - start
        _require(run.finished, "the run is unfinished")
        design = run.stored.design
        debates = [d for d in Store(run.folder).debates(design) if d.key[0] in design.conditions]
        memory.release()
        network, chat = loading.weights(model, pinned), loading.chat(model, pinned)
        found = {"debates": len(debates), "seconds_with_loading_and_controls": seconds}
        found["scaled_to_all_repetitions"] = seconds * PAPERS_REPETITIONS / self._repetitions
        for name, size in [("one_at_a_time", 1), ("in_batches", 32)]:
            some = debates[:size]
            calls = baselines.calls(some)
            with meter(network) as used:
                for requests in calls if size > 1 else [[r] for call in calls for r in call]:
                    baselines.serve(network, chat, requests)
            scaled = used["seconds"] * len(debates) / len(some)
            found[f"transformers_{name}_without_either"] = scaled
        return found

    def _by_default(self, party: str, name: str, dtype: str) -> Path:
        adapter = Path(tempfile.mkdtemp(dir=self._folder))
        examples = tuning.stored_examples()
        if self._tiny:
            asked = {pair[0].question for pair in tuning.stored_pairs(8)}
            examples = [own for own in examples if own.question in asked]
        model = {"name": name, "dtype": dtype, "quantize": "4bit"}
        with mock.patch.object(pipeline, "from_agents", return_value=(examples, [])):
            debatesim.finetune(party, adapter, model=model, topics=[self._topic])
        return adapter

    def _large(self) -> str:
        folder = self._folder / "large"
        if self._tiny:
            return self._small
        if not folder.exists():
            random_models.save(folder, torch.bfloat16, **MISTRAL_7B)
            memory.release()
        return str(folder)

    def _backend(self, dtype: str | None, cache_gb: float | None = 0.1, **keys: Any) -> Any:
        return Pool(cache_gb).backend(read_model({"name": self._small, "dtype": dtype} | keys))


CHECKS = ("scores", "resume", "tuning", "recipe", "steering", "decoding", "training", "paper")


def _on_the_cpu() -> AbstractContextManager[Any]:
    return mock.patch.dict(os.environ, DEBATESIM_DEVICE="cpu")


def _unrecorded() -> AbstractContextManager[Any]:
    return mock.patch.object(packed.PackedEngine, "_record", return_value=None)


def _prompt(text: str) -> Prompt:
    return Prompt((Message("user", text),))


def _distance(one: Sequence[Sequence[float]], other: Sequence[Sequence[float]]) -> float:
    return float(np.abs(np.subtract(one, other)).max())


def _rounded(number: str) -> float:
    return float(f"{float(number):.3g}")


def _require(holds: bool, failure: str) -> None:
    if not holds:
        raise AssertionError(failure)


def main(arguments: Sequence[str] | None = None) -> int:
    """Prints a line of JSON for each check. One that fails does not stop the others."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", nargs="+", choices=CHECKS, default=CHECKS)
    parser.add_argument("--repetitions", type=int, help="of the paper's 40 (default: 8)")
    parser.add_argument("--tiny", action="store_true", help="a size that a CPU runs in seconds")
    options = parser.parse_args(arguments)
    device = loading.device()
    if device.type != "cuda" and not options.tiny:
        parser.error("PyTorch finds no CUDA GPU. Add --tiny to try the script itself.")
    name = torch.cuda.get_device_name(device) if device.type == "cuda" else device.type
    versions = {"torch": torch.__version__, "transformers": transformers.__version__}
    print(json.dumps({"device": name} | versions), flush=True)
    failures = 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        bench = Bench(Path(folder), options.tiny, options.repetitions or (1 if options.tiny else 8))
        for check in options.checks:
            start = time.perf_counter()
            try:
                found = getattr(bench, check)()
            except Exception as error:
                traceback.print_exc()
                found, failures = {"failed": repr(error)}, failures + 1
            seconds = time.perf_counter() - start
            line = json.dumps({"check": check, "seconds": seconds} | found)
            print(json.dumps(json.loads(line, parse_float=_rounded)), flush=True)
            memory.release()
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
