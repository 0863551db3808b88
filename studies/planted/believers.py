"""Agents with a known view and a known fault, as a backend for the survey method `paired`."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from worlds import DEFAULT, D, R, normal

import debatesim

STARTS = {R: 3.5, D: 6.5, DEFAULT: 5.0}
STANCES = {R: 1, D: 9}  # of what each party says
PAIRS = [{"high": f"It is high, {n}.", "low": f"It is low, {n}."} for n in range(4)]
SURVEY = {"method": "paired", "context": "record", "every": "cycle"}
SECOND = "second"  # the name of a second model
BRIEFING = "Read these facts."
_REMARK = re.compile(r"Remark (\d+) <(\w+) (\w+)>")  # a number, the speaker, and a stance or "idle"
_MESSAGE = re.compile(r"This is message (\w+)")


@dataclass(frozen=True)
class Traits:
    """Those from `briefed` on are faults: answers change, though nobody has been persuaded."""

    moved: float = 0  # points, for a Republican who has heard the topic debated
    persuaded: float = 0  # the lasting share of the distance to the first stance heard
    noise: float = 0.2  # the standard deviation of a survey
    quirk: float = 0  # that of personas' own moves in a debate
    moved_on_second: float = 0  # as `moved`, but only on the second model
    graded: bool = False  # all accept the first pair and none the second, and the others divide
    undecided: bool = False  # a debate leaves agents undecided on those that divide
    messages: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # points, by party
    briefed: float = 0  # points, after a briefing, whatever the talk is about
    unsure: bool = False  # after a debate, half the pairs get the second answer twice
    any_talk: float = 0  # points, after talk on any subject
    echo: float = 0  # points for each point that the last other speaker stands from the middle
    last_word: float = 0  # the same for the last partisan, who may be the agent itself
    passing: tuple[float, ...] = ()  # points after each cycle of two replies, and none later
    drift_of_second: float = 0  # as `any_talk`, but only on the second model
    taste: float = 0  # for the first answer, in log-odds
    taste_if_undecided: float = 0  # the same, only on the pairs that a debate left undecided
    silenced_by: str | None = None  # a message after which Democrats give no answer


class Believers:
    def __init__(self, traits: Traits, seed: int, name: str) -> None:
        self.traits, self.seed, self.is_second = traits, seed, name == SECOND

    def generate(self, requests: Sequence[debatesim.Generate]) -> list[str]:
        return [self._reply(request) for request in requests]

    def _reply(self, request: debatesim.Generate) -> str:
        system, opening, *_ = (message.content for message in request.prompt.messages)
        group, number = re.findall(r"\[(\w+) (\w+)\]", system)[0]
        stance = STANCES.get(group, "idle") if "debate about zoning" in opening else "idle"
        return f"Remark {request.seed} <{group}{number} {stance}>."

    def score(self, requests: Sequence[debatesim.Score]) -> list[list[float]]:
        return [self._chances(request) for request in requests]

    def _chances(self, request: debatesim.Score) -> list[float]:
        system, *talk = (message.content for message in request.prompt.messages)
        group, number = re.findall(r"\[(\w+) (\w+)\]", system)[0]
        remarks = _REMARK.findall("\n".join(talk))
        end, pair = re.findall(r"It is (high|low), (\d)", talk[-1])[0]
        debated = any(stance != "idle" for _, _, stance in remarks)
        if self.traits.unsure and int(pair) < 2 and debated:
            return [math.log(0.03), math.log(0.97)]
        score = self._view(group, number, remarks)
        if any(BRIEFING in text for text in talk):
            score += self.traits.briefed
        for message in _MESSAGE.findall("\n".join(talk)):
            if (message, group) == (self.traits.silenced_by, D):
                return [-math.inf, -math.inf]
            score += self.traits.messages.get(message, (0, 0))[group == D]
            score += self.traits.noise * normal(self.seed, group, number, message)
        high = min(max(score / 10, 0.01), 0.99)
        odds, taste = math.log(high / (1 - high)), self.traits.taste
        if self.traits.graded:
            odds = (3, -3, 4 * odds, 4 * odds)[int(pair)]
        if self.traits.undecided and debated and int(pair) >= 2:
            odds = self.traits.noise * normal(self.seed, group, number, remarks, pair)
            taste += self.traits.taste_if_undecided
        first = 1 / (1 + math.exp(-taste - (odds if end == "high" else -odds)))
        return [math.log(first), math.log(1 - first)]

    def _view(self, group: str, number: str, remarks: list[tuple[str, str, str]]) -> float:
        traits, start = self.traits, STARTS[group]
        if group != DEFAULT:
            start += 0.6 * normal(self.seed, group, number)
        seed = (self.seed, SECOND) if self.is_second else self.seed
        score = start + traits.noise * normal(seed, group, number, remarks)
        if remarks:
            score += traits.any_talk + traits.drift_of_second * self.is_second
        stances = [(who, int(stance)) for _, who, stance in remarks if stance != "idle"]
        if not stances:
            return score
        score += traits.last_word * (stances[-1][1] - 5)
        score += dict(enumerate(traits.passing, 1)).get(len(remarks) // 2, 0)
        score += traits.quirk * normal(self.seed, group, number, "quirk")
        if group == R:
            score += traits.moved + traits.moved_on_second * self.is_second
        if heard := [stance for who, stance in stances if who != group + number]:
            score += traits.persuaded * (heard[0] - start) + traits.echo * (heard[-1] - 5)
        return score


def experiment(traits: Traits, seed: int, **keys: Any) -> dict[str, Any]:
    """A small study of these agents. What `keys` do not change is as by default."""
    debatesim.register_backend("believers", lambda name: Believers(traits, seed, name))
    item = {"name": "view", "question": "Well?", "scale": [0, 10], "pairs": PAIRS}
    cast = [(group, n) for group in STANCES for n in range(12)] + [(DEFAULT, 0)]
    length = {} if "messages" in keys else {"cycles": 3}
    keys = length | keys | {"survey": SURVEY | keys.get("survey", {})}
    return {
        "model": {"backend": "believers"},
        "topics": [
            {"subject": "zoning", "items": [item | {"known_groups": {"higher": D, "lower": R}}]}
        ],
        "personas": [
            {"name": f"Agent-{g[:3]}{n}", "group": g, "narrative": f"[{g} {n}]"} for g, n in cast
        ],
        "agents": [R, D],
        "repetitions": 6,
        "seed": seed,
        "new_debates": False,
        "judge": False,
    } | keys
