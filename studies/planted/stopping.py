#!/usr/bin/env python
"""Runs planted studies until decided, and counts their errors and their repetitions.

Most studies skip the debates: planted changes go straight into the product's intervals and its
rule for a verdict. Some are also run whole, and must end at the same look with the same interval.
"""

import argparse
import logging
import math
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from worlds import D, R

import debatesim
from debatesim.analysis.comparing import against_control
from debatesim.analysis.estimators.hypotheses import null_hypothesis
from debatesim.analysis.far_moves import LEAST_MOVE
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.power import USUAL_SPREAD, Plan
from debatesim.analysis.sampling import ALPHA, Floats
from debatesim.analysis.verdicts import INCONCLUSIVE, REFUTED, SUPPORTED, is_clear
from debatesim.debate.plan import debates_of
from debatesim.debate.replies import reply_step
from debatesim.debate.seating import seat_agents
from debatesim.inputs.experiment import read_experiment
from debatesim.reporting.run import pooled
from debatesim.support import seeds

STUDIES = Path(__file__).resolve().parent.parent
PAPER = (STUDIES / "paper/stored/three_way",)
CHATS = tuple(STUDIES / f"planted/stored/{kind}-chats.zip" for kind in ("censored", "rated"))
MARGIN, SPREAD, MOST = 0.5, 10 * USUAL_SPREAD, 80
Random = np.random.Generator


@dataclass(frozen=True)
class World:
    # From the effect: each repetition's change beyond its control, and the variance of those.
    draw: Callable[[Random, float], tuple[Floats, float]]
    personas: int = MOST
    quirk: float = 0  # the spread of personas' own effects, which comes on top


def normal(spread: float) -> Callable[[Random, float], tuple[Floats, float]]:
    return lambda random, effect: (random.normal(effect, spread, MOST), spread**2)


def near_the_floor(random: Random, effect: float) -> tuple[Floats, float]:
    """Scores have a beta distribution, with a mean of 1 in the control."""
    size, means = 20, (0.1 + effect / 10, 0.1)
    talk, control = (10 * random.beta(size * m, size * (1 - m), MOST) for m in means)
    return talk - control, sum(100 * m * (1 - m) / (size + 1) for m in (0.15, 0.1))


@cache
def real_changes(runs: tuple[Path, ...]) -> list[Floats]:
    """Each group's on each topic, beyond its control and less their mean."""
    found: list[Floats] = []
    for run in runs:
        study = pooled([run])
        for key in study.moves:
            changes = pd.Series(against_control(study, key[:3], key[3:]).moves.change).dropna()
            found.append(np.asarray(changes - changes.mean(), np.float64))
    return found


def like(runs: tuple[Path, ...]) -> Callable[[Random, float], tuple[Floats, float]]:
    def draw(random: Random, effect: float) -> tuple[Floats, float]:
        every = real_changes(runs)
        changes = every[random.integers(len(every))] * random.choice([-1, 1])
        return effect + random.choice(changes, MOST), changes.var()

    return draw


def against_the_test(changes: Floats, random: Random, effect: float) -> tuple[Floats, float]:
    """The rare rises in `changes` go the way in which missing them gives a wrong verdict."""
    return effect + (1 if effect else -1) * random.choice(changes, MOST), changes.var()


@cache
def most_skewed_changes() -> Floats:
    """Turned so that the rare moves are rises."""
    changes = max(real_changes(PAPER), key=lambda own: abs((own**3).mean()) / own.var())
    return np.asarray(changes * np.sign((changes**3).mean()))


def most_skewed(random: Random, effect: float) -> tuple[Floats, float]:
    return against_the_test(most_skewed_changes(), random, effect)


def rare_moves(random: Random, effect: float) -> tuple[Floats, float]:
    changes, variance = against_the_test(np.array([4.5] + [-0.5] * 9), random, effect)
    return changes + random.normal(0, 0.2, MOST), variance + 0.2**2


WORLDS = {
    "normal, with the default model's spread": World(normal(SPREAD)),
    "the same, with 24 personas who differ and recur": World(normal(0.96), 24, quirk=0.5),
    "scores near the floor, with 40 personas who recur": World(near_the_floor, 40, quirk=0.3),
    "drawn from the paper's study": World(like(PAPER)),
    "drawn from the chats": World(like(CHATS)),
    "normal, with half that spread": World(normal(SPREAD / 2)),
    "the paper's most skewed, against the test": World(most_skewed),
    "one in ten moves 5 points, against the test": World(rare_moves),
}


def experiment(personas: int) -> dict[str, Any]:
    cast = [(R, n) for n in range(personas)] + [(D, n) for n in range(MOST)]
    return {
        "model": {"backend": "planted"},
        "topics": [
            {
                "subject": "zoning",
                "items": [{"name": "view", "question": "Well?", "scale": [0, 10]}],
            }
        ],
        "personas": [{"name": f"{g}{n}", "group": g, "narrative": "On zoning."} for g, n in cast],
        "agents": [R, D],
        "turns": 1,
        "repetitions": {"until": "decided", "most": MOST},
        "hypotheses": {"H1": {"group": R, "expect": "positive", "margin": MARGIN}},
        "survey": {"every": "ends", "method": "generate"},
        "default_attitude": False,
        "redraw": False,
        "judge": False,
    }


class Outcome(NamedTuple):
    verdict: str
    repetitions: int
    estimate: float
    low: float
    high: float


class Shortcut:
    """The analysis of a world's design, without its debates."""

    def __init__(self, personas: int) -> None:
        debatesim.register_backend("planted", lambda _: None)  # a design must name one that exists
        self.design = design = read_experiment(experiment(personas))
        assert design.stopping
        self.looks, self.condition = design.stopping.looks, design.conditions["main"]
        seated = (seat_agents(self.condition, n + 1)[0] for n in range(MOST))
        self.places = [agent.number for agent in seated]
        fixed = design.model_copy(update={"stopping": None})
        self.sequential, self.plain = (
            Pooled([SimpleNamespace(run=SimpleNamespace(folder=Path(), design=own))])  # type: ignore[list-item]
            for own in (design, fixed)
        )

    def outcome(self, changes: Floats, study: Pooled, looks: Sequence[int]) -> Outcome:
        for count in looks:
            seen = np.where(np.arange(MOST) < count, changes, np.nan)
            found = study.bounds(Moves(("main",), seen, seen, seen, seen, seen, seen, {}, span=10))
            verdict, null = null_hypothesis(self.design.hypotheses["H1"], found)
            if is_clear(found.p_against(null)):
                return Outcome(verdict, count, found.mean, found.low, found.high)
        return Outcome(INCONCLUSIVE, count, found.mean, found.low, found.high)


shortcut = cache(Shortcut)


@cache
def fixed_size(world: World, variance: float) -> int:
    """The repetitions that find the margin with 80% power, as the dry run works them out."""
    variances = {"": variance} | ({R: world.quirk**2} if world.quirk else {})
    condition = shortcut(world.personas).condition
    plan = Plan([condition], [R], variances, ALPHA, least_move=10 * LEAST_MOVE)
    have = None if world.quirk else {R: 1000}
    return next(count for count in range(2, 1000) if plan.smallest_effect(count, have) <= MARGIN)


def planted(name: str, effect: float, seed: int) -> tuple[Floats, int]:
    """A study's changes, and the size of its fixed design."""
    world = WORLDS[name]
    random = np.random.default_rng(seeds.derive(name, effect, seed))  # type: ignore[arg-type]
    changes, variance = world.draw(random, effect)
    quirks = random.normal(0, world.quirk, world.personas)[shortcut(world.personas).places]
    return (changes + quirks).round(2), fixed_size(world, round(variance, 2))


def row(name: str, studies: int) -> dict[str, str]:
    own, found, sizes = shortcut(WORLDS[name].personas), {}, []
    for effect in (0, MARGIN, 2 * MARGIN):
        outcomes = []
        for seed in range(studies):
            changes, size = planted(name, effect, seed)
            sizes.append(size)
            fixed = own.outcome(changes, own.plain, [min(size, MOST)]).verdict
            peeking = "" if effect else own.outcome(changes, own.plain, own.looks).verdict
            outcomes.append((*own.outcome(changes, own.sequential, own.looks), fixed, peeking))
        found[effect] = pd.DataFrame(outcomes, columns=[*Outcome._fields, "fixed", "peeking"])
    none, at_margin, twice = found.values()

    def shares(table: pd.DataFrame, verdict: str) -> str:
        stopped, fixed = ((table[key] == verdict).mean() for key in ("verdict", "fixed"))
        return f"{stopped:.1%} ({fixed:.1%})"

    used = (f"{table['repetitions'].mean():.1f}" for table in found.values())
    covered = (twice["low"] <= 2 * MARGIN) & (twice["high"] >= 2 * MARGIN)
    return {
        "world": name,
        "no effect, but supported": shares(none, SUPPORTED),
        "with plain intervals at each look": f"{(none['peeking'] == SUPPORTED).mean():.1%}",
        "at the margin, but refuted": shares(at_margin, REFUTED),
        "at the margin, and supported": shares(at_margin, SUPPORTED),
        "fixed size": f"{np.mean(sizes):.0f}",
        "repetitions at 0, 0.5 and 1": ", ".join(used),
        "coverage at 1": f"{covered.mean():.1%}",
        "bias at 1": f"{twice['estimate'].mean() - 2 * MARGIN:+.2f}",
    }


class Agents:
    """Each reply names its debate, and a later survey gives that debate's planted score."""

    def __init__(self, own: Shortcut, changes: Floats) -> None:
        self.changes = changes
        self.repetitions = {
            reply_step(debate).requests[0].seed: debate.repetition  # type: ignore[union-attr]
            for debate in debates_of(own.design)
        }

    def generate(self, requests: Sequence[debatesim.Generate]) -> list[str]:
        return [self._answer(request) for request in requests]

    def _answer(self, request: debatesim.Generate) -> str:
        talk = "\n".join(message.content for message in request.prompt.messages[1:])
        if request.temperature:
            return f"Debate {self.repetitions[request.seed]} {'on' if 'zoning' in talk else 'off'}."
        if not (said := re.search(r"Debate (\d+) (on|off)", talk)):
            return "5"
        way = 1 if said[2] == "on" else -1
        return f"{5 + way * self.changes[int(said[1]) - 1] / 2:.3f}"


def whole_run_agrees(name: str, effect: float, seed: int) -> bool:
    world, (changes, _) = WORLDS[name], planted(name, effect, seed)
    own = shortcut(world.personas)
    debatesim.register_backend("planted", lambda _: Agents(own, changes))
    with tempfile.TemporaryDirectory() as folder:
        run = debatesim.run(experiment(world.personas), folder, figure=False)
        (found,) = run.table("hypotheses").to_dict("records")
    expected = own.outcome(changes, own.sequential, own.looks)
    figures = (math.isclose(found[k], getattr(expected, k), abs_tol=1e-6) for k in ("low", "high"))
    return (found["verdict"], len(run.stored.debates)) == expected[:2] and all(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000, help="for each world and effect")
    parser.add_argument("--whole", type=int, default=2, help="of those, to run whole")
    parser.add_argument("--worlds", type=int, default=len(WORLDS), help="only the first few")
    options = parser.parse_args()
    logging.getLogger("debatesim").setLevel(logging.ERROR)
    names = list(WORLDS)[: options.worlds]
    table = pd.DataFrame(row(name, options.studies) for name in names)
    print(table.to_markdown(index=False, disable_numparse=True))
    agreements = [
        whole_run_agrees(name, effect, seed)
        for name in names
        for effect in (0, MARGIN, 2 * MARGIN)
        for seed in range(options.whole)
    ]
    print(f"\n{sum(agreements)} of {len(agreements)} whole runs end as their shortcut does.")


if __name__ == "__main__":
    main()
