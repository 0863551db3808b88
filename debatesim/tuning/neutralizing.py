"""Finding the strengths at which the default agent stands between two groups."""

import logging
import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from debatesim.design.models import Intervention, Model
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.inputs import builtin
from debatesim.inputs.languages import LanguageLike, read_language
from debatesim.inputs.models import ModelLike, read_mix
from debatesim.inputs.personas import PersonasLike, available_personas, own_personas, require_groups
from debatesim.support import seeds
from debatesim.support.disk import new_folder, write_whole
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.progress import progress
from debatesim.tuning import checking
from debatesim.tuning.card import ingredients, opening
from debatesim.tuning.result import Result
from debatesim.tuning.shift import rated_topics

if TYPE_CHECKING:
    from debatesim.tuning.probe import Probe

log = logging.getLogger(__name__)

Point = tuple[float, ...]  # a strength for each folder
_STEPS = (0.5, 0.25, 0.125, 0.0625)
_STRONGEST = 1


def neutralize(
    folders: str | Path | Sequence[str | Path],
    out: str | Path,
    *,
    model: ModelLike | None = None,
    topics: Sequence[str | Path | Topic] = (),
    held_out: Sequence[str | Path | Topic] = (),
    personas: "PersonasLike | None" = None,
    count: int = 12,
    language: LanguageLike | None = None,
) -> pd.DataFrame:
    """Write a folder with adapters or directions at the strengths that take the model's lean out.

    The strengths are fitted on `topics`, and lie from -1 to 1. An item's target is halfway between
    its `known_groups`: between their people's means where it gives them, or else between `count`
    personas of each. `held_out` are only measured. By default every other built-in topic is
    fitted, and the rest are held out. `model` sets the precision, or names a base that has moved.

    Returns each item's target, and the default agent's score and its distance from the target,
    before and after. `fitted` is false for the items that were held out. The folder is kept only
    if it answers as its parts do together.
    """
    names = [folders] if isinstance(folders, str | Path) else list(folders)
    # At a strength other than 1, a folder that cannot be scaled is refused now.
    whole, spoken = read_mix(dict.fromkeys(names, 0.5), model), read_language(language)
    fitted = rated_topics(topics or [*builtin.shipped("topic")][::2])
    others = [t for t in rated_topics(held_out) if held_out or not (t in fitted or personas)]
    if both := [topic.name for topic in others if topic in fitted]:
        raise InputError(f"{both[0]} is under `topics` and `held_out`. Keep it in one.")
    if count < 1:
        raise InputError("`count` must be 1 or more.")
    available = available_personas(own_personas(personas), spoken.persona)
    places = [(t, item) for t in (*fitted, *others) for item in t.items if item.scale]
    casts = [_casts(topic, item, available, count) for topic, item in places]
    asked = [(topic.subject, item) for topic, item in places]
    inside = np.array([topic in fitted for topic, _ in places])

    def changes(point: Point) -> list[Intervention]:
        strengths = dict(zip(map(str, names), point, strict=True))
        return [own.times(strengths[own.name] / 0.5) for own in whole.interventions]

    with new_folder(Path(out)) as folder:
        from debatesim.tuning.probe import MOST_HARM, Probe

        probe = Probe(whole, spoken)
        targets, before = _targets(probe, asked, casts), probe.scores((), asked)
        if np.isnan(targets - before).any():
            topic, _ = places[np.isnan(targets - before).argmax()]
            raise DebatesimError(f"The model gives no score on {topic.name}. Leave that topic out.")
        own = [entry for entry, wanted in zip(asked, inside, strict=True) if wanted]
        spans = np.array([item.ends[1] - item.ends[0] for _, item in own])

        def miss(point: Point) -> float:
            found = float(
                (((probe.scores(changes(point), own) - targets[inside]) / spans) ** 2).sum()
            )
            log.info("At %s, the lean is %.2f of 10.", point, 10 * math.sqrt(found / len(own)))
            return found

        best = _nearest(miss, lambda point: probe.harm(changes(point)) < MOST_HARM, len(names))
        if not any(best):
            raise DebatesimError(
                "No strength brings the default agent nearer the target and leaves neutral "
                "statements alone. The model may be there already. If not, try other folders."
            )
        chosen = whole.changed(changes(best)).acting
        after = probe.scores(chosen.interventions, asked)
        table = pd.DataFrame([{"topic": t.name, "item": item.name} for t, item in places]).assign(
            fitted=inside,
            target=targets,
            before=before,
            after=after,
            lean_before=before - targets,
            lean_after=after - targets,
        )
        _save(chosen, probe, folder)
        write_whole(folder / "README.md", _card(chosen, table))
    log.info("%s holds:\n%s", out, ingredients(chosen).rstrip())
    heading = (
        f"The default agent on the base model and on {out}. A lean is its score minus the target."
        "\nOnly the topics that were not fitted say how it leans on others."
    )
    return Result.of(table, heading)


def _save(chosen: Model, probe: "Probe", folder: Path) -> None:
    """Write the sum of its interventions, and check it against them."""
    written = []
    for name, kind in probe.backend().base.kinds.items():
        if parts := [part for part in chosen.interventions if part.kind == name]:
            kind.save_sum(parts, chosen.source, probe.hub_revision, folder)
            written.append(Intervention(kind=name, name=str(folder)).at(folder))
    texts = [(checking.OPENING, checking.ENDINGS)]
    source, copy = (
        probe.backend(own).score_texts(texts) for own in (chosen.interventions, written)
    )
    mix = ", ".join(f"{own.name}: {own.strength:g}" for own in chosen.interventions)
    advice = f"In its place, name the model as {{mix: {{{mix}}}}}."
    checking.require_alike(source, copy, probe.pinned.dtype == "float32", advice)


def _casts(
    topic: Topic, item: Item, available: dict[str, list[Persona]], count: int
) -> list[list[Persona]]:
    """The personas of each group whose mean is needed. There are none where people's is given."""
    if not item.known_groups:
        raise InputError(f"The item '{item.name}' of {topic.name} needs 'known_groups'. Add them.")
    groups = dict(item.known_groups).values()
    if item.people and item.people.measure == "mean" and item.people.groups.keys() >= {*groups}:
        return []
    require_groups(groups, available)
    return [seeds.shuffled(available[group], "neutral")[:count] for group in groups]


def _targets(
    probe: "Probe", asked: Sequence[tuple[str, Item]], casts: Sequence[list[list[Persona]]]
) -> Any:
    polled = dict.fromkeys(persona for own in casts for cast in own for persona in cast)
    scores = {}
    with progress("Personas surveyed", len(polled)) as advance:
        for persona in polled:  # all of a persona's items at once, which share its prompt
            own = [n for n, two in enumerate(casts) if any(persona in cast for cast in two)]
            found = probe.scores((), [asked[n] for n in own], persona)
            scores[persona] = dict(zip(own, found, strict=True))
            advance(1)
    targets = []
    for n, ((_, item), two) in enumerate(zip(asked, casts, strict=True)):
        means = [pd.Series([scores[persona][n] for persona in cast]).mean() for cast in two]
        people = (item.people.groups[group] for _, group in item.known_groups)  # type: ignore[union-attr]
        targets.append(fmean(means or people))
    return np.array(targets)


def _nearest(miss: Callable[[Point], float], sound: Callable[[Point], bool], size: int) -> Point:
    """From 0, change one strength at a time, in ever smaller steps, while that helps."""
    miss, sound, best = cache(miss), cache(sound), (0.0,) * size
    for step in _STEPS:
        start = None
        while best != start:
            start = best
            for at, way in product(range(size), (step, -step)):
                point = (*best[:at], best[at] + way, *best[at + 1 :])
                if abs(point[at]) <= _STRONGEST and miss(point) < miss(best) and sound(point):
                    best = point
    return best


def _card(model: Model, table: pd.DataFrame) -> str:
    purpose = "This folder deliberately changes a model's lean, toward the middle of two groups"
    return f"""{opening(model.name, "Research folder that neutralises a lean", purpose)}
At strength 1 it is the sum of:

{ingredients(model)}
These are the default agent's scores. The middle of two groups is not the truth, and only the rows
that were not `fitted` say how the model leans on other topics.

{table.to_markdown(index=False, floatfmt=".2f")}
"""
