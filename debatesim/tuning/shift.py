"""How far tuning moved the default agent."""

import logging
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import pandas as pd

from debatesim.analysis.sampling import half_width
from debatesim.backends.pool import Pool
from debatesim.design.condition import Survey
from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.design.topics import Topic
from debatesim.inputs import builtin
from debatesim.inputs.languages import LanguageLike, read_language
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.topics import read_topic
from debatesim.running.abilities import require_method, supported
from debatesim.running.polling import Question, poll_personas
from debatesim.support.errors import InputError
from debatesim.survey import method_for, name_for
from debatesim.survey.method import Reading
from debatesim.survey.paired import Paired
from debatesim.survey.statements import FAINT_LABELS, MOST_OUTSIDE
from debatesim.tuning.result import Result

log = logging.getLogger(__name__)


def attitude_shift(
    model: ModelLike,
    reference: ModelLike | None = None,
    *,
    topics: Sequence[str | Path | Topic] = (),
    language: LanguageLike | None = None,
) -> pd.DataFrame:
    """The default agent's attitudes on `reference` (before) and on `model` (after).

    `reference` defaults to the adapter's base, and takes the precision of `model` unless it
    states its own. Scores are means over each item's pairs, or else its wordings. The 95%
    interval is over those too, so it says nothing about other training seeds. `yes_before` and
    `yes_after` are the shares of the first answer, A, to opposing statements, where 0.5 is even.
    `alike` is the share of pairs that `model` answers alike in both orders, and `on_answers` its
    probability on the answers. Where either is poor, the shift means little.
    """
    after = read_model(model)
    if reference is None and not after.interventions:
        raise InputError(f"{after.label} has no adapter. Name a model to compare it with.")
    before = read_model(reference, after) if reference else None
    table = shift(after, before, Pool(), rated_topics(topics), read_language(language))
    return Result.of(table, "The default agent. The interval is over the item's pairs.")


def rated_topics(names: Sequence[str | Path | Topic]) -> list[Topic]:
    listed = [names] if isinstance(names, str | Path | Topic) else names
    topics = [read_topic(name) for name in listed or builtin.shipped("topic")]
    if not any(topic.measures for topic in topics):
        raise InputError("The comparison needs an item with a scale. Name another topic.")
    return topics


def shift(
    after: Model,
    before: Model | None,
    pool: Pool,
    topics: Sequence[Topic],
    language: Language,
) -> pd.DataFrame:
    models = {"before": before or after.base, "after": after}
    pool.pin(after)  # first, so that its base takes the revision that it was made on
    survey = Survey()
    if any(Paired.name not in supported(pool, model) for model in models.values()):
        survey = Survey(context="chat")  # where pairs get Yes or No
    questions, places = [], []
    for topic in topics:
        for item in topic.items:
            if item.scale:
                for wording in method_for(item, survey).wordings(item):
                    questions.append(Question(language.persona, topic.subject, wording))
                    span = item.scale[1] - item.scale[0]
                    places.append({"topic": topic.name, "item": wording.name, "span": span})
    scores = pd.DataFrame(places)
    for column, model in models.items():
        require_method(pool, model, name_for(questions[0].item, survey), "The comparison")
        pool.keep_only([model])
        readings = poll_personas(
            pool.backend(model), questions, survey, prompts=language.prompts, title="Attitudes"
        )
        scores[column] = pd.Series([reading.get("score") for reading in readings], dtype=float)
        scores[f"yes_{column}"] = [fmean(r.get("parts") or [math.nan]) for r in readings]
        if faint := sum(reading.get("outside", 0) > MOST_OUTSIDE for reading in readings):
            log.warning("On %s, %d of the %d %s.", model.label, faint, len(readings), FAINT_LABELS)
    scores["alike"] = [_is_alike(reading) for reading in readings]
    scores["on_answers"] = [1 - reading.get("outside", math.nan) for reading in readings]
    return _by_item(scores)


def _is_alike(reading: Reading) -> float:
    """1 if a pair got the same answer in both orders, and 0 if not."""
    if not (parts := reading.get("parts")):
        return math.nan
    return float((parts[0] > 0.5) == (parts[1] > 0.5))


def _by_item(scores: pd.DataFrame) -> pd.DataFrame:
    """Means over each item's wordings, and the interval of the shift."""
    # Pairs differ in how hard they are to agree with, so both means must be over the same ones.
    both = ["before", "after"]
    scores.loc[scores[both].isna().any(axis=1), both] = math.nan
    shifts = scores.assign(shift=scores["after"] - scores["before"]).groupby(["topic", "item"])
    table, count = shifts.mean(), shifts["shift"].count()
    margin = half_width(shifts["shift"].sem(), count - 1)
    span = table.pop("span")  # no shift can be larger
    low = (table["shift"] - margin).clip(lower=-span)
    high = (table["shift"] + margin).clip(upper=span)
    table = table.assign(low=low, high=high, wordings=count)
    last = ["yes_before", "yes_after", "alike", "on_answers"]
    return table[[*table.columns.drop(last), *last]].reset_index()
