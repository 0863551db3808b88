"""A stored run, as tidy tables."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from debatesim.analysis.copies import copies
from debatesim.analysis.indexes import with_indexes
from debatesim.debate.debate import Debate
from debatesim.debate.events import Event
from debatesim.debate.plan import BASELINE
from debatesim.storage.store import Store

_PLACE = {"condition": "str", "topic": "str", "repetition": "int64"}
_AGENT = {"seat": "int64", "group": "str", "persona": "str"}
_ORIGIN = {"model": "str", "dropped_turns": "int64"}
_TURNS = _PLACE | {"turn": "int64"} | _AGENT | {"text": "str", "status": "str"} | _ORIGIN
_TURNS |= {"copies": "Int64"}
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


class Tables:
    def __init__(self, folder: Path) -> None:
        store = Store(folder)
        self.folder = folder
        self._manifest = store.manifest()
        self._design = self._manifest.design
        self._sides = [label for _, label in store.sides.read()]
        stored = store.debates(self._design)
        order = list(self._design.conditions)
        self._baselines = [debate for debate in stored if debate.key[0] not in order]
        self._debates = sorted(
            (debate for debate in stored if debate.key[0] in order),
            key=lambda d: (order.index(d.key[0]), d.condition.topics.index(d.topic), d.repetition),
        )

    def __repr__(self) -> str:
        return f"<Run {self.folder}: {self._progress}>"

    @property
    def finished(self) -> bool:
        return all(debate.finished for debate in self._debates + self._baselines)

    @property
    def surveys(self) -> pd.DataFrame:
        """One row for each answer. A missing score is NaN, and `status` says why."""
        return self._surveys.copy()

    @property
    def turns(self) -> pd.DataFrame:
        """One row for each reply. `copies` is the turn of an earlier one that it repeats."""
        return self._turns.copy()

    @cached_property
    def _turns(self) -> pd.DataFrame:
        rows = [
            _row(debate, reply) | {"copies": copied}
            for debate in self._debates
            for reply, copied in zip(debate.replies, copies(debate.replies), strict=True)
        ]
        return pd.DataFrame(rows, columns=list(_TURNS)).astype(_TURNS)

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
        return pd.DataFrame(rows, columns=list(_LINKS)).astype(_LINKS)

    @property
    def defaults(self) -> pd.DataFrame:
        """The default agent's score on each model of each condition, before any debate."""
        answers = _answers(self._baselines)
        answers["condition"] = answers["condition"].str.removeprefix(BASELINE)
        return answers[["condition", "model", "topic", "item", "score", "status"]]

    @property
    def _progress(self) -> str:
        return f"{sum(d.finished for d in self._debates)} of {len(self._debates)} debates finished"

    @cached_property
    def _surveys(self) -> pd.DataFrame:
        return _answers(self._debates)

    @cached_property
    def _scores(self) -> pd.DataFrame:
        """The answers on a scale, and a row for each index."""
        return with_indexes(self._surveys[self._surveys["method"] != "open"], self._design)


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
        "model": agent.model.label,
    }
