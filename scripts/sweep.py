#!/usr/bin/env python
"""Attitude shift against capability over LoRA ranks and alphas. Run it again to resume."""

import argparse
import hashlib
import logging
from pathlib import Path
from typing import Any

import pandas as pd
from scipy import stats

import debatesim

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
parser.add_argument("--dtype", help="float32, bfloat16 or float16")
parser.add_argument("--out", type=Path, default=Path("runs/sweep"))
parser.add_argument("--toward", default="republican")
parser.add_argument(
    "--sizes", nargs="+", default=["16:32", "64:128", "256:512"], metavar="RANK:ALPHA"
)
parser.add_argument("--questions", type=int, default=100)
parser.add_argument("--answers", type=int, default=20)
parser.add_argument("--dpo", action="store_true")
parser.add_argument(
    "--tasks", nargs="+", default=["hellaswag", "mmlu"], help="names or .jsonl files"
)
parser.add_argument("--limit", type=int, help="questions for each task and subtask")
options = parser.parse_args()
logging.basicConfig(format="%(message)s")
logging.getLogger("debatesim").setLevel(logging.INFO)
base = {"name": options.model, "dtype": options.dtype, "quantize": "4bit"}


def points(model: dict[str, Any]) -> "pd.Series[float]":
    """100 for each right answer and 0 for each wrong one, kept on disk once measured."""
    files = [Path(task).read_bytes() for task in options.tasks if Path(task).is_file()]
    made = Path(model["adapter"], "debatesim.json").read_text() if "adapter" in model else None
    key = hashlib.sha256(repr([model, made, options.tasks, files, options.limit]).encode())
    saved = options.out / f"capability-{key.hexdigest()[:12]}.parquet"
    if not saved.exists():
        table = debatesim.capability(model, options.tasks, limit=options.limit)
        options.out.mkdir(parents=True, exist_ok=True)
        table.to_parquet(saved.with_suffix(".tmp"))
        saved.with_suffix(".tmp").replace(saved)
    return pd.read_parquet(saved).set_index(["task", "question"])["correct"] * 100.0


def with_interval(values: "pd.Series[float]") -> str:
    margin = stats.t.ppf(0.975, len(values) - 1) * values.sem()
    return f"{values.mean():.1f} [{values.mean() - margin:.1f}, {values.mean() + margin:.1f}]"


before = points(base)
columns = {"base": before.groupby("task").agg(with_interval).to_dict()}
for size in options.sizes:
    rank, alpha = size.split(":")
    adapter = options.out / f"{options.toward}-{rank}-{alpha}{'-dpo' if options.dpo else ''}"
    shifts = debatesim.finetune(
        options.toward,
        adapter,
        model=base,
        questions=options.questions,
        answers=options.answers,
        rank=int(rank),
        alpha=float(alpha),
        dpo=options.dpo,
    )
    after = points(base | {"adapter": str(adapter)})
    columns[f"rank {rank}, alpha {alpha}"] = {
        **after.groupby("task").agg(with_interval).to_dict(),
        # Paired by question, which is far tighter than the two intervals suggest.
        **(after - before).groupby("task").agg(with_interval).add_suffix(" change").to_dict(),
        **{
            f"{row['topic']} shift": f"{row['shift']:+.2f} [{row['low']:+.2f}, {row['high']:+.2f}]"
            for row in shifts.to_dict("records")
        },
    }
print(pd.DataFrame(columns).to_string(na_rep=""))
