"""Each vote's tally, and its swing since the same vote was first taken.

A debate is the unit: its voters have heard the same talk, so they count as one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from debatesim.agents.task import Side
from debatesim.analysis.boundaries import over_all_looks
from debatesim.analysis.comparing import Comparison
from debatesim.analysis.moves import Moves
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import Bounds, Floats
from debatesim.analysis.verdicts import NO_CHANGE, UNCLEAR, is_clear, is_negligible
from debatesim.debate.debate import Debate
from debatesim.debate.votes import options_of
from debatesim.design.phases import Phase

WINS, LEADS_IN_ONE_ORDER = "wins", "leads, in an unbalanced order"
SWUNG, UNCONTROLLED_SWING = "swung", "uncontrolled swing"
SWING_THAT_MATTERS = 0.05  # of the votes
_RANGES = {"share": (0, 1), "lead": (-1, 1), "swing": (-1, 1), "beyond_control": (-2, 2)}

Debates = Sequence[Debate]  # finished ones, of one condition and topic


def votes(study: Pooled) -> pd.DataFrame:
    """A row for each option of each vote."""
    finished: dict[tuple[str, str], list[Debate]] = {}
    for prefix, run in study.runs.items():
        for debate in run.debates + run.controls:
            if debate.finished and debate.voters:
                finished.setdefault((prefix + debate.key[0], debate.key[1]), []).append(debate)
    rows: list[Row] = []
    for (name, topic), debates in finished.items():
        if name in study.conditions:
            control = study.control_of.get(name, "")
            tally = _Tally(study, name, debates)
            in_control = finished.get((control, topic))
            control_tally = _Tally(study, control, in_control) if in_control else None
            rows += [{"condition": name, "topic": topic} | r for r in tally.rows(control_tally)]
    return pd.DataFrame(rows)


def lead_verdict(row: Row) -> str | None:
    """For a corrected row. Only the option that is ahead has one."""
    if pd.isna(row["p_holm"]):
        return None
    if not is_clear(row["p_holm"]):
        return UNCLEAR
    return WINS if row["is_balanced"] else LEADS_IN_ONE_ORDER


def swing_verdict(row: Row) -> str | None:
    if not isinstance(swing := row.get("comparison"), Comparison):
        return None
    if is_clear(row["swing_p_holm"]):
        return SWUNG if swing.control else UNCONTROLLED_SWING
    return NO_CHANGE if is_negligible(swing.effect, SWING_THAT_MATTERS) else UNCLEAR


class _Tally:
    """The ballots of one condition on one topic."""

    def __init__(self, study: Pooled, name: str, debates: Debates) -> None:
        self._study, self._name, self._debates = study, name, debates
        self._votes = debates[0].condition.votes

    def rows(self, control: "_Tally | None") -> Iterator[Row]:
        for turn, phase in self._votes:
            assert phase.vote
            names = [option.name for option in options_of(self._debates[0], phase.vote, turn)]
            shares = self._shares(phase, names)
            alone = np.eye(len(names))
            found = [self._study.bounds(self._moves([shares], weights)) for weights in alone]
            first, second = np.argsort([-np.nan_to_num(share.mean) for share in found])[:2]
            lead = self._study.bounds(self._moves([shares], alone[first] - alone[second]))
            for place, name in enumerate(names):
                row: Row = {"phase": phase.name, "question": phase.vote.question, "option": name}
                row |= {"debates": found[place].least.count, "voters": shares.shape[1]}
                row |= {"tally": found[place].mean * shares.shape[1], "p": np.nan}
                row |= _columns("share", found[place]) | _columns("lead", Bounds())
                if place == first:
                    row |= _columns("lead", lead) | {"p": _p(lead)}
                row["is_balanced"] = self._is_balanced(turn, phase)
                yield row | self._swing(phase, names, alone[place], control)

    def _swing(
        self, phase: Phase, names: list[str], weights: Floats, control: "_Tally | None"
    ) -> Row:
        moves = self.since_first(phase, names, weights)
        if moves is None:
            empty = _columns("swing", Bounds()) | _columns("beyond_control", Bounds())
            return empty | {"before": np.nan, "swing_p": np.nan}
        in_control = control.since_first(phase, names, weights) if control else None
        comparison = Comparison.of(self._study, moves, in_control)
        beyond = comparison.effect if in_control else Bounds()
        row = _columns("swing", comparison.plain) | _columns("beyond_control", beyond)
        before = pd.Series(moves.before).mean()
        return row | {"before": before, "swing_p": _p(comparison.effect), "comparison": comparison}

    def since_first(self, phase: Phase, names: list[str], weights: Floats) -> Moves | None:
        """None unless the same voters were asked the same at an earlier phase."""
        same = [other for _, other in self._votes if other.vote == phase.vote]
        if phase not in same[1:]:
            return None
        return self._moves([self._shares(same[0], names), self._shares(phase, names)], weights)

    def _shares(self, phase: Phase, names: list[str]) -> Floats:
        """By debate, voter and option. A ballot that is missing has NaN for each."""
        found = []
        for debate in self._debates:
            ballots = [b for (name, _), b in sorted(debate.ballots.items()) if name == phase.name]
            found.append([[(b.shares or {}).get(n, np.nan) for n in names] for b in ballots])
        return np.array(found).reshape(len(found), -1, len(names))

    def _moves(self, rounds: Sequence[Floats], weights: Floats) -> Moves:
        """A weighted sum of the options' shares: in one vote, or in the second less the first.

        A ballot that is missing could have been for any option.
        """
        *earlier, after = (shares @ weights for shares in rounds)
        before = earlier[0] if earlier else np.zeros(after.shape)
        low, high = weights.min(), weights.max()
        least = np.nan_to_num(after, nan=low) - np.nan_to_num(before, nan=high)
        most = np.nan_to_num(after, nan=high) - np.nan_to_num(before, nan=low)
        change = after - before
        before, after = (np.where(np.isnan(change), np.nan, share) for share in (before, after))
        before, after, change, least, most = map(
            self._by_repetition, (before, after, change, least, most)
        )
        sample = self._name if self._debates[0].condition.people else ""
        figures = before, after, change, change, least, most
        is_written = np.isin(np.nan_to_num(rounds), (0, 1)).all()  # each wholly for one option
        rounding = len(rounds) * (high - low) ** 2 / 12 if is_written else 0
        return Moves((self._name,), *figures, personas={}, span=1, sample=sample, rounding=rounding)

    def _by_repetition(self, values: Floats) -> Floats:
        found = np.full(self._study.repetitions, np.nan)
        rows = [debate.repetition - 1 for debate in self._debates]
        found[rows] = pd.DataFrame(values).mean(axis=1).to_numpy()
        return found

    def _is_balanced(self, turn: int, phase: Phase) -> bool:
        """Whether no option had the last word more often than chance: voters can follow it."""
        assert phase.vote
        last: Counter[str] = Counter()
        for debate in self._debates:
            turns = {o.name: o.last_turn for o in options_of(debate, phase.vote, turn)}
            if not any(turns.values()):  # the options were given, and sides argued for them
                turns = {"for": 0, "against": 0}
                for reply in debate.replies[:turn]:
                    if side := debate.condition.agents[reply.seat - 1].option(Side.name):
                        turns[side] = reply.turn
            last.update(dict.fromkeys(turns, 0))
            if any(turns.values()):
                last[max(turns, key=turns.__getitem__)] += 1
        # An order is mirrored in the next repetition, so a study can end two short of a balance.
        return max(last.values()) - min(last.values()) <= 2


def _columns(name: str, found: Bounds) -> Row:
    """The interval ends where the figure's own range does."""
    low, high = np.clip([found.low, found.high], *_RANGES[name])
    return {name: found.mean, f"{name}_low": low, f"{name}_high": high}


def _p(found: Bounds) -> float:
    return 1.0 if np.isnan(found.low) else max(found.p_against(0), _least_p(found))


def _least_p(found: Bounds) -> float:
    """The chance that all debates fall on one side. Written votes can have no spread at all."""
    return over_all_looks(2.0 ** (1 - found.least.count), found.least.looks)
