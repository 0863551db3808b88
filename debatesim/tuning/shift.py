"""How far tuning moved the default agent."""

import logging
from collections.abc import Sequence

import pandas as pd

from debatesim.analysis.sampling import half_width
from debatesim.backends.pool import Pool
from debatesim.design.experiment import Survey
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.inputs import builtin
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.personas import read_personas
from debatesim.inputs.topics import read_topic
from debatesim.prompting.view import view_of
from debatesim.running.asking import read_all
from debatesim.running.methods import require_method
from debatesim.support.errors import InputError
from debatesim.survey import method_for, name_for, poll
from debatesim.survey.statements import FAINT_LABELS, MOST_OUTSIDE

log = logging.getLogger(__name__)


def attitude_shift(
    model: ModelLike, reference: ModelLike | None = None, *, topics: Sequence[str] = ()
) -> pd.DataFrame:
    """The default agent's attitudes on `reference` (before) and on `model` (after).

    `reference` defaults to the adapter's base, and takes the precision of `model` unless it
    states its own. Scores are means over each item's pairs, or else its wordings. The 95%
    interval is over those too, so it says nothing about other training seeds.
    """
    after = read_model(model)
    if reference is None and not after.adapter:
        raise InputError(f"{after.label} has no adapter. Name a model to compare it with.")
    return shift(after, read_model(reference, after) if reference else None, Pool(), topics)


def shift(
    after: Model, before: Model | None, pool: Pool, topics: Sequence[str] = ()
) -> pd.DataFrame:
    (persona,) = read_personas(builtin.shipped("persona file")[DEFAULT_GROUP])
    chosen = map(read_topic, topics or builtin.shipped("topic"))
    items = [(topic, item) for topic in chosen for item in topic.items if item.scale]
    asked = [(t, w) for t, item in items for w in method_for(item, Survey()).wordings(item)]
    polls = [poll(view_of(persona, topic.subject), item, Survey()) for topic, item in asked]
    scores = pd.DataFrame([{"topic": topic.name, "item": item.name} for topic, item in asked])
    models = {"before": before or after.model_copy(update={"adapter": None}), "after": after}
    for column, model in models.items():
        require_method(pool, model, name_for(asked[0][1], Survey()), "The comparison")
        pool.keep_only([model])
        readings = read_all(pool.backend(model), polls, "Attitudes")
        scores[column] = [reading.get("score") for reading in readings]
        if faint := sum(reading.get("outside", 0) > MOST_OUTSIDE for reading in readings):
            log.warning("On %s, %d of the %d %s.", model.label, faint, len(polls), FAINT_LABELS)
    shifts = scores.assign(shift=scores["after"] - scores["before"]).groupby(["topic", "item"])
    table, count = shifts.mean(), shifts["shift"].count()
    margin = half_width(shifts["shift"].sem(), count - 1)
    table = table.assign(low=table["shift"] - margin, high=table["shift"] + margin, wordings=count)
    return table.reset_index()
