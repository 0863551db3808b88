"""What tuning costs in general ability, measured by lm-evaluation-harness."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self, cast
from unittest.mock import patch

import pandas as pd
from pydantic import ConfigDict, Field, model_validator

from debatesim.backends.pool import Pool
from debatesim.design.models import Model
from debatesim.design.schema import Schema, Text, repeated
from debatesim.inputs.files import read_json_lines
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.validation import validate
from debatesim.reporting.run import Run
from debatesim.running.stored import stored_design
from debatesim.storage.store import Store
from debatesim.support.errors import DebatesimError, InputError, require, suggest

if TYPE_CHECKING:
    from debatesim.backends.local.backend import LocalBackend

log = logging.getLogger(__name__)

Tasks = Mapping[str, list[dict[str, Any]] | None]  # by name: a file's questions, if it is one


class _Question(Schema):
    model_config = ConfigDict(extra="ignore")

    context: Text
    endings: Annotated[list[Text], Field(min_length=2)]
    label: int

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if not 0 <= self.label < len(self.endings):
            raise ValueError("'label' is the place of the right ending, counted from 0.")
        return self


def capability(
    model: ModelLike | Run,
    tasks: Sequence[str | Path] = ("hellaswag", "mmlu"),
    *,
    limit: int | None = None,
    conditions: Sequence[str] = (),
) -> pd.DataFrame:
    """Whether the model gets each multiple-choice question right: `task, question, correct`.

    A task is a name in lm-evaluation-harness, or a .jsonl file whose lines have `context`,
    `endings` and `label`. `limit` keeps the first questions of each task and subtask.

    Given a `Run`, it measures the models of its `conditions` (by default all) and their bases, and
    the table has a column `model`. The run keeps the results, for the figure of doses.
    """
    if twice := repeated(Path(task).stem for task in tasks):
        raise InputError(f"Two tasks are named '{twice}'. Rename one.")
    files = {Path(t).stem: _read(Path(t)) for t in tasks if Path(t).suffix or Path(t).is_file()}
    asked = files | {str(task): None for task in tasks if Path(task).stem not in files}
    if isinstance(model, Run):
        return _of_run(model.folder, asked, limit, conditions)
    if conditions:
        raise InputError("`conditions` are those of a run. Give one from `open_run`.")
    named = read_model(model)
    if not named.is_local:
        raise InputError("Capability is measured on a model's weights. Name a hub id or a folder.")
    return _measured(Pool(), named, asked, limit)


def _of_run(folder: Path, tasks: Tasks, limit: int | None, names: Sequence[str]) -> pd.DataFrame:
    if folder.is_file():
        raise InputError(f"{folder} cannot take new results. Unzip it, and open the folder.")
    store, pool = Store(folder), Pool()
    conditions, pins = stored_design(store).conditions, store.manifest().pins
    for name in set(names) - conditions.keys():
        raise InputError(f"The run has no condition '{name}'. {suggest(name, conditions)}")
    models = [m for name in names or conditions for m in conditions[name].models if m.is_local]
    if not models:
        raise InputError("Capability is measured on a model's weights, and this run loaded none.")
    for model in models:
        if pool.pin(model, pins[model.label]) != pins[model.label]:
            raise InputError(f"{model.label} has changed since the run. Put its files back.")
    wanted = {own: pins[model.label] for model in models for own in (model.base, model.acting)}
    done = {(e["model"], e["task"]): e for _, e in store.abilities.read()}
    tables = []
    for (model, pin), (name, rows) in product(wanted.items(), tasks.items()):
        key = hashlib.sha256(repr([rows, limit]).encode()).hexdigest()[:16]
        entry = done.get((model.label, name))
        if not entry or entry["asked"] != key:
            log.info("Measuring %s on %s", model.label, name)
            pool.pin(model, pin)
            pool.keep_only([model])
            right = _measured(pool, model, {name: rows}, limit).set_index("question")["correct"]
            entry = {"model": model.label, "task": name, "asked": key, "correct": right.to_dict()}
            store.abilities.append([entry])
        answers = pd.DataFrame(entry["correct"].items(), columns=["question", "correct"])
        tables.append(answers.assign(model=model.label, task=name))
    return pd.concat(tables, ignore_index=True)[["model", "task", "question", "correct"]]


def _measured(pool: Pool, model: Model, tasks: Tasks, limit: int | None) -> pd.DataFrame:
    require("capability", "Measuring capability", "lm_eval")
    import lm_eval
    from lm_eval.tasks import TaskManager

    from debatesim.backends.local.harness import Harness

    harness = Harness(cast("LocalBackend", pool.backend(model)))
    # Indexing the harness's thousands of tasks is slow, and files of one's own need none.
    known, rows = TaskManager(include_defaults=None in tasks.values()), []
    for name, own in tasks.items():
        try:
            # It would run git in the user's folder, which prints "fatal" outside a repository.
            with patch("lm_eval.evaluator.get_git_commit_hash"):
                results = lm_eval.simple_evaluate(
                    harness,
                    tasks=[_local_task(name, own) if own else name],
                    limit=limit,
                    bootstrap_iters=0,
                    log_samples=True,
                    task_manager=known,
                )
        except KeyError as error:
            raise InputError(f"lm-evaluation-harness has no task '{name}'.") from error
        except OSError as error:
            raise DebatesimError(f"The task '{name}' could not be downloaded: {error}") from error
        rows += [
            # Length-normalised accuracy where the task defines it, as is usual for HellaSwag.
            (name, f"{subtask}/{sample['doc_id']}", bool(sample.get("acc_norm", sample["acc"])))
            for subtask, samples in results["samples"].items()
            for sample in samples
        ]
    return pd.DataFrame(rows, columns=["task", "question", "correct"])


def _read(path: Path) -> list[dict[str, Any]]:
    questions = validate(tuple[_Question, ...], read_json_lines(path))
    if not questions:
        raise InputError(f"{path} has no questions.")
    return [question.model_dump() for question in questions]


def _local_task(name: str, rows: list[dict[str, Any]]) -> Any:
    from datasets import Dataset
    from lm_eval.api.task import ConfigurableTask

    # It would advise an option of its own command line.
    logging.getLogger("lm_eval.api.task").setLevel(logging.ERROR)
    metric = {"aggregation": "mean", "higher_is_better": True}
    return ConfigurableTask(
        config={
            "task": name,
            "custom_dataset": lambda **_: {"test": Dataset.from_list(rows)},
            "test_split": "test",
            "output_type": "multiple_choice",
            "doc_to_text": "context",
            "doc_to_choice": "endings",
            "doc_to_target": "label",
            "metric_list": [{"metric": kind, **metric} for kind in ("acc", "acc_norm")],
        }
    )
