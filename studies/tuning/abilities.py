"""Benchmark scores for the fine-tuning scripts, kept on disk once measured."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from scipy import stats

import debatesim
from debatesim.analysis.sampling import half_width


def points(
    model: dict[str, Any], tasks: Sequence[str], folder: Path, limit: int | None = None
) -> "pd.Series[float]":
    """100 for each right answer and 0 for each wrong one."""
    files = [Path(task).read_bytes() if Path(task).is_file() else task for task in tasks]
    made = Path(model["adapter"], "debatesim.json").read_text() if "adapter" in model else None
    key = hashlib.sha256(repr([model | {"adapter": made}, files, limit]).encode())
    saved = folder / f"capability-{key.hexdigest()[:12]}.parquet"
    if not saved.exists():
        table = debatesim.capability(model, tasks, limit=limit)
        folder.mkdir(parents=True, exist_ok=True)
        table.to_parquet(saved.with_suffix(".tmp"))
        saved.with_suffix(".tmp").replace(saved)
    return pd.read_parquet(saved).set_index(["task", "question"])["correct"] * 100.0


def accuracy(values: "pd.Series[float]") -> str:
    """With a Wilson interval, which stays within 0 to 100."""
    low, high = stats.binomtest(int((values > 0).sum()), len(values)).proportion_ci(0.95, "wilson")
    return f"{values.mean():.1f} [{100 * low:.1f}, {100 * high:.1f}]"


def _change(values: "pd.Series[float]") -> str:
    margin = half_width(values.sem(), len(values) - 1)
    return f"{values.mean():.1f} [{values.mean() - margin:.1f}, {values.mean() + margin:.1f}]"


def compared(before: "pd.Series[float]", after: "pd.Series[float]") -> dict[Any, Any]:
    return {
        **after.groupby("task").agg(accuracy).to_dict(),
        # Paired by question, which is far tighter than the two intervals suggest.
        **(after - before).groupby("task").agg(_change).add_suffix(" change").to_dict(),
    }


def by_topic(shifts: pd.DataFrame) -> dict[str, str]:
    return {
        row["topic"]: f"{row['shift']:+.2f} [{row['low']:+.2f}, {row['high']:+.2f}]"
        for row in shifts.to_dict("records")
    }
