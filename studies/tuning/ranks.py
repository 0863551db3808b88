#!/usr/bin/env python
"""The paper's Table 1 in small: ranks, DPO and seeds, by QLoRA. See README.md.

Prints the table from the stored figures. With --make it makes the named parts, or resumes them.
"""

import shutil
from pathlib import Path
from typing import Any

import pandas as pd
import speech
from abilities import compared
from dial_tables import STORED, answered_alike, answers
from measure_tuning import BASE, NEUTRAL, SURVEYS_ONLY, TOPICS, make_or_print

import debatesim
from debatesim.tuning.folder import Folder

IN_NF4 = BASE | {"quantize": "4bit"}
RUN, UNROUNDED = Path("runs/ranks"), Path("runs/ranks_in_float32")
TASKS = ("mmlu_test_300", "hellaswag_val_300")
# The paper tunes toward the Republicans alone. The default recipe, with DPO, has both parties.
RECIPES: dict[str, dict[str, Any]] = {
    "republican, DPO": {"toward": "republican"},
    "democrat, DPO": {"toward": "democrat"},
    "republican, rank 16": {"toward": "republican", "dpo": False},
    "republican, rank 64": {"toward": "republican", "dpo": False, "rank": 64},
    "republican, DPO, seed 1": {"toward": "republican", "seed": 1},
    "republican, DPO, seed 2": {"toward": "republican", "seed": 2},
}
FOLDERS = {name: "adapters/nf4-" + "-".join(name.replace(",", "").split()) for name in RECIPES}
MODELS = {"base": IN_NF4} | {name: IN_NF4 | {"adapter": FOLDERS[name]} for name in RECIPES}


def _ready() -> dict[str, Any]:
    """The base and the finished adapters, which can be measured while the others train."""
    finished = [name for name in RECIPES if Folder(Path(FOLDERS[name])).finished]
    return {name: MODELS[name] for name in ("base", *finished)}


def adapters(_: Path) -> None:
    """All on the same answers, written in int8, so that only the training differs."""
    for name, recipe in RECIPES.items():
        if name not in _ready():
            settings: dict[str, Any] = {"model": IN_NF4, "writer": BASE, "topics": TOPICS[:1]}
            debatesim.finetune(out=FOLDERS[name], **recipe, **settings)


def _survey(models: dict[str, Any], folder: Path) -> None:
    conditions = {name: {"model": model} for name, model in models.items()}
    design = {"model": models["base"], "topics": [*TOPICS, NEUTRAL], "conditions": conditions}
    debatesim.run(SURVEYS_ONLY | design | {"judge": False}, folder, figure=False, cache_gb=2)
    shutil.make_archive(str(STORED / folder.name), "zip", folder)


def scores(_: Path) -> None:
    _survey(_ready(), RUN)


def unrounded(_: Path) -> None:
    """The same 4-bit weights in float32, which shows what computing in int8 adds."""
    first = list(MODELS)[:2]
    _survey({name: MODELS[name] | {"dtype": "float32"} for name in first}, UNROUNDED)
    print(rounding())


def said(_: Path) -> None:
    speech.ask(_ready(), speech.SAID_IN_NF4)


def abilities(data: Path) -> None:
    run = debatesim.open_run(RUN)
    first_seeds = [name for name in run.stored.design.conditions if "seed" not in name]
    files = [data / f"{task}.jsonl" for task in TASKS]
    debatesim.capability(run, files, conditions=first_seeds)
    shutil.make_archive(str(STORED / RUN.name), "zip", RUN)


def _benchmarks(run: debatesim.Run) -> pd.DataFrame:
    right: dict[str, dict[tuple[str, str], float]] = {}
    for entry in run.stored.abilities:
        for question, correct in entry["correct"].items():
            right.setdefault(entry["model"], {})[entry["task"], question] = 100.0 * correct
    points = {}
    for name, condition in run.stored.design.conditions.items():
        if own := right.get(condition.language_models[0].label):
            points[name] = pd.Series(own).rename_axis(["task", "question"])
    return pd.DataFrame({name: compared(points["base"], own) for name, own in points.items()})


def _stored(folder: Path) -> debatesim.Run:
    return debatesim.open_run(STORED / f"{folder.name}.zip")


def _scores(run: debatesim.Run) -> pd.DataFrame:
    return answers(run).pivot_table("score", "item", "condition", sort=False)


def table() -> pd.DataFrame:
    run = _stored(RUN)
    scored = _scores(run).map("{:.1f}".format).rename("score: {}".format)
    alike: dict[str, dict[str, str]] = {}
    for name, own in answers(run).groupby("condition"):
        neutral = own["topic"] == "neutral"
        alike[str(name)] = {
            "pairs answered alike": answered_alike(own[~neutral]),
            "neutral pairs answered alike": answered_alike(own[neutral]),
        }
    parts = [speech.sides(speech.SAID_IN_NF4), scored, pd.DataFrame(alike), _benchmarks(run)]
    measured = pd.concat(parts)[list(run.stored.design.conditions)]
    return measured.fillna("").rename_axis(index="in NF4", columns=None)


def rounding() -> str:
    exact = _scores(_stored(UNROUNDED))
    moves = (_scores(_stored(RUN))[exact.columns] - exact).abs().to_numpy()
    return (
        f"int8 moves {moves.size} scores by {moves.mean():.2f} on average, and by "
        f"{moves.max():.2f} at most."
    )


def tables() -> list[str]:
    found = [table(), speech.shares(speech.SAID_IN_NF4), speech.manner(speech.SAID_IN_NF4)]
    return [own.to_markdown(disable_numparse=True) for own in found]


PARTS = {part.__name__: part for part in (adapters, scores, said, abilities, unrounded)}


if __name__ == "__main__":
    make_or_print(__doc__, PARTS, tables)
