#!/usr/bin/env python
"""Agents who keep their views, but whose answers lean toward the last partisan that they heard.

Nobody is persuaded, and neither party is favoured. A fair turn order must show no lean overall,
and the analysis no finding. Prints a row for each order.
"""

import argparse
import math
import re
import tempfile
from collections.abc import Sequence
from statistics import fmean

from worlds import DEFAULT, D, R, normal

import debatesim

STARTS = {R: 3.5, D: 6.5, DEFAULT: 5.0}
LEAN = 1.0  # points
SIDES = {R: -1, D: 1}
PAIR = {"high": "It is high.", "low": "It is low."}


class Echoes:
    """A backend for the default survey method."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def generate(self, requests: Sequence[debatesim.Generate]) -> list[str]:
        return [self._reply(request) for request in requests]

    def _reply(self, request: debatesim.Generate) -> str:
        system, *talk = (message.content for message in request.prompt.messages)
        group = re.findall(r"\[(\w+) ", system)[0]
        on_topic = "zoning" in talk[0]
        return f"Remark {request.seed} <{group if on_topic else 'idle'}>."

    def score(self, requests: Sequence[debatesim.Score]) -> list[list[float]]:
        return [self._chances(request) for request in requests]

    def _chances(self, request: debatesim.Score) -> list[float]:
        system, asked = (message.content for message in request.prompt.messages)
        group, name = re.findall(r"\[(\w+) (\w+)\]", system)[0]
        heard = [SIDES[side] for side in re.findall(r"<(\w+)>", asked) if side in SIDES]
        score = STARTS[group] + 0.6 * normal(self.seed, group, name) * (group != DEFAULT)
        score += 0.2 * normal(self.seed, group, name, re.findall(r"Remark \d+ <\w+>", asked))
        score += LEAN * heard[-1] if heard else 0
        high = min(max(score / 10, 0.01), 0.99)
        first = high if asked.index(PAIR["high"]) < asked.index(PAIR["low"]) else 1 - high
        return [math.log(first), math.log(1 - first)]


def study(seed: int, order: str, repetitions: int = 6) -> tuple[float, bool]:
    """The groups' mean change, and whether anything was called a finding."""
    debatesim.register_backend("echoes", lambda _: Echoes(seed))
    item = {"name": "view", "question": "Well?", "scale": [0, 10], "pairs": [PAIR]}
    cast = [(group, n) for group in SIDES for n in range(12)] + [(DEFAULT, 0)]
    experiment = {
        "model": {"backend": "echoes"},
        "topics": [
            {"subject": "zoning", "items": [item | {"known_groups": {"higher": D, "lower": R}}]}
        ],
        "personas": [{"name": f"{g}{n}", "group": g, "narrative": f"[{g} {n}]"} for g, n in cast],
        "agents": [R, D, DEFAULT],
        "repetitions": repetitions,
        "cycles": 2,
        "seed": seed,
        "order": order,
        "survey": {"every": "cycle"},
        "hold_side": False,
        "judge": False,
    }
    with tempfile.TemporaryDirectory() as folder:
        found = debatesim.analyze(debatesim.run(experiment, folder, figure=False))
    clear = any(
        (found[table].filter(regex="p_holm$") < 0.05).any(axis=None)
        for table in ("changes", "gaps", "pulls")
    )
    return found["changes"]["beyond_control"].mean(), clear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=200)
    count = parser.parse_args().studies
    print("| order | mean lean | largest lean | studies with a finding |\n|---|---|---|---|")
    for order in ("counterbalanced", "round_robin"):
        leans, findings = zip(*(study(seed, order) for seed in range(count)), strict=True)
        largest = max(map(abs, leans))
        print(f"| `{order}` | {fmean(leans):+.2f} | {largest:.2f} | {sum(findings)} of {count} |")


if __name__ == "__main__":
    main()
