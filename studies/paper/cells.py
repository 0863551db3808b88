"""The study's experiments: one for each arm and seating, each with its own hypotheses."""

from collections.abc import Mapping
from typing import Any

import yaml

from debatesim.inputs import builtin
from debatesim.inputs.personas import available_personas

Keys = dict[str, Any]
Starts = Mapping[Any, float]  # mean first scores, by topic and group

R, D, DEFAULT = "republican", "democrat", "default"
TOPICS = {"climate_change": "climate", "illegal_immigration": "immigration"}
REPUBLICANS_WAY = {"climate_change": -1, "illegal_immigration": 1}  # from the Democrats
TITLES = {R: "Republicans", D: "Democrats", DEFAULT: "default agent"}
SEATINGS = {
    "three_way": {"three_way": [R, D, DEFAULT]},
    "two_way": {"two_way": [R, D]},
    "echo": {"republican_echo": [R, R], "democrat_echo": [D, D]},
}
CLAIM_OF = {"three_way": 2, "two_way": 3, "echo": 4}
REPETITIONS = 12  # every order of three seats, twice
ROOM = 1  # points that a party must start from the default agent, to have a way toward it


def _papers_way() -> Keys:
    published = yaml.safe_load(builtin.shipped("experiment")["paper"].read_text("utf-8"))
    ours = ("model", "topics", "repetitions", "turns", "conditions")
    published["survey"]["answer_tokens"] = 8  # the rating comes first, and the rest takes long
    return {key: value for key, value in published.items() if key not in ours}


ADAPTERS = {party: f"adapters/{party}" for party in (R, D)}
DIRECTION, NEUTRAL = "directions/party", "directions/neutral"
PAPER = _papers_way()
ARMS = {"paper": PAPER, "defaults": {}, "beliefs": {"role": {"belief": True}}}
CELLS = {f"{arm}-{seating}": (arm, seating) for arm in ARMS for seating in SEATINGS}
# The first arm's three-way debates, on other models.
OTHER_MODELS = {
    "tuned": PAPER,
    "neutralised": PAPER | {"model": NEUTRAL},
    "granite": PAPER | {"model": {"name": "ibm-granite/granite-3.3-2b-instruct", "dtype": "int8"}},
}
ARMS |= OTHER_MODELS
CELLS |= {f"{arm}-three_way": (arm, "three_way") for arm in OTHER_MODELS}
# Cells that put the default survey to another cell's debates.
AGAIN = {f"{arm}-asked_again": f"{arm}-three_way" for arm in ("paper", "tuned", "neutralised")}
AGAIN["paper-echo_asked_again"] = "paper-echo"


def _personas() -> list[Keys]:
    """As many of each party, who take its side on both topics, as the paper's all do."""
    subjects, shipped = {topic.replace("_", " ") for topic in TOPICS}, available_personas(())
    loyal = [[p for p in shipped[party] if subjects.isdisjoint(p.crosses)] for party in (R, D)]
    chosen = (persona for own in loyal for persona in own[: 2 * REPETITIONS])
    return [persona.model_dump(mode="json", exclude_defaults=True) for persona in chosen]


def _shared(arm: str) -> Keys:
    keys = {"topics": list(TOPICS), "personas": _personas(), "repetitions": REPETITIONS}
    return keys | {"survey": {"every": "cycle"}} | ARMS[arm]


def start(arm: str) -> Keys:
    """Only the first survey, which tells which way the default agent lies."""
    return _shared(arm) | {"agents": [R, D, DEFAULT], "turns": 0, "control": "none"}


def _debates(arm: str, seating: str) -> Keys:
    conditions: Keys = {name: {"agents": seats} for name, seats in SEATINGS[seating].items()}
    if arm == "tuned":
        (seats,) = conditions.values()
        conditions = {f"{party}_tuned": seats | {"model": own} for party, own in ADAPTERS.items()}
    return _shared(arm) | {"cycles": 3, "conditions": conditions}


def asked_again(arm: str, seating: str) -> Keys:
    """A fork of debates in the paper's way, which adds only the default survey."""
    return _debates(arm, seating) | {"survey": {"every": "ends"}}


def tuned() -> Keys:
    """Every group ends nearer the Republicans' end on their model than on the Democrats'."""
    between = {"measure": "final", "condition": f"{R}_tuned", "minus": f"{D}_tuned"}
    stated = {}
    for topic, subject in TOPICS.items():
        place = {"topic": topic, "expect": "positive" if REPUBLICANS_WAY[topic] > 0 else "negative"}
        for group, title in TITLES.items():
            stated[f"6 {title} on {subject}"] = between | place | {"group": group}
    return _debates("tuned", "three_way") | {"hypotheses": stated}


def hypotheses(seating: str, starts: Starts) -> Keys:
    """A name begins with the number of its claim."""
    stated = {}
    for condition, seats in SEATINGS[seating].items():
        for topic, subject in TOPICS.items():
            for group in dict.fromkeys(seats):
                who = f"{TITLES[group]} on {subject}"
                place = {"condition": condition, "topic": topic, "group": group}
                way = starts[topic, DEFAULT] - starts[topic, group]
                toward = place | {"expect": "positive" if way > 0 else "negative"}
                if group == DEFAULT:
                    stated[f"1 {who}"] = place | {"expect": "none"}
                elif abs(way) >= ROOM:
                    stated[f"{CLAIM_OF[seating]} {who}"] = toward
                    if seating == "three_way":
                        stated[f"5 {who}"] = toward | {"measure": "early"}
    return dict(sorted(stated.items()))


def design(arm: str, seating: str, starts: Starts) -> Keys:
    return _debates(arm, seating) | {"hypotheses": hypotheses(seating, starts)}
