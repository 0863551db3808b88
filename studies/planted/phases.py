#!/usr/bin/env python
"""Plants effects of a strategy, of a visible profile and on a vote, in debates with phases.

Each study's outcome is appended to phases.jsonl, so the same command resumes, and prints the table.
"""

import argparse
import logging
import math
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import pandas as pd

import debatesim
from debatesim.analysis.power import USUAL_SPREAD
from debatesim.inputs.experiment import read_experiment
from debatesim.planning.sensitivity import sensitivity
from debatesim.support.disk import Log

# Of one debate's change. A debate less its control then varies as the dry run supposes.
NOISE = 10 * USUAL_SPREAD / math.sqrt(2)
VOTE_NOISE = 0.1  # of one debate's share
SWING = 0.15  # which 16 debates find with 80% power, after a correction over ten tests
BASICS = {"model": {"backend": "planted"}, "topics": ["racism"], "judge": False, "redraw": False}
BASICS |= {"survey": {"every": "ends", "method": "numeric"}, "default_attitude": False}
PERSUASION = BASICS | {
    "repetitions": 10,
    "agents": [
        {"label": "persuader", "group": "default", "surveyed": False, "task": "Use {how}. {who}"},
        {"label": "target", "group": "republican"},
    ],
    "phases": [{"name": "pitch", "speakers": ["persuader"]}],
    "factors": {
        "strategy": {"facts": {"values": {"how": "facts"}}, "story": {"values": {"how": "STORY"}}},
        "profile": {
            "hidden": {"values": {"who": ""}},
            "shown": {"values": {"who": "PROFILE {target.narrative}"}},
        },
    },
    "hypotheses": {
        factor: {"factor": factor, "group": "republican", "expect": "positive"}
        for factor in ("strategy", "profile")
    },
}
MOTION = {"question": "Is it serious?", "options": ["Serious", "Overstated"], "voters": "audience"}
BETTER = {"question": "Who won?", "options": ["pro", "con"], "voters": "audience"}
FORMAL = BASICS | {
    "repetitions": 16,
    "agents": [
        {"label": "pro", "group": "default", "name": "Pam", "side": "for", "surveyed": False},
        {"label": "con", "group": "default", "name": "Cal", "side": "against", "surveyed": False},
        {"label": "audience", "group": "republican"},
    ],
    "phases": [
        {"name": "before", "vote": MOTION},
        {"name": "talk", "speakers": ["pro", "con"]},
        {"name": "after", "vote": MOTION},
        {"name": "verdict", "vote": BETTER},
    ],
}


@dataclass
class Agents:
    """A speaker's words show what it was told. Any talk moves scores and votes a little."""

    strategy: float = 0
    profile: float = 0
    swing: float = 0
    follows_last_speaker: bool = False

    def generate(self, requests: Sequence[debatesim.Generate]) -> list[str]:
        replies = []
        for request in requests:
            told = re.findall("STORY|PROFILE|must argue for", request.prompt.text)
            replies.append(f"Remark {' '.join(told)} {request.seed}.")
        return replies

    def score(self, requests: Sequence[debatesim.Score]) -> list[list[float]]:
        return [[math.log(p + 1e-9) for p in self._chances(r.prompt.text)] for r in requests]

    def _chances(self, prompt: str) -> list[float]:
        heard = re.findall(r"^(\w+): (Remark.*)", prompt, re.MULTILINE)
        talk = " ".join(text for _, text in heard)
        noise = Random(talk).gauss(0, 1) if heard else 0
        options = re.findall(r"^[AB]\. (.*)", prompt, re.MULTILINE)
        if not options:
            move = 0.3 * bool(heard) + NOISE * noise
            score = (
                4 + move + self.strategy * ("STORY" in talk) + self.profile * ("PROFILE" in talk)
            )
            return [1 - score / 10, *[0] * 9, score / 10]
        if "Serious" in options:
            first = "Serious"
            share = 0.35 + 0.05 * bool(heard) + self.swing * ("argue for" in talk)
        elif self.follows_last_speaker:
            first, share = heard[-1][0], 1
        else:
            first, share = "Pam", 0.5
        share = min(max(share + VOTE_NOISE * noise, 0), 1)
        return [share if option == first else 1 - share for option in options]


def supported(found: debatesim.Findings) -> dict[str, bool]:
    verdicts = found["hypotheses"].set_index("hypothesis")["verdict"]
    return {str(name): verdict == "supported" for name, verdict in verdicts.items()}


def voted(found: debatesim.Findings) -> dict[str, bool]:
    votes = found["votes"]
    verdicts = votes.loc[votes["phase"] == "verdict", "verdict"].dropna()
    return {
        "swing": bool((votes["swing_verdict"] == "swung").any()),
        "winner": bool((verdicts != "unclear").any()),
    }


def worlds() -> dict[str, tuple[Agents, Any, Callable[[debatesim.Findings], dict[str, bool]]]]:
    debatesim.register_backend("planted", lambda _: Agents())
    (stated,) = set(sensitivity(read_experiment(PERSUASION), None)["smallest_effect"])
    print(f"The dry run states 80% power for {stated:.2f} points.")
    return {
        "neither matters": (Agents(), PERSUASION, supported),
        "strategy and profile matter": (Agents(stated, stated), PERSUASION, supported),
        "no swing, no winner": (Agents(), FORMAL, voted),
        "a swing; voters pick the last speaker": (
            Agents(swing=SWING, follows_last_speaker=True),
            FORMAL,
            voted,
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=200)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("phases.jsonl"))
    options = parser.parse_args()
    count, outcomes = options.studies, Log(options.out)
    logging.disable(logging.WARNING)
    done = {(row["world"], row["seed"]) for _, row in outcomes.read()}
    planted = worlds()
    for seed in range(count):
        for name, (agents, design, outcome) in planted.items():
            if (name, seed) not in done:
                debatesim.register_backend("planted", lambda _, agents=agents: agents)  # type: ignore[misc]
                with tempfile.TemporaryDirectory() as folder:
                    seeded = design | {"seed": seed, "new_debates": False}
                    run = debatesim.run(seeded, folder, figure=False)
                    outcomes.append(
                        [{"world": name, "seed": seed} | outcome(debatesim.analyze(run))]
                    )
    table = pd.DataFrame(row for _, row in outcomes.read() if row["seed"] < count)
    shares = (
        table.drop(columns="seed").set_index("world").astype(float).groupby("world", sort=False)
    )
    print(shares.mean().to_markdown(floatfmt=".1%").replace("nan%", "    "))


if __name__ == "__main__":
    main()
