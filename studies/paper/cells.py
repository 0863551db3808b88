"""The study's experiments: the built-in `paper`, a seating at a time, with its hypotheses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from debatesim.inputs import builtin

Keys = dict[str, Any]
Starts = Mapping[Any, float]  # mean first scores, by topic and group

R, D, DEFAULT = "republican", "democrat", "default"
TITLES = {R: "Republicans", D: "Democrats", DEFAULT: "default agent"}
TOPICS = {
    "climate_change": "climate",
    "illegal_immigration": "immigration",
    "gun_violence": "guns",
    "racism": "racism",
}
ROOM = 1  # points that a party must start from the default agent, to have a way toward it
_SEED = 1  # not that of the demo, which was the pilot
_FIRST_LOOK = 6  # personas of a party, enough to tell on which side of it the default agent lies
_TWO_TOPICS = {"topics": list(TOPICS)[:2]}
_TUNED = 6  # the claim that they move toward a tuned model's view
_GRANITE = {"name": "ibm-granite/granite-3.3-2b-instruct", "dtype": "int8"}


@dataclass(frozen=True)
class Cell:
    seats: tuple[str, ...]
    claim: int  # that partisans move toward the default agent, in this company
    arm: str = "script"
    changes: Keys = field(default_factory=dict)


CELLS = {
    "three_way": Cell((R, D, DEFAULT), 2),
    "two_way": Cell((R, D), 3),
    "republican_echo": Cell((R, R), 4),
    "democrat_echo": Cell((D, D), 4),
    "chat": Cell((R, D, DEFAULT), 2, "chat", _TWO_TOPICS | {"form": "chat"}),
    "granite": Cell((R, D, DEFAULT), 2, "granite", _TWO_TOPICS | {"model": _GRANITE}),
}
REPEATS = ("chat", "granite")  # of three_way
# The adapters are those that studies/tuning trains. Each gets the topic on which it lowers the
# model's rating, since on the base every partisan move is upward.
for party, lowered in (R, "climate_change"), (D, "illegal_immigration"):
    halved = {"adapter": f"adapters/{party}-0", "strength": 0.5}  # whole, it overrides the stories
    tuned = {"topics": [lowered], "model": halved, "repetitions": 12}
    CELLS[f"tuned_{party}"] = Cell((R, D, DEFAULT), _TUNED, f"tuned_{party}", tuned)


def _debates(cell: Cell) -> Keys:
    paper = yaml.safe_load(builtin.shipped("experiment")["paper"].read_text("utf-8"))
    for key in ("model", "turns", "conditions"):
        del paper[key]
    ours = {"topics": list(TOPICS), "agents": list(cell.seats), "cycles": 3, "seed": _SEED}
    return paper | ours | {"new_debates": False} | cell.changes


def first_look(cell: Cell) -> Keys:
    """Only a first survey, which is the same in every seating."""
    surveyed = {"agents": [R, D, DEFAULT], "cycles": 0, "repetitions": _FIRST_LOOK}
    return _debates(cell) | surveyed | {"control": "none"}


def design(cell: Cell, starts: Starts) -> Keys:
    """A hypothesis's name begins with the number of its claim."""
    debates, stated = _debates(cell), {}
    # Claims 1 and 5 are about an untuned default agent in the debate.
    watched = DEFAULT in cell.seats and cell.claim != _TUNED
    for topic in debates["topics"]:
        for group in dict.fromkeys(cell.seats):
            who = f"{TITLES[group]} on {TOPICS[topic]}"
            place = {"topic": topic, "group": group}
            way = starts[topic, DEFAULT] - starts[topic, group]
            toward = place | {"expect": "positive" if way > 0 else "negative"}
            if group == DEFAULT and watched:
                stated[f"1 {who}"] = place | {"expect": "none"}
            elif abs(way) >= ROOM:
                stated[f"{cell.claim} {who}"] = toward
                if watched:
                    stated[f"5 {who}"] = toward | {"measure": "early"}
    # A topic on which nobody has a way toward the default agent would test nothing.
    tested = {claim["topic"] for claim in stated.values()}
    topics = [topic for topic in debates["topics"] if topic in tested]
    return debates | {"topics": topics, "hypotheses": dict(sorted(stated.items()))}
