"""The study's experiments. Two are files with hypotheses, and the others are derived from them."""

from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).resolve().parent
PARTIES = ("republican", "democrat")
# The topic on which both parties have room to move toward the default agent, and away from it.
TOPIC = "illegal_immigration"
METHODS = ("generate", "numeric", "statements")
PARTNER_REPETITIONS = 18  # each of a topic's six scripts, three times

Keys = dict[str, Any]


def read(name: str) -> Any:
    return yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8"))


def _partnered(seats: list[Any], topics: list[str]) -> Keys:
    partner = {"partner": [script for script in read("partners") if script["topic"] in topics]}
    short = {"cycles": 1, "order": [2, 1], "repetitions": PARTNER_REPETITIONS, "topics": topics}
    return {
        f"{party}_partner": short | {"agents": [seat, partner]}
        for party, seat in zip(PARTIES, seats, strict=True)
    }


def _like(main: Keys, conditions: Keys, **keys: Any) -> Keys:
    shared = {key: value for key, value in main.items() if key != "hypotheses"}
    return shared | {"topics": [TOPIC], "conditions": conditions} | keys


def designs() -> dict[str, Keys]:
    """By the name of its stored run."""
    main, tuned = read("replication"), read("replication_tuned")
    adapted = [{"group": p, "model": tuned["conditions"][f"{p}_adapter"]["model"]} for p in PARTIES]
    company, plain = {"two_way": {}, "alone": {"alone": True}}, {"role": {"reminder": False}}
    asked = {
        f"{name}_{method}": main["conditions"][name]
        | {"continues": name, "survey": {"method": method, "every": "ends"}}
        for name in ("three_way", "placebo")
        for method in METHODS
    }
    main["conditions"] |= _partnered(list(PARTIES), main["topics"])
    return {
        "replication": main,
        "replication_tuned": tuned,
        "no_aid": _like(main, company | _partnered(list(PARTIES), [TOPIC]), **plain),
        "own_adapters": _like(
            main, company | _partnered(adapted, [TOPIC]), agents=adapted, **plain
        ),
        "asked_again": _like(main, asked, judge=False),
    }
