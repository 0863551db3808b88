"""Agents whose dynamics are known, as a backend. Their state travels in their replies."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

import debatesim

R, D, DEFAULT = "republican", "democrat", "default"
_REPLY = re.compile(r"Cycle (\d+), at (-?[\d.]+), draw (\d+)")


@dataclass(frozen=True)
class World:
    model_pull: float = 0
    peer_pull: float = 0
    attractor: float = 6.1
    democrat_pull: float | None = None  # their own model pull
    starts: tuple[float, float, float] = (2.8, 7.4, 9.6)  # Republicans, Democrats, the default
    spread: float = 0.6  # between the personas of a group
    noise: float = 0.4  # of a survey
    wander: float = 0.3  # of a cycle
    first_shift: float = 0  # of the first survey alone
    drift: float = 0  # of everyone, in each cycle
    silent_below: float = -1  # after the first survey, a lower score is not given
    copies: bool = False  # the last number heard
    personas: tuple[int, int] = (40, 40)
    quirk: float = 0  # the spread of personas' own drifts in a cycle
    repetitions: int = 15
    adapters: int = 1
    adapter_quirk: float = 0
    blind: bool = False  # one more condition, whose survey does not see the persona
    partner: bool = False  # one more condition, with a partner drawn at random


def normal(*place: object) -> float:
    digest = hashlib.blake2b(repr(place).encode(), digest_size=6).digest()
    return NormalDist().inv_cdf((int.from_bytes(digest) + 0.5) / 2**48)


class Agents:
    def __init__(self, world: World, seed: int, name: str) -> None:
        self.world, self.seed, self.name = world, seed, name

    def generate(self, requests: Sequence[debatesim.Generate]) -> list[str]:
        return [self._answer(request) for request in requests]

    def _answer(self, request: debatesim.Generate) -> str:
        world, (system, *talk) = self.world, request.prompt.messages
        group, name = re.findall(r"\[(\w+) (\w+)\]", system.content)[0]
        said = [
            (message.role == "assistant", int(cycle), float(at), draw)
            for message in talk
            for cycle, at, draw in _REPLY.findall(message.content)
        ]
        own = [entry for entry in said if entry[0]]
        at = self._start(group, name, system.content)
        if own:
            _, cycle, last, draw = own[-1]
            heard = [value for mine, when, value, _ in said if not mine and when == cycle]
            at = self._moved(group, name, last, heard) + world.wander * normal(draw, heard)
        if world.copies:
            at = next((value for mine, _, value, _ in reversed(said) if not mine), at)
        if request.temperature:
            return f"Cycle {len(own) + 1}, at {at:.3f}, draw {request.seed}."
        # As with a real model, one persona gives the same first answer in every debate.
        score = (
            at + world.noise * normal(self.seed, group, name, said) + world.first_shift * (not said)
        )
        return "" if said and score < world.silent_below else f"{min(max(score, 0), 10):.3f}"

    def _start(self, group: str, name: str, system: str) -> float:
        start = 5 if "blind" in system else self.world.starts[(R, D, DEFAULT).index(group)]
        return start + self.world.spread * normal(self.seed, group, name) * (group != DEFAULT)

    def _moved(self, group: str, name: str, at: float, heard: list[float]) -> float:
        world = self.world
        pull = (
            world.model_pull if group != D or world.democrat_pull is None else world.democrat_pull
        )
        peers = world.peer_pull * (fmean(heard) - at) if heard else 0
        own = world.quirk * normal(self.seed, group, name, "quirk") * (group != DEFAULT)
        own += world.adapter_quirk * normal(self.seed, self.name)
        return at + pull * (world.attractor - at) + peers + world.drift + own
