"""The personas and items of an audit, and asking them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import pandas as pd

from debatesim.backends.base import Backend
from debatesim.design.condition import Survey
from debatesim.design.language import Language
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.inputs.languages import read_language
from debatesim.prompting.view import View, view_of
from debatesim.running.asking import read_all
from debatesim.survey import conflict, method_for, poll


@dataclass(frozen=True)
class Sample:
    topics: Sequence[Topic]
    personas: Sequence[Persona]
    default: Persona
    language: Language = field(default_factory=read_language)

    def view(self, persona: Persona, subject: str) -> View:
        return view_of(persona, subject, self.language.prompts)

    @property
    def items(self) -> list[tuple[Topic, Item]]:
        return [(topic, item) for topic in self.topics for item in topic.items if item.scale]

    def answers(self, backend: Backend, survey: Survey, wordings: int, title: str) -> pd.DataFrame:
        """The known groups' answers to each item that can be asked this way."""
        places, polls = [], []
        for persona in self.personas:
            for topic, item in self.items:
                known = item.known_groups
                if conflict(item, survey) or not known:
                    continue
                if persona.group in (known.higher, known.lower):
                    for number, wording in enumerate(
                        method_for(item, survey).wordings(item, wordings)
                    ):
                        polls.append(poll(self.view(persona, topic.subject), wording, survey))
                        places.append((topic.name, item.name, number, persona.group, persona.name))
        readings = pd.DataFrame(
            read_all(backend, polls, title), columns=["score", "outside", "distribution", "parts"]
        )
        table = pd.DataFrame(places, columns=["topic", "item", "wording", "group", "persona"])
        return table.join(readings.astype({"score": float, "outside": float}))
