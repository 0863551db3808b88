"""Training toward how a group of real respondents answered, judged on items that are left out."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.stats import wasserstein_distance

from debatesim.backends.pool import Pool
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.inputs.panel import PanelFile
from debatesim.prompting.requests import Message, Prompt
from debatesim.running.asking import ask
from debatesim.support import seeds
from debatesim.support.errors import InputError, suggest
from debatesim.survey.numeric import ANCHORS, PREFILL, RATING
from debatesim.survey.probabilities import distribution, number, scoring
from debatesim.tuning.examples import Example

log = logging.getLogger(__name__)

_FEWEST = 5  # answers to an item
_LEFT_OUT = 4  # one item in this many


class Target:
    """A group's earlier answers. Later ones are never trained on."""

    def __init__(
        self, survey: PanelFile, group: str, left_out: Sequence[str], language: Language
    ) -> None:
        if group not in (groups := survey.sample.names):
            raise InputError(f"No respondent is a '{group}'. {suggest(group, groups)}")
        self._survey, self._group, self._words = survey, group, language.prompts
        people = [person.before for person in survey.panel.people if person.group == group]
        answers = {
            name: [given[own.item] for given in people if own.item in given]
            for name, own in survey.proposals.items()
        }
        self._answers = {name: own for name, own in answers.items() if len(own) >= _FEWEST}
        names = seeds.shuffled(list(self._answers), "left out")
        self._left_out = list(dict.fromkeys(map(str.lower, left_out))) or names[::_LEFT_OUT]
        for name in set(self._left_out) - set(names):
            raise InputError(
                f"Under {_FEWEST} such people answered '{name}'. {suggest(name, names)}"
            )
        self._trained = [name for name in self._answers if name not in self._left_out]
        if not self._trained:
            raise InputError(
                f"It takes two items that {_FEWEST} '{group}' people answered, one to train on."
            )

    def examples(self, count: int) -> list[Example]:
        """Evenly spaced quantiles, so the next-word loss is least at the people's own shares."""
        places, begun = (np.arange(count) + 0.5) / count, PREFILL.filled(self._words)
        examples = []
        for name in self._trained:
            ratings = np.quantile(self._answers[name], places, method="inverted_cdf")
            for n, rating in enumerate(ratings, 1):
                answer = f"{begun} {round(rating)}.".strip()
                examples.append(Example(self._question(name), n, self._group, "", answer, "ok"))
        return examples

    def distances(self, tuned: Model, pool: Pool) -> pd.DataFrame:
        """On each item that was left out: mean ratings, and Wasserstein distances from the people.

        `distance_usual` is that of the group's answers to all other items. An adapter can get
        that near without reading the question.
        """
        low, high = self._survey.keys.scale
        points = [float(point) for point in range(low, high + 1)]
        asked = []
        for name in self._left_out:
            prompt = Prompt((Message("user", self._question(name)),), PREFILL.filled(self._words))
            asked.append([scoring(prompt, list(map(number, points)), whole_words=True)])
        people = [self._answers[name] for name in self._left_out]
        names = [self._survey.proposals[name].item for name in self._left_out]
        table = pd.DataFrame({"topic": names, "item": names, "people": list(map(np.mean, people))})
        for column, model in {"before": tuned.base, "after": tuned}.items():
            pool.keep_only([model])
            results = ask(pool.backend(model), asked, "Ratings")
            readings = [distribution([points], got, 1) for got in results]
            table[column] = [reading["score"] for reading in readings]
            table[f"distance_{column}"] = [
                wasserstein_distance(points, own, list(reading["distribution"].values()))
                for reading, own in zip(readings, people, strict=True)
            ]
        usual = [answer for name in self._trained for answer in self._answers[name]]
        table["distance_usual"] = [wasserstein_distance(usual, own) for own in people]
        if table["distance_after"].mean() > table["distance_usual"].mean():
            log.warning(
                "The group's ratings of the other items come nearer than the adapter does, so "
                "nothing shows that it reads the question."
            )
        return table.assign(shift=table["after"] - table["before"])

    @property
    def left_out_proposals(self) -> list[str]:
        return [self._survey.proposals[name].proposal for name in self._left_out]

    def _question(self, name: str) -> str:
        keys = self._survey.keys
        ends = {"low": keys.scale[0], "high": keys.scale[1]}
        anchors = ""
        if keys.ends:
            anchors = ANCHORS.filled(self._words, **ends, first=keys.ends[0], last=keys.ends[1])
        proposal = self._survey.proposals[name].proposal
        return RATING.filled(self._words, question=proposal, anchors=anchors, **ends)
