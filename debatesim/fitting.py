"""Fitting the rule of belief agents to people, on a run's stored judgements."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from debatesim.agents.belief.component import rule_of
from debatesim.agents.belief.rule import Rule
from debatesim.analysis.beliefs import Course, course_of
from debatesim.debate.debate import Debate
from debatesim.design.schema import Schema, one_line
from debatesim.design.topics import Item
from debatesim.inputs.tables import read_table
from debatesim.inputs.validation import validate
from debatesim.reporting.run import Run, open_run
from debatesim.storage.stored_run import StoredRun
from debatesim.support.errors import InputError, suggest

Misses = Callable[[Rule], Sequence[float]]  # predictions minus what people did

_FEWEST = 20  # people
_LEAST_FORCE = 0.2
# An openness that stops at a bound is no estimate.
_AT_A_BOUND = {
    0.0: "They did not move the way that the texts were judged to argue: they stood still, or "
    "moved the other way. Check that a high score means the same for them as in the run.",
    1.0: "They moved further than any openness can move an agent, given how the texts were judged. "
    "Check that their scores are on the run's scale.",
}


def fit_belief(run: Run | str | Path, *, people: str | Path | None = None) -> dict[str, float]:
    """The parameters for `role: {belief: ...}` under which a run's agents move most as people did.

    For a panel's debates, it fits `openness` and `room` to the respondents' later answers. For a
    message experiment it fits `openness` to `people`, a table with a row for each real reader and
    the columns message and score. An empty message marks the control. No model is loaded.
    """
    stored = open_run(run).stored
    rules = {rule_of(seat) for c in stored.design.conditions.values() for seat in c.agents}
    rule, *others = (rules - {None}) or [None]
    if rule is None or others or not stored.finished:
        raise InputError(f"{stored.folder} must be a finished run of belief agents with one rule.")
    if not any(abs(f) > _LEAST_FORCE for *_, course in _courses(stored) for f in course.forces):
        raise InputError(f"In {stored.folder}, no text was judged to argue for either side.")
    if stored.design.of_messages:
        if people is None:
            raise InputError("Give `people`, a table of those who read the messages or none.")
        free, misses = ["openness"], _against_readers(stored, Path(people))
    elif people or not stored.design.panel:
        raise InputError("Name a run of a panel, or a message experiment with `people`.")
    else:
        free, misses = ["openness", "room"], _against_panel(stored)
    found = fitted(rule, free, misses)
    if found.openness in _AT_A_BOUND:
        raise InputError(f"The rule does not fit these people. {_AT_A_BOUND[found.openness]}")
    return found.model_dump()


def fitted(rule: Rule, free: Sequence[str], misses: Misses) -> Rule:
    """By least squares. The `free` parameters must lie between 0 and 1."""
    from scipy.optimize import least_squares

    def changed(values: Any) -> Rule:
        return rule.model_copy(update=dict(zip(free, map(float, values), strict=True)))

    start = np.clip([getattr(rule, name) for name in free], 0.01, 0.99)
    found = least_squares(lambda values: misses(changed(values)), start, bounds=(0, 1))
    return changed(found.x.round(3))


def _courses(run: StoredRun) -> Iterator[tuple[Debate, str, Item, Course]]:
    for debate in (debate for debate in run.debates if not debate.condition.placebo):
        for agent in debate.agents:
            for item in filter(lambda item: item.scale, debate.topic.items):
                if course := course_of(debate, agent, item):
                    yield debate, agent.persona.name, item, course


def _against_panel(run: StoredRun) -> Misses:
    assert run.design.panel
    people = {person.id: person for person in run.design.panel.people}
    cases, ids = [], set()
    for _, name, item, course in _courses(run):
        if item.name in people[name].after and item.name in people[name].before:
            low, high = item.ends
            cases.append((course, (people[name].after[item.name] - low) / (high - low)))
            ids.add(name)
    if len(ids) < _FEWEST:
        raise InputError(
            f"A fit takes {_FEWEST} seated respondents with both answers, and {run.folder} has "
            f"{len(ids)}. Name the panel's 'after', or seat more tables."
        )
    return lambda rule: [course.values(rule)[-1] - after for course, after in cases]


class _Reader(Schema):
    message: str = ""
    score: float


def _against_readers(run: StoredRun, path: Path) -> Misses:
    agents, items = defaultdict(list), {}
    for debate, _, item, course in _courses(run):
        agents[debate.condition.message].append(course)
        items[debate.topic.name, item.name] = item
    if len(items) > 1:
        raise InputError(f"{run.folder} has several items. Fit on a run with one.")
    low, high = items.popitem()[1].ends
    table = read_table(path, list(_Reader.model_fields))
    table.data = [{key: row.get(key, "") for key in _Reader.model_fields} for row in table.data]
    scores = defaultdict(list)
    for n, reader in enumerate(validate(list[_Reader], table)):
        if (message := one_line(reader.message)) and message not in agents:
            hint = suggest(message, map(str, agents))
            raise table.error((n, "message"), f"the run has no '{message}'. {hint}")
        if not low <= reader.score <= high:
            raise table.error(
                (n, "score"), f"give a score from {low:g} to {high:g}, as in the run."
            )
        scores[message].append((reader.score - low) / (high - low))
    control = scores.pop("", [])
    if min(len(control), sum(map(len, scores.values()))) < _FEWEST:
        raise InputError(
            f"{path}: a fit takes {_FEWEST} readers of messages, and {_FEWEST} controls, whose "
            "message is empty."
        )

    def misses(rule: Rule) -> list[float]:
        def effect(message: str) -> float:
            return fmean(own.values(rule)[-1] - own.start.value for own in agents[message])

        return [
            (effect(message) - fmean(own) + fmean(control)) * len(own) ** 0.5
            for message, own in scores.items()
        ]

    return misses
