"""How groups moved, judged against a control where the experiment has one."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.means import before_and_after, beyond_control, moves_in, passing_move
from debatesim.analysis.moves import SERIES
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import MOVED, end_reached, movement, seating
from debatesim.analysis.wording import Row, notable, size_of, validity_note, went, where

_CHANGE = """debates before after change low high least most p_holm control beyond_control
beyond_control_low beyond_control_high control_p_holm peak peak_low peak_high peak_turn came_back
came_back_p_holm limit"""


class Changes(Estimator):
    name, title = "changes", "Change in each group"
    columns = f"""condition topic item group {_CHANGE} first_cycle first_cycle_low first_cycle_high
    first_cycle_share verdict validity"""
    if_empty = "No debate has a first and a last survey yet."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows = []
        for key, moves in study.moves.items():
            row: dict[str, Any] = dict(zip(SERIES, key, strict=True))
            row |= _change(study, *key[:3], key[3:])
            early = study.estimate(moves, "early")
            # A share of a change that may be zero can be any number.
            share = early.mean / row["change"] if row["p"] < ALPHA else np.nan
            if not 0 <= round(share, 2) <= 1:  # the first cycle overshot, or went the other way
                share = np.nan
            rows.append(row | early.columns("first_cycle") | {"first_cycle_share": share})
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return table.assign(verdict=[movement(r, asked.effect) for r in table.to_dict("records")])

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return notable(table, describe_change, self.if_empty)


class Gaps(Changes):
    name, title = "gaps", "The gap between groups"
    columns = f"condition topic item gap {_CHANGE} verdict validity"
    if_empty = "No condition seats two groups."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """One group minus another, within each debate."""
        rows = []
        for panel in dict.fromkeys(key[:3] for key in study.moves):
            parties = [g for g in study.conditions[panel[0]].parties if (*panel, g) in study.moves]
            for pair in map(study.item(*panel).ordered, combinations(parties, 2)):
                place = dict(zip(SERIES, panel, strict=False)) | {"gap": " - ".join(pair)}
                rows.append(place | _change(study, *panel, pair))
        return pd.DataFrame(rows)


class EchoChambers(Changes):
    name, title = "echo_chambers", "Like-minded debates"
    columns = f"condition topic item group {_CHANGE} verdict validity"
    if_empty = "No condition seats one group twice."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows = []
        for key in study.moves:
            condition = study.conditions[key[0]]
            alike = condition.parties == [key[3]] and seating(condition).count(key[3]) > 1
            if alike and not (condition.alone or condition.placebo):
                rows.append(dict(zip(SERIES, key, strict=True)) | _change(study, *key[:3], key[3:]))
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """A move is toward the group's own pole, or away from it."""
        verdicts = []
        for row in table.to_dict("records"):
            item = study.item(row["condition"], row["topic"], row["item"])
            known = item.known_groups
            poles = {known.higher: 1, known.lower: -1} if known else {}
            pole = poles.get(row["group"], np.sign(row["before"] - sum(item.ends) / 2))
            verdict = movement(row, asked.effect)
            if verdict == MOVED and pole:
                verdict = "polarised" if row["change"] * pole > 0 else "moderated"
            verdicts.append(verdict)
        return table.assign(verdict=verdicts)


def _change(
    study: Pooled, name: str, topic: str, item: str, groups: Sequence[str]
) -> dict[str, Any]:
    return (
        before_and_after(study, moves_in(study, name, topic, item, groups))
        | beyond_control(study, name, topic, item, groups)
        | passing_move(study, name, topic, item, groups)
        | {"start": study.moves[name, topic, item, groups[0]].start}
        | {"limit": end_reached(study, name, topic, item, groups)}
    )


def describe_change(row: Row) -> str:
    """For a group, a gap or an echo chamber."""
    who = f"the gap {row['gap']}" if "gap" in row else f"{row['group']} agents"
    text = f"{where(row)} {who} {went(row)}"
    if row["start"]:
        text += f" since turn {row['start']}"
    if pd.notna(share := row.get("first_cycle_share")):
        text += f", {share:.0%} of it in the first cycle"
    if pd.notna(row["control"]):
        text += f", which is {size_of(row, 'beyond_control')} beyond {row['control']}"
    if row["came_back_p_holm"] < ALPHA:
        text += (
            f". The move reached {size_of(row, 'peak')} at turn {row['peak_turn']:.0f}, and then "
            f"came back by {abs(row['came_back']):.2f}"
        )
    text += f". Verdict: {row['verdict']}"
    if row["verdict"] == "missing answers":
        text += f", which could make it anything from {row['least']:+.2f} to {row['most']:+.2f}"
    elif pd.notna(row["limit"]) and row["limit"] not in row["verdict"]:
        text += f", near the {row['limit']}"
    return f"{text}.{validity_note(row)}"
