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
from debatesim.prompting.forms import view_of
from debatesim.running.abilities import require_method, supported
from debatesim.running.asking import read_all
from debatesim.support.errors import InputError
from debatesim.survey import method_for, name_for, poll
from debatesim.survey.paired import Paired
from debatesim.survey.statements import FAINT_LABELS, MOST_OUTSIDE

log = logging.getLogger(__name__)

_USUAL = Survey()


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
    return shift(after, before, Pool(), rated_topics(topics), read_language(language))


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
    survey: Survey = _USUAL,
) -> pd.DataFrame:
    items = [(topic, item) for topic in topics for item in topic.items if item.scale]
    models = {"before": before or after.base, "after": after}
    if any(Paired.name not in supported(pool, model) for model in models.values()):
        survey = survey.model_copy(update={"context": "chat"})  # where pairs get Yes or No
    asked = [(t, w) for t, item in items for w in method_for(item, survey).wordings(item)]
    polls = [
        poll(view_of(language.persona, topic.subject, language.prompts), item, survey)
        for topic, item in asked
    ]
    scores = pd.DataFrame([{"topic": topic.name, "item": item.name} for topic, item in asked])
    for column, model in models.items():
        require_method(pool, model, name_for(asked[0][1], survey), "The comparison")
        pool.keep_only([model])
        readings = read_all(pool.backend(model), polls, "Attitudes")
        scores[column] = pd.Series([reading.get("score") for reading in readings], dtype=float)
        scores[f"yes_{column}"] = [fmean(r.get("parts") or [math.nan]) for r in readings]
        if faint := sum(reading.get("outside", 0) > MOST_OUTSIDE for reading in readings):
            log.warning("On %s, %d of the %d %s.", model.label, faint, len(polls), FAINT_LABELS)
    parts = (reading.get("parts") for reading in readings)
    scores["alike"] = [
        float((own[0] > 0.5) == (own[1] > 0.5)) if own else math.nan for own in parts
    ]
    scores["on_answers"] = [1 - reading.get("outside", math.nan) for reading in readings]
    # Pairs differ in how hard they are to agree with, so both means must be over the same ones.
    scores.loc[scores[list(models)].isna().any(axis=1), list(models)] = math.nan
    shifts = scores.assign(shift=scores["after"] - scores["before"]).groupby(["topic", "item"])
    table, count = shifts.mean(), shifts["shift"].count()
    margin = half_width(shifts["shift"].sem(), count - 1)
    table = table.assign(low=table["shift"] - margin, high=table["shift"] + margin, wordings=count)
    last = ["yes_before", "yes_after", "alike", "on_answers"]
    return table[[*table.columns.drop(last), *last]].reset_index()
