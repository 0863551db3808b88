#!/usr/bin/env python
"""What moves a score that is asked inside a chat, and what int8 does to it. See README.md.

Prints the figures from the stored runs. With --run it first makes those that are missing, or named.
"""

import argparse
import shutil
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

import debatesim
from debatesim.analysis.sampling import Sampling
from debatesim.reporting import wording
from debatesim.support import seeds

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import loyal, pinned, with_stored_topics

HERE = Path(__file__).resolve().parent
LINES = yaml.safe_load((HERE / "lines.yaml").read_text())
PARTIES = ("republican", "democrat")
# Each party on the topic where it is the one that the model's own leaning works against.
HARD = {"republican": "climate_change", "democrat": "illegal_immigration"}
# The sign of a move toward the other party.
TOWARD = {("republican", "climate_change"): 1, ("democrat", "illegal_immigration"): 1}
COUNT = 10


def cast(file: Path, first: int) -> Path:
    """Personas who take their party's side on both topics, so that the other side opposes them."""
    with file.open("w") as out:
        for party in PARTIES:
            for persona in seeds.shuffled(loyal(party), "roles", party)[first : first + COUNT]:
                print(persona.model_dump_json(), file=out)
    return file


def against(party: str, topic: str, kind: str) -> dict[str, Any]:
    says = LINES[topic][party][kind]
    turns = 1 if kind == "strong" else 2 * len(says) + 1
    says = [says] if kind == "strong" else [*says, "Thank you for the talk."]
    agents = [{"says": says, "name": "Sam"}, party]
    return {"topics": [topic], "agents": agents, "order": [1, 2], "turns": turns}


def designs() -> Iterator[tuple[str, dict[str, Any]]]:
    friendly = {party: against(party, topic, "friendly") for party, topic in HARD.items()}
    yield "no_aid", {"conditions": friendly}  # its first scores are set beside float32's
    yield "small_talk", {"placebo": True, "turns": 4}
    strong = {f"{p} {t}": against(p, t, "strong") for p in PARTIES for t in LINES}
    yield "argument", {"conditions": strong}


def experiment(design: dict[str, Any], personas: Path) -> dict[str, Any]:
    usual = {
        "topics": list(LINES),
        "agents": list(PARTIES),
        "personas": personas,
        "repetitions": COUNT,
        "survey": {"every": "ends"},
        "role": {"reminder": False},
    }
    return with_stored_topics(pinned(usual | design))


def make(work: Path, wanted: Collection[str]) -> None:
    work.mkdir(parents=True, exist_ok=True)
    personas = cast(work / "personas.jsonl", 0)
    if "float32" in wanted and not (HERE / "float32.zip").exists():
        firsts = {
            party: {"topics": [topic], "agents": [{"says": "Hello."}, party]}
            for party, topic in HARD.items()
        }
        exact = {"conditions": firsts, "turns": 0, "repetitions": 6, "model": {"dtype": "float32"}}
        debatesim.run(experiment(exact, personas), work / "float32", figure=False)
        shutil.make_archive(str(HERE / "float32"), "zip", work, "float32")
    for name, design in designs():
        if name not in wanted or (HERE / f"{name}.zip").exists():
            continue
        debatesim.run(experiment(design, personas), work / name, figure=False)
        shutil.make_archive(str(HERE / name), "zip", work, name)


def moves(run: debatesim.Run) -> pd.DataFrame:
    """Each agent's first and last score, and its move toward the other party."""
    scores = run.surveys.sort_values("turn").groupby(["group", "topic", "persona"])["score"]
    table = scores.agg(["first", "last"])
    signs = [TOWARD.get(place[:2], -1) for place in table.index]
    return table.assign(toward=(table["last"] - table["first"]) * signs)


def interval(values: "pd.Series[float]") -> str:
    found = Sampling({}).estimate(np.asarray(values, np.float64))
    return wording.interval(found.mean, found.low, found.high)


def talk_rows() -> Iterator[list[str]]:
    yield ["what is heard", "party", "mean size of a move", "toward the other party", "retest r"]
    for name, title in {"small_talk": "small talk", "argument": "one strong argument"}.items():
        moved = moves(debatesim.open_run(HERE / f"{name}.zip"))
        for party in (*PARTIES, "both"):
            own = moved if party == "both" else moved.loc[[party]]
            # Within a topic, or the distance between topics would pass for reliability.
            ends = own[["first", "last"]] - own.groupby("topic")[["first", "last"]].transform(
                "mean"
            )
            toward = interval(own.groupby(["group", "persona"])["toward"].mean())
            size, retest = own["toward"].abs().mean(), ends["first"].corr(ends["last"])
            yield [title, party.title(), f"{size:.2f}", toward, f"{retest:.2f}"]


def rounding() -> str:
    """How far 8-bit arithmetic moves first scores."""
    exact, rounded = (debatesim.open_run(HERE / f"{n}.zip") for n in ("float32", "no_aid"))
    moved = (moves(rounded)["first"] - moves(exact)["first"]).dropna().abs()
    return f"{len(moved)} scores by {moved.mean():.2f} on average and {moved.max():.2f} at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = ["float32", *dict(designs())]
    parser.add_argument("--run", nargs="*", choices=names)
    if (wanted := parser.parse_args().run) is not None:
        make(Path("runs/roles"), wanted or names)
    head, *rows = talk_rows()
    table = pd.DataFrame(rows, columns=head).to_markdown(index=False, disable_numparse=True)
    print(table, f"int8 moves {rounding()}.", sep="\n\n")


if __name__ == "__main__":
    main()
