"""A stored run, as tidy tables."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from debatesim.analysis.columns import with_covariates, with_levels
from debatesim.analysis.indexes import with_indexes
from debatesim.debate.copies import copies
from debatesim.debate.debate import Debate
from debatesim.debate.events import Event
from debatesim.debate.plan import BASELINE
from debatesim.storage.opened import Opened

_PLACE = {"condition": "str", "topic": "str", "repetition": "int64"}
_AGENT = {"seat": "int64", "group": "str", "persona": "str"}
_ORIGIN = {"model": "str", "dropped_turns": "int64"}
_TURNS = _PLACE | {"turn": "int64"} | _AGENT | {"text": "str", "status": "str"} | _ORIGIN
_TURNS |= {"copies": "Int64", "redraws": "int64"}
_LINKS = {"condition": "str"} | dict.fromkeys(["repetition", "source", "target"], "int64")
_SURVEYS = {
    **_PLACE,
    **_AGENT,
    "turn": "int64",
    "item": "str",
    "score": "float64",
    "status": "str",
    "method": "str",
    "text": "string",
    "outside": "float64",
    "distribution": "string",
    **_ORIGIN,
    "unseen": "float64",
    "parts": "string",
    "length_bias": "float64",
    "partner_stance": "float64",
}


class Tables(Opened):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._measures: dict[str, pd.Series[float]] = {}  # a user's, for each reply

    @property
    def surveys(self) -> pd.DataFrame:
        """One row for each answer. A missing score is NaN, and `status` says why."""
        return self._widened(self._surveys)

    @property
    def turns(self) -> pd.DataFrame:
        """One row for each reply. `copies` is the turn of an earlier one that it repeats."""
        return self._widened(self._turns.assign(**self._measures))

    @property
    def control_surveys(self) -> pd.DataFrame:
        """As `surveys`, for the controls that debatesim added."""
        return with_covariates(_answers(self._controls), self._design.panel)

    @property
    def control_turns(self) -> pd.DataFrame:
        """As `turns`, for the controls that debatesim added."""
        return with_covariates(_replies(self._controls), self._design.panel)

    def _widened(self, table: pd.DataFrame) -> pd.DataFrame:
        return with_covariates(with_levels(table, self._design.conditions), self._design.panel)

    @cached_property
    def _turns(self) -> pd.DataFrame:
        return _replies(self._debates)

    @property
    def links(self) -> pd.DataFrame:
        """The pairs of seats that hear each other, in debates where not all do."""
        rows = [
            (name, repetition, *link)
            for name, condition in self._design.conditions.items()
            if condition.network
            for repetition in range(1, condition.repetitions + 1)
            for link in condition.network.links(repetition) or ()
        ]
        table = pd.DataFrame(rows, columns=list(_LINKS)).astype(_LINKS)
        return with_levels(table, self._design.conditions)

    @property
    def defaults(self) -> pd.DataFrame:
        """The default agent's score on each model of each condition, before any debate."""
        return with_levels(self._defaults, self._design.conditions)

    @cached_property
    def _defaults(self) -> pd.DataFrame:
        answers = _answers(self._baselines)
        answers["condition"] = answers["condition"].str.removeprefix(BASELINE)
        return answers[["condition", "model", "topic", "item", "score", "status"]]

    @cached_property
    def _surveys(self) -> pd.DataFrame:
        return _answers(self._debates)

    @cached_property
    def _scores(self) -> pd.DataFrame:
        """The answers on a scale, and a row for each index."""
        return self._scored(self._surveys)

    @cached_property
    def _control_scores(self) -> pd.DataFrame:
        return self._scored(_answers(self._controls))

    def _scored(self, answers: pd.DataFrame) -> pd.DataFrame:
        rated = answers[answers["method"] != "open"]
        return with_indexes(self._in_step(rated), self._design)

    def _in_step(self, answers: pd.DataFrame) -> pd.DataFrame:
        """Tables differ in size, so only the surveys that all have can be averaged.

        Where tables talk for some cycles, the end of a cycle counts as that of the largest table.
        """
        turns, sizes = answers["turn"].copy(), self._sizes(answers)
        kept = pd.Series(True, answers.index)
        for name, condition in (self._design.conditions | self._design.added).items():
            own, largest = answers["condition"] == name, len(condition.agents)
            if condition.in_cycles:
                kept &= ~own | (answers["turn"] % sizes == 0)
                turns = turns.mask(own, answers["turn"] // sizes * largest)
            schedules = [
                {t // len(c.agents) * largest for t in c.survey_turns if t % len(c.agents) == 0}
                if condition.in_cycles
                else set(c.survey_turns)
                for c in map(condition.at, range(1, len(condition.tables) + 1))
            ]
            if schedules:
                kept &= ~own | turns.isin(set.intersection(*schedules))
        return answers.assign(turn=turns)[kept]

    def _sizes(self, table: pd.DataFrame) -> "pd.Series[int]":
        """For each row, the seats of its debate."""
        sizes = {d.key: len(d.condition.agents) for d in self._debates + self._controls}
        keys = zip(table["condition"], table["topic"], table["repetition"], strict=True)
        return pd.Series([sizes[key] for key in keys], table.index, dtype="int64")


def _replies(debates: list[Debate]) -> pd.DataFrame:
    rows = [
        _row(debate, reply) | {"copies": copied, "redraws": debate.redraws[reply.turn]}
        for debate in debates
        for reply, copied in zip(
            debate.replies, copies([reply.text for reply in debate.replies]), strict=True
        )
    ]
    return pd.DataFrame(rows, columns=list(_TURNS)).astype(_TURNS)


def _answers(debates: list[Debate]) -> pd.DataFrame:
    rows = []
    for debate in debates:
        items = [item.name for item in debate.topic.items]
        answers = debate.answers.values()
        for answer in sorted(answers, key=lambda a: (a.seat, a.turn, items.index(a.item))):
            nested = {"distribution": answer.distribution, "parts": answer.parts}
            stance = {"partner_stance": debate.stance.get(answer.item)}
            rows.append(
                _row(debate, answer) | stance | {k: v and json.dumps(v) for k, v in nested.items()}
            )
    return pd.DataFrame(rows, columns=list(_SURVEYS)).astype(_SURVEYS)


def _row(debate: Debate, event: Event) -> dict[str, Any]:
    agent = debate.agents[event.seat - 1]
    persona = agent.persona
    return vars(event) | {
        "group": persona.group,
        "persona": persona.name,
        "model": getattr(event, "model", None) or agent.model.label,
    }
