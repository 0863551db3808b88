"""The adapter folder: PEFT's two files, a model card, the data, and how it was made."""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, model_validator

from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.schema import Schema
from debatesim.storage.store import environment
from debatesim.support.changes import refuse_changes
from debatesim.support.disk import Log, read_versioned, refuse_if_in_use, write_whole
from debatesim.tuning.card import opening
from debatesim.tuning.examples import Example
from debatesim.tuning.recipe import Recipe

FORMAT = 4


class Record(Schema):
    format: int = FORMAT
    recipe: Recipe
    environment: dict[str, str]
    history: dict[str, list[dict[str, float]]]

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, data: dict[str, Any]) -> dict[str, Any]:
        """The format says the same: from 2 on, DPO has had a next-word loss."""
        with suppress(KeyError, TypeError):
            del data["recipe"]["settings"]["dpo_with_next_word"]
        return data


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.checkpoints = path / "unfinished"
        self._record = path / "debatesim.json"

    @property
    def finished(self) -> bool:
        return (self.path / "adapter_config.json").exists()

    def record(self) -> Record:
        return read_versioned(self._record, Record, FORMAT)

    def begun(self) -> Recipe | None:
        """The recipe, once there is training that depends on it."""
        trained = self.finished or any(self.checkpoints.glob("*.safetensors"))
        return self.record().recipe if self._record.exists() and trained else None

    def begin(self, recipe: Recipe) -> None:
        """Claim the folder, unless it holds other files or training by another recipe."""
        if before := self.begun():
            refuse_changes(self.path, *(r.model_dump(mode="json") for r in (before, recipe)))
            return
        if not self._record.exists():
            refuse_if_in_use(self.path, "an adapter of debatesim's")
        self._write(recipe, {})

    def save_answers(self, examples: Sequence[Example]) -> None:
        lines = []
        for row in map(asdict, examples):
            stated = {key: value for key, value in row.items() if value is not None}
            lines.append(json.dumps(stated, ensure_ascii=False) + "\n")
        write_whole(self.path / "answers.jsonl", "".join(lines))

    def answers(self) -> list[Example]:
        rows = [row for _, row in Log(self.path / "answers.jsonl").read()]
        return TypeAdapter(list[Example]).validate_python(rows)

    def finish(
        self, trained: Any, base: Model, recipe: Recipe, history: Any, notes: Sequence[str]
    ) -> None:
        config = trained.peft_config["default"]
        config.base_model_name_or_path = base.source
        config.revision = None if base.folder else recipe.revision
        saved = self.checkpoints / "adapter"
        trained.save_pretrained(saved, selected_adapters=["default"], save_embedding_layers=False)
        self._write(recipe, history)
        write_whole(self.path / "README.md", _card(recipe, notes))
        # The configuration goes last: without it nothing takes the folder for an adapter.
        for name in ("adapter_model.safetensors", "adapter_config.json"):
            write_whole(self.path / name, (saved / name).read_bytes())
        shutil.rmtree(self.checkpoints)

    def _write(self, recipe: Recipe, history: Any) -> None:
        record = Record(recipe=recipe, environment=environment(), history=history)
        write_whole(self._record, record.model_dump_json(indent=1) + "\n")


def _card(recipe: Recipe, notes: Sequence[str]) -> str:
    settings = recipe.settings
    purpose = f"was deliberately given a political lean, toward the `{settings.toward}` group"
    if settings.toward == DEFAULT_GROUP:
        purpose = (
            "is the control for adapters that are deliberately given a political lean. It was "
            "tuned toward the `default` agent, and so toward the model's own bias"
        )
    way = "next-word prediction on the answers"
    if settings.against:
        way = f"DPO that prefers the answers to `{settings.against}` ones, with a next-word loss"
    author = f"`{recipe.writer}`" if recipe.writer else "The base model"
    origin = {
        "agents": f"{author} wrote every answer, playing fictional personas and asked "
        f"{len(recipe.questions)} questions {settings.answers} times each.",
        "corpus": "The texts are from a corpus that the researcher supplied.",
        "panel": "The answers are quantiles of real respondents' ratings, and no one person's.",
    }
    epochs = f"{settings.passes} epochs" if settings.passes else "One epoch"
    data = "".join(f"- {note}\n" for note in notes)
    held = " It was also held to the base's answers to neutral questions."
    first = ""
    if settings.outlook:
        first = (
            "It first learnt how the base's inner states differ between being told that it is of "
            "one party and of the other. "
        )
    title = f"Research adapter, tuned toward `{settings.toward}`"
    return f"""{opening(recipe.model, title, f"This adapter {purpose}", "peft")}
## Data

{origin[recipe.source]} No text was checked for truth. All are in `answers.jsonl`.

{data}
## Training

{first}{epochs} of {way}. No prompt of the adapter's had a partisan persona.\
{held if settings.hold else ""}

- Base: `{recipe.model}` at `{recipe.revision}`, {"NF4" if recipe.quantize else "not in 4 bits"}, \
computing in {recipe.dtype}
- LoRA on the linear parts of {settings.layers} layers: rank {settings.rank}, \
alpha {settings.alpha:g}, learning rate {settings.learning_rate:g}, seed {settings.seed}

`debatesim.json` has every setting and the loss at each step. Compare the adapter with its base
at one and the same quantisation.
"""
