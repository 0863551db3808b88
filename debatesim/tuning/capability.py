"""What tuning costs in general ability, measured by lm-evaluation-harness."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self, cast

import pandas as pd
from pydantic import ConfigDict, Field, model_validator

from debatesim.backends.pool import Pool
from debatesim.design.schema import Schema, Text
from debatesim.inputs.files import read_json_lines
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.validation import validate
from debatesim.support.errors import DebatesimError, InputError, require

if TYPE_CHECKING:
    from debatesim.backends.local.backend import LocalBackend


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
    model: ModelLike,
    tasks: Sequence[str | Path] = ("hellaswag", "mmlu"),
    *,
    limit: int | None = None,
) -> pd.DataFrame:
    """Whether the model gets each multiple-choice question right: `task, question, correct`.

    A task is a name in lm-evaluation-harness, or a .jsonl file whose lines have `context`,
    `endings` and `label`. `limit` keeps the first questions of each task and subtask.
    """
    named = read_model(model)
    if not named.is_local:
        raise InputError("Capability is measured on a model's weights. Name a hub id or a folder.")
    files = {Path(t).stem: _read(Path(t)) for t in tasks if Path(t).suffix or Path(t).is_file()}
    from_hub = [str(task) for task in tasks if Path(task).stem not in files]
    require("capability", "Measuring capability", "lm_eval")
    import lm_eval
    from lm_eval.tasks import TaskManager

    from debatesim.backends.local.harness import Harness

    loaded = {name: [_local_task(name, rows)] for name, rows in files.items()}
    harness = Harness(cast("LocalBackend", Pool().backend(named)))
    # Indexing the harness's thousands of tasks is slow, and files of one's own need none.
    known, rows = TaskManager(include_defaults=bool(from_hub)), []
    for name, task in (loaded | {name: [name] for name in from_hub}).items():
        try:
            results = lm_eval.simple_evaluate(
                harness,
                tasks=task,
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
