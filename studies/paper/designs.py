"""The study's experiments. Two are files with hypotheses, and the others are derived from them."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import loyal, pinned, with_stored_topics

HERE = Path(__file__).resolve().parent
PARTIES = ("republican", "democrat")
# The topic on which both parties have room to move toward the default agent, and away from it.
TOPIC = "illegal_immigration"
METHODS = ("generate", "numeric", "statements")
PERSONAS = 20  # of each party, so that an echo chamber seats each once
PARTNER_REPETITIONS = 18  # each of a topic's six scripts, three times

Keys = dict[str, Any]


def read(name: str) -> Any:
    return yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8"))


def _personas() -> list[Keys]:
    """They take their party's side on both topics, as the paper's all do."""
    return [
        persona.model_dump(mode="json", exclude_defaults=True)
        for party in PARTIES
        for persona in loyal(party)[:PERSONAS]
    ]


def _partnered(seats: Sequence[Any], topics: list[str], prefix: str = "", **keys: Any) -> Keys:
    partner = {"partner": [script for script in read("partners") if script["topic"] in topics]}
    keys |= {"cycles": 1, "order": [2, 1], "repetitions": PARTNER_REPETITIONS, "topics": topics}
    return {
        f"{prefix}{party}_partner": keys | {"agents": [seat, partner]}
        for party, seat in zip(PARTIES, seats, strict=True)
    }


def designs() -> dict[str, Keys]:
    """By the name of its stored run."""
    main, tuned = read("replication"), read("replication_tuned")
    main["personas"] = tuned["personas"] = _personas()
    shared = {key: value for key, value in main.items() if key != "hypotheses"}
    shared["topics"] = [TOPIC]
    plain = {"role": {"reminder": False}}
    adapted = [{"group": p, "model": tuned["conditions"][f"{p}_adapter"]["model"]} for p in PARTIES]
    own = {"two_way": {}, "alone": {"alone": True}} | _partnered(adapted, [TOPIC])
    own["placebo"] = {"placebo": True}
    asked = {
        f"{name}_{method}": main["conditions"][name]
        | {"continues": name, "survey": {"method": method, "every": "ends"}}
        for name in ("three_way", "placebo")
        for method in METHODS
    }
    # In turn, three seats leave the second as the last partisan to speak in two debates of three.
    swapped = {
        name: main["conditions"][name]
        | {"agents": [*reversed(PARTIES), "default"], "survey": {"every": "ends"}}
        for name in ("three_way", "placebo")
    }
    main["conditions"] |= _partnered(PARTIES, main["topics"])
    main["conditions"] |= _partnered(PARTIES, [TOPIC], "plain_", **plain)
    found = {
        "replication": main,
        "replication_tuned": tuned,
        "own_adapters": shared | plain | {"agents": adapted, "conditions": own},
        "asked_again": shared | {"conditions": asked, "judge": False},
        "swapped_seats": shared | {"conditions": swapped, "topics": main["topics"], "judge": False},
    }
    return {name: with_stored_topics(pinned(design)) for name, design in found.items()}
