"""Who moved, and on hearing what: each agent's step from one survey to the next."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from debatesim.agents.agent import Agent
from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.verdicts import control_of
from debatesim.analysis.wording import Row, about, capital, validity_note, where
from debatesim.debate.debate import Debate

_SHOWN = 10
_MOST_QUOTED = 100  # remarks in a row; in a population, every agent may hear thousands


class AgentMoves(Estimator):
    name, title = "moves", "Who moved, and on hearing what"
    columns = """debate condition topic repetition seat group persona item since turn before after
    move speakers heard said control_moves control_share validity"""

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows: list[Row] = []
        sizes = defaultdict(list)
        for prefix, run in study.runs.items():
            for debate in run.debates + run.controls:
                name = prefix + debate.key[0]
                for step in steps(debate):
                    sizes[name, *_place(step)].append(abs(step["move"]))
                    if name in study.conditions:
                        rows.append(step | _remarks(debate, step) | {"condition": name})
        ordered = {key: np.sort(own) for key, own in sizes.items()}
        for row in rows:
            control = control_of(study, row["condition"], row["topic"], row["item"], [row["group"]])
            theirs = ordered.get((control, *_place(row)), np.empty(0))
            as_large = len(theirs) - np.searchsorted(theirs, abs(row["move"]))
            row["control_moves"] = len(theirs)
            row["control_share"] = as_large / len(theirs) if len(theirs) else np.nan
        rows.sort(key=lambda row: -abs(row["move"]))
        return pd.DataFrame(rows)

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        largest = table[table["move"] != 0].head(_SHOWN)
        rarities = pd.Series(map(_rarity, largest.to_dict("records")), largest.index, dtype="str")
        largest = largest.assign(as_large_in_control=rarities)
        if len(study.runs) > 1:  # so that the run is named
            largest["debate"] = [
                "{condition}/{topic}/{repetition}".format_map(row)
                for row in largest.to_dict("records")
            ]
        return largest[
            ["debate", "persona", "item", "turn", "move", "as_large_in_control", "heard"]
        ]

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if not table["move"].any():
            return ["No agent's score changed from one survey to the next."]
        (row,) = table.head(1).to_dict("records")
        largest = (
            f"{where(row, study)}{row['persona']} ({row['group']}) moved {row['move']:+z.2f} on "
            f"{about(row, study)}, between turns {row['since']} and {row['turn']} of repetition "
            f"{row['repetition']}. That is the largest of {len(table):,} moves between two surveys."
        )
        return [
            capital(largest) + validity_note(row),
            "The largest of many moves is large by chance too, and what was heard before a move "
            "need not have caused it. Each is set beside the same group's moves over the same "
            "turns in the control, where there is one.",
        ]


def steps(debate: Debate) -> Iterator[Row]:
    """From each score to the same agent's next. What came before a fork is left out."""
    start = debate.condition.fork.shared if debate.condition.fork else 0
    latest: dict[tuple[int, str], tuple[int, float]] = {}
    for (turn, seat, item), answer in sorted(debate.answers.items()):
        if answer.score is None:
            continue
        if (seat, item) in latest and turn > start:
            since, before = latest[seat, item]
            agent = debate.agents[seat - 1]
            yield {
                "debate": debate.id,
                "topic": debate.topic.name,
                "repetition": debate.repetition,
                "seat": seat,
                "group": agent.persona.group,
                "persona": name_of(agent, debate),
                "item": item,
                "since": since,
                "turn": turn,
                "before": before,
                "after": answer.score,
                "move": round(answer.score - before, 9) + 0.0,
            }
        latest[seat, item] = turn, answer.score


def name_of(agent: Agent, debate: Debate) -> str:
    """A respondent goes by its seat, as its persona's name is its id."""
    return agent.name if debate.condition.tables else agent.persona.name


def _place(step: Row) -> tuple[Any, ...]:
    return step["topic"], step["item"], step["group"], step["since"], step["turn"]


def _remarks(debate: Debate, step: Row) -> Row:
    seat = step["seat"]
    heard, said = [], []
    for remark in debate.hearing.history(seat, step["turn"], dropped=step["since"]):
        if remark.speaker and remark.speaker.seat == seat:
            said.append(remark.text)
        else:
            heard.append((remark.name, remark.text))
    quotes = [text for _, text in heard[-_MOST_QUOTED:]]
    if len(heard) > _MOST_QUOTED:
        quotes.insert(0, f"({len(heard) - _MOST_QUOTED} earlier remarks)")
    return {
        "speakers": ", ".join(dict.fromkeys(name for name, _ in heard[-_MOST_QUOTED:])),
        "heard": "\n".join(quotes),
        "said": "\n".join(said),
    }


def _rarity(row: Row) -> str | None:
    count = row["control_moves"]
    return f"{row['control_share'] * count:.0f} of {count}" if count else None
