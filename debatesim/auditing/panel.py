"""The personas and items of an audit, and asking them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from debatesim.agents import view_of
from debatesim.backends.base import Backend, Request
from debatesim.backends.journal import SAVE_EVERY
from debatesim.inputs.design import Survey
from debatesim.inputs.personas import Persona
from debatesim.inputs.topics import Item, Topic
from debatesim.progress import progress
from debatesim.runner import serve_grouped
from debatesim.survey import poll


def ask(backend: Backend, groups: Sequence[Sequence[Request]], title: str) -> list[list[Any]]:
    results: list[list[Any]] = []
    with progress(title, len(groups)) as advance:
        for first in range(0, len(groups), SAVE_EVERY):
            batch = groups[first : first + SAVE_EVERY]
            results += serve_grouped(batch, backend)
            advance(len(batch))
    return results


@dataclass(frozen=True)
class Panel:
    topics: Sequence[Topic]
    personas: Sequence[Persona]
    default: Persona

    @property
    def items(self) -> list[tuple[Topic, Item]]:
        return [(topic, item) for topic in self.topics for item in topic.items if item.scale]

    def answers(self, backend: Backend, survey: Survey, wordings: int, title: str) -> pd.DataFrame:
        """The known groups' answers to each item that can be asked this way."""
        places, polls = [], []
        for persona in self.personas:
            for topic, item in self.items:
                known = item.known_groups
                if survey.conflict(item) or not known:
                    continue
                if persona.group in (known.higher, known.lower):
                    for number, wording in enumerate(item.wordings[:wordings]):
                        polls.append(poll(view_of(persona, topic.subject), wording, survey))
                        places.append((topic.name, item.name, number, persona.group, persona.name))
        results = ask(backend, [p.requests for p in polls], title)
        readings = pd.DataFrame(
            [p.read(got) for p, got in zip(polls, results, strict=True)],
            columns=["score", "outside", "distribution"],
        )
        table = pd.DataFrame(places, columns=["topic", "item", "wording", "group", "persona"])
        return table.join(readings.astype({"score": float, "outside": float}))
