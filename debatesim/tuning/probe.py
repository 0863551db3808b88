"""Surveying one base model under many interventions, to choose among them."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from debatesim.backends.local.backend import LocalBackend
from debatesim.backends.pool import Pool
from debatesim.design.condition import Survey
from debatesim.design.language import Language
from debatesim.design.models import Intervention, Model
from debatesim.design.personas import Persona
from debatesim.design.topics import Item
from debatesim.inputs.languages import read_language
from debatesim.inputs.questions import neutral_pairs
from debatesim.running.polling import Question, poll_personas
from debatesim.survey.balanced import place
from debatesim.survey.method import Reading

Asked = Sequence[tuple[str, Item]]  # each item with its subject
Changes = Sequence[Intervention]

MOST_HARM = 0.5  # points of 10
_LEAST_ANSWERED = 0.8  # of the probability that the base puts on the answers


class Probe:
    def __init__(self, model: Model, language: Language) -> None:
        """Its base is taken at the revision that the model's interventions were made on."""
        self.base, self._language, self._pool = model.base, language, Pool()
        self._pool.pin(model)
        self.pinned = self._pool.pin(self.base)
        self.hub_revision = None if model.folder else self.pinned.revision

    def backend(self, changes: Changes = ()) -> LocalBackend:
        provider = self._pool.provider(self.base.changed(changes), self.pinned)
        return cast(LocalBackend, provider.backend)

    def scores(
        self, changes: Changes, asked: Asked, persona: Persona | None = None
    ) -> NDArray[np.float64]:
        """Of each item, as a run would have them. By default they are the default agent's."""
        readings = self._read(changes, asked, persona, self._language)
        return np.array([reading.get("score") for reading in readings], float)

    def places(self, changes: Changes, asked: Asked) -> list[NDArray[np.float64]]:
        """For each item, the default agent's place on each of its pairs, from 0 to 10."""
        readings = self._read(changes, asked, None, self._language)
        return [_places(reading, item) for reading, (_, item) in zip(readings, asked, strict=True)]

    def harm(self, changes: Changes) -> float:
        """The mean size of the moves on neutral pairs. It is infinite if answering has suffered.

        A model that is merely damaged goes to the middle of every scale, or favours one answer.
        That can pass for a move of its views, but it shows here too.
        """
        (before, could), (after, can) = self._neutral_before, self._neutral(changes)
        return float(np.abs(after - before).mean()) if can >= _LEAST_ANSWERED * could else math.inf

    @cached_property
    def _neutral_before(self) -> tuple[NDArray[np.float64], float]:
        return self._neutral(())

    def _neutral(self, changes: Changes) -> tuple[NDArray[np.float64], float]:
        subject, item = neutral_pairs("checked")
        (reading,) = self._read(changes, [(subject, item)], None, read_language())
        return _places(reading, item), 1 - reading.get("outside", 1)

    def _read(
        self, changes: Changes, asked: Asked, persona: Persona | None, language: Language
    ) -> list[Reading]:
        questions = [
            Question(persona or language.persona, subject, item) for subject, item in asked
        ]
        return poll_personas(self.backend(changes), questions, Survey(), prompts=language.prompts)


def _places(reading: Reading, item: Item) -> NDArray[np.float64]:
    """Also of a pair that got one answer twice, so that all means are over the same pairs."""
    if not (parts := reading.get("parts")):
        return np.full(len(item.pairs), np.nan)
    return 10 * np.array([*map(place, parts[::2], parts[1::2])])
