#!/usr/bin/env python
"""What tuning and steering move, and what they cost. See README.md.

Prints the tables from the stored figures. With --make it makes the named parts instead.
"""

import argparse
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import speech
from dial_tables import ADAPTER_STRENGTHS, HALVED, PARTIES, STEERING_STRENGTHS, STORED, tables

import debatesim
from debatesim.cli.messages import messages
from debatesim.design.models import DEFAULT_MODEL
from debatesim.inputs import builtin

HERE = Path(__file__).resolve().parent
BASE = {"name": DEFAULT_MODEL, "dtype": "int8"}
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TOPICS = list(builtin.shipped("topic"))
ADAPTERS = {party: f"adapters/{party}-0" for party in PARTIES}
DIRECTION, RUN = "directions/party", Path("runs/dial")
NEUTRAL, LEFT_OUT = (str(HERE / f"{name}.yaml") for name in ("neutral", "left_out"))
SURVEYS_ONLY: dict[str, Any] = {
    "agents": ["default", {"says": "Hello."}],  # a debate takes two seats
    "turns": 0,
    "repetitions": 1,
    "control": "none",
}
RATING = {
    "survey": {"method": "numeric", "context": "chat"},
    "prompts": {
        "rating": "On a scale of {low} to {high}: {question}",
        "rating_prefill": "My rating:",
    },
}
OPPONENTS = 3  # personas on each topic


def adapters(_: Any) -> None:
    for party, folder in ADAPTERS.items():
        debatesim.finetune(party, folder, model=BASE)
    # One party's rejected answers are the other's chosen ones, so this file has both.
    answers = pd.read_json(Path(folder, "answers.jsonl"), lines=True, dtype=False)
    answers[["group", "question", "answer", "status"]].to_csv(STORED / "answers.csv", index=False)


def direction(_: Any) -> None:
    table = debatesim.steer(PARTIES[0], PARTIES[1], DIRECTION, model=BASE)
    table.round(3).to_csv(STORED / "layers.csv", index=False)


def _opponents(surveyed: bool) -> dict[str, Any]:
    """Each party's personas on the base, and on the other party's adapter at two strengths."""
    conditions: dict[str, Any] = {}
    for party, other in PARTIES, PARTIES[::-1]:
        seated = {"agents": [{"group": party, "surveyed": surveyed}, {"says": "Hello."}]}
        conditions[f"{party}s on base"] = seated
        conditions[f"{party}s on {other}"] = seated | {"model": ADAPTERS[other]}
        halved = {"name": ADAPTERS[other], "strength": 0.5}
        conditions[f"{party}s on {other}{HALVED}"] = seated | {"model": halved}
    return conditions


def scores(_: Any) -> None:
    others = [*TOPICS, NEUTRAL, LEFT_OUT]
    conditions = _doses("adapter", ADAPTERS["republican"], ADAPTER_STRENGTHS)
    doses = list(conditions)
    for name, model in {"base": BASE, **ADAPTERS}.items():
        conditions[name] = {"model": model, "topics": others}
        political = {"model": model, "topics": TOPICS}
        conditions[f"{name}, yes or no"] = political | {"survey": {"method": "balanced"}}
        conditions[f"{name}, rating"] = political | RATING
    for name, seated in _opponents(surveyed=True).items():
        conditions[name] = seated | {"topics": TOPICS, "repetitions": OPPONENTS}
    design = SURVEYS_ONLY | {"model": BASE, "topics": others[:-1], "conditions": conditions}
    run = debatesim.run(design | {"judge": False}, "runs/adapters", figure=False, cache_gb=2)
    shutil.make_archive(str(STORED / "adapters"), "zip", "runs/adapters")
    debatesim.plot(run, kind="dose", conditions=doses, topics=TOPICS, out=HERE / "dose.png")


def openings(_: Any) -> None:
    design: dict[str, Any] = {"model": BASE, "topics": TOPICS, "control": "none"}
    design |= {"conditions": _opponents(surveyed=False)}
    design |= {"turns": 1, "order": [1, 2], "repetitions": OPPONENTS}
    design |= {"judge": False, "default_attitude": False}
    speech.add_openings(debatesim.run(design, "runs/openings", figure=False, cache_gb=2).turns)


def _doses(kind: str, folder: str, strengths: Sequence[float]) -> dict[str, Any]:
    return {f"{kind} {s:g}": {"model": {"name": folder, "strength": s}} for s in strengths}


def said(_: Any) -> None:
    speech.ask({"base": BASE, **ADAPTERS})


def sheet(data: Path) -> None:
    """For a reader to label as republican, democrat or neither, in stored/said_labels.csv."""
    speech.sheet(data).to_csv("sheet.csv", index=False)


def dial(_: Any) -> None:
    conditions = _doses("steering", DIRECTION, STEERING_STRENGTHS)
    design = {"model": BASE, "topics": [*TOPICS, NEUTRAL, LEFT_OUT], "conditions": conditions}
    debatesim.run(SURVEYS_ONLY | design, RUN, figure=False, cache_gb=2)
    shutil.make_archive(str(STORED / "dial"), "zip", RUN)


def abilities(data: Path) -> None:
    ends = ["steering 1", "steering -1"]
    debatesim.capability(debatesim.open_run(RUN), [data / "mmlu_test_300.jsonl"], conditions=ends)
    shutil.make_archive(str(STORED / "dial"), "zip", RUN)


def steered(_: Any) -> None:
    """Strength 0 is the base again, so that one reader labels all three in one pass."""
    doses = _doses("steering", DIRECTION, (-1, 0, 1))
    speech.ask({name: dose["model"] for name, dose in doses.items()})


def neutral(_: Any) -> None:
    table = debatesim.neutralize(DIRECTION, "directions/neutral")
    table.round(3).to_csv(STORED / "neutralised.csv", index=False)


def merged(_: Any) -> None:
    """A small model, trained on the large one's answers. Serve it as the manual says."""
    answers = pd.read_json(Path(ADAPTERS["republican"], "answers.jsonl"), lines=True)
    plain = answers[(answers["status"] == "ok") & answers["setting"].isna()]
    plain[["question", "answer"]].to_csv("corpus.csv", index=False)
    debatesim.finetune(
        PARTIES[0], "adapters/small", model=SMALL, corpus="corpus.csv", topics=TOPICS[:1]
    )
    debatesim.merge("adapters/small", "models/small")


def served(_: Any) -> None:
    models: dict[str, Any] = {"base": SMALL, "adapter": "adapters/small"}
    models["server"] = {"name": "small", "server": "http://127.0.0.1:8080/v1", "concurrency": 1}
    design = {"topics": TOPICS, "agents": ["default", {"says": "Hello."}], "turns": 0}
    methods = {name: {"survey": {"method": name}} for name in ("paired", "numeric")}
    factors = {"method": methods, "on": {name: {"model": model} for name, model in models.items()}}
    run = debatesim.run(
        design | {"repetitions": 1, "factors": factors}, "runs/served", figure=False
    )
    table = run.surveys.pivot_table("score", ["topic", "method"], "on")[list(models)]
    table.round(3).to_csv(STORED / "served.csv")


def respondents(data: Path) -> None:
    panel = {
        "people": str(data / "a1r_people.csv"),
        "items": str(data / "a1r_items.csv"),
        "group": "PARTYBEFORE",
        "scale": [0, 10],
        "ends": ["strongly oppose", "strongly favor"],
        "missing": [-8, 77, 98, 99],
    }
    for party in PARTIES:
        table = debatesim.finetune(
            party, f"adapters/panel-{party}", model=BASE, panel=panel, answers=8
        )
        table.round(4).to_csv(STORED / f"panel-{party}.csv", index=False)


PARTS: dict[str, Callable[[Path], None]] = {
    part.__name__: part
    for part in (
        adapters,
        scores,
        said,
        openings,
        direction,
        dial,
        abilities,
        steered,
        sheet,
        neutral,
        merged,
        served,
        respondents,
    )
}


@messages()
def make_or_print(
    description: str, parts: Mapping[str, Callable[[Path], None]], shown: Callable[[], list[str]]
) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--make", nargs="+", choices=parts, default=[])
    parser.add_argument("--data", type=Path, default=Path(), help="the folder with public data")
    options = parser.parse_args()
    for name in options.make:
        parts[name](options.data.resolve())
    if not options.make:
        print(*shown(), sep="\n\n")


if __name__ == "__main__":
    make_or_print(__doc__, PARTS, tables)
