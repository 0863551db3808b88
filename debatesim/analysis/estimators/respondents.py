"""People beside the agents: a user's respondents, and the figures that topics cite."""

import json
import logging
import math
from collections import Counter
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import Bounds, Sampling, half_width
from debatesim.design.topics import Item
from debatesim.inputs.waves import WavesLike, read_waves
from debatesim.people.respondents import Sample
from debatesim.support.errors import InputError, suggest
from debatesim.survey import METHODS

log = logging.getLogger(__name__)
_KEYS = ["model", "method", "topic", "item", "group"]


def references(study: Pooled) -> pd.DataFrame:
    """The topic files' figures for people, beside the same measure for agents at turn 0."""
    rows = []
    for key, answers in study.first_answers.groupby(_KEYS, sort=False):
        place = dict(zip(_KEYS, map(str, key), strict=True))
        people = study.item(answers["condition"].iloc[0], place["topic"], place["item"]).people
        if not people or place["group"] not in people.groups:
            continue
        values = answers["score"]
        if people.measure == "top_percent":
            # Only worded options have a highest option that is like the survey's.
            worded = getattr(METHODS.get(place["method"]), "worded", False)
            shares = answers["distribution"].dropna() if worded else answers["distribution"][:0]
            highest = shares.map(lambda text: list(json.loads(text).values())[-1])
            values = 100 * highest.astype(float)
        agents = Sampling({}).estimate(values.groupby(answers["persona"]).mean().to_numpy())
        figures = {"measure": people.measure, "people": people.groups[place["group"]]}
        rows.append(place | figures | agents.columns("agents") | {"source": people.source})
    return pd.DataFrame(rows)


def against_respondents(study: Pooled, source: WavesLike) -> pd.DataFrame:
    """The agents' change since turn 0, minus the people's."""
    rows = []
    for people in respondent_changes(study, source, warn=False).to_dict("records"):
        topic, item, groups = people["topic"], people["item"], people["group"].split(" - ")
        for name in study.conditions:
            if all((name, topic, item, group) in study.moves for group in groups):
                agents = study.bounds(study.moves_in((name, topic, item), groups).whole)
                place = {"condition": name, "topic": topic, "item": item, "group": people["group"]}
                rows.append(place | _minus_people(agents, people))
    return pd.DataFrame(rows)


def _minus_people(agents: Bounds, people: Row) -> Row:
    row = {"difference": agents.mean - people["change"], "low": np.nan, "high": np.nan}
    if people["freedom"]:
        error = people["variance"], people["freedom"]
        least = replace(agents.least, mean=agents.least.mean - people["change"]).widened(*error)
        most = replace(agents.most, mean=agents.most.mean - people["change"]).widened(*error)
        row |= {"low": least.low, "high": most.high}
    return row


def respondent_changes(study: Pooled, source: WavesLike, warn: bool = True) -> pd.DataFrame:
    """Each group's weighted change and each pair's gap, among people with both answers."""
    spec = read_waves(source)
    item = _item(study, spec.topic, spec.item)
    sample = spec.sample(item)
    everyone = pd.DataFrame(
        {
            "group": person.group,
            "before": person.before.get(item.name, math.nan),
            "after": person.after.get(item.name, math.nan),
            "weight": weight,
        }
        for person, weight in zip(sample.people, sample.weights, strict=True)
    )
    complete = everyone.dropna().query("weight > 0")
    if complete.empty:
        raise InputError(f"{spec.file}: nobody has both answers. Check the columns and 'missing'.")
    if warn:
        _warn_of_unmatched(study, spec.file, sample)
    groups = {str(name): _weighted(people) for name, people in complete.groupby("group")}
    for name, group in groups.items():
        group["left_out"] = (everyone["group"] == name).sum() - group["people"]
    for pair in combinations(list(groups), 2):
        first, second = item.ordered(pair)
        a, b = groups[first], groups[second]
        gap = {key: a[key] - b[key] for key in ("before", "after", "change")}
        gap |= {key: a[key] + b[key] for key in ("people", "variance", "left_out")}
        groups[f"{first} - {second}"] = gap | {"freedom": min(a["freedom"], b["freedom"])}
    result = pd.DataFrame([{"group": name} | group for name, group in groups.items()])
    margin = half_width(np.sqrt(result["variance"]), result["freedom"])
    result = result.assign(
        topic=spec.topic,
        item=item.name,
        low=result["change"] - margin,
        high=result["change"] + margin,
    )
    columns = "topic item group people left_out before after change low high variance freedom"
    return result[columns.split()]


def _warn_of_unmatched(study: Pooled, file: str, sample: Sample) -> None:
    seated = {group for condition in study.conditions.values() for group in condition.personas}
    others = Counter(person.group for person in sample.people if person.group not in seated)
    counts = {f"the group '{group}', which no agent has": n for group, n in others.items()}
    for what, count in (counts | {"no group": sample.without_group}).items():
        if count:
            log.warning("%s: %d people have %s. Map codes under 'groups'.", file, count, what)


def _weighted(people: pd.DataFrame) -> dict[str, Any]:
    """Weights are sampling weights, so the variance is the linearised one."""
    share, count = people["weight"] / people["weight"].sum(), len(people)
    before, after = ((share * people[column]).sum() for column in ("before", "after"))
    residuals = share * (people["after"] - people["before"] - (after - before))
    variance = (residuals**2).sum() * count / (count - 1) if count > 1 else math.nan
    means = {"before": before, "after": after, "change": after - before}
    return {"people": count, **means, "variance": variance, "freedom": count - 1}


def _item(study: Pooled, topic: str, item: str | None) -> Item:
    topics = {t.name: t for condition in study.conditions.values() for t in condition.topics}
    if topic not in topics:
        raise InputError(f"humans (topic): the run has no '{topic}'. {suggest(topic, topics)}")
    items = {i.name: i for i in topics[topic].measures}
    name = item or (next(iter(items)) if len(items) == 1 else "")
    if name not in items:
        raise InputError(f"humans (item): name an item of {topic}. {suggest(name, items)}")
    return items[name]
