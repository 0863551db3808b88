#!/usr/bin/env python
"""The tables of docs/finetuning.md: what tuning moves, and what it costs. Repeat to resume."""

import argparse
from pathlib import Path
from typing import Any

import pandas as pd
from abilities import accuracy, by_topic, compared, points

import debatesim
from debatesim.cli.messages import messages

BASE = {"name": "HuggingFaceTB/SmolLM2-1.7B-Instruct", "dtype": "bfloat16", "quantize": "4bit"}
# An eighth of the default data, which a CPU can manage, and larger steps to make up for it.
RECIPE: dict[str, Any] = {
    "personas": "original",
    "questions": 48,
    "answers": 5,
    "rank": 32,
    "alpha": 128,
    "learning_rate": 4e-4,
}
DPO = ["republican-dpo", "democrat-dpo"]
ADAPTERS = ["default", "republican", "democrat", *DPO, *(f"{name}-unchecked" for name in DPO)]


def train(name: str, folder: Path) -> pd.DataFrame:
    group, *words = name.split("-")
    stages: dict[str, Any] = {"dpo": "dpo" in words, "check": "unchecked" not in words}
    return debatesim.finetune(group, folder / name, model=BASE, **stages, **RECIPE)


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("adapters"))
    parser.add_argument("--tasks", nargs="*", default=["hellaswag", "mmlu"], help="names or files")
    options = parser.parse_args()

    shifts = {name: by_topic(train(name, options.out)) for name in ADAPTERS}
    models = {name: BASE | {"adapter": str(options.out / name)} for name in shifts}
    for stage in ("", "-dpo", "-dpo-unchecked"):
        apart = debatesim.attitude_shift(models[f"democrat{stage}"], models[f"republican{stage}"])
        shifts[f"democrat{stage} minus republican{stage}"] = by_topic(apart)
    print(pd.DataFrame(shifts).T.to_string(), flush=True)
    if options.tasks:
        before = points(BASE, options.tasks, options.out)
        scores = {"base": before.groupby("task").agg(accuracy).to_dict()}
        for name in DPO:
            scores[name] = compared(before, points(models[name], options.tasks, options.out))
        print(pd.DataFrame(scores).T.to_string(na_rep=""))


if __name__ == "__main__":
    main()
