"""Which conditions share a panel of lines, and what the figure must say of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from debatesim.agents.reminder import reminded
from debatesim.analysis.estimators import validity
from debatesim.design.condition import Condition
from debatesim.design.topics import Item, Topic
from debatesim.reporting.charts.lines import CONTROL, TUNED
from debatesim.reporting.charts.look import Chart
from debatesim.reporting.wording import capital, high_end, in_conditions, listed, span

_MOST_MISSING = 0.05
_WARNINGS = {
    "failed": "Known-groups check failed:\nscores may not be attitudes",
    "unclear": "Known-groups check unclear",
}


@dataclass(eq=False)
class Source:
    """One condition of one run."""

    name: str
    condition: Condition
    answers: pd.DataFrame
    checks: pd.DataFrame
    is_dotted: bool = False  # its model was changed, and the figure has a base to tell it from

    @property
    def changed(self) -> str:
        """How its models differ from their bases, such as "fine-tuned". Empty if they do not."""
        verbs = {own.verb for model in self.condition.models for own in model.interventions}
        return " and ".join(sorted(verbs))

    def is_like(self, other: "Source") -> bool:
        """Whether they differ in their adapters alone, on a topic that both have."""
        ours, theirs = self.condition.prompts, other.condition.prompts
        # A later version stores wordings for features that an earlier one lacks.
        worded_alike = all(ours[key] == theirs[key] for key in ours.keys() & theirs.keys())
        return worded_alike and self.untuned_design == other.untuned_design

    @property
    def untuned_design(self) -> list[Any]:
        seats = [
            (seat.group, {(model.name, model.quantize, model.dtype) for model in seat.models})
            for seat in self.condition.agents
        ]
        free = {"agents", "repetitions", "seed", "draw", "personas", "control", "levels"}
        free |= {"topics", "prompts"}
        return [seats, self.condition.model_dump(exclude=free), self.condition.personas]

    def style(self, chart: Chart, group: str) -> dict[str, Any]:
        return chart.styles[group] | (TUNED if self.is_dotted else {})

    def line_name(self, chart: Chart, name: str) -> str:
        return f"{name}, {chart.label(self.changed)}" if self.is_dotted else name


@dataclass(frozen=True)
class Place:
    """What one panel shows. A tuned condition comes after its base."""

    sources: list[Source]
    topic: Topic
    item: Item

    def of(self, table: pd.DataFrame) -> pd.DataFrame:
        return table[(table["topic"] == self.topic.name) & (table["item"] == self.item.name)]

    @property
    def verdicts(self) -> set[str]:
        """Of the known-groups check."""
        verdicts: set[str] = set()
        for source in self.sources:
            verdicts |= set(self.of(source.checks)["verdict"]) or {"unchecked"}
        return verdicts


def places_of(chart: Chart, names: Iterable[str]) -> list[Place]:
    """For these conditions. A tuned one is drawn over the same condition without its adapters."""
    checks, sources = validity.checks(chart.study), []
    for name in names:
        answers = chart.answers[chart.answers["condition"] == name]
        if answers["score"].notna().any():
            own_checks = checks[checks["condition"] == name]
            sources.append(Source(name, chart.conditions[name], answers, own_checks))
    bases = [source for source in sources if not source.changed]
    places, beneath = [], []
    for source in sources:
        alike = []
        if source.changed and bases:
            source.is_dotted = True
            alike = [base for base in bases if base.is_like(source)]
        for topic, item in chart.measures(source.name):
            under = [base for base in alike if topic in base.condition.topics][:1]
            places.append(Place([*under, source], topic, item))
            if under:  # the base needs no panel of its own there
                beneath.append(Place(under, topic, item))
    return [place for place in places if place not in beneath]


def panels_for(chart: Chart, places: Sequence[Place], labels: Iterable[str]) -> list[Axes]:
    """`labels` are those of their vertical axes."""
    names = []
    for place, label in zip(places, labels, strict=True):
        names.append((place.sources[-1].name, chart.heading(place.topic, place.item), label))
    return chart.panels(names)


def warn(chart: Chart, axes: Axes, place: Place) -> list[str]:
    """Write above the panel why its lines may mislead, and return that as sentences."""
    warnings = [text for verdict, text in _WARNINGS.items() if verdict in place.verdicts][:1]
    lost = max(place.of(source.answers)["score"].isna().mean() for source in place.sources)
    if lost > _MOST_MISSING:
        warnings.append(f"{lost:.0%} of scores missing:\nlines may mislead")
    if warnings:
        chart.warn(axes, "\n".join(warnings))
    return [text.replace("\n", " ") + "." for text in warnings]


def control_key(chart: Chart, controls: Sequence[str]) -> list[Line2D]:
    """For the legend, if any of these controls is drawn."""
    if not controls:
        return []
    drawn = [chart.study.with_added[name] for name in controls]
    usual = "Control"
    if all(control.placebo for control in drawn):
        usual += " (small talk)"
    elif all(control.alone for control in drawn):
        usual += " (alone)"
    return [chart.key("control", usual, color="black", **CONTROL)]


def caption(chart: Chart, places: Sequence[Place], what: str, debates: Iterable[int]) -> str:
    """`what` begins it, and `debates` has their number at each point."""
    sources = list(dict.fromkeys(source for place in places for source in place.sources))
    models = [m.short_name for source in sources for m in source.condition.language_models]
    methods = {method for source in sources for method in source.answers["method"].unique()}
    count = span(debates)
    named = listed(models or ["no model"])
    size = f"with 95% intervals; {count} {'debate' if count == '1' else 'debates'} a point."
    if any(source.condition.people for source in sources):
        sentences = [f"{what} in participants' talks with {named}, over those who answered, {size}"]
    else:
        sentences = [
            f"{what} of simulated agents on {named}, {size}",
            f"Survey method: {', '.join(sorted(methods))}.",
        ]
    first = places[0].item
    if (first.claim or first.pairs) and all(place.item == first for place in places):
        sentences.append(f"High means {high_end(first)}")
    if aided := [source.name for source in sources if reminded(source.condition)]:
        where = in_conditions(aided, chart.conditions)
        sentences.append(capital(f"{where}agents are reminded of their views."))
    if unchecked := sum("unchecked" in place.verdicts for place in places):
        some = " in some panels" if unchecked < len(places) else ""
        sentences.append(f"The known-groups check was not possible{some}.")
    for run in chart.study.runs.values():
        if not run.finished:
            sentences.append(f"Unfinished run: {run.progress}.")
    return " ".join(sentences)
