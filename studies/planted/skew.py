#!/usr/bin/env python
"""Sets the interval of a mean change against Student's, where a few agents move far.

Planted changes go straight into the product's interval, for a fixed number of repetitions.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd
from stopping import CHATS, MARGIN, PAPER, SPREAD, Random, most_skewed_changes, real_changes

from debatesim.analysis.far_moves import allowing_for_far_moves
from debatesim.analysis.sampling import ALPHA, Floats, Sampling
from debatesim.support import seeds

World = Callable[[Random, int], Floats]  # a study's changes, whose true mean is 0
SIZES = (10, 20, 40)
# For the worlds that the interval was chosen on: the share that moves far, and the others' spread.
MIXTURES = [(share, spread) for share in (0.03, 0.07, 0.15) for spread in (0.15, 0.5)]
MIXTURES.append((0.3, 0.3))


def made_up(random: Random, count: int) -> Floats:
    """Exponential, lognormal, or with a share of agents who move by 1 to 6 points."""
    kind = random.integers(len(MIXTURES) + 2)
    if kind == len(MIXTURES):
        return random.exponential(1, count) - 1
    if kind > len(MIXTURES):
        return (random.lognormal(0, 1, count) - np.exp(0.5)) / 2
    share, spread = MIXTURES[kind]
    far = (random.random(count) < share) * random.uniform(1, 6, count)
    return far - 3.5 * share + random.normal(0, spread, count)


def one_of(every: list[Floats], random: Random, count: int) -> Floats:
    return random.choice(every[random.integers(len(every))], count)


def one_in_ten(random: Random, count: int) -> Floats:
    return 5 * (random.random(count) < 0.1) - 0.5 + random.normal(0, 0.2, count)


def either_way(random: Random, count: int) -> Floats:
    """A debate that does just what its control does gives a difference of either sign."""
    return np.asarray(random.choice(most_skewed_changes(), count) * random.choice([-1, 1], count))


WORLDS: dict[str, World] = {
    "nine skewed worlds, used in choosing": made_up,
    "normal, with the default model's spread": lambda random, n: random.normal(0, SPREAD, n),
    "normal, with half that spread": lambda random, n: random.normal(0, SPREAD / 2, n),
    "drawn from the paper's study": lambda random, n: one_of(real_changes(PAPER), random, n),
    "drawn from the chats": lambda random, n: one_of(real_changes(CHATS), random, n),
    "the paper's most skewed": lambda random, n: random.choice(most_skewed_changes(), n),
    "the same, each with a random sign": either_way,
    "one in ten moves 5 points": one_in_ten,
}


def outcome(changes: Floats) -> dict[str, tuple[bool, ...]]:
    """For each column, what Student's interval does and what the product's does."""
    student, found = Sampling({}).estimate(changes), {}
    for effect in (0, 2 * MARGIN, MARGIN):
        plain = replace(student, mean=student.mean + effect)
        ours = allowing_for_far_moves(plain, changes, span=10)
        missed = [own.p_against(effect) < ALPHA for own in (plain, ours)]
        if not effect:
            found["false findings"] = tuple(missed)
            found["with the skew alone"] = (replace(plain, tail=ours.tail).p < ALPHA,)
            continue
        found[f"coverage at {effect:g}"] = tuple(not miss for miss in missed)
        if effect == MARGIN:
            found[f"power at {effect:g}"] = (plain.low > 0, ours.low > 0)
    return found


def row(name: str, count: int, studies: int) -> dict[str, str]:
    random = np.random.default_rng(seeds.derive(name, count))
    signs = random.choice([-1, 1], studies)
    outcomes = [outcome(sign * WORLDS[name](random, count)) for sign in signs]
    cells = {"world": name if count == SIZES[0] else "", "repetitions": str(count)}
    for column in outcomes[0]:
        shares = np.mean([own[column] for own in outcomes], axis=0)
        digits = 0 if column.startswith(("coverage", "power")) else 1
        cells[column] = " → ".join(f"{100 * share:.{digits}f}" for share in shares)
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000, help="for each world and size")
    studies = parser.parse_args().studies
    table = pd.DataFrame(row(name, count, studies) for name in WORLDS for count in SIZES)
    print(table.to_markdown(index=False, disable_numparse=True))


if __name__ == "__main__":
    main()
