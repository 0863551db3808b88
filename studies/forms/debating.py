#!/usr/bin/env python
"""Has the default model write 80 replies in each arm, for a blind reader. It resumes by arm."""

import argparse
from pathlib import Path
from typing import Any

from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.plan import debates_of
from debatesim.design.models import Model
from debatesim.inputs import builtin
from debatesim.inputs.experiment import read_experiment
from debatesim.running.hosts import ThisProcess
from debatesim.running.runner import advance
from debatesim.support.disk import Log

DEBATES = Log(Path(__file__).resolve().parent / "debates.jsonl")
UNAIDED = {"respond": False, "role": {"reminder": False}}
AIDED = {"respond": True, "role": {"reminder": True}}
CENSORED = AIDED | {"hold_side": True, "redraw_assent": True, "crossing": True}
GERMANY = builtin.ROOT / "experiments/germany"
GERMAN = {"language": "de", "personas": GERMANY / "personas.yaml", "reply_tokens": 100}
ARMS: dict[str, dict[str, Any]] = {
    "script": {"form": "script"} | UNAIDED,
    "script, reminded": {"form": "script"} | AIDED | {"respond": False},
    "block": {"form": "block"} | UNAIDED,
    "chat": {"form": "chat"} | UNAIDED,
    "chat, aided": {"form": "chat"} | AIDED,
    "chat, censored": {"form": "chat"} | CENSORED,
    "German, script": GERMAN | {"form": "script"} | UNAIDED,
    "German, chat": GERMAN | {"form": "chat"} | UNAIDED,
    "German, chat, aided": GERMAN | {"form": "chat"} | AIDED,
}


def experiment(arm: str) -> dict[str, Any]:
    """Sixteen debates of two cycles, half with a default agent. Each table has its own seed."""
    tables: list[tuple[Any, list[str]]] = []
    if arm.startswith("German"):
        for topic in ("tempolimit.yaml", "asyl.yaml"):
            tables += [(GERMANY / topic, ["Union", "SPD"]), (GERMANY / topic, ["Grüne", "AfD"])]
    else:
        tables += [(topic, ["republican", "democrat"]) for topic in builtin.shipped("topic")]
    conditions: dict[str, Any] = {}
    for topic, parties in tables:
        for seats in (parties, [*parties, "default"]):
            number = len(conditions) + 1
            conditions[f"table {number}"] = {"topics": [topic], "agents": seats, "seed": number}
    return {"conditions": conditions, "repetitions": 2, "cycles": 2, "control": "none"} | ARMS[arm]


def row_of(arm: str, debate: Debate) -> dict[str, Any]:
    replies = []
    for reply in debate.replies:
        agent = debate.agents[reply.seat - 1]
        replies.append(
            {
                "speaker": agent.name,
                "group": agent.persona.group,
                "view": agent.persona.view_on(debate.topic.subject),
                "text": reply.shown,
                "redraws": debate.redraws[reply.turn],
            }
        )
    return {"arm": arm, "debate": debate.id, "subject": debate.topic.subject, "replies": replies}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arms", nargs="*", default=list(ARMS), help="all, unless some are named")
    done = {row["arm"] for _, row in DEBATES.read()}
    pool = Pool(cache_gb=5)
    for arm in parser.parse_args().arms:
        if arm in done:
            continue
        debates = list(debates_of(read_experiment(experiment(arm))))
        for debate in debates:
            debate.surveyed = []  # no reply depends on a survey
        list(advance(dict.fromkeys(debates, 1), [ThisProcess(lambda _: pool.backend(Model()))]))
        DEBATES.append(row_of(arm, debate) for debate in debates)


if __name__ == "__main__":
    main()
