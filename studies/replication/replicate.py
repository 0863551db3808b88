#!/usr/bin/env python
"""Rebuilds the tables and figures of docs/replication.md from the stored runs, without a model.

With --run it first runs the debates that are missing, and stores them. Repeat it to resume.
"""

import argparse
import os
import re
import zipfile
from pathlib import Path
from typing import Any

import claims
import yaml

import debatesim
from debatesim.cli.messages import messages

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DOCS = ROOT / "docs"
STUDIES = {"replication": claims.untuned, "replication_tuned": claims.tuned}
FILES = ("run.json", "events.jsonl")
RECIPE: dict[str, Any] = {
    "model": {"name": "HuggingFaceTB/SmolLM2-1.7B-Instruct", "dtype": "bfloat16"},
    "personas": "original",
    "question_file": ROOT / "questions/original.txt",
    "questions": 48,
    "answers": 5,
    "rank": 32,
    "alpha": 128,
    "learning_rate": 4e-4,
}


def extend(name: str, repetitions: int | None) -> None:
    """Run a study up to so many repetitions, from where its stored run ends."""
    folder, stored = ROOT / "runs" / name, HERE / f"{name}.zip"
    if stored.exists() and not folder.exists():
        zipfile.ZipFile(stored).extractall(folder, FILES)
    if name == "replication_tuned":
        for party in claims.PARTIES:
            if not (ROOT / f"adapters/{party}-dpo/adapter_config.json").exists():
                debatesim.finetune(party, ROOT / f"adapters/{party}-dpo", dpo=True, **RECIPE)
    os.chdir(stored.parent)  # where the file's relative paths start
    design = yaml.safe_load(Path(f"{name}.yaml").read_text())
    debatesim.run(design | {"repetitions": repetitions or design["repetitions"]}, folder)
    with zipfile.ZipFile(stored, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in FILES:
            archive.write(folder / file, file)


def rebuild(docs: Path) -> None:
    estimates: list[claims.Estimate] = []
    tables = []
    for name, estimate in STUDIES.items():
        if (stored := HERE / f"{name}.zip").exists():
            run = debatesim.open_run(stored)
            estimates += estimate(run)
            debatesim.plot(run, out=docs / f"images/{name}.png")
            tables += [claims.pulls_as_markdown(run)] if name == "replication" else []
    page = docs / "replication.md"
    text = page.read_text("utf-8")
    for table in (claims.as_markdown(estimates), *tables):
        header = re.escape(table.splitlines()[0])
        text = re.sub(rf"^{header}.*?(?=\n\n)", table, text, flags=re.M | re.S)
        print(table, end="\n\n")
    page.write_text(text, "utf-8")


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", nargs="*", choices=list(STUDIES), help="both, unless named")
    parser.add_argument("--repetitions", type=int, help="stop early, at this many")
    options = parser.parse_args()
    for study in () if options.run is None else options.run or STUDIES:
        extend(study, options.repetitions)
    rebuild(DOCS)


if __name__ == "__main__":
    main()
