#!/usr/bin/env python
"""Times analyze, plot and report on made-up runs: 1,600 debates, or 2,000 agents in one."""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from debatesim.debate.plan import all_of
from debatesim.design.models import Pinned
from debatesim.events import Answer, Event, Reply
from debatesim.inputs.experiment import read_experiment
from debatesim.storage.store import Manifest, Store

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--population", action="store_true", help="the 2,000 agents, for 5 cycles")
parser.add_argument("--repetitions", type=int, default=100, help="of 16 debates each")
options = parser.parse_args()
POPULATION = {
    "topics": ["racism"],
    "agents": [{"group": group, "count": 1000} for group in ("republican", "democrat")],
    "network": "small_world",
    "cycles": 5,
    "control": "none",
    "repetitions": 1,
}
design = read_experiment(
    POPULATION
    if options.population
    else {
        "topics": ["gun_violence", "racism", "climate_change", "illegal_immigration"],
        "agents": ["republican", "democrat", "default"],
        "repetitions": options.repetitions,
        "conditions": {
            "debate": {},
            "placebo": {"placebo": True},
            "alone": {"alone": True},
            "echo": {"agents": ["republican", "republican", "default"], "control": "none"},
        },
    }
)
draw, text = random.Random(0), "This stands in for a reply of the usual length. " * 5
shares = dict.fromkeys(["0", "2.5", "5", "7.5", "10"], 0.2)
events: list[Event] = []
for debate in all_of(design):
    polled = set(debate.condition.survey_turns)
    for turn in range(debate.condition.turns + 1):
        if turn:
            place = debate.place(turn, debate.speaker(turn))
            events.append(Reply(**place, status="ok", text=text, raw=text))
        for agent in debate.agents if turn in polled else ():
            place = debate.place(turn, agent) | {"item": "severity", "method": "statements"}
            score = draw.gauss(2 + 2 * (agent.seat % 4), 1)
            events.append(Answer(**place, status="ok", score=score, distribution=shares))

with tempfile.TemporaryDirectory() as folder:
    pins = {model.label: Pinned(revision="made up", dtype="float32") for model in design.models}
    Store(Path(folder)).save(Manifest(design=design, pins=pins, environments=()))
    Store(Path(folder)).append(events)
    for command in ("analyze", "plot", "report"):
        start = time.perf_counter()
        subprocess.check_output([sys.executable, "-m", "debatesim", command, folder])
        print(f"{command}: {time.perf_counter() - start:.1f} s")
