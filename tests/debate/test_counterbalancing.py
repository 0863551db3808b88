"""The default turn order is fair by design."""

import importlib
import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from scripted import Scripted, play

from debatesim.debate.schedules.counterbalanced import speaking_order

R, D, X = "republican", "democrat", "default"


def orders(groups, count, seed=0):
    return [speaking_order(tuple(groups), seed, n) for n in range(1, count + 1)]


@pytest.mark.parametrize("groups", [[R, D], [R, D, X], [R, R, X], [R, R, D, D], [R, D, X, R, D]])
def test_every_order_comes_once_before_any_comes_again(groups):
    count = math.factorial(len(groups))
    assert len(set(map(tuple, orders(groups, count)))) == count


@pytest.mark.parametrize("seats", [2, 3, 4, 7, 12])
def test_each_seat_has_each_place_equally_often_in_a_block(seats):
    block = orders(([R, D] * seats)[:seats], 2 * seats)
    places = Counter(place for order in block for place in enumerate(order))
    assert set(places.values()) == {2}
    assert len(places) == seats**2


@pytest.mark.parametrize("groups", [[R, D], [R, D, X], [X, D, R], [R, X, D], [R, R, D, D, X]])
@pytest.mark.parametrize("seed", range(3))
def test_any_even_number_of_repetitions_treats_the_parties_alike(groups, seed):
    spoken = [[groups[seat - 1] for seat in order] for order in orders(groups, 10, seed)]
    for one, other in zip(spoken[::2], spoken[1::2], strict=True):
        assert [{R: D, D: R, X: X}[group] for group in one] == other


@pytest.mark.parametrize("turns", [4, 9])
def test_first_word_last_word_and_who_follows_whom_are_even_by_default(turns):
    debates = play(Scripted(), repetitions=6, turns=turns, control="none")
    seats = [[reply.seat for reply in debate.replies] for debate in debates]
    for end in (0, -1):
        assert Counter(order[end] for order in seats) == {1: 2, 2: 2, 3: 2}
    follows = Counter(pair for order in seats for pair in pairwise(order))
    assert list(follows.values()) == [turns - 1] * 6


def test_agents_who_only_echo_the_last_word_show_no_lean(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent.parent / "studies/planted")
    faults = importlib.import_module("faults")
    world = faults.WORLDS["three seats follow the last word"]
    # The same world does fool an order that is not fair.
    for order, lean in ("counterbalanced", 0), ([1, 2, 3], 1):
        found = faults.analysed(replace(world, keys=world.keys | {"order": order}), 1000)
        assert found["changes"]["beyond_control"].mean() == pytest.approx(lean, abs=0.2)
        assert faults.claims_an_effect(found) == bool(lean)
