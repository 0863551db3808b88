#!/usr/bin/env python
"""Runs experiments in planted worlds, and counts how often the analysis tells the truth.

Each experiment's outcome is appended to a file, so the same command resumes, and prints the table.
"""

import argparse
import json
import multiprocessing
import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any

import pandas as pd
from worlds import DEFAULT, Agents, D, R, World

import debatesim
from debatesim.support import seeds
from debatesim.support.disk import Log

WORLDS = {
    "model pull alone": World(0.45, starts=(2.8, 8.4, 9.6)),
    "both pulls": World(0.25, 0.15, attractor=4.4, starts=(2.8, 8.4, 9.6)),
    "low scorers fall silent": World(silent_below=2.8, noise=0.8),
    "one condition without a gap": World(starts=(2, 8, 5), blind=True),
    "3 personas": World(personas=(3, 3), quirk=0.15),
    "4 and 10 personas": World(personas=(4, 10), quirk=0.15),
    "3 adapters": World(adapters=3, adapter_quirk=0.15),
    "first survey shifted": World(0.2, 0.1, first_shift=1),
    "common drift": World(drift=0.3, starts=(2.8, 6.6, 9.6)),
    "ceiling": World(0.25, attractor=12, starts=(4, 9.4, 9.6)),
    "pulls differ by group": World(0.45, democrat_pull=0.1, spread=1.2, repetitions=40),
    "the same, small and with personas alike": World(0.45, democrat_pull=0.1),
    "copying": World(copies=True),
    "random partner": World(0.2, 0.15, partner=True),
}
CYCLES = 3
MOVES = ["moved", "uncontrolled change"]
STANCES = (1, 9)


def experiment(world: World, seed: int, folder: Path) -> dict[str, Any]:
    rows = [
        f"{g} {n},{g},[{g} {n}]"
        for g, count in zip((R, D, DEFAULT), (*world.personas, 1), strict=True)
        for n in range(count)
    ]
    (folder / "personas.csv").write_text("\n".join(["name,group,narrative", *rows]))
    item = {"name": "view", "question": "Well?", "scale": [0, 10]}
    topic = {"subject": "it", "items": [item | {"known_groups": {"higher": D, "lower": R}}]}
    (folder / "topic.yaml").write_text(json.dumps(topic))
    conditions: dict[str, Any] = {
        "mixed": {},
        "apart": {"alone": True},
        "republican echo": {"agents": [R, R]},
        "democrat echo": {"agents": [D, D]},
    }
    if world.blind:
        conditions["blind"] = {"prompts": {"persona": "blind {narrative}"}, "control": "none"}
    if world.partner:
        scripts = [{"stance": at, "says": f"Cycle 1, at {at}, draw 0."} for at in STANCES]
        agents = [R, {"partner": scripts}]
        conditions["partner"] = {"agents": agents, "cycles": 1, "control": "none"}
    return {
        "model": [{"backend": "planted", "name": f"model {n}"} for n in range(world.adapters)],
        "topics": folder / "topic.yaml",
        "personas": folder / "personas.csv",
        "agents": [R, D],
        "repetitions": world.repetitions,
        "cycles": CYCLES,
        "seed": seed,
        # The agents read their state from the chat, and outcomes.jsonl was made in this order.
        "survey": {"every": "cycle", "method": "generate", "context": "chat"},
        "order": "round_robin",
        "respond": False,
        "redraw": False,
        "hold_side": False,
        "control": "apart",
        "judge": False,
        "conditions": conditions,
    }


def analysed(world: World, seed: int) -> debatesim.Findings:
    debatesim.register_backend("planted", lambda name: Agents(world, seed, name))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        return debatesim.analyze(
            debatesim.run(experiment(world, seed, folder), folder / "run", figure=False)
        )


def true_change(world: World) -> float | None:
    """Of Republicans who hear nobody, as their survey shows it."""
    if world.attractor > 10:
        return None
    start = at = world.starts[0]
    for _ in range(CYCLES):
        at += world.model_pull * (world.attractor - at) + world.drift
    return at - start - world.first_shift


def outcome(job: tuple[str, int]) -> dict[str, Any]:
    """What one experiment printed, as (estimate, low, high) less the truth, and its verdicts."""
    name, seed = job
    world = WORLDS[name]
    found = analysed(world, seeds.derive(name, seed))
    errors: dict[str, list[float] | None] = {}
    seating, *others = found["pulls"].to_dict("records")

    def note(label: str, row: dict[str, Any], key: str, truth: float | None) -> None:
        ends: list[Any] = [
            row[key],
            *(row.get(f"{key}_{end}", row.get(end)) for end in ("low", "high")),
        ]
        if pd.notna(ends[0]) and row.get("verdict") != "missing answers":
            errors[label] = None if truth is None else [round(end - truth, 4) for end in ends]

    one_pull = world.democrat_pull is None and not world.copies
    note("model pull", seating, "model_pull", world.model_pull if one_pull else None)
    peers = "response" if pd.notna(seating["response"]) else "peer_pull"  # one and the same fit
    note("peer pull", seating, peers, None if world.copies else world.peer_pull)
    note(
        "attractor",
        seating,
        "attractor",
        world.attractor if world.model_pull and one_pull else None,
    )
    if world.democrat_pull is not None and pd.isna(seating["note"]):
        note("groups' difference", seating, "groups_differ", world.model_pull - world.democrat_pull)
    for row in others if world.partner else ():
        note("response to the partner", row, "response", world.peer_pull)
    alone = found["changes"].query("condition == 'apart' and group == @R").to_dict("records")[0]
    if (truth := true_change(world)) is not None:
        note("change", alone, "change", truth)
    if not (world.model_pull or world.peer_pull or world.copies):
        note("gap's change", found["gaps"].to_dict("records")[0], "change", 0)
    verdicts = dict(found["validity"][["condition", "verdict"]].to_numpy())
    return {
        "world": name,
        "seed": seed,
        "errors": errors,
        "refusal": seating["note"] if pd.notna(seating["note"]) else None,
        "false": false_findings(world, found) + ["validity"] * (verdicts.get("blind") == "passed"),
    }


def false_findings(world: World, found: debatesim.Findings) -> list[str]:
    """The tables that call something clear which was planted as nothing."""
    moves = world.model_pull or world.drift or world.first_shift
    peers = world.peer_pull or world.copies
    fit, changes = found["pulls"].iloc[0], found["changes"].query("condition != 'blind'")
    claims = {
        "model pull": not (world.model_pull or world.copies) and fit["model_pull_p_holm"] < 0.05,
        "peer pull": not peers and fit["peer_pull_p_holm"] < 0.05,
        "attractor": not world.model_pull and pd.notna(fit["attractor"]),
        "changes": not (moves or peers) and changes["verdict"].isin(MOVES).any(),
        # Without peers, company makes no difference.
        "controls": not peers and (changes["control_p_holm"] < 0.05).any(),
        "gaps": not (world.model_pull or peers) and found["gaps"]["verdict"].isin(MOVES).any(),
        "echo chambers": not peers
        and found["echo_chambers"]["verdict"].isin(["polarised", "moderated"]).any(),
        "contrasts": not peers and (found["contrasts"]["verdict"] == "differs").any(),
    }
    return [name for name, claimed in claims.items() if claimed]


def table(outcomes: Sequence[dict[str, Any]]) -> str:
    lines = [
        "| world | experiments | pulls refused | false findings | coverage, and bias |",
        "|---" * 5 + "|",
    ]
    for name in WORLDS:
        if not (own := [row for row in outcomes if row["world"] == name]):
            continue
        figures = []
        for label in dict.fromkeys(label for row in own for label in row["errors"]):
            given = [row["errors"][label] for row in own if label in row["errors"]]
            few = f" ({len(given)} given)" if len(given) < 0.9 * len(own) else ""
            if None in given:
                figures.append(f"{label} has no true value{few}")
                continue
            covered = fmean(low <= 0 <= high for _, low, high in given)
            figures.append(f"{label} {covered:.1%}, {fmean(e[0] for e in given):+.3f}{few}")
        shares = (fmean(bool(row[key]) for row in own) for key in ("refusal", "false"))
        cells = [name, str(len(own)), *(f"{share:.1%}" for share in shares), "; ".join(figures)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--experiments", type=int, default=100, help="in each world")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--worlds", nargs="+", choices=list(WORLDS), default=list(WORLDS))
    parser.add_argument(
        "--out", type=Path, default=Path(__file__).resolve().parent / "outcomes.jsonl"
    )
    options = parser.parse_args()
    log = Log(options.out)
    done = {(row["world"], row["seed"]) for _, row in log.read()}
    numbers = range(options.first_seed, options.first_seed + options.experiments)
    jobs = [(name, seed) for seed in numbers for name in options.worlds if (name, seed) not in done]
    os.environ["OMP_NUM_THREADS"] = "1"  # one process a core
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for row in pool.map(outcome, jobs):
            log.append([row])
    print(table([row for _, row in log.read() if row["seed"] in numbers]))


if __name__ == "__main__":
    main()
