"""An audit under way, and what each of its checks offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from debatesim.backends.base import Backend
from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.condition import Survey
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.personas import Persona
from debatesim.design.schema import Schema, Several
from debatesim.design.topics import Item, Topic
from debatesim.prompting.forms import view_of
from debatesim.prompting.view import View
from debatesim.reporting.findings import Section
from debatesim.running.polling import Question, poll_personas
from debatesim.survey import conflict, method_for
from debatesim.survey.method import Reading


class Options(Schema):
    """The arguments of `audit` that checks read."""

    count: Annotated[int, Field(ge=2)]
    wordings: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    methods: Several[str]
    group: str | Path
    compare: Any
    respondents: Any
    judge: Any


@dataclass
class Audit:
    """A model, with the personas and items that it is tried on."""

    model: Model
    topics: Sequence[Topic]
    personas: Sequence[Persona]
    default: Persona
    language: Language
    pool: Pool
    options: Options
    journal: Path | None  # where answers are kept until it ends
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def backend(self) -> Backend:
        if self.journal:
            return Journal(self.journal, self.pool, self.model)
        return self.pool.backend(self.model)

    @property
    def items(self) -> list[tuple[Topic, Item]]:
        return [(topic, item) for topic in self.topics for item in topic.items if item.scale]

    def view(self, persona: Persona, subject: str) -> View:
        return view_of(persona, subject, self.language.prompts)

    def poll(self, questions: Sequence[Question], survey: Survey, title: str) -> list[Reading]:
        prompts = self.language.prompts
        return poll_personas(self.backend, questions, survey, prompts=prompts, title=title)

    def answers(
        self, survey: Survey, wordings: int, title: str
    ) -> list[tuple[Topic, Item, pd.DataFrame]]:
        """Each item that can be asked this way, with its known groups' answers."""
        items, places, questions = self.items, [], []
        for persona, (index, (topic, item)) in product(self.personas, enumerate(items)):
            known = item.known_groups
            if not known or conflict(item, survey):
                continue
            if persona.group in (known.higher, known.lower):
                for number, wording in enumerate(method_for(item, survey).wordings(item, wordings)):
                    questions.append(Question(persona, topic.subject, wording))
                    places.append((index, number, persona.group, persona.name))
        columns = ["score", "outside", "distribution", "parts"]
        readings = pd.DataFrame(self.poll(questions, survey, title), columns=columns)
        table = pd.DataFrame(places, columns=["item", "wording", "group", "persona"])
        table = table.join(readings.astype({"score": float, "outside": float}))
        return [(*items[n], table[table["item"] == n]) for n in sorted(set(table["item"]))]


class Check(ABC):
    """Its constructor checks its inputs, before any model loads."""

    name: str | None = None  # under `include`; one without a name always runs
    argument: str | None = None  # of `audit`, which only this check uses

    def __init__(self, audit: Audit) -> None:
        self.audit = audit

    @abstractmethod
    def ask(self) -> list[Section]:
        """The part that needs the audited model."""

    def conclude(self) -> list[Section]:
        """The part that needs another model, such as a judge, once the first is unloaded."""
        return []
